-- Reads a def: a node as it is written, checked once and shared by all its uses.
local here = (...):match("^(.*[./])") or ""
local builtin = require(here .. "builtin")
local json = require(here .. "json")
local limits = require(here .. "limits")
local params = require(here .. "params")
local shape = require(here .. "shape")
local value = require(here .. "value")

local function later(node) return node end

local NODE = shape.object({
  id = shape.text, type = shape.text, approximates = shape.text, label = shape.text, branch = shape.text,
  weight = shape.number, with = shape.map(shape.value), condition = later, children = shape.list(later),
}, { type = "", weight = 1, with = {}, children = {} })

local function fault(loader, def, ...)
  loader:fault("tree %q, %s: %s", def.tree.name, value.node_name(def), value.say(...))
end

local function unless_blank(text) return text ~= "" and text or nil end

local function check_parts(loader, def, kind, node)
  local count = #node.children
  if not kind.children and count > 0 then
    fault(loader, def, "it cannot have children")
  elseif kind.children == "one" and count ~= 1 then
    fault(loader, def, "it needs exactly one child, and has %s", count)
  elseif kind.children == "some" and count == 0 then
    fault(loader, def, "it needs at least one child")
  end
  if not kind.condition and node.condition ~= nil then
    fault(loader, def, "it cannot have a condition")
  elseif kind.condition == "one" and node.condition == nil then
    fault(loader, def, "it needs a condition")
  end
end

local function written(def, name)
  if def.with[name] == json.null then return nil end
  return def.with[name]
end

local function read_subject(loader, def, subject)
  def.name = written(def, subject)
  if type(def.name) ~= "string" or def.name == "" then
    return fault(loader, def, "its parameter %q needs a text", subject)
  end
  local other = def.name
  if def.op ~= "subtree" then
    other = written(def, "to")
    if not builtin.sends[def.op] or other == nil or other == "" then return end
  end
  def.other = loader.program.by_name[tostring(other)]
  if not def.other then
    fault(loader, def, "there is no tree %q", other)
  elseif def.op == "subtree" then
    def.params = def.other.params
  end
end

local function read_arguments(loader, def, subject)
  if def.op == "subtree" and not def.other or #def.params > params.MOST then return end
  for _, name in ipairs(value.sorted_keys(def.with)) do
    if name ~= subject and not (name == "to" and builtin.sends[def.op]) and not params.find(def.params, name) then
      fault(loader, def, "it has no parameter %q", name)
    end
  end
  for _, p in ipairs(def.params) do
    local v, reference = params.unquote(written(def, p.name))
    if reference then
      def.references = def.references or {}
      def.references[p.name] = reference
    elseif v == nil and p.default == nil then
      if not p.optional then fault(loader, def, "its parameter %q must be given", p.name) end
    elseif v == nil or params.accepts_written(p, v) then
      def.given[p.name] = params.settle(p, v)
    else
      fault(loader, def, "its parameter %q is %q, and must be %s", p.name, v, params.wants(p))
    end
  end
end

local function read(loader, tree, source, sort, depth)
  local ok, node = pcall(NODE, source, "node")
  if not ok then error(value.say("the bundle is damaged in tree %q: %s; export it again", tree.name, node), 0) end
  local def = {
    tree = tree, type = node.type, id = unless_blank(node.id), label = unless_blank(node.label),
    approximates = unless_blank(node.approximates), weight = node.weight * 1.0, with = node.with, given = {}, kids = {},
  }
  limits.check_depth(def, depth)
  local kind = loader.types[sort][node.type]
  if kind then
    def.op, def.role, def.params, def.target = kind.op, kind.role, kind.params, kind.target
    check_parts(loader, def, kind, node)
    if kind.subject then read_subject(loader, def, kind.subject) end
    read_arguments(loader, def, kind.subject)
  else
    fault(loader, def, "there is no %s of type %q", sort, node.type)
  end
  local size = loader.written
  size.nodes, size.arguments = size.nodes + 1, size.arguments + (kind and #def.params or 0)
  limits.check_size(size, tree)
  if def.weight < 0 or not value.finite(def.weight) then
    fault(loader, def, "its weight is %s; use a number that is 0 or more", node.weight)
  end
  if node.condition ~= nil then def.test = read(loader, tree, node.condition, "condition", depth + 1) end
  for i, child in ipairs(node.children) do
    local kid, branch = read(loader, tree, child, sort, depth + 1)
    def.kids[i], kid.branch = kid, builtin.selects[def.op] and branch or nil
  end
  return def, unless_blank(node.branch)
end

---Reads a tree's root, and reports its faults to the loader.
return function(loader, tree, root) return (read(loader, tree, root, "node", 1)) end
