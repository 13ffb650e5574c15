-- Finds the game's code for a program's actions and conditions.
local here = (...):match("^(.*[./])") or ""
local value = require(here .. "value")

---An action that needs more than a tick. Its state is a table for that agent and node, empty when it starts.
---It has ended when tick returns anything but "running"; if it is stopped before that, halt is called once.
---@class hebt.Action
---@field start? fun(agent: hebt.Agent, args: table<string, hebt.Value>, state: table)
---@field tick fun(agent: hebt.Agent, args: table<string, hebt.Value>, state: table): hebt.Status, string?
---@field halt? fun(agent: hebt.Agent, args: table<string, hebt.Value>, state: table)
---@field save? fun(agent: hebt.Agent, state: table): any plain data to save in place of a state that is not plain
---@field restore? fun(agent: hebt.Agent, state: table, saved: any) fills in an empty state from that

---@alias hebt.Tick fun(agent: hebt.Agent, args: table<string, hebt.Value>): hebt.Status, string?

---The game's code by name. It may hold names that a program does not use.
---@class hebt.Bindings
---@field actions? table<string, hebt.Action|hebt.Tick>
---@field conditions? table<string, fun(agent: hebt.Agent, args: table<string, hebt.Value>): any>

local function condition_of(bound) return type(bound) == "function" and bound or nil end

local function action_of(bound)
  if type(bound) == "function" then return { tick = bound, stateful = false } end
  if type(bound) ~= "table" or type(bound.tick) ~= "function" then return nil end
  return {
    start = bound.start, tick = bound.tick, halt = bound.halt, save = bound.save, restore = bound.restore,
    stateful = true,
  }
end

local function look_up(signatures, bindings, sort, convert, unbound)
  local bound = type(bindings) == "table" and type(bindings[sort]) == "table" and bindings[sort] or {}
  local found, missing = {}, {}
  for i, signature in ipairs(signatures) do
    found[i] = convert(bound[signature.name])
    if not found[i] then value.append(missing, signature.name) end
  end
  if missing[1] then value.append(unbound, sort .. " " .. table.concat(missing, ", ")) end
  return found
end

---Returns the actions and conditions in the program's order, or nil and a message that lists all that are not bound.
return function(program, bindings)
  local unbound = {}
  local actions = look_up(program.action_list, bindings, "actions", action_of, unbound)
  local conditions = look_up(program.condition_list, bindings, "conditions", condition_of, unbound)
  if unbound[1] then
    return nil, value.say("the trees use %s, which the game has not bound", table.concat(unbound, " and "))
  end
  return { actions = actions, conditions = conditions }
end
