-- What levels send, and which hints they take.
--
-- An offer is a hint's state with its sender. Offers are made at loading and shared, so that a tick
-- makes none. A level's word for an outlet or a hold_hint is an offer, or false.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local events = require(here .. "events")
local value = require(here .. "value")

local hints = {}

-- The place of a branch's group in a selector's hinted order.
local RANKS = { positive = 1, neutral = 2, negative = 3 }

local function offers(source, node)
  local by_state = {}
  for state, rank in each(RANKS) do by_state[state] = { state = state, rank = rank, source = source, node = node } end
  return by_state
end

local NEUTRAL = offers().neutral
hints.NEUTRAL = NEUTRAL

---The offers of the sources that an agent keeps, by source and state.
hints.outside = { debugger = offers("debugger"), game = offers("game"), preset = offers("preset") }

---Returns what a node can send, by state. An offer's "order" is the same from a commander.
function hints.offers_of(node)
  local sent, orders = offers("level", node), offers("commander", node)
  for state, offer in each(sent) do offer.order = orders[state] end
  return sent
end

---Returns the offer of a state from a source. Its node may be gone, as after a swap.
function hints.offer(state, source, node)
  if state == "neutral" then return NEUTRAL end
  if hints.outside[source] then return hints.outside[source][state] end
  if not (node and node.offers) then return offers(source)[state] end
  return source == "commander" and node.offers[state].order or node.offers[state]
end

function hints.reconsider(agent)
  local levels = agent.levels
  for i = 1, #levels do levels[i].stale = true end
end

---Tells those who may listen to a level.
function hints.sending_changed(level)
  local agent = level.agent
  for i = 1, level.place - 1 do agent.levels[i].stale = true end
  if level.place == 1 and agent.followers then
    for _, member in ipairs(agent.followers) do hints.reconsider(member) end
  end
end

---Returns what an outlet's first holder holds, or else its recorded offer; nil if that is neutral.
function hints.sending(level, outlet)
  if not outlet then return nil end
  local offer, holders = level[outlet.word], outlet.holders
  for i = 1, #holders do
    if level[holders[i].memory] then
      offer = level[holders[i].memory]
      break
    end
  end
  return offer and offer.state ~= "neutral" and offer or nil
end

---Reports whether a tree is over another, or over the one of which that is a variant.
function hints.is_over(tree, below)
  return (value.index_of(tree.over, below) or value.index_of(tree.over, below.original)) ~= nil
end

local function sending_to(sender, outlets, tree)
  return hints.sending(sender, outlets[tree.name]) or hints.sending(sender, outlets[tree.original.name])
end

local function commanded(agent, name)
  local sender = agent.leader and agent.leader.levels[1]
  local outlets = sender and sender.tree.over[1] and sender.tree.sends[name]
  if not outlets then return nil end
  for _, level in ipairs(agent.levels) do
    local offer = sending_to(sender, outlets, level.tree)
    if offer then return offer.order end
  end
  local offer = hints.sending(sender, outlets[""])
  return offer and offer.order
end

local function is_exposed_above(level, name)
  local levels = level.agent.levels
  for i = level.place + 1, #levels do
    if levels[i].tree.exposes[name] and levels[i].status == "running" then return true end
  end
  return false
end

local function strongest(level, name)
  local agent = level.agent
  local outside = not is_exposed_above(level, name) and agent.outside
  local offer = outside and (outside.debugger[name] or outside.game[name] or commanded(agent, name))
  if offer then return offer end
  for i = #agent.levels, level.place + 1, -1 do
    local sender = agent.levels[i]
    local outlets = sender.tree.sends[name]
    if outlets and hints.is_over(sender.tree, level.tree) then
      offer = sending_to(sender, outlets, level.tree) or hints.sending(sender, outlets[""])
      if offer then return offer end
    end
  end
  return outside and outside.preset[name] or NEUTRAL
end

---Updates a level's hints, and reports whether any state changed. on_change, if given, is told of
---each difference, also of one that an uninterruptible node makes wait.
function hints.take(level, on_change)
  local held, changed, swayed = level.locks > 0, false, false
  if held and not on_change then return false end
  local names, taken = level.tree.exposed, level.taken
  for i = 1, #names do
    local offer = strongest(level, names[i])
    if offer.state ~= taken[i].state then
      changed = true
      if on_change and level.started then on_change(level, names[i], taken[i], offer) end
    end
    if not held then taken[i], swayed = offer, swayed or offer ~= NEUTRAL end
  end
  if held then return false end
  level.stale, level.swayed = false, swayed
  return changed
end

local function record(level, kind, node, offer)
  local recorder, def = level.agent.recording, node.def
  if recorder and offer then
    events.add(recorder, kind, level, node)
    events.details(recorder, def.name, offer.state, def.other and def.other.name or "")
  end
end

function hints.send(level, node, offer)
  if level[node.target] ~= offer then
    level[node.target] = offer
    hints.sending_changed(level)
  end
  record(level, "send", node, offer)
end

---Sets what a hold_hint holds; false is nothing.
function hints.hold(level, node, offer)
  local was = level[node.memory]
  if was == offer then return end
  level[node.memory] = offer
  hints.sending_changed(level)
  record(level, "release", node, was)
  record(level, "send", node, offer)
end

---Returns a level's recorded states to neutral.
function hints.clear(level)
  local changed = false
  for word = 1, #level.tree.outlets do
    if level[word] then level[word], changed = false, true end
  end
  if changed then hints.sending_changed(level) end
end

local function rank_of(level, child) return child.branch and level.taken[child.branch].rank or 2 end
hints.rank_of = rank_of

---Returns the index of the child that follows child i in a node's hinted order, or nil. The first follows 0.
function hints.next_child(level, node, i)
  local children = node.children
  if not (node.hinted and level.swayed) then return i < #children and i + 1 or nil end
  for rank = i == 0 and 1 or rank_of(level, children[i]), 3 do
    for j = i + 1, #children do
      if rank_of(level, children[j]) == rank then return j end
    end
    i = 0
  end
  return nil
end

return hints
