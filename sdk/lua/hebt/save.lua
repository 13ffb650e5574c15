-- Saves an agent. Times are saved as ages, so that the world which restores it may have another clock.
local here = (...):match("^(.*[./])") or ""
local calls = require(here .. "calls")
local each = require(here .. "each")
local envelope = require(here .. "envelope")
local fingerprint = require(here .. "fingerprint")
local halt = require(here .. "halt")
local plain_data = require(here .. "plain_data")
local value = require(here .. "value")

local save = {}

---Which of a running node's words is a time, by its type.
save.TIME_WORD = { wait = 1, timed_loop = 2, timeout = 2 }

local function offer_of(offer)
  local node = offer and offer.node
  return offer and {
    state = offer.state, source = offer.source, tree = node and node.tree.name, node = node and node.index,
  }
end

local function state_of(level, node)
  local action, state = level.agent.world.actions[node.target], level.states[node.state]
  if not action.stateful then return nil end
  if action.save then state = action.save(level.agent, state) end
  local ok, packed = pcall(plain_data.pack, state)
  if not ok then
    error(value.say("the state of action %q holds %s; keep plain data there, or give the action save and restore",
      node.def.type, packed), 0)
  end
  return packed
end

local function append_running(list, level, node)
  local saved = { node = node.index, words = {}, args = node.sources and calls.args_of(level, node) or nil }
  for i = 1, node.words do saved.words[i] = level[node.slot + i - 1] end
  local time = save.TIME_WORD[node.op]
  if time then saved.words[time] = level.agent.world.clock - saved.words[time] end
  if node.op == "action" then saved.state = state_of(level, node) end
  value.append(list, saved)
  local i = halt.next_running(level, node, 0)
  while i do
    append_running(list, level, node.children[i])
    i = halt.next_running(level, node, i)
  end
end

local function level_of(level)
  local tree = level.tree
  local saved = {
    tree = tree.name, fingerprint = fingerprint.of_tree(tree), status = level.status,
    taken = {}, sent = {}, memories = {}, running = {},
  }
  for i, offer in ipairs(level.taken) do saved.taken[i] = offer_of(offer) end
  for word = 1, #tree.outlets do saved.sent[#saved.sent + 1] = offer_of(level[word]) or nil end
  for _, node in ipairs(tree.memories) do
    local memory = level[node.memory]
    if memory and node.op == "hold_hint" then
      value.append(saved.memories, { node = node.index, state = memory.state })
    elseif memory then
      value.append(saved.memories, { node = node.index, age = level.agent.world.clock - memory })
    end
  end
  if level.started then append_running(saved.running, level, tree.nodes[1]) end
  return saved
end

---Returns an agent's save, or throws a message.
function save.agent(agent)
  local fault = agent.fault
  local state = {
    id = agent.id, name = agent.name, status = agent.result, random = agent.random, preset = agent.preset_name,
    blackboard = agent.board, outside = {}, levels = {},
    error = fault and {
      tree = fault.tree, id = fault.id, type = fault.type, label = fault.label, reason = fault.reason,
    } or nil,
  }
  for source, offers in each(agent.outside) do
    state.outside[source] = {}
    for name, offer in each(offers) do state.outside[source][name] = offer.state end
  end
  for i, level in ipairs(agent.levels) do state.levels[i] = level_of(level) end
  return envelope.seal("hebt-agent", state)
end

function save.clock(world)
  return envelope.seal("hebt-clock",
    { ticks = world.count, now = world.clock, random = world.random, next_id = world.next_id })
end

return save
