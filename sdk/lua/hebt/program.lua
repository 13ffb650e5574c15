local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local hints = require(here .. "hints")
local limits = require(here .. "limits")
local value = require(here .. "value")

---A loaded bundle. Any number of worlds may share it.
---@class hebt.Program
local Program = {}
Program.__index = Program

---@return string[] names in the bundle's order
function Program:trees() return value.names(self.tree_list) end

---@return string[] names in the bundle's order
function Program:presets() return value.names(self.preset_list) end

---@return string[] names those that any tree exposes, sorted
function Program:hints() return value.sorted_keys(self.is_hint) end

---@return { name: string, params: table[] }[] actions those that the game must bind
function Program:actions() return value.copy(self.action_list) end

---@return { name: string, params: table[] }[] conditions those that the game must bind
function Program:conditions() return value.copy(self.condition_list) end

local function index_of(node) return node and node.index or -1 end

local function describe(node)
  local def, children, with = node.def, {}, {}
  for i, child in ipairs(node.children) do children[i] = child.index end
  for name, v in each(def.with) do with[name] = v end
  return {
    id = def.id, tree = def.tree.name, via = index_of(node.via), parent = index_of(node.parent),
    condition = index_of(node.condition), children = value.unless_empty(children), role = def.role, type = def.type,
    approximates = def.approximates, label = def.label, branch = def.branch, with = next(with) and with,
  }
end

---Describes the nodes of every tree. Frames count from 0, so their table or node i is at [i + 1].
---@return table[]
function Program:tables()
  local tables = {}
  for i, tree in ipairs(self.tree_list) do
    local nodes = {}
    for j, node in ipairs(tree.nodes) do nodes[j] = describe(node) end
    tables[i] = {
      index = tree.index, tree = tree.name, nodes = nodes,
      over = value.unless_empty(value.names(tree.over)), hints = value.unless_empty(value.copy(tree.exposed)),
    }
  end
  return tables
end

local function is_over_any(tree, trees)
  for _, below in ipairs(trees) do
    if hints.is_over(tree, below) then return true end
  end
  return false
end

---Returns the trees of a stack, or nil and why there can be no such stack.
---@package
function Program:trees_of(stack)
  if type(stack) == "string" then stack = { stack } end
  if type(stack) ~= "table" or #stack == 0 then return nil, "the stack is empty; name a base tree" end
  if #stack > limits.LEVELS then
    return nil, value.say("the stack has %s trees; at most %s are allowed", #stack, limits.LEVELS)
  end
  local trees, by_original = {}, {}
  for i = 1, #stack do
    local name = stack[i]
    local tree = self.by_name[name]
    if not tree then
      return nil, value.say("the bundle has no tree %q", name)
    elseif by_original[tree.original] then
      return nil, value.say("tree %q is in the stack twice; leave one out", tree.original.name)
    elseif i > 1 and #tree.over == 0 then
      return nil, value.say("tree %q is a base tree; it can only be at the bottom of a stack", name)
    elseif i > 1 and not is_over_any(tree, trees) then
      return nil, value.say("tree %q is over %q; put that lower in the stack", name, tree.over[1].name)
    end
    trees[i], by_original[tree.original] = tree, true
  end
  return trees
end

---@package
function Program:preset_named(name)
  for _, preset in ipairs(self.preset_list) do
    if preset.name == name then return preset end
  end
  return nil
end

---Says whether those trees, base first, can be an agent's stack.
---@param stack string[]|string
---@return true? ok
---@return string? message
function Program:check_stack(stack)
  local trees, message = self:trees_of(stack)
  return trees and true, message
end

return Program
