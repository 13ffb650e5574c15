-- Writes a program as the JSON of a bundle, whether it was made of JSON, a table or scripts.
local here = (...):match("^(.*[./])") or ""
local json = require(here .. "json")
local value = require(here .. "value")

local unless_empty = value.unless_empty

local unload = {}

-- An empty table would be written as a list, also where an object belongs. So each is left out.
local function unless_bare(map) return next(map) ~= nil and map or nil end

local function each(list, describe)
  local described = {}
  for i, item in ipairs(list) do described[i] = describe(item) end
  return unless_empty(described)
end

local function param(p)
  return {
    name = p.name, type = p.type, default = p.default, values = p.values and unless_empty(p.values),
    optional = p.optional or nil,
  }
end

---Returns an action or a condition as a bundle lists it.
function unload.signature(s) return { name = s.name, params = each(s.params, param) } end

local function node(def)
  return {
    id = def.id, type = def.type, approximates = def.approximates, label = def.label, branch = def.branch,
    weight = def.weight ~= 1 and def.weight or nil, with = unless_bare(def.with),
    condition = def.test and node(def.test), children = each(def.kids, node),
  }
end

local function tree(t)
  return {
    name = t.name, variant_of = t.original ~= t and t.original.name or nil, over = unless_empty(value.names(t.over)),
    stepwise = t.stepwise or nil, params = each(t.params, param), hints = unless_empty(t.listed), root = node(t.root),
  }
end

local function preset(p) return { name = p.name, stack = p.stack, hints = unless_bare(p.hints) } end

---@param program hebt.Program
---@return string
function unload.bundle(program)
  return json.encode({
    format = "hebt-bundle", version = 1, trees = each(program.tree_list, tree),
    actions = each(program.action_list, unload.signature), conditions = each(program.condition_list, unload.signature),
    presets = each(program.preset_list, preset),
  })
end

return unload
