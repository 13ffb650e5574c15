-- Hashes, by which a save knows its own text and the version of each tree.
local here = (...):match("^(.*[./])") or ""
local json = require(here .. "json")
local value = require(here .. "value")

local fingerprint = {}

---Hashes plain data. Every product is exact in a double.
function fingerprint.of(data)
  local text, a, b = json.encode(data), 1, 1
  for i = 1, #text do
    local byte = text:byte(i)
    a, b = (a * 48271 + byte) % 2147483647, (b * 40692 + byte) % 2147483399
  end
  return ("%.0f-%.0f"):format(a, b)
end

---Hashes a tree as it runs. Ids and labels do not count.
function fingerprint.of_tree(tree)
  if not tree.fingerprint then
    local nodes = {}
    for i, node in ipairs(tree.nodes) do
      local def = node.def
      nodes[i] = {
        type = def.type, branch = def.branch, weight = def.weight, name = def.name, to = def.other and def.other.name,
        params = def.params, given = def.given, references = def.references,
        condition = node.condition ~= nil, children = #node.children,
      }
    end
    tree.fingerprint = fingerprint.of({ tree.stepwise, value.names(tree.over), tree.exposed, tree.params, nodes })
  end
  return tree.fingerprint
end

return fingerprint
