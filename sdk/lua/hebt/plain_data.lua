-- Turns an action's state into JSON's kinds and back, with keys of any plain kind and Lua 5.4's integers.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local json = require(here .. "json")
local shape = require(here .. "shape")
local value = require(here .. "value")

local MAX_DEPTH = 100

local number_kind = math.type or type -- luacheck: read globals math.type

local plain_data = {}

local function by_key(a, b) return value.before(json.encode(a[1]), json.encode(b[1])) end

---Throws what it cannot keep.
function plain_data.pack(v, open, depth)
  if type(v) == "number" and number_kind(v) == "integer" then return { integer = tostring(v) } end
  if value.plain(v) then return v end
  open, depth = open or {}, depth or 1
  if type(v) ~= "table" then error("a " .. type(v), 0) end
  if getmetatable(v) ~= nil then error("a table with a metatable", 0) end
  if open[v] then error("a cycle of tables", 0) end
  if depth > MAX_DEPTH then error("tables nested too deeply", 0) end
  local entries = {}
  open[v] = true
  for key, item in each(v) do
    if not value.plain(key) then error("a " .. type(key) .. " as a key", 0) end
    entries[#entries + 1] = { plain_data.pack(key), plain_data.pack(item, open, depth + 1) }
  end
  open[v] = nil
  table.sort(entries, by_key)
  return { entries = entries }
end

function plain_data.unpack(packed)
  if type(packed) == "table" and packed.entries then
    local v = {}
    for _, entry in ipairs(packed.entries) do v[plain_data.unpack(entry[1])] = plain_data.unpack(entry[2]) end
    return v
  end
  if type(packed) == "table" and packed.integer then return assert(tonumber(packed.integer), "a bad integer") end
  local v = shape.value(packed, "state")
  return type(v) == "number" and v * 1.0 or v
end

return plain_data
