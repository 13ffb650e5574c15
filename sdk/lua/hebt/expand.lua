-- Lays a tree out as nodes, with its subtrees expanded.
--
-- A level's array holds its words: the recorded hints, the memories, then what running nodes keep.
-- No node has a "running" flag; its parent's word says which child runs. So children that
-- never run together share their words, and a tick or a halt walks only the active path.
local here = (...):match("^(.*[./])") or ""
local builtin = require(here .. "builtin")
local hints = require(here .. "hints")
local params = require(here .. "params")
local value = require(here .. "value")

-- How many words a node owns while it runs. The modules that tick it say what is in them.
local WORDS = {
  sequence = 1, selector = 1, reactive_sequence = 1, reactive_selector = 1, forever = 1, ["while"] = 1, throttle = 1,
  loop = 2, until_success = 2, timed_loop = 2, timeout = 2, wait = 2, parallel = 2, random_selector = 2,
}
local WORD_PER_CHILD = { parallel = true, random_selector = true }
local TOGETHER = { parallel = true, reactive_sequence = true, reactive_selector = true }
local REMEMBERS = { hold_hint = true, cooldown = true, throttle = true, once = true }

local function survey(tree, exposes, seen)
  if seen[tree] then return end
  seen[tree] = true
  for _, name in ipairs(tree.listed) do exposes[name] = true end
  local function visit(def)
    if def.branch then exposes[def.branch] = true end
    if def.op == "hint" then exposes[def.name] = true end
    if def.op == "subtree" then survey(def.other, exposes, seen) end
    if def.test then visit(def.test) end
    for _, kid in ipairs(def.kids) do visit(kid) end
  end
  visit(tree.root)
end

-- Settles every argument that cannot change. The node's sources say where each tick finds the others:
-- under a key of the blackboard, or of the arguments of the subtree node in "use".
local function bind(node, tree)
  local def, use = node.def, node.via
  if not def.references then return end
  local args, sources = value.copy(def.given), {}
  for _, p in ipairs(def.params) do
    local name = def.references[p.name]
    local outer = name and params.find(use and use.def.params or tree.params, name)
    if outer and not (use and use.sources) then
      local offered = outer.default
      if use then offered = use.args[name] end
      args[p.name] = params.settle(p, offered)
      if args[p.name] == nil then sources[#sources + 1] = { param = p, name = name, never = true } end
    elseif name then
      sources[#sources + 1] = { param = p, name = name, use = outer and use }
    end
  end
  node.args, node.sources = args, value.unless_empty(sources) or false
end

local function outlet_of(tree, def)
  local by_tree = tree.sends[def.name] or {}
  local to = def.other and def.other.name or ""
  if not by_tree[to] then
    by_tree[to] = { name = def.name, to = def.other and to, holders = {} }
    tree.sends[def.name], by_tree[to].word = by_tree, value.append(tree.outlets, by_tree[to])
  end
  return by_tree[to]
end

local function link(node, tree)
  local def = node.def
  if def.op == "hint" then node.target = tree.exposes[def.name] end
  if builtin.sends[def.op] then
    local outlet = outlet_of(tree, def)
    node.target, node.offers = outlet.word, hints.offers_of(node)
    if def.op == "hold_hint" then value.append(outlet.holders, node) end
  end
  if REMEMBERS[def.op] then value.append(tree.memories, node) end
end

-- Adds a node with all beneath it. It returns the ends of the words and of the actions' states that they need.
local function place(tree, def, parent, via, words, states)
  local node = {
    op = def.op, def = def, tree = tree, parent = parent, via = via, slot = words + 1,
    args = def.given, sources = false, target = def.target, children = {},
    branch = def.branch and tree.exposes[def.branch],
  }
  node.index = value.append(tree.nodes, node) - 1
  bind(node, tree)
  link(node, tree)
  node.words = (WORDS[def.op] or 0) + (WORD_PER_CHILD[def.op] and #def.kids or 0)
  words = words + node.words
  if def.op == "action" then
    states = states + 1
    node.state = states
  end
  if def.test then node.condition = place(tree, def.test, node, via, words, states) end
  local kids, most_words, most_states = def.kids, words, states
  if def.op == "subtree" then kids, via = { def.other.root }, node end
  for i, kid in ipairs(kids) do
    local child, words_end, states_end = place(tree, kid, node, via, words, states)
    node.children[i], node.hinted = child, node.hinted or child.branch ~= nil
    most_words, most_states = math.max(most_words, words_end), math.max(most_states, states_end)
    if TOGETHER[def.op] then words, states = words_end, states_end end
  end
  return node, most_words, most_states
end

return function(program, tree)
  tree.nodes, tree.exposes, tree.outlets, tree.sends, tree.memories = {}, {}, {}, {}, {}
  survey(tree, tree.exposes, {})
  tree.exposed = value.sorted_keys(tree.exposes)
  for i, name in ipairs(tree.exposed) do
    tree.exposes[name] = i
    if not program.is_hint[name] then
      program.is_hint[name] = true
      value.append(program.hint_list, name)
    end
  end
  local _, words = place(tree, tree.root, nil, nil, 0, 0)
  local lasting = #tree.outlets + #tree.memories
  for i, node in ipairs(tree.memories) do node.memory = #tree.outlets + i end
  for _, node in ipairs(tree.nodes) do node.slot = node.slot + lasting end
  tree.generates = program.generates
  tree.lasting, tree.words = lasting, lasting + words
end
