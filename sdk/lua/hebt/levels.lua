-- Levels, each of which is one tree in one agent's stack: making, ticking and halting them.
local here = (...):match("^(.*[./])") or ""
local events = require(here .. "events")
local frames = require(here .. "frames")
local generated = require(here .. "generated")
local halt = require(here .. "halt")
local hints = require(here .. "hints")
local untraced = require(here .. "untraced")
local walk = require(here .. "walk")

local levels = {}

---"started" says that its root is running, "stale" that the hints on offer may differ from those taken,
---"swayed" that one of those is not neutral, and "locks" how many uninterruptible nodes are running.
function levels.new(agent, tree, place)
  local level = {
    agent = agent, tree = tree, place = place, status = "running", taken = {}, args = {}, states = {},
    started = false, stale = true, swayed = false, locks = 0,
  }
  for word = 1, tree.words do level[word] = word > tree.lasting and 0 end
  for i = 1, #tree.exposed do level.taken[i] = hints.NEUTRAL end
  return level
end

local function halt_level(level, cause)
  if level.started then
    level.started = false
    halt.node(level, level.tree.nodes[1], cause)
    hints.clear(level)
  end
end

levels.halt_one = halt_level

---Halts an agent's levels from the top down to the lowest one given.
function levels.halt(agent, lowest, cause)
  agent.recording = agent.recorder
  for i = #agent.levels, lowest, -1 do halt_level(agent.levels[i], cause) end
end

---Gives a status to an agent's levels that have not ended.
function levels.close(agent, status)
  for _, level in ipairs(agent.levels) do
    if level.status == "running" then level.status = status end
  end
end

-- Reports whether the level runs on. An error can be waiting from a halt that threw between ticks.
local function tick_level(level)
  local agent, root = level.agent, level.tree.nodes[1]
  if level.status ~= "running" or agent.fault then return false end
  local recorder = agent.recording
  if level.stale and hints.take(level, recorder and frames.hint_changes) and level.started then
    if recorder then
      frames.of(level).restarted = true
      events.add(recorder, "restart", level, root)
    end
    halt_level(level, "restart")
  end
  if recorder then frames.level_ticks(level) end
  if agent.fault then return false end
  if recorder or agent.forced or not level.tree.generates then
    level.status = walk.tick(level, root, not level.started)
  else
    level.status = generated.tick(level, root, not level.started)
  end
  level.started = level.status == "running"
  if not level.started then
    hints.clear(level)
    hints.sending_changed(level)
  end
  return level.started
end

local function tick(agent)
  agent.recording = agent.recorder
  if agent.recording then frames.begin(agent) end
  -- The lowest two levels are outside the loop, since LuaJIT compiles a loop of one or two turns badly.
  local stack, running = agent.levels, false
  for i = #stack, 3, -1 do running = tick_level(stack[i]) or running end
  if stack[2] then running = tick_level(stack[2]) or running end
  running = tick_level(stack[1]) or running
  if agent.fault then
    for i = #agent.levels, 1, -1 do halt_level(agent.levels[i], "error") end
    levels.close(agent, "error")
    agent.result = "error"
  elseif not running then
    agent.result = agent.levels[1].status
  end
  if agent.recording then frames.finish(agent) end
end

function levels.tick(agent)
  if agent.recorder then untraced(tick, agent) else tick(agent) end
end

return levels
