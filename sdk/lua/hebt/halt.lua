-- Halting. Every function here takes a node that is running.
local here = (...):match("^(.*[./])") or ""
local calls = require(here .. "calls")
local events = require(here .. "events")
local hints = require(here .. "hints")

local halt = {}

---Returns the index of a node's first running child after child i, or nil.
function halt.next_running(level, node, i)
  local count = #node.children
  if node.op == "parallel" then
    for j = i + 1, count do
      if level[node.slot + 1 + j] == 1 then return j end
    end
    return nil
  end
  local only = count > 0 and node.words > 0 and level[node.slot] or count
  return only > i and only or nil
end

-- Undoes what a node has going, and halts its running children.
local function stop(level, node, cause, by)
  local op = node.op
  if op == "action" then
    return calls.halt(level, node, cause, by)
  elseif op == "hold_hint" then
    hints.hold(level, node, false)
  elseif op == "throttle" then
    level[node.memory] = false
  elseif op == "uninterruptible" then
    level.locks = level.locks - 1
  end
  local i = halt.next_running(level, node, 0)
  while i do
    halt.node(level, node.children[i], cause, by)
    i = halt.next_running(level, node, i)
  end
end

function halt.node(level, node, cause, by)
  local recorder = level.agent.recording
  if recorder then events.add(recorder, "halt", level, node, nil, cause, by) end
  stop(level, node, cause, by)
end

---Returns the cause of the halts that a node's result brings about.
function halt.cause_of(result) return result == "error" and "error" or "node" end

---Ends a node with that result, without ticking what it runs. A fresh node runs nothing yet.
function halt.finish(level, node, fresh, result)
  if not fresh then stop(level, node, halt.cause_of(result), node) end
  return result
end

return halt
