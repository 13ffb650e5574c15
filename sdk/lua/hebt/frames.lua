-- Builds a watched agent's frames. They have the keys of a frame's JSON, and leave out what that does.
local here = (...):match("^(.*[./])") or ""
local halt = require(here .. "halt")
local hints = require(here .. "hints")
local value = require(here .. "value")

local frames = {}

local function append(object, key, item)
  object[key] = object[key] or {}
  value.append(object[key], item)
end

local function describe(agent, name, offer)
  local hint = { name = name, state = offer.state, source = offer.source, node = -1, level = -1, agent = -1 }
  if not offer.node then return hint end
  local tree, sender = offer.node.tree.name, agent
  hint.tree, hint.node = tree, offer.node.index
  if offer.source == "commander" then
    sender = agent.leader
    if not sender then return hint end
    hint.agent = sender.id
  end
  for i, level in ipairs(sender.levels) do
    if level.tree.name == tree then hint.level = i - 1 end
  end
  return hint
end

---Sets or clears one of the two who get an agent's frames: the game's "watcher", or the link's "tap".
function frames.listen(agent, role, listener)
  local recorder = agent.recorder or { events = {}, values = {}, count = 0, spare = {} }
  recorder[role] = listener or nil
  agent.recorder = (recorder.watcher or recorder.tap) and recorder or false
end

function frames.begin(agent)
  local recorder, levels = agent.recording, {}
  for i, level in ipairs(agent.levels) do levels[i] = { tree = level.tree.name, table = level.tree.index } end
  recorder.frame = {
    tick = agent.world.count, time = agent.world.clock, agent = agent.id, name = agent.name, levels = levels,
    earlier = recorder.count > 0 and recorder.count or nil,
  }
end

---Returns a level's part of the frame in progress.
function frames.of(level) return level.agent.recording.frame.levels[level.place] end

function frames.hint_changes(level, name, was, now)
  local change = describe(level.agent, name, now == hints.NEUTRAL and was or now)
  change.state, change.was = now.state, was.state
  append(frames.of(level), "changes", change)
end

function frames.level_ticks(level)
  local part = frames.of(level)
  part.ticked, part.held = true, level.locks > 0 or nil
  for i, offer in ipairs(level.taken) do
    if offer ~= hints.NEUTRAL then append(part, "hints", describe(level.agent, level.tree.exposed[i], offer)) end
  end
end

local function append_running(part, level, node)
  append(part, "running", node.index)
  local i = halt.next_running(level, node, 0)
  while i do
    append_running(part, level, node.children[i])
    i = halt.next_running(level, node, i)
  end
end

local function finish_level(level)
  local part = frames.of(level)
  part.status = level.status
  if level.started then append_running(part, level, level.tree.nodes[1]) end
  for _, outlet in ipairs(level.tree.outlets) do
    local offer = hints.sending(level, outlet)
    if offer then
      local hint = describe(level.agent, outlet.name, offer)
      hint.to = outlet.to
      append(part, "sending", hint)
    end
  end
end

local OUTSIDE = { "debugger", "game", "preset" }

---Completes the frame and hands it to the watcher. What that throws waits until the world is at rest.
function frames.finish(agent)
  local recorder, world = agent.recording, agent.world
  local frame = recorder.frame
  frame.status, frame.removed, frame.preset = agent.result, agent.removed or nil, agent.preset_name
  for _, level in ipairs(agent.levels) do finish_level(level) end
  for _, name in ipairs(world.loaded.hint_list) do
    for _, source in ipairs(OUTSIDE) do
      local offer = agent.outside[source][name]
      if offer then append(frame, "outside", describe(agent, name, offer)) end
    end
  end
  for _, key in ipairs(value.sorted_keys(agent.board)) do
    append(frame, "blackboard", { key = key, value = agent.board[key] })
  end
  frame.events, frame.values = value.unless_empty(recorder.events), value.unless_empty(recorder.values)
  recorder.spare = recorder.watcher and {} or recorder.events -- The link keeps no events.
  recorder.frame, recorder.events, recorder.values, recorder.count = nil, {}, {}, 0
  if agent.recorder ~= recorder then return end
  if recorder.tap then recorder.tap(agent, frame) end -- First, as the watcher may change the frame.
  if recorder.watcher then
    local ok, thrown = pcall(recorder.watcher, frame)
    if not ok then world.thrown = world.thrown or { thrown } end
  end
end

return frames
