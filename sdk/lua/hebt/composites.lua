-- The composites. Like every behaviour, each takes the level, the node, whether that
-- is idle ("fresh"), and the function that ticks a child; and returns the result.
local here = (...):match("^(.*[./])") or ""
local calls = require(here .. "calls")
local halt = require(here .. "halt")
local hints = require(here .. "hints")
local random = require(here .. "random")

local next_child, rank_of = hints.next_child, hints.rank_of

-- Its word is the running child's index, or minus that of the child which starts in the next tick.
local function series(go_on)
  return function(level, node, fresh, tick)
    local word = fresh and -next_child(level, node, 0) or level[node.slot]
    local i, starts = math.abs(word), word < 0
    while true do
      local status = tick(level, node.children[i], starts)
      if status ~= go_on then
        level[node.slot] = i
        return status
      end
      i, starts = next_child(level, node, i), true
      if not i then return go_on end
      if level.tree.stepwise then
        level[node.slot] = -i
        return "running"
      end
    end
  end
end

-- Its word is the running child's index.
local function reactive(go_on)
  return function(level, node, fresh, tick)
    local former, i = fresh and 0 or level[node.slot], next_child(level, node, 0)
    while i do
      local status = tick(level, node.children[i], i ~= former)
      if i == former then former = 0 end
      if status ~= go_on then
        if former ~= 0 then halt.node(level, node.children[former], halt.cause_of(status), node) end
        level[node.slot] = i
        return status
      end
      i = next_child(level, node, i)
    end
    return go_on
  end
end

local composites = {
  sequence = series("success"), selector = series("failure"),
  reactive_sequence = reactive("success"), reactive_selector = reactive("failure"),
}

-- Chooses by weight among the untried children of the best rank. There is at least one.
local function pick(level, node)
  local children, tried = node.children, node.slot + 1
  local best, first, candidates, total = 4, 0, 0, 0
  for i = 1, #children do
    local rank = rank_of(level, children[i])
    if level[tried + i] == 0 and rank <= best then
      if rank < best then best, first, candidates, total = rank, i, 0, 0 end
      candidates, total = candidates + 1, total + children[i].def.weight
    end
  end
  if candidates == 1 or total == 0 then return first end
  local limit, sum = random.draw(level.agent) * total, 0
  for i = 1, #children do
    if level[tried + i] == 0 and rank_of(level, children[i]) == best then
      sum = sum + children[i].def.weight
      if sum > limit then return i end
    end
  end
  return first -- only if the weights add up to infinity
end

local function clear_words(level, node)
  for word = node.slot, node.slot + 1 + #node.children do level[word] = 0 end
end

-- Its words are the running child's index or 0, how many it has tried, and a 1 for each of those.
function composites.random_selector(level, node, fresh, tick)
  local slot = node.slot
  if fresh then clear_words(level, node) end
  while true do
    local starts = level[slot] == 0
    if starts then
      local i = pick(level, node)
      level[slot], level[slot + 1], level[slot + 1 + i] = i, level[slot + 1] + 1, 1
    end
    local status = tick(level, node.children[level[slot]], starts)
    if status ~= "failure" then return status end
    level[slot] = 0
    if level[slot + 1] == #node.children then return "failure" end
    if level.tree.stepwise then return "running" end
  end
end

---Returns how many successes, and how many failures, decide a parallel.
function composites.thresholds(node, args)
  local count, successes, failures = #node.children, args.successes, args.failures
  if successes < 1 or successes > count then successes = count end
  if failures < 1 or failures > count then failures = count end
  return successes, math.min(failures, count - successes + 1)
end

local function verdict(level, node)
  local successes, failures = composites.thresholds(node, calls.args_of(level, node))
  if level[node.slot + 1] >= failures then return "failure" end
  return level[node.slot] >= successes and "success" or "running"
end

-- Its words count the successes and the failures, and have a 1 for each child that is running.
function composites.parallel(level, node, fresh, tick)
  local slot, children, result = node.slot, node.children, "running"
  if fresh then
    clear_words(level, node)
  elseif node.sources then
    result = verdict(level, node)
  end
  for i = 1, #children do
    if result ~= "running" and not (fresh and result == "success") then break end
    if fresh or level[slot + 1 + i] == 1 then
      local status = tick(level, children[i], fresh)
      level[slot + 1 + i] = status == "running" and 1 or 0
      if status == "error" then
        result = status
      elseif status ~= "running" and result == "running" then
        local count = status == "success" and slot or slot + 1
        level[count] = level[count] + 1
        result = verdict(level, node)
      end
    end
  end
  return halt.finish(level, node, result == "running", result)
end

return composites
