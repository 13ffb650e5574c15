-- Checks a bundle, and makes a program of it.
local here = (...):match("^(.*[./])") or ""
local builtin = require(here .. "builtin")
local expand = require(here .. "expand")
local json = require(here .. "json")
local limits = require(here .. "limits")
local params = require(here .. "params")
local Program = require(here .. "program")
local read_root = require(here .. "def")
local shape = require(here .. "shape")
local value = require(here .. "value")

local VERSION = 1
local MAX_FAULTS = 100 -- keeps the message for a hopeless bundle readable

local TEXTS = shape.list(shape.text)
local PARAMS = shape.list(shape.object(
  { name = shape.text, type = shape.text, default = shape.value, values = TEXTS, optional = shape.flag },
  { name = "", type = "" }))
local SIGNATURES = shape.list(shape.object({ name = shape.text, params = PARAMS }, { name = "", params = {} }))
local BUNDLE = shape.object({
  format = shape.text, version = shape.number, actions = SIGNATURES, conditions = SIGNATURES,
  trees = shape.list(shape.object({
    name = shape.text, variant_of = shape.text, over = TEXTS, stepwise = shape.flag, params = PARAMS, hints = TEXTS,
    root = function(root) return root end,
  }, { name = "", variant_of = "", over = {}, stepwise = false, params = {}, hints = {} })),
  presets = shape.list(shape.object(
    { name = shape.text, stack = TEXTS, hints = shape.map(shape.one_of("neutral", "positive", "negative")) },
    { name = "", stack = {}, hints = {} })),
}, { actions = {}, conditions = {}, trees = {}, presets = {} })

local Loader = {}
Loader.__index = Loader

function Loader:fault(...)
  if #self.faults < MAX_FAULTS then value.append(self.faults, value.say(...)) end
end

function Loader:declare(signatures, role, sort, builtins)
  local types = setmetatable({}, { __index = builtins })
  for i, s in ipairs(signatures) do
    if types[s.name] or s.name == "" then
      self:fault("%s %q needs a name of its own", role, s.name)
    else
      local fault = params.fault(s.params)
      if fault then self:fault("%s %q: %s", role, s.name, fault) end
      types[s.name] = { op = role, role = role, params = s.params, target = i }
    end
  end
  self.types[sort] = types
end

-- A tree that is no variant is its own original.
function Loader:find_original(tree, sources)
  local name = sources[tree.index + 1].variant_of
  local original = self.program.by_name[name]
  tree.original = tree
  if name == "" then return end
  if not original or original == tree then
    self:fault("tree %q: it is a variant of %q, and there is no other tree of that name", tree.name, name)
  elseif sources[original.index + 1].variant_of ~= "" then
    self:fault("tree %q: it is a variant of %q, which is a variant itself; name the original", tree.name, name)
  else
    tree.original = original
  end
end

function Loader:read_trees(sources)
  local program = self.program
  for i, source in ipairs(sources) do
    local name = source.name
    if program.by_name[name] or name == "" then self:fault("tree %q needs a name of its own", name) end
    local fault = params.fault(source.params)
    if fault then self:fault("tree %q: %s", name, fault) end
    if value.index_of(source.hints, "") then self:fault("tree %q: one of its hints has no name", name) end
    program.tree_list[i] = {
      name = name, index = i - 1, over = {}, stepwise = source.stepwise, params = source.params, listed = source.hints,
    }
    program.by_name[name] = program.tree_list[i]
  end
  for i, tree in ipairs(program.tree_list) do
    self:find_original(tree, sources)
    for _, name in ipairs(sources[i].over) do
      local below = program.by_name[name]
      if below and below ~= tree then
        value.append(tree.over, below)
      else
        self:fault("tree %q: it is over %q, and there is no other tree of that name", tree.name, name)
      end
    end
    if sources[i].root == nil then
      self:fault("tree %q: it has no root; give it one", tree.name)
    else
      tree.root = read_root(self, tree, sources[i].root)
    end
  end
end

function Loader:read_presets(presets)
  local seen = { [""] = true }
  for _, preset in ipairs(presets) do
    if seen[preset.name] then self:fault("preset %q needs a name of its own", preset.name) end
    seen[preset.name] = true
    local ok, fault = self.program:check_stack(preset.stack)
    if not ok then self:fault("preset %q: %s", preset.name, fault) end
  end
end

-- The head is checked first, since a newer version may give the rest any shape.
local function check_head(source)
  if type(source) ~= "table" or source.format ~= "hebt-bundle"
    or not value.whole(source.version) or source.version < 1 then
    error("this is not a HeBT bundle; make one with hebt export --format json", 0)
  elseif source.version > VERSION then
    error(value.say("the bundle has version %s, and this runtime reads up to %s; update the runtime",
      source.version, VERSION), 0)
  end
end

local function build(source, generates)
  check_head(source)
  local ok, bundle = pcall(BUNDLE, source, "bundle")
  if not ok then error(value.say("the bundle is damaged: %s; export it again", bundle), 0) end
  if #bundle.trees > limits.TREES then
    error(value.say("the bundle has %s trees; at most %s are allowed", #bundle.trees, limits.TREES), 0)
  end
  local program = setmetatable({
    tree_list = {}, by_name = {}, hint_list = {}, is_hint = {}, generates = generates,
    action_list = bundle.actions, condition_list = bundle.conditions, preset_list = bundle.presets,
  }, Program)
  local loader = setmetatable({ program = program, types = {}, faults = {}, written = limits.size(0, 0) }, Loader)
  loader:declare(bundle.actions, "action", "node", builtin.nodes)
  loader:declare(bundle.conditions, "condition", "condition", builtin.tests)
  loader:read_trees(bundle.trees)
  loader:read_presets(bundle.presets)
  if loader.faults[1] then error(table.concat(loader.faults, "\n"), 0) end
  limits.check_trees(program.tree_list)
  for _, tree in ipairs(program.tree_list) do expand(program, tree) end
  return program
end

---Makes a program of a bundle, and shares nothing with it.
---@param bundle string|table the JSON, or a table of the same shape
---@param options? { generate: boolean } with generate = false no Lua code is generated, and ticks are slower
---@return hebt.Program? program
---@return string? message every fault that was found, one a line
local function load_bundle(bundle, options)
  if bundle == nil then return nil, "there is no bundle; pass the text of its file" end
  if type(bundle) == "string" then
    local message
    bundle, message = json.decode(bundle)
    if message then return nil, "the bundle is damaged " .. message .. "; export it again" end
  end
  local ok, result = pcall(build, bundle, type(options) ~= "table" or options.generate ~= false)
  if not ok then return nil, tostring(result) end
  return result
end

return { load = load_bundle }
