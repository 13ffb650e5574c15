-- Restores an agent. It checks all that a tick indexes or loops on, even if the checksum is right.
local here = (...):match("^(.*[./])") or ""
local calls = require(here .. "calls")
local each = require(here .. "each")
local envelope = require(here .. "envelope")
local fingerprint = require(here .. "fingerprint")
local halt = require(here .. "halt")
local hints = require(here .. "hints")
local json = require(here .. "json")
local levels = require(here .. "levels")
local params = require(here .. "params")
local plain_data = require(here .. "plain_data")
local random = require(here .. "random")
local save = require(here .. "save")
local shape = require(here .. "shape")
local value = require(here .. "value")

local TEXT, COUNT, WORD = shape.text, shape.whole(0, value.LONGEST), shape.whole(-value.LONGEST, value.LONGEST)
local RANDOM = shape.whole(1, random.MODULUS - 1)
local STATUS = shape.one_of("running", "success", "failure", "error")
local STATE = shape.one_of("neutral", "positive", "negative")
local GIVEN = shape.map(shape.one_of("positive", "negative"))
local OFFERS = shape.list(shape.object({
  state = STATE, source = shape.one_of("debugger", "game", "commander", "level", "preset"), tree = TEXT, node = COUNT,
}, { state = "neutral", source = "level", tree = "", node = 0 }))
local LEVEL = shape.object({
  tree = TEXT, fingerprint = TEXT, status = STATUS, taken = OFFERS, sent = OFFERS,
  memories = shape.list(shape.object({ node = COUNT, state = STATE, age = WORD }, { node = 0 })),
  running = shape.list(shape.object(
    { node = COUNT, words = shape.list(WORD), args = shape.map(shape.value), state = plain_data.unpack },
    { words = {}, args = {} })),
}, { tree = "", status = "running", taken = {}, sent = {}, memories = {}, running = {} })
local AGENT = shape.object({
  id = COUNT, name = TEXT, status = STATUS, random = RANDOM, preset = TEXT, blackboard = shape.map(shape.value),
  outside = shape.object({ debugger = GIVEN, game = GIVEN, preset = GIVEN }), levels = shape.list(LEVEL),
  error = shape.object({ tree = TEXT, id = TEXT, type = TEXT, label = TEXT, reason = TEXT }, { type = "" }),
}, { blackboard = {}, outside = {}, levels = {} })
local CLOCK = shape.object({ ticks = COUNT, now = COUNT, random = RANDOM, next_id = COUNT })

local restore = {}

local function expect(ok, what)
  if not ok then envelope.damaged(what .. " makes no sense") end
end

local function flags_fit(node, words)
  local set = 0
  for i = 3, #words do
    if words[i] ~= 0 and words[i] ~= 1 then return false end
    set = set + words[i]
  end
  if node.op == "parallel" then
    return words[1] >= 0 and words[2] >= 0 and words[1] + words[2] + set == #node.children
  end
  return words[2] == set and (words[1] == 0 and set < #node.children or words[1] > 0 and words[2 + words[1]] == 1)
end

local function words_fit(node, words)
  local op, first = node.op, words[1]
  if #words ~= node.words then return false end
  if op == "parallel" or op == "random_selector" then return flags_fit(node, words) end
  if op == "wait" then return words[2] >= 0 and words[2] < random.MODULUS end
  if node.def.role ~= "composite" then return first == nil or first == 0 or first == 1 end
  if node.tree.stepwise and (op == "sequence" or op == "selector") then first = math.abs(first) end
  return node.children[first] ~= nil
end

local function restore_state(level, node, saved)
  local action, state = level.agent.world.actions[node.target], saved.state
  if not action.stateful then return expect(state == nil, "the state of an action that keeps none") end
  if action.restore then
    action.restore(level.agent, calls.fresh_state(level, node), state)
  else
    expect(type(state) == "table", "an action's state")
    level.states[node.state] = state
  end
end

-- Restores a running node from list[at], with all that runs beneath it, and returns the next place in the list.
local function restore_running(level, node, list, at)
  local saved = list[at]
  expect(saved and saved.node == node.index and words_fit(node, saved.words), "a running node")
  for i, word in ipairs(saved.words) do
    level[node.slot + i - 1] = i == save.TIME_WORD[node.op] and level.agent.world.clock - word or word
  end
  for _, source in ipairs(node.sources or {}) do
    local v = saved.args[source.param.name]
    expect(v ~= json.null and params.accepts(source.param, v), "an argument")
    calls.own_args(level, node)[source.param.name] = v
  end
  if node.op == "action" then restore_state(level, node, saved) end
  if node.op == "uninterruptible" then level.locks = level.locks + 1 end
  local i = halt.next_running(level, node, 0)
  at = at + 1
  while i do
    at = restore_running(level, node.children[i], list, at)
    i = halt.next_running(level, node, i)
  end
  return at
end

local function restore_hints(level, saved)
  local tree, by_name = level.tree, level.agent.world.loaded.by_name
  expect(#saved.taken == #tree.exposed, "a level's list of hints")
  for i, taken in ipairs(saved.taken) do
    local sender = by_name[taken.tree]
    level.taken[i] = hints.offer(taken.state, taken.source, sender and sender.nodes[taken.node + 1])
    level.swayed = level.swayed or taken.state ~= "neutral"
  end
  for _, sent in ipairs(saved.sent) do
    local node = tree.nodes[sent.node + 1]
    expect(node and node.op == "send_hint", "a sent hint")
    level[node.target] = node.offers[sent.state]
  end
end

local function restore_level(agent, tree, place, saved)
  if saved.fingerprint ~= fingerprint.of_tree(tree) then
    error(value.say("the save is of another version of tree %q; make the agent anew", tree.name), 0)
  end
  local level = levels.new(agent, tree, place)
  level.status, level.started = saved.status, saved.running[1] ~= nil
  restore_hints(level, saved)
  for _, memory in ipairs(saved.memories) do
    local node = tree.nodes[memory.node + 1]
    expect(node and node.memory and memory[node.offers and "state" or "age"], "a node's memory")
    level[node.memory] = node.offers and node.offers[memory.state] or agent.world.clock - memory.age
  end
  if level.started then
    expect(level.status == "running" and agent.result == "running", "a level's status")
    expect(restore_running(level, tree.nodes[1], saved.running, 1) == #saved.running + 1, "the list of running nodes")
  end
  return level
end

---Fills in an agent that has no levels yet, or throws a message.
function restore.agent(agent, text)
  local saved, program, stack = envelope.open("hebt-agent", text, AGENT), agent.world.loaded, {}
  expect(saved.id and saved.name and saved.status and saved.random, "the agent")
  agent.id, agent.name, agent.result, agent.random = saved.id, saved.name, saved.status, saved.random
  agent.preset_name = saved.preset
  if saved.error then agent.fault = calls.node_error(agent, saved.error.tree, saved.error, saved.error.reason) end
  for key, v in each(saved.blackboard) do
    if v ~= json.null then agent.board[key] = v end
  end
  for source, states in each(saved.outside) do
    for name, state in each(states) do
      agent.outside[source][name] = program.is_hint[name] and hints.outside[source][state]
    end
  end
  for i, level in ipairs(saved.levels) do stack[i] = level.tree end
  local trees, message = program:trees_of(stack)
  if not trees then error("the save does not fit this bundle: " .. message, 0) end
  for i, tree in ipairs(trees) do agent.levels[i] = restore_level(agent, tree, i, saved.levels[i]) end
end

function restore.clock(world, text)
  local saved = envelope.open("hebt-clock", text, CLOCK)
  expect(saved.ticks and saved.now and saved.random and saved.next_id, "the clock")
  world.count, world.clock, world.random, world.next_id = saved.ticks, saved.now, saved.random, saved.next_id
end

return restore
