-- Runs exported Lua scripts, and gives the bundle of their trees:
--
--   local bundle, fault = script.read({ guard_text, { source = text, name = "hold_fire", over = "guard" } })
--
-- Each call runs in an environment that holds only the tree-building calls.

local here = (...):match("^(.*[./])") or ""
local Builder = require(here .. "script_builder")
local Library = require(here .. "script_library")
local append = require(here .. "value").append
local Scanner = require(here .. "script_scan")
local commands = require(here .. "script_commands")
local expect = Library.expect

---@class hebt.Script
---@field source string The script's text.
---@field file string? What messages call it. Its stem names a tree that has no other name.
---@field name string? The tree's name. It, `over` and `pace` take the place of what the script's remarks say.
---@field over string|string[]|nil The trees that it sends hints to.
---@field pace "eager"|"stepwise"|nil Stepwise, unless the script says otherwise.

---@class hebt.ScriptOptions
---@field actions table[]? As in a bundle. They name the arguments of scripts that have no remarks.
---@field conditions table[]?
---@field presets table[]? As in a bundle. Scripts hold none.

local script = {}

local function compile(call, environment)
  local setfenv, loadstring = rawget(_G, "setfenv"), rawget(_G, "loadstring")
  local chunk, fault
  if setfenv and loadstring then
    chunk, fault = loadstring(call, "=")
    chunk = chunk and setfenv(chunk, environment)
  else
    chunk, fault = load(call, "=", "t", environment)
  end
  return chunk or error((fault:gsub("^:%d+: ", "")), 0)
end

local function library_name(stem)
  return stem:match("^(.+)Action$") or stem:match("^(.+)Condition$") or stem:match("^(.+)Node$") or stem
end

local function tree_calls(builder)
  local calls = {
    startBehaviour = function() builder:start_behaviour() end,
    startBranch = function(name, weight) builder:start_branch(name, weight) end,
    startSubtree = function(name, params) builder:start_subtree(name, params) end,
    addAction = function(name, ...) builder:leaf("action", name, { ... }) end,
    addCondition = function(name, ...) builder:leaf("condition", name, { ... }) end,
    startComposite = function(name, ...) builder:foreign(name, { ... }) end,
    startDecorator = function(name, ...) builder:foreign(name, { ... }) end,
  }
  for _, closer in ipairs({ "endBehaviour", "endBranch", "endNode", "endCondition" }) do
    calls[closer] = function() builder:close(closer) end
  end
  return setmetatable(calls, { __index = function(_, call)
    local kind, added, started = commands.by_call[call], call:match("^add(.+)"), call:match("^start(.+)")
    if kind then
      return function(...) builder:builtin(kind, { ... }, started) end
    elseif added then
      local role = added:find(".Condition$") and "condition" or "action"
      return function(...) builder:leaf(role, library_name(added), { ... }) end
    elseif started then
      return function(...) builder:foreign(library_name(started), { ... }) end
    end
    error(("%s is no tree-building call"):format(call), 0)
  end })
end

local function texts(list, what)
  for _, text in ipairs(expect(list, "table", what, true) or {}) do
    expect(text, "string", "each of " .. what)
  end
  return list and list[1] and list
end

local function remark_calls(builder, scanner)
  local remarks = {}
  function remarks.tree(r)
    builder.head = {
      name = expect(r.name, "string", "the tree's name"), over = texts(r.over, "over"), pace = r.pace,
      params = Library.params(r.params), hints = texts(r.hints, "hints"),
    }
  end
  for _, role in ipairs({ "action", "condition", "composite", "decorator" }) do
    remarks[role] = function(r) builder.library:declare(role, r) end
  end
  -- A library's own export strings are another game's code. The remarks say what they stand for.
  function remarks.node(r)
    builder.label = expect(r.label, "string", "a label", true)
    if r.type then
      builder:typed(r.type, expect(r.args, "table", "args", true) or {}, r.open)
      scanner:skip_lines(r.lines or 1)
    end
  end
  function remarks.close(r)
    builder:close()
    scanner:skip_lines(r.lines or 1)
  end
  function remarks.subtree(r)
    builder:subtree_in_place(expect(r.name, "string", "a subtree's name"), r.id, r.label)
  end
  function remarks.ids(r)
    for _, id in ipairs(texts(r, "the ids") or {}) do
      append(builder.ids, id)
    end
  end
  return setmetatable({}, { __index = function(_, name)
    local remark = remarks[name] or error(("this runtime knows no remark %q; update it"):format(name), 0)
    return function(r) remark(expect(r, "table", "a remark's argument")) end
  end })
end

local function tree_of(given, builder)
  local head = builder.head
  local name, pace = given.name or head.name or given.file, given.pace or head.pace or "stepwise"
  local over = texts(type(given.over) == "string" and { given.over } or given.over or head.over, "over")
  if type(name) ~= "string" then
    error("the script does not name its tree; give it as { source = TEXT, name = NAME }", 0)
  elseif pace ~= "eager" and pace ~= "stepwise" then
    error("its pace must be eager or stepwise", 0)
  elseif builder.sends and not over and not head.name then
    error("the script sends hints, and does not say to which tree; give it over = NAME", 0)
  end
  if not given.name and not head.name then
    name = name:match("([^/\\]+)%.lua$") or name
  end
  return {
    name = name, over = over, stepwise = pace == "stepwise" or nil, root = builder.root,
    params = head.params and head.params[1] and head.params, hints = head.hints,
  }
end

-- Returns a script's tree and its uses of subtrees.
local function run(given, number, library)
  given = type(given) == "table" and given or { source = given }
  local builder, scanner = Builder.new(library), nil
  local ok, result = pcall(function()
    if expect(given.source, "string", "its source"):find("^\27") then
      error("it is compiled Lua; give the script's text", 0)
    end
    scanner = Scanner.new(given.source)
    local calls, remarks = tree_calls(builder), remark_calls(builder, scanner)
    -- One call at a time, since Lua limits the constants in a chunk.
    for call, is_remark in scanner.next, scanner do
      builder.line = scanner.line
      compile(call, is_remark and remarks or calls)()
    end
    builder:finish()
    scanner = nil
    return tree_of(given, builder)
  end)
  if not ok then
    local name = given.file or given.name or builder.head.name or "script " .. number
    error(("%s%s: %s"):format(tostring(name), scanner and ":" .. scanner.line or "", tostring(result)), 0)
  end
  return result, builder.uses
end

-- Makes a tree of each subtree that stands in a script, so that it keeps a scope of its own. Equal ones share a
-- tree. Their names say where they came from: values may be filled in, so none can pass for the tree itself.
local function add_subtrees(trees, taken, owner, uses)
  local names = {}
  for _, use in ipairs(uses) do
    local key = Library.spell({ use.name, use.params, use.root })
    if not names[key] then
      local stem = use.name .. " in " .. owner
      local name = stem
      while taken[name] do
        taken[stem] = taken[stem] + 1
        name = stem .. " " .. taken[stem]
      end
      names[key], taken[name] = name, 1
      append(trees, { name = name, params = use.params[1] and use.params, root = use.root })
    end
    use.node.with = use.node.with or {}
    use.node.with.tree = names[key]
  end
end

local function bundle(scripts, options)
  local library, trees, uses, taken = Library.new(), {}, {}, {}
  for _, role in ipairs({ "action", "condition" }) do
    for _, described in ipairs(expect(options[role .. "s"], "table", role .. "s", true) or {}) do
      library:declare(role, described)
    end
  end
  if type(scripts) ~= "table" or not scripts[1] then
    scripts = { scripts or false }
  end
  for i, given in ipairs(scripts) do
    trees[i], uses[i] = run(given, i, library)
    if taken[trees[i].name] then
      error(("two scripts make the tree %q; leave one out, or give it another name"):format(trees[i].name), 0)
    end
    taken[trees[i].name] = 1
  end
  for i in ipairs(uses) do
    add_subtrees(trees, taken, trees[i].name, uses[i])
  end
  table.sort(trees, function(a, b) return a.name < b.name end)
  return {
    format = "hebt-bundle", version = 1, trees = trees, presets = options.presets,
    actions = library:signatures("action"), conditions = library:signatures("condition"),
  }
end

---Runs one script or several, and returns a bundle for `hebt.load`; or nil and why one was refused.
---@param scripts string|hebt.Script|(string|hebt.Script)[]
---@param options hebt.ScriptOptions|string|nil A text names one script, and its tree if the script does not.
---@return table? bundle
---@return string? fault It starts with the script's name and line.
function script.read(scripts, options)
  if type(options) == "string" then
    scripts, options = type(scripts) == "string" and { source = scripts, file = options } or scripts, nil
  end
  local ok, result = pcall(bundle, scripts, options or {})
  if ok then
    return result
  end
  return nil, result
end

return script
