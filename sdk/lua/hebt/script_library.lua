-- What scripts declare and use of a game's library: its actions, conditions, composites and decorators.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")

---@class hebt.ScriptLibrary
local Library = {}
Library.__index = Library

---@return hebt.ScriptLibrary
function Library.new()
  return setmetatable({ action = {}, condition = {}, composite = {}, decorator = {} }, Library)
end

---Returns a value if it has that Lua type, or is nil and optional.
function Library.expect(value, wanted, what, optional)
  if type(value) ~= wanted and not (optional and value == nil) then
    error(("%s must be a %s"):format(what, wanted == "string" and "text" or wanted), 0)
  end
  return value
end
local expect = Library.expect

---Returns parameters as a bundle declares them.
function Library.params(described)
  local params = {}
  for i, p in ipairs(expect(described, "table", "params", true) or {}) do
    expect(p, "table", "a parameter")
    params[i] = {
      name = expect(p.name, "string", "a parameter's name"),
      type = p.type ~= "" and p.type or "any",
      default = p.default, values = p.values, optional = p.optional,
    }
  end
  return params
end

---Returns a text that is the same for equal values only.
function Library.spell(value)
  if type(value) ~= "table" then
    local text = type(value) == "number" and ("%.17g"):format(value) or tostring(value)
    return type(value) .. #text .. ":" .. text
  end
  local fields = {}
  for key, field in each(value) do
    fields[#fields + 1] = key .. "=" .. Library.spell(field)
  end
  table.sort(fields)
  return "{" .. table.concat(fields, ",") .. "}"
end

---@param role "action"|"condition"|"composite"|"decorator"
---@param described {name: string, params: table[]?, as: string?}
function Library:declare(role, described)
  local name = expect(expect(described, "table", "a declaration").name, "string", "a declaration's name")
  local entry = { name = name, params = Library.params(described.params), as = described.as }
  local known = self[role][name]
  if not known then
    self[role][name] = entry
  elseif Library.spell({ known.params, known.as }) ~= Library.spell({ entry.params, entry.as }) then
    error(("%s %q is declared otherwise elsewhere; export all the scripts again"):format(role, name), 0)
  end
end

---Returns an action or a condition that is called with `count` arguments. One that nothing declares takes any.
function Library:use(role, name, count)
  local entry = self[role][name] or { name = name, params = {}, undeclared = true }
  for i = #entry.params + 1, entry.undeclared and count or 0 do
    entry.params[i] = { name = "arg" .. i, type = "any", optional = true }
  end
  self[role][name], entry.used = entry, true
  return entry
end

---Returns the actions or the conditions in use, as a bundle lists them.
function Library:signatures(role)
  local list = {}
  for name, entry in each(self[role]) do
    if entry.used then
      list[#list + 1] = { name = name, params = entry.params[1] and entry.params }
    end
  end
  table.sort(list, function(a, b) return a.name < b.name end)
  return list[1] and list
end

return Library
