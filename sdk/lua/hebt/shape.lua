-- Checks that data from outside has the keys and types that it should, and copies it.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local json = require(here .. "json")
local value = require(here .. "value")

-- A shape is a function that takes data and its name, and returns a clean copy or throws a message.
local shape = {}

local function refuse(name, wanted) error(value.say("%q must be %s", name, wanted), 0) end

local function typed(kind, wanted)
  return function(v, name)
    if type(v) ~= kind then refuse(name, wanted) end
    return value.normal(v)
  end
end

shape.text = typed("string", "a text")
shape.number = typed("number", "a number")
shape.flag = typed("boolean", "true or false")

---A whole number from least to most.
function shape.whole(least, most)
  return function(v, name)
    if not value.whole(v) or v < least or v > most then
      refuse(name, ("a whole number from %.0f to %.0f"):format(least, most))
    end
    return value.normal(v)
  end
end

function shape.one_of(...)
  local words = { ... }
  return function(v, name)
    if not value.index_of(words, v) then refuse(name, "one of " .. table.concat(words, ", ")) end
    return v
  end
end

local NOT_FINITE = { ["+Inf"] = math.huge, ["-Inf"] = -math.huge, NaN = 0 / 0 }

---A boolean, a number or a text; or json.null for none.
function shape.value(v, name)
  if value.plain(v) or v == json.null then return value.normal(v) end
  return type(v) == "table" and NOT_FINITE[v.number] or refuse(name, "a boolean, a number or a text")
end

function shape.list(item)
  return function(v, name)
    if type(v) ~= "table" then refuse(name, "a list") end
    local list, count = {}, 0
    for _ in each(v) do
      count = count + 1
      if v[count] == nil then refuse(name, "a list") end
      list[count] = item(v[count], name)
    end
    return list
  end
end

function shape.map(item)
  return function(v, name)
    if type(v) ~= "table" then refuse(name, "an object") end
    local map = {}
    for key, given in each(v) do
      if type(key) ~= "string" then refuse(name, "an object") end
      map[key] = item(given, key)
    end
    return map
  end
end

---An object with no other keys than these. One that is null or left out takes its default, if it has one.
function shape.object(fields, defaults)
  return function(v, name)
    if type(v) ~= "table" or v == json.null then refuse(name, "an object") end
    local object = value.copy(defaults or {})
    for key, given in each(v) do
      if type(key) ~= "string" then refuse(name, "an object") end
      if not fields[key] then error(value.say("it has the unknown key %q", key), 0) end
      if given ~= json.null then object[key] = fields[key](given, key) end
    end
    return object
  end
end

return shape
