-- The leaves.
local here = (...):match("^(.*[./])") or ""
local calls = require(here .. "calls")
local conditions = require(here .. "conditions")
local events = require(here .. "events")
local halt = require(here .. "halt")
local hints = require(here .. "hints")
local random = require(here .. "random")
local value = require(here .. "value")

local args_of = calls.args_of

local leaves = {}

function leaves.action(level, node, fresh)
  if level.agent.fault then return halt.finish(level, node, fresh, "error") end -- a halt threw earlier in this tick
  return calls.act(level, node, fresh)
end

function leaves.succeed() return "success" end

function leaves.fail() return "failure" end

function leaves.check(level, node) return conditions.test(level, node.condition) end

function leaves.assert(level, node)
  local status = conditions.test(level, node.condition)
  return status == "success" and "running" or status
end

function leaves.wait_until(level, node)
  local status = conditions.test(level, node.condition)
  return status == "failure" and "running" or status
end

-- Its words are its start, and the generator's state after its draw or 0 if it drew nothing.
function leaves.wait(level, node, fresh)
  local agent, args, slot = level.agent, args_of(level, node), node.slot
  if fresh then
    level[slot], level[slot + 1] = agent.world.clock, 0
    if args.spread ~= 0 then
      random.draw(agent)
      level[slot + 1] = agent.random
    end
  end
  local seconds = args.seconds
  if level[slot + 1] ~= 0 then seconds = seconds + (2 * (level[slot + 1] / random.MODULUS) - 1) * args.spread end
  return agent.world.clock - level[slot] >= value.microseconds(seconds) and "success" or "running"
end

-- Sets a node's key on an agent's blackboard, which for a broadcast is another agent's.
local function write(level, node, to, v)
  local key = node.def.name
  local was = to.board[key]
  if was == v or to.removed then return end
  to.board[key] = v
  local recorder = to.recorder
  if not recorder or to.result ~= "running" then return end
  if to ~= level.agent and not events.has_room(recorder) then return end
  if to == level.agent then
    events.add(recorder, "blackboard", level, node)
  else
    events.outside_write(recorder, "broadcast", level.agent.id)
  end
  events.details(recorder, key, was, v)
end

function leaves.set(level, node)
  write(level, node, level.agent, args_of(level, node).value)
  return "success"
end

function leaves.add(level, node)
  local was = level.agent.board[node.def.name]
  if was ~= nil and type(was) ~= "number" then return "failure" end
  write(level, node, level.agent, value.normal((was or 0) * 1.0 + args_of(level, node).by))
  return "success"
end

local function tell(level, node, agents, v)
  for i = 1, agents and #agents or 0 do
    if agents[i] ~= level.agent then write(level, node, agents[i], v) end
  end
end

function leaves.broadcast(level, node)
  local agent, args = level.agent, args_of(level, node)
  local v, leader = args.value or nil, agent.leader
  if args.to == "all" then
    tell(level, node, agent.world.made, v)
  elseif args.to == "squad" then
    tell(level, node, agent.followers, v)
    tell(level, node, leader and leader.followers, v)
  elseif leader then
    write(level, node, leader, v)
  end
  if args.self then write(level, node, agent, v) end
  return "success"
end

function leaves.send_hint(level, node)
  hints.send(level, node, node.offers[args_of(level, node).state])
  return "success"
end

function leaves.hold_hint(level, node)
  local status = node.condition and conditions.test(level, node.condition) or "success"
  hints.hold(level, node, status == "success" and node.offers[args_of(level, node).state])
  return status == "error" and status or "running"
end

function leaves.clear_hints(level)
  hints.clear(level)
  return "success"
end

return leaves
