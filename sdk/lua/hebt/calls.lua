-- The calls into the game's code, and their arguments. Each call is protected,
-- so that a throw is an ordinary error to the nodes above, which halt what they run.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local events = require(here .. "events")
local json = require(here .. "json")
local params = require(here .. "params")
local value = require(here .. "value")

local calls = {}

---Why an agent ended with "error". As a text it is its message.
---@class hebt.NodeError
---@field agent string
---@field tree string the tree in which the node is written
---@field id string? the node's id there
---@field type string
---@field label string?
---@field reason string
---@field message string all of the above, for people
local NodeError = { __tostring = function(fault) return fault.message end }

---@return hebt.NodeError
function calls.node_error(agent, tree, def, reason)
  return setmetatable({
    agent = agent.name, tree = tree, id = def.id, type = def.type, label = def.label, reason = reason,
    message = value.say("agent %q: tree %q, %s: %s", agent.name, tree, value.node_name(def), reason),
  }, NodeError)
end

-- The first error is kept, as any later is its consequence.
local function fail(level, node, reason)
  local agent = level.agent
  if not agent.fault then
    agent.fault = calls.node_error(agent, node.def.tree.name, node.def, reason)
    if agent.recording then
      events.add(agent.recording, "error", level, node)
      events.detail(agent.recording, reason)
    end
  end
  return "error"
end

-- What the game throws may have a __tostring that throws too.
local function text_of(thrown)
  local ok, text = pcall(tostring, thrown)
  return ok and type(text) == "string" and text or "a " .. type(thrown)
end

---Gives the agent its error, for what a protected call returned in place of an answer or a status.
function calls.misfire(level, node, ok, result, reason)
  if not ok then return fail(level, node, "the game's code threw: " .. text_of(result)) end
  if result == "error" then return fail(level, node, text_of(reason or "the action gave an error")) end
  return fail(level, node, value.say('the action returned %s; return "running", "success", "failure" or "error"',
    type(result) == "string" and value.quote(result) or text_of(result)))
end

---Returns a node's arguments as of its last tick.
local function args_of(level, node) return node.sources and level.args[node] or node.args end
calls.args_of = args_of

---Returns the table in which a level keeps the arguments of a node with $ values.
function calls.own_args(level, node)
  level.args[node] = level.args[node] or value.copy(node.args)
  return level.args[node]
end

local function fetch(level, source)
  if source.never then return nil end
  return params.settle(source.param, (source.use and level.args[source.use] or level.agent.board)[source.name])
end

---Fills in a node's $ values. If one is bad it changes none, so that
---an action is halted with the arguments of its last tick.
function calls.resolve(level, node)
  local sources = node.sources
  for i = 1, #sources do
    if fetch(level, sources[i]) == nil then
      local p = sources[i].param
      fail(level, node, value.say('its parameter "%s" needs $%s to be %s, and has no default',
        p.name, sources[i].name, params.wants(p)))
      return false
    end
  end
  local args = calls.own_args(level, node)
  for i = 1, #sources do args[sources[i].param.name] = fetch(level, sources[i]) end
  return true
end

-- LuaJIT's own keeps the tick compiled, which a loop over the keys would not.
local has_clear, clear = pcall(function() return rawget(_G, "jit") and require("table.clear") end)
if not has_clear or type(clear) ~= "function" then
  clear = function(state)
    for key in each(state) do state[key] = nil end
  end
end

---Returns an action's state, emptied. Actions that never run together share one table.
function calls.fresh_state(level, node)
  local state = level.states[node.state] or {}
  level.states[node.state] = state
  if next(state) ~= nil then clear(state) end
  return state
end

-- A watched agent notes the node, which is then the writer of what the game puts on its blackboard.
local function call(level, node, code, state)
  local agent = level.agent
  local recorder = agent.recording
  if recorder then recorder.level, recorder.node = level, node end
  local ok, result, reason = pcall(code, agent, args_of(level, node), state)
  if recorder then recorder.level, recorder.node = nil, nil end
  return ok, result, reason
end

local function fits(rule, def, args)
  if rule.name ~= def.type or rule.kind ~= def.op then return false end
  for i, wanted in ipairs(rule.args) do
    local p = def.params[i]
    if wanted == json.null then wanted = nil end
    if not p or args[p.name] ~= wanted then return false end
  end
  return true
end

-- Of the forced results that fit a call, the one with the most arguments wins, and then the latest.
local function forced_result(level, node)
  local best
  for _, force in ipairs(level.agent.forced) do
    if fits(force.rule, node.def, args_of(level, node)) and (not best or #force.rule.args >= #best.rule.args) then
      best = force
    end
  end
  return best and best.result
end

function calls.ask(level, node)
  local forced = level.agent.forced and forced_result(level, node)
  if forced then return level.agent.fault and "error" or forced end
  local ok, answer = call(level, node, level.agent.world.conditions[node.target])
  if not ok then return calls.misfire(level, node, ok, answer) end
  if level.agent.fault then return "error" end
  return answer and "success" or "failure"
end

local function start_and_tick(level, node, fresh)
  local forced = level.agent.forced and forced_result(level, node)
  if forced then
    if not fresh then calls.halt(level, node, "node", node) end
    return level.agent.fault and "error" or forced
  end
  local action = level.agent.world.actions[node.target]
  local state = action.stateful and (fresh and calls.fresh_state(level, node) or level.states[node.state]) or nil
  if fresh and action.start then
    local ok, thrown = call(level, node, action.start, state)
    if not ok then return calls.misfire(level, node, ok, thrown) end
  end
  local ok, status, reason = call(level, node, action.tick, state)
  if ok and (status == "running" or status == "success" or status == "failure") then return status end
  return calls.misfire(level, node, ok, status, reason)
end

function calls.act(level, node, fresh)
  local status, recorder = start_and_tick(level, node, fresh), level.agent.recording
  if recorder then
    events.add(recorder, "action", level, node, status)
    events.arguments(recorder, node, args_of(level, node))
  end
  return status
end

function calls.halt(level, node, cause, by)
  local agent = level.agent
  if agent.recording then
    events.add(agent.recording, "action_halt", level, node, nil, cause, by)
    events.arguments(agent.recording, node, args_of(level, node))
  end
  local halt = agent.world.actions[node.target].halt
  if halt then
    local ok, thrown = call(level, node, halt, level.states[node.state])
    if not ok then calls.misfire(level, node, ok, thrown) end
  end
end

return calls
