-- Changes of stack and of command, and removals. Those that halt actions
-- wait in the world's queue for as long as the game's code may be on the call stack.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local frames = require(here .. "frames")
local hints = require(here .. "hints")
local levels = require(here .. "levels")
local swap = require(here .. "swap")
local value = require(here .. "value")

local changes = {}

local function update_depths(top)
  local waiting = { top }
  while waiting[1] do
    local agent = value.remove(waiting)
    agent.depth = agent.leader and agent.leader.depth + 1 or 0
    for _, member in ipairs(agent.followers or {}) do value.append(waiting, member) end
  end
end

function changes.follow(agent, leader)
  local former = agent.leader
  if former then value.remove(former.followers, value.index_of(former.followers, agent)) end
  agent.leader = leader
  if leader then
    leader.followers = leader.followers or {}
    value.append(leader.followers, agent)
  end
  update_depths(agent)
  hints.reconsider(agent)
  agent.world.stale = true
end

---Adds the levels that an agent lacks to run those trees.
function changes.restack(agent, trees)
  for i = #agent.levels + 1, #trees do value.append(agent.levels, levels.new(agent, trees[i], i)) end
  agent.result, agent.restacked = "running", agent.restacked + 1
  hints.reconsider(agent)
end

---Replaces an agent's preset hints.
function changes.take_preset(agent, preset)
  local offers = {}
  for name, state in each(preset.hints) do
    if state ~= "neutral" then offers[name] = hints.outside.preset[state] end
  end
  agent.preset_name, agent.outside.preset = preset.name, offers
end

local function set_stack(agent, trees, preset)
  local stack, first = agent.levels, 1
  while stack[first] and stack[first].tree == trees[first] and stack[first].status == "running" do first = first + 1 end
  if agent.result ~= "running" then agent.fault = false end
  levels.halt(agent, first, "stack")
  while stack[first] do value.remove(stack) end
  changes.restack(agent, trees)
  if preset then changes.take_preset(agent, preset) end
end

local function remove(agent)
  levels.halt(agent, 1, "removed")
  levels.close(agent, "idle")
  if agent.result == "running" then agent.result = "idle" end
  agent.removed = true
  changes.follow(agent, nil)
  while agent.followers and agent.followers[1] do changes.follow(agent.followers[#agent.followers], nil) end
  if agent.recording then
    frames.begin(agent)
    frames.finish(agent)
  end
end

local function make_pending(world)
  local pending = world.pending
  while pending[1] do
    local change = pending[1]
    local make = change.trees and set_stack or remove
    if not change.agent.removed then make(change.agent, change.trees, change.preset) end
    value.remove(pending, 1)
  end
end

---Makes the changes that wait, and those that the halted actions ask for meanwhile. The world is then at rest.
function changes.settle(world)
  make_pending(world)
  while world.swapping do
    local plan = world.swapping
    if swap.halt_changed(world, plan) then
      make_pending(world)
    else
      swap.finish(world, plan)
      world.swapping = nil
    end
  end
  local thrown = world.thrown
  world.busy, world.thrown = false, nil
  if thrown then error(thrown[1], 0) end
end

---Makes the changes that wait, unless the world is busy and so will.
function changes.hasten(world)
  if not world.busy then
    world.busy = true
    changes.settle(world)
  end
end

---Returns the trees of a stack, or nil and why not. While a swap waits, it must suit both programs.
function changes.trees_of(world, stack)
  if world.swapping then
    local ok, message = world.swapping.program:check_stack(stack)
    if not ok then return nil, message end
  end
  return world.loaded:trees_of(stack)
end

---Asks for a change of stack, or with no trees for a removal.
function changes.request(agent, trees, preset)
  value.append(agent.world.pending, { agent = agent, trees = trees, preset = preset })
  changes.hasten(agent.world)
end

---Returns the names in an agent's stack as it will be after the changes that wait.
function changes.planned_stack(agent)
  local pending = agent.world.pending
  for i = #pending, 1, -1 do
    if pending[i].agent == agent and pending[i].trees then return value.names(pending[i].trees) end
  end
  return agent:stack()
end

return changes
