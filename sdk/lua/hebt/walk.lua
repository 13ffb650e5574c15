-- Ticks a tree by walking its nodes. This defines the behaviour, and records it for a watched agent.
local here = (...):match("^(.*[./])") or ""
local builtin = require(here .. "builtin")
local calls = require(here .. "calls")
local composites = require(here .. "composites")
local decorators = require(here .. "decorators")
local each = require(here .. "each")
local events = require(here .. "events")
local halt = require(here .. "halt")
local hints = require(here .. "hints")
local leaves = require(here .. "leaves")

local behaviours = { action = leaves.action }
for op in each(builtin.nodes) do behaviours[op] = composites[op] or decorators[op] or leaves[op] end

local function record_start(recorder, level, node)
  events.add(recorder, "start", level, node)
  if not builtin.selects[node.op] then return end
  events.add(recorder, "order", level, node)
  local i = hints.next_child(level, node, 0)
  while i do
    events.detail(recorder, node.children[i].index)
    i = hints.next_child(level, node, i)
  end
end

---Ticks a node. Its parent knows whether it is idle, and says so with fresh.
---Unless the result is "running", nothing beneath the node is running afterwards.
local function tick(level, node, fresh)
  local recorder, status = level.agent.recording
  if recorder and fresh then record_start(recorder, level, node) end
  if node.sources and not calls.resolve(level, node) then
    status = halt.finish(level, node, fresh, "error")
  else
    status = behaviours[node.op](level, node, fresh, tick)
  end
  if recorder then events.add(recorder, "result", level, node, status) end
  return status
end

return { tick = tick, behaviours = behaviours }
