-- The limits on a bundle. Sizes are worked out before subtrees are expanded.
local here = (...):match("^(.*[./])") or ""
local value = require(here .. "value")

local limits = { NODES = 1000000, ARGUMENTS = 4000000, DEPTH = 500, TREES = 65535, LEVELS = 255 }

function limits.size(nodes, arguments) return { nodes = nodes, arguments = arguments, depth = 0 } end

-- The sums saturate, since subtrees can multiply a size beyond any integer.
local function include(size, part)
  size.nodes = math.min(size.nodes + part.nodes, limits.NODES + 1)
  size.arguments = math.min(size.arguments + part.arguments, limits.ARGUMENTS + 1)
  size.depth = math.max(size.depth, part.depth)
end

---Throws if a size is past the limits, and blames that tree.
function limits.check_size(size, tree)
  if size.nodes > limits.NODES or size.arguments > limits.ARGUMENTS then
    error(value.say("tree %q: with every use of a subtree counted, it takes the bundle past %s nodes or %s values; "
      .. "use fewer subtrees, or split the bundle", tree.name, limits.NODES, limits.ARGUMENTS), 0)
  end
end

local function refuse(def, why) error(value.say("tree %q, %s: %s", def.tree.name, value.node_name(def), why), 0) end

---Throws if a node lies too deep.
function limits.check_depth(def, depth)
  if depth > limits.DEPTH then
    refuse(def, value.say("nodes are nested more than %s deep here, counting subtrees; make the tree flatter",
      limits.DEPTH))
  end
end

local measure

-- Measures each tree once. One that is being measured has no nodes.
local function measure_tree(sizes, tree, depth)
  if not sizes[tree] then
    sizes[tree] = limits.size(0, 0)
    sizes[tree] = measure(sizes, tree.root, depth)
    include(sizes[tree], limits.size(0, #tree.listed))
  end
  return sizes[tree]
end

function measure(sizes, def, depth)
  limits.check_depth(def, depth)
  local size = limits.size(1, def.references and #def.params or 0)
  if def.test then include(size, measure(sizes, def.test, depth + 1)) end
  for _, kid in ipairs(def.kids) do include(size, measure(sizes, kid, depth + 1)) end
  if def.op == "subtree" then
    local used = measure_tree(sizes, def.other, depth + 1)
    if used.nodes == 0 then
      refuse(def, value.say("using %q here makes a cycle of subtrees; remove one of the uses", def.name))
    end
    include(size, used)
  end
  limits.check_depth(def, depth + size.depth)
  size.depth = size.depth + 1
  return size
end

---Throws for a cycle of subtrees, and for what would expand beyond the limits.
function limits.check_trees(trees)
  local sizes, total, largest = {}, limits.size(0, 0), trees[1]
  for _, tree in ipairs(trees) do
    include(total, measure_tree(sizes, tree, 1))
    if sizes[tree].nodes > sizes[largest].nodes then largest = tree end
    limits.check_size(total, largest)
  end
end

return limits
