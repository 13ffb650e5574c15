-- The events of a watched agent. They gather in its recorder, between ticks too, until a frame takes them.
local here = (...):match("^(.*[./])") or ""
local json = require(here .. "json")

local events = {}

local function unless_zero(n) return n ~= 0 and n or nil end

---Adds one detail to the recorder's last event.
function events.detail(recorder, v)
  local event, values = recorder.events[#recorder.events], recorder.values
  if not event.count then event.at = unless_zero(#values) end
  if v == nil then v = json.null end
  event.count, values[#values + 1] = (event.count or 0) + 1, v
end

---Adds a node's arguments, in the library's order, to the last event.
function events.arguments(recorder, node, args)
  for _, p in ipairs(node.def.params) do events.detail(recorder, args[p.name]) end
end

---Adds an event about a node. "by" is the node that caused a halt, if any did.
function events.add(recorder, kind, level, node, status, cause, by)
  recorder.events[#recorder.events + 1] = {
    kind = kind, level = unless_zero(level.place - 1), table = unless_zero(level.tree.index), node = node.index,
    status = status, cause = cause, by = by and by.index or -1,
  }
end

---Adds a write to the blackboard that none of the agent's own nodes made.
function events.outside_write(recorder, cause, by)
  recorder.events[#recorder.events + 1] = { kind = "blackboard", node = -1, cause = cause, by = by }
end

---Adds three details, as the events of hints and of the blackboard have.
function events.details(recorder, first, second, third)
  events.detail(recorder, first)
  events.detail(recorder, second)
  events.detail(recorder, third)
end

return events
