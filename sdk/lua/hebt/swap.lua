-- Moves a world's agents to another program. Levels whose trees did not change keep all that they have.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local fingerprint = require(here .. "fingerprint")
local hints = require(here .. "hints")
local levels = require(here .. "levels")
local value = require(here .. "value")

local swap = {}

local function is_same(world, next_up, old, new)
  if not new or fingerprint.of_tree(old) ~= fingerprint.of_tree(new) then return false end
  for i, node in ipairs(old.nodes) do
    if node.op == "action" and world.actions[node.target].stateful ~= next_up.actions[new.nodes[i].target].stateful then
      return false
    end
  end
  return true
end

---Prepares a swap to a program with that code. Its "kept" gives each unchanged tree's successor.
function swap.plan(world, program, bindings, code)
  local plan = {
    program = program, bindings = bindings, actions = code.actions, conditions = code.conditions, kept = {},
  }
  for _, old in ipairs(world.loaded.tree_list) do
    local new = program.by_name[old.name]
    plan.kept[old] = is_same(world, plan, old, new) and new or nil
  end
  return plan
end

---Halts the levels that will be made anew, under the old program, and reports whether there were any.
function swap.halt_changed(world, plan)
  local any = false
  for _, agent in ipairs(world:agents()) do
    agent.recording = agent.recorder
    for i = #agent.levels, 1, -1 do
      local level = agent.levels[i]
      if level.started and not plan.kept[level.tree] then
        any = true
        levels.halt_one(level, "stack")
      end
    end
  end
  return any
end

local function sender_of(plan, offer)
  local tree = offer.node and plan.kept[offer.node.tree]
  return tree and tree.nodes[offer.node.index + 1]
end

local function move_level(plan, level)
  local tree, args = plan.kept[level.tree], {}
  for node, values in each(level.args) do args[tree.nodes[node.index + 1]] = values end
  for word = 1, tree.lasting do
    local offer = level[word]
    if type(offer) == "table" then level[word] = sender_of(plan, offer).offers[offer.state] end
  end
  for i, offer in ipairs(level.taken) do
    level.taken[i] = hints.offer(offer.state, offer.source, sender_of(plan, offer))
  end
  level.tree, level.args, level.stale = tree, args, true
end

-- Renumbers the events that wait for a frame, and drops those that name nodes of changed trees.
local function move_events(plan, recorder, old_trees)
  local kept = {}
  for _, event in ipairs(recorder.events) do
    local tree = event.node >= 0 and plan.kept[old_trees[(event.table or 0) + 1]]
    if tree then event.table = tree.index ~= 0 and tree.index or nil end
    if tree or event.node < 0 then value.append(kept, event) end
  end
  recorder.events, recorder.count, recorder.spare = kept, #kept, {}
end

local function move_agent(plan, agent)
  local changed = false
  for i, level in ipairs(agent.levels) do
    if plan.kept[level.tree] then
      move_level(plan, level)
    else
      agent.levels[i], changed = levels.new(agent, plan.program.by_name[level.tree.name], i), true
      agent.levels[i].status = level.status
    end
  end
  if changed and agent.result == "error" then
    agent.result, agent.fault = "running", false
    for _, level in ipairs(agent.levels) do
      if level.status == "error" then level.status = "running" end
    end
  end
  for _, offers in each(agent.outside) do
    for name in each(offers) do offers[name] = plan.program.is_hint[name] and offers[name] end
  end
  if agent.recorder then move_events(plan, agent.recorder, agent.world.loaded.tree_list) end
end

function swap.finish(world, plan)
  for _, agent in ipairs(world:agents()) do move_agent(plan, agent) end
  world.loaded, world.bindings = plan.program, plan.bindings
  world.actions, world.conditions = plan.actions, plan.conditions
end

return swap
