local here = (...):match("^(.*[./])") or ""
local Agent = require(here .. "agent")
local bind = require(here .. "bindings")
local changes = require(here .. "changes")
local levels = require(here .. "levels")
local Program = require(here .. "program")
local random = require(here .. "random")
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

---Makes an agent, which starts at the next tick.
---@param name string for people; it need not be unique
---@param stack string[]|string its trees, base first
---@param data? any becomes agent.data
---@return hebt.Agent? agent
---@return string? message
function World:new_agent(name, stack, data)
  if type(name) ~= "string" then return nil, "the agent's name must be a text" end
  local trees, message = self.loaded:trees_of(stack)
  if not trees then return nil, message end
  self.random = random.spawn(self.random)
  -- "recorder" is its watcher's, and "recording" what that was when the tick or the halt in progress began.
  local agent = setmetatable({
    world = self, id = self.next_id, name = name, data = data, random = self.random, depth = 0,
    levels = {}, board = {}, outside = { debugger = {}, game = {}, preset = {} },
    result = "running", fault = false, recorder = false, recording = false,
  }, Agent)
  changes.restack(agent, trees)
  self.next_id, self.stale, self.made[#self.made + 1] = self.next_id + 1, true, agent
  return agent
end

local function present(agents)
  local kept = {}
  for _, agent in ipairs(agents) do
    if not agent.removed then kept[#kept + 1] = agent end
  end
  return kept
end

---@return hebt.Agent[] agents in the order in which they tick, ended ones included
function World:agents()
  local by_depth, order = {}, {}
  for _, agent in ipairs(present(self.made)) do
    by_depth[agent.depth + 1] = by_depth[agent.depth + 1] or {}
    table.insert(by_depth[agent.depth + 1], agent)
  end
  for _, agents in ipairs(by_depth) do
    for _, agent in ipairs(agents) do order[#order + 1] = agent end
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

return { new = new }
