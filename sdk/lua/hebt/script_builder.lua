-- Builds one tree from a script's calls. A fault is raised as a bare message; the caller adds the place.

local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local commands = require(here .. "script_commands")
local Library = require(here .. "script_library")
local append = require(here .. "value").append
local remove = require(here .. "value").remove
local expect = Library.expect

local MAX_DEPTH = 500

---@class hebt.ScriptBuilder
---@field line integer Of the call being made.
---@field head table The tree's remark.
---@field uses table[] Each subtree that stands in the script, inner ones first.
---@field root table? Set once the behaviour has ended.
local Builder = {}
Builder.__index = Builder

local function refuse(format, ...)
  error(format:format(...), 0)
end

---@param library hebt.ScriptLibrary
---@return hebt.ScriptBuilder
function Builder.new(library)
  return setmetatable({ library = library, head = {}, open = {}, nodes = {}, ids = {}, uses = {} }, Builder)
end

function Builder:top()
  return self.open[#self.open] or refuse("this call must stand between startBehaviour() and endBehaviour()")
end

-- A frame is what has been started and not ended. Its scope is the parameters that its nodes can refer to.
function Builder:push(frame)
  local parent = self.open[#self.open]
  frame.line, frame.scope = self.line, frame.scope or parent.scope
  frame.depth = (parent and parent.depth or 0) + (frame.branch and 0 or 1)
  if frame.depth > MAX_DEPTH + 1 then
    refuse("nodes are nested more than %d deep", MAX_DEPTH)
  end
  append(self.open, frame)
end

function Builder:wants_condition()
  local frame = self:top()
  return frame.kind.test or frame.kind.condition and not frame.node.condition
end

function Builder:attach(node, test)
  local frame = self:top()
  local parent, kind = frame.node, frame.kind
  if test and not self:wants_condition() then
    refuse("a condition must come straight after the start of a node that takes one")
  elseif not test and self:wants_condition() then
    refuse("the %s of line %d needs a condition here", kind.name, frame.line)
  elseif test and not kind.test then
    parent.condition = node
  elseif kind.children == "none" or kind.children == "one" and parent.children then
    refuse("the %s of line %d cannot take another node; end it first", kind.name, frame.line)
  else
    parent.children = parent.children or {}
    append(parent.children, node)
  end
end

-- A subtree that stands in place has no call to end it: it ends with its root.
function Builder:finished()
  if self:top().in_place then
    self:close()
  end
end

---Ends the innermost open node. `call` must be the one that it expects, unless a remark stands for the call.
function Builder:close(call)
  local frame = self:top()
  local node, kind = frame.node, frame.kind
  if call and call ~= frame.closer then
    refuse("%s() cannot end the %s of line %d", call, kind.name, frame.line)
  elseif kind.condition == "needed" and not node.condition then
    refuse("the %s of line %d needs a condition", kind.name, frame.line)
  elseif kind.children ~= "none" and not node.children then
    refuse("the %s of line %d needs a node inside it", kind.name, frame.line)
  end
  remove(self.open)
  if #self.open == 0 then
    self.root = node.children[1]
    return self:name_nodes()
  elseif frame.branch then
    local child = node.children[1]
    child.branch, child.weight = node.branch, node.weight
    return self:attach(child)
  elseif frame.subtree then
    append(self.uses, { node = node, name = frame.subtree, params = frame.scope, root = node.children[1] })
    node.children = nil
  end
  self:finished()
end

function Builder:name_nodes()
  if #self.ids > 0 and #self.ids ~= #self.nodes then
    refuse("the script has %d nodes and %d ids; export it again, or remove its ids remarks", #self.nodes, #self.ids)
  end
  for i, id in ipairs(self.ids) do
    self.nodes[i].id = id ~= "" and id or nil
  end
end

local function declares(params, name)
  for _, p in ipairs(params) do
    if p.name == name then
      return true
    end
  end
  return false
end

-- Returns an argument as a bundle writes it.
function Builder:written(param, value)
  if param.literal then
    return expect(value, "string", ("its %s"):format(param.name), true)
  elseif type(value) == "string" then
    return param.state and value:lower() or (value:gsub("^%$", "$$"))
  elseif type(value) ~= "table" then
    return value
  end
  local name = value.param or value.key
  if type(name) ~= "string" or not name:find("^[^$]") then
    refuse("a table as an argument must be { key = NAME } or { param = NAME }")
  elseif declares(self:top().scope, name) ~= (value.param ~= nil) then
    refuse(value.param and "no parameter %q is declared here; export the tree again and keep its remarks"
      or "the key %q is hidden by a parameter of that name; export the tree again and keep its remarks", name)
  end
  return "$" .. name
end

function Builder:arguments(params, args)
  local with = {}
  for i, value in each(args) do
    if not params[i] then
      refuse("the call has too many arguments; it takes %d", #params)
    end
    with[params[i].name] = self:written(params[i], value)
  end
  return next(with) and with
end

-- Until the ids remarks give it another, a node's id is its line, so that later messages lead there.
function Builder:place(node, test)
  node.id, node.label, self.label = "line " .. self.line, self.label, nil
  append(self.nodes, node)
  self:attach(node, test)
  return node
end

function Builder:add(kind, node, opened)
  self:place(node, kind.test)
  if opened then
    self:push({ node = node, kind = kind, closer = kind.test and "endCondition" or "endNode" })
  elseif kind.children ~= "none" or kind.condition == "needed" then
    refuse("a %s needs something inside it", kind.name)
  else
    self:finished()
  end
end

---@param kind hebt.ScriptType
function Builder:builtin(kind, args, opened)
  self.sends = self.sends or kind.name == "send_hint" or kind.name == "hold_hint"
  self:add(kind, { type = kind.name, with = self:arguments(kind.params, args) }, opened)
end

---@param role "action"|"condition"
function Builder:leaf(role, name, args, opened)
  local count = 0
  for i in each(args) do
    count = math.max(count, type(i) == "number" and i <= 255 and i or 0)
  end
  local entry = self.library:use(role, expect(name, "string", "its name"), count)
  local kind = { name = role, children = "none", test = role == "condition" }
  self:add(kind, { type = name, with = self:arguments(entry.params, args) }, opened)
end

---Starts a library's composite or decorator as the built-in that it names, which takes the values that the two share.
function Builder:foreign(name, args)
  local entry = self.library.composite[expect(name, "string", "its name")] or self.library.decorator[name]
  local kind = entry and commands.nodes[entry.as or ""]
  if not kind or kind.children == "none" then
    refuse("this runtime has no composite or decorator %q; "
      .. "in its library, name the nearest built-in with preview: {as: TYPE}", name)
  end
  local given, with = self:arguments(entry.params, args) or {}, {}
  for _, p in ipairs(kind.params) do
    with[p.name] = tonumber(given[p.name]) or given[p.name]
  end
  self:add(kind, { type = kind.name, approximates = name, with = next(with) and with }, true)
end

---Adds a node by the name of its type, as a remark gives it.
function Builder:typed(name, args, opened)
  local test = self:wants_condition()
  local kind = commands[test and "tests" or "nodes"][expect(name, "string", "a node's type")]
  if kind then
    self:builtin(kind, args, opened)
  elseif not test and (self.library.composite[name] or self.library.decorator[name]) then
    self:foreign(name, args)
  else
    self:leaf(test and "condition" or "action", name, args, opened)
  end
end

local function holder(name)
  return { name = name, children = "one" }
end

function Builder:start_behaviour()
  if self.root or self.open[1] then
    refuse("a script holds one behaviour; give each a script of its own")
  end
  self:push({ node = {}, kind = holder("behaviour"), closer = "endBehaviour", scope = self.head.params or {} })
end

function Builder:start_branch(name, weight)
  if not self:top().kind.selects then
    refuse("a branch must stand straight inside a selector")
  end
  expect(name, "string", "a branch's name", true)
  local node = { branch = name ~= "" and name or nil, weight = expect(weight, "number", "a branch's weight", true) }
  self:push({ node = node, kind = holder("branch"), closer = "endBranch", branch = true })
end

function Builder:start_subtree(name, described)
  local params, values = Library.params(described), {}
  for i = 1, #params do
    values[i] = described[i].value
  end
  local node = self:place({ type = "subtree", with = self:arguments(params, values) })
  expect(name, "string", "a subtree's name")
  self:push({ node = node, kind = holder("subtree"), closer = "endNode", subtree = name, scope = params })
end

function Builder:subtree_in_place(name, id, label)
  local node = { type = "subtree", id = id ~= "" and id or nil, label = label }
  self:attach(node)
  self:push({ node = node, kind = holder("subtree"), in_place = true, subtree = name, scope = {} })
end

---Refuses a script that stops before its tree is whole.
function Builder:finish()
  local frame = self.open[#self.open]
  if frame then
    refuse("the %s of line %d is never ended; the script may be cut short", frame.kind.name, frame.line)
  elseif not self.root then
    refuse("the script has no startBehaviour()")
  end
end

return Builder
