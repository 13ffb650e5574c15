-- The decorators. One that can be running while its child is idle has a word that is 1 while the
-- child runs, and may have a second with a count or its start time. A memory is a time, or false.
local here = (...):match("^(.*[./])") or ""
local calls = require(here .. "calls")
local conditions = require(here .. "conditions")
local halt = require(here .. "halt")
local value = require(here .. "value")

local decorators = {}

local function as(status, from, to) return status == from and to or status end

local function tick_child(level, node, fresh, tick)
  local status = tick(level, node.children[1], fresh or level[node.slot] == 0)
  level[node.slot] = status == "running" and 1 or 0
  return status
end

local function is_within(level, node, since)
  return since and level.agent.world.clock - since < value.microseconds(calls.args_of(level, node).seconds)
end

local function repeater(again, limit_name)
  return function(level, node, fresh, tick)
    local count = node.slot + 1
    if fresh then level[count] = 0 end
    local status = tick_child(level, node, fresh, tick)
    if status ~= again then return status end
    level[count] = level[count] + 1
    local limit = calls.args_of(level, node)[limit_name]
    return limit > 0 and level[count] >= limit and status or "running"
  end
end

decorators.loop = repeater("success", "times")
decorators.until_success = repeater("failure", "attempts")

function decorators.forever(level, node, fresh, tick)
  return tick_child(level, node, fresh, tick) == "error" and "error" or "running"
end

decorators["while"] = function(level, node, fresh, tick)
  local status = conditions.test(level, node.condition)
  if status ~= "success" then return halt.finish(level, node, fresh, as(status, "failure", "success")) end
  return as(tick_child(level, node, fresh, tick), "success", "running")
end

decorators["if"] = function(level, node, fresh, tick)
  local status = conditions.test(level, node.condition)
  if status ~= "success" then return halt.finish(level, node, fresh, status) end
  return tick(level, node.children[1], fresh)
end

local function timed(when_over, on_success)
  return function(level, node, fresh, tick)
    if fresh then level[node.slot + 1] = level.agent.world.clock end
    if not is_within(level, node, level[node.slot + 1]) then return halt.finish(level, node, fresh, when_over) end
    return as(tick_child(level, node, fresh, tick), "success", on_success)
  end
end

decorators.timed_loop = timed("success", "running")
decorators.timeout = timed("failure", "success")

local function remember_success(level, node, fresh, tick, barred)
  if barred then return halt.finish(level, node, fresh, "failure") end
  local status = tick(level, node.children[1], fresh)
  if status == "success" then level[node.memory] = level.agent.world.clock end
  return status
end

function decorators.cooldown(level, node, fresh, tick)
  return remember_success(level, node, fresh, tick, is_within(level, node, level[node.memory]))
end

function decorators.once(level, node, fresh, tick)
  return remember_success(level, node, fresh, tick, level[node.memory])
end

function decorators.throttle(level, node, fresh, tick)
  if fresh then level[node.slot] = 0 end
  if is_within(level, node, level[node.memory]) then return "running" end
  level[node.memory] = level.agent.world.clock
  return tick_child(level, node, fresh, tick)
end

function decorators.uninterruptible(level, node, fresh, tick)
  if fresh then level.locks = level.locks + 1 end
  local status = tick(level, node.children[1], fresh)
  if status ~= "running" then level.locks = level.locks - 1 end
  return status
end

function decorators.invert(level, node, fresh, tick)
  return conditions.INVERTED[tick(level, node.children[1], fresh)]
end

function decorators.ignore_failure(level, node, fresh, tick)
  return as(tick(level, node.children[1], fresh), "failure", "success")
end

function decorators.force_failure(level, node, fresh, tick)
  return as(tick(level, node.children[1], fresh), "success", "failure")
end

function decorators.subtree(level, node, fresh, tick) return tick(level, node.children[1], fresh) end

return decorators
