-- The events of a watched agent. They gather in its recorder, between ticks too, until a frame takes them.
local here = (...):match("^(.*[./])") or ""
local json = require(here .. "json")
local value = require(here .. "value")

local events = {}

local function unless_zero(n) return n ~= 0 and n or nil end

-- "spare" holds the events of a frame that nobody kept. Using them again spares the collector.
local function add(recorder, kind, level, tree, node, status, cause, by)
  local count = recorder.count + 1
  local event = recorder.spare[count]
  if event then
    event.kind, event.level, event.table, event.node = kind, level, tree, node
    event.status, event.cause, event.by, event.at, event.count = status, cause, by, nil, nil
  else
    event = { kind = kind, level = level, table = tree, node = node, status = status, cause = cause, by = by }
  end
  recorder.last, recorder.count, recorder.events[count] = event, count, event
end

---Adds one detail to the recorder's last event.
function events.detail(recorder, v)
  if v == nil then v = json.null end
  local event, length = recorder.last, value.append(recorder.values, v)
  if not event.count then event.at = unless_zero(length - 1) end
  event.count = (event.count or 0) + 1
end

---Adds a node's arguments, in the library's order, to the last event.
function events.arguments(recorder, node, args)
  for _, p in ipairs(node.def.params) do events.detail(recorder, args[p.name]) end
end

---Adds an event about a node. "by" is the node that caused a halt, if any did.
function events.add(recorder, kind, level, node, status, cause, by)
  add(recorder, kind, unless_zero(level.place - 1), unless_zero(level.tree.index), node.index, status, cause,
    by and by.index or -1)
end

---Tells whether a write from outside is recorded. A game may go on writing while its agents are held.
---@return boolean
function events.has_room(recorder) return recorder.count < 4096 end

---Adds a write to the blackboard that none of the agent's own nodes made.
function events.outside_write(recorder, cause, by)
  add(recorder, "blackboard", nil, nil, -1, nil, cause, by)
end

---Adds three details, as the events of hints and of the blackboard have.
function events.details(recorder, first, second, third)
  events.detail(recorder, first)
  events.detail(recorder, second)
  events.detail(recorder, third)
end

return events
