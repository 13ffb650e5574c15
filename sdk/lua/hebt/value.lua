-- Numbers, texts and times that behave alike in every version of Lua and every locale.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local interpreted = require(here .. "interpreted")

local value = {}

local floor, huge = math.floor, math.huge

---Times stay exact in a double up to here, which is 285 years.
value.LONGEST = 9007199254740992
local LONGEST = value.LONGEST

function value.finite(x) return x > -huge and x < huge end

function value.whole(x) return type(x) == "number" and value.finite(x) and x == floor(x) end

---Reports whether a blackboard or a parameter can hold v.
function value.plain(v)
  local kind = type(v)
  return kind == "boolean" or kind == "number" or kind == "string"
end

---Rounds a number to a double, and in Lua 5.4 makes it an integer if it is whole. Other values pass.
function value.normal(v) return v end

if tostring(1.0) ~= "1" then
  function value.normal(v)
    if type(v) ~= "number" then return v end
    v = v * 1.0
    if v >= -LONGEST and v <= LONGEST and v == floor(v) and 1 / v ~= -huge then return floor(v) end
    return v
  end
end

---Rounds a duration, halves up.
function value.microseconds(seconds)
  local time = seconds * 1e6 + 0.5
  if time > LONGEST then return LONGEST end
  if time < -LONGEST then return -LONGEST end
  if time ~= time then return 0 end
  return floor(time)
end

---Orders texts by their bytes. The < operator would follow the locale.
function value.before(a, b)
  for i = 1, math.min(#a, #b) do
    local x, y = a:byte(i), b:byte(i)
    if x ~= y then return x < y end
  end
  return #a < #b
end

---Returns the keys, which are texts, in order.
function value.sorted_keys(map)
  local keys = {}
  for key in each(map) do keys[#keys + 1] = key end
  table.sort(keys, value.before)
  return keys
end

-- Some releases of LuaJIT 2.1 reuse an earlier #list after the list has changed through another variable.
-- So a list that several functions share grows and shrinks only through these three, which are never compiled.

---Appends to a list, and returns its new length.
function value.append(list, item)
  local length = #list + 1
  list[length] = item
  return length
end

function value.insert(list, at, item) table.insert(list, at, item) end -- luacheck: read globals table.insert

---Takes out the item at a place, or else the last, and returns it.
function value.remove(list, at) return table.remove(list, at or #list) end -- luacheck: read globals table

interpreted(value.append)
interpreted(value.insert)
interpreted(value.remove)

function value.index_of(list, wanted)
  for i = 1, #list do
    if list[i] == wanted then return i end
  end
  return nil
end

---Copies tables at every depth.
function value.copy(v)
  if type(v) ~= "table" then return v end
  local copy = {}
  for key, item in each(v) do copy[key] = value.copy(item) end
  return copy
end

---Returns the name of each item.
function value.names(list)
  local names = {}
  for i, item in ipairs(list) do names[i] = item.name end
  return names
end

---Returns nil for an empty list, which frames leave out.
function value.unless_empty(list) return list[1] ~= nil and list or nil end

local ESCAPES = {
  ["\a"] = "\\a", ["\b"] = "\\b", ["\f"] = "\\f", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t", ["\v"] = "\\v",
  ['"'] = '\\"', ["\\"] = "\\\\",
}

local function escape(c) return ESCAPES[c] or ("\\x%02x"):format(c:byte()) end

---Quotes anything for a message.
function value.quote(v)
  return '"' .. tostring(v):gsub('[%z\1-\31\127"\\]', escape) .. '"'
end

---Formats a message. Each %q is quoted, and each %s is written as it is.
function value.say(format, ...)
  local items, i = { ... }, 0
  return (format:gsub("%%([qs])", function(verb)
    i = i + 1
    return verb == "q" and value.quote(items[i]) or tostring(items[i])
  end))
end

---Names a node as it is written, for a message.
function value.node_name(def)
  return "node " .. def.type
    .. (def.label and " " .. value.quote(def.label) or "")
    .. (def.id and " (id " .. def.id .. ")" or "")
end

return value
