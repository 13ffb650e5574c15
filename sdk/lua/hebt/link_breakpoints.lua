-- One client's breakpoints, and the test of a frame against them.
local here = (...):match("^(.*[./])") or ""
local value = require(here .. "value")

local MOST = 1000
local EVENTS = { start = true, halt = true, success = true, failure = true }

local breakpoints = {}

---Returns a set of breakpoints, or nil and why they are refused.
function breakpoints.read(list)
  if #list > MOST then return nil, value.say("there are %s breakpoints; at most %s are allowed", #list, MOST) end
  local set = { hints = {}, by_node = {} }
  for i, given in ipairs(list) do
    if (given.hint or "") ~= "" then
      value.append(set.hints, { index = i - 1, name = given.hint })
    elseif (given.tree or "") == "" or (given.node or "") == "" then
      return nil, "a breakpoint needs a tree and a node, or a hint"
    else
      local on = {}
      for _, word in ipairs(given.on or {}) do
        if not EVENTS[word] then
          return nil, value.say("a breakpoint cannot be on %q; use start, halt, success or failure", word)
        end
        on[word] = true
      end
      set.by_node[given.node] = set.by_node[given.node] or {}
      value.append(set.by_node[given.node], { index = i - 1, tree = given.tree, on = on })
    end
  end
  return set
end

---Returns the hints that an agent's levels have taken, in the shape of a frame's levels.
function breakpoints.levels_now(agent)
  local levels = {}
  for i, level in ipairs(agent.levels) do
    levels[i] = { tree = level.tree.name, hints = {} }
    for j, offer in ipairs(level.taken) do
      levels[i].hints[j] = { name = level.tree.exposed[j], state = offer.state }
    end
  end
  return levels
end

local function state_in(level, name)
  for _, hint in ipairs(level and level.hints or {}) do
    if hint.name == name then return hint.state end
  end
  return "neutral"
end

local function hint_differs(name, frame, before)
  for i, level in ipairs(frame.levels) do
    local former = before[i] and before[i].tree == level.tree and before[i]
    if level.ticked and state_in(level, name) ~= state_in(former, name) then return true end
  end
  return false
end

local function stops_at(set, program, event)
  local is_test = event.kind == "condition" -- It starts and ends in its one event.
  local word = (is_test or event.kind == "result") and event.status or event.kind
  if not EVENTS[word] and not is_test then return nil end
  local def = program.tree_list[(event.table or 0) + 1].nodes[event.node + 1].def
  for _, point in ipairs(set.by_node[def.id] or {}) do
    local wanted = point.on[word] or is_test and point.on.start
    if wanted and (point.tree == def.tree.name or point.tree == def.tree.original.name) then
      return point.index
    end
  end
  return nil
end

---Returns a frame's first hit, or nil. "before" is the levels of the agent's previous frame.
function breakpoints.hit(set, program, frame, before)
  for _, point in ipairs(set.hints) do
    if hint_differs(point.name, frame, before) then
      return { agent = frame.agent, tick = frame.tick, breakpoint = point.index, event = -1 }
    end
  end
  for i, event in ipairs(next(set.by_node) and frame.events or {}) do
    local index = stops_at(set, program, event)
    if index then return { agent = frame.agent, tick = frame.tick, breakpoint = index, event = i - 1 } end
  end
  return nil
end

return breakpoints
