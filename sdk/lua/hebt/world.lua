local here = (...):match("^(.*[./])") or ""
local Agent = require(here .. "agent")
local bind = require(here .. "bindings")
local changes = require(here .. "changes")
local levels = require(here .. "levels")
local Program = require(here .. "program")
local random = require(here .. "random")
local restore = require(here .. "restore")
local save = require(here .. "save")
local swap = require(here .. "swap")
local value = require(here .. "value")

local NO_PROGRAM = "there is no program; load a bundle first"

---A group of agents that share a program, a clock and their broadcasts.
---@class hebt.World
local World = {}
World.__index = World

---Makes an empty world.
---@param program hebt.Program
---@param bindings? hebt.Bindings
---@param seed? integer decides every random draw; 0 if left out
---@return hebt.World? world
---@return string? message which lists every name that is not bound
local function new(program, bindings, seed)
  if getmetatable(program) ~= Program then return nil, NO_PROGRAM end
  seed = seed or 0
  if not value.whole(seed) or seed < 0 then
    return nil, value.say("the seed %s will not do; use a whole number that is 0 or more", seed)
  end
  local code, message = bind(program, bindings)
  if not code then return nil, message end
  return setmetatable({
    loaded = program, bindings = bindings, actions = code.actions, conditions = code.conditions,
    made = {}, order = {}, stale = false, next_id = 0, random = random.seeded(seed),
    count = 0, clock = 0, busy = false, pending = {},
  }, World)
end

---@return hebt.Program
function World:program() return self.loaded end

---@return integer ticks how many are done, which is the number of the one in progress
function World:ticks() return self.count end

---@return integer microseconds the clock, which stands still during a tick
function World:now() return self.clock end

-- "recorder" is its watcher's, and "recording" what that was when the tick or the halt in progress began.
-- "forced" lists the results that the link forces, and "restacked" counts the changes of its stack.
local function blank_agent(world, data)
  return setmetatable({
    world = world, data = data, depth = 0, levels = {}, board = {}, outside = { debugger = {}, game = {}, preset = {} },
    result = "running", fault = false, recorder = false, recording = false, forced = false, restacked = 0,
  }, Agent)
end

---Makes an agent, which starts at the next tick.
---@param name string for people; it need not be unique
---@param stack string[]|string its trees, base first
---@param data? any becomes agent.data
---@return hebt.Agent? agent
---@return string? message
function World:new_agent(name, stack, data)
  if type(name) ~= "string" then return nil, "the agent's name must be a text" end
  local trees, message = changes.trees_of(self, stack)
  if not trees then return nil, message end
  self.random = random.spawn(self.random)
  local agent = blank_agent(self, data)
  agent.id, agent.name, agent.random = self.next_id, name, self.random
  changes.restack(agent, trees)
  self.next_id, self.stale = self.next_id + 1, true
  value.append(self.made, agent)
  return agent
end

local function present(agents)
  local kept = {}
  for _, agent in ipairs(agents) do
    if not agent.removed then value.append(kept, agent) end
  end
  return kept
end

---@return hebt.Agent[] agents in the order in which they tick, ended ones included
function World:agents()
  local by_depth, order = {}, {}
  for _, agent in ipairs(present(self.made)) do
    by_depth[agent.depth + 1] = by_depth[agent.depth + 1] or {}
    value.append(by_depth[agent.depth + 1], agent)
  end
  for _, agents in ipairs(by_depth) do
    for _, agent in ipairs(agents) do value.append(order, agent) end
  end
  return order
end

---Ticks every agent that has not ended, then advances the clock. Changes of stack and removals
---that were asked for during the tick follow. Called from within a tick, it does nothing.
---@param seconds number a negative time counts as none
function World:tick(seconds)
  if type(seconds) ~= "number" then error("tick needs the seconds that have passed, as in world:tick(dt)", 2) end
  if self.busy then return end
  self.busy = true
  if self.stale then self.made, self.order, self.stale = present(self.made), self:agents(), false end
  local order, tick = self.order, levels.tick
  for i = 1, #order do
    if order[i].result == "running" then tick(order[i]) end
  end
  self.count = self.count + 1
  self.clock = math.min(self.clock + math.max(value.microseconds(seconds), 0), value.LONGEST)
  changes.settle(self)
end

-- Puts an agent among those made, which are in order of id. It takes the next id if another has its own.
local function admit(world, agent)
  local made, at = world.made, #world.made + 1
  while at > 1 and made[at - 1].id >= agent.id do
    at = at - 1
    if made[at].id == agent.id and not made[at].removed then
      agent.id, at = world.next_id, #made + 1
      break
    end
  end
  value.insert(made, at, agent)
  world.next_id, world.stale = math.max(world.next_id, agent.id + 1), true
end

---Makes an agent from what agent:save returned, and starts no action again. Give it its commander before the next tick.
---@param text string
---@param data? any becomes agent.data
---@return hebt.Agent? agent
---@return string? message
function World:restore_agent(text, data)
  if self.busy then return nil, "an agent cannot be restored during a tick; restore it after" end
  local agent = blank_agent(self, data)
  local ok, message = pcall(restore.agent, agent, text)
  if not ok then return nil, tostring(message) end
  admit(self, agent)
  return agent
end

---Saves the ticks, the time, and what decides the ids and the draws of agents yet to be made.
---@return string? text
---@return string? message
function World:save_clock()
  if self.busy then return nil, "the clock cannot be saved during a tick; save it after" end
  return save.clock(self)
end

---Restores what save_clock returned, in a world that has no agents yet.
---@param text string
---@return true? ok
---@return string? message
function World:restore_clock(text)
  if self.busy or self:agents()[1] then return nil, "the world has agents; restore the clock before them" end
  local ok, message = pcall(restore.clock, self, text)
  if not ok then return nil, message end
  self.made, self.stale = {}, true
  return true
end

---Runs another program from now on, or from the end of the tick in progress. Levels whose
---trees changed are halted and start again; the others are undisturbed. A refusal changes nothing.
---@param program hebt.Program
---@param bindings? hebt.Bindings those that the world has, if left out
---@return true? ok
---@return string? message
function World:swap(program, bindings)
  if getmetatable(program) ~= Program then return nil, NO_PROGRAM end
  bindings = bindings or self.bindings
  local code, message = bind(program, bindings)
  if not code then return nil, message end
  for _, agent in ipairs(self:agents()) do
    local ok, fault = program:check_stack(changes.planned_stack(agent))
    if not ok then return nil, value.say("agent %q could not go on: %s", agent.name, fault) end
  end
  self.swapping = swap.plan(self, program, bindings, code)
  changes.hasten(self)
  return true
end

return { new = new }
