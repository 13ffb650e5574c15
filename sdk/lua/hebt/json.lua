-- A strict JSON reader and writer.
local here = (...):match("^(.*[./])") or ""
local value = require(here .. "value")

local json = {}

---Stands for null, which a Lua table cannot hold as nil.
json.null = setmetatable({}, { __tostring = function() return "null" end })

-- Twice the nesting of the deepest tree, and well within the stack of every Lua.
local MAX_DEPTH = 2000

local function refuse(at, why) error({ at = at, why = why }, 0) end

local function unexpected(text, at)
  refuse(at, at > #text and "it ends too soon" or "it has an unexpected " .. value.quote(text:sub(at, at)))
end

local function skip(text, at) return text:find("[^ \t\r\n]", at) or #text + 1 end

local function utf8_of(code)
  if code < 0x80 then return string.char(code) end
  local tail, room = "", 0x40
  repeat
    tail = string.char(0x80 + code % 0x40) .. tail
    code, room = math.floor(code / 0x40), math.floor(room / 2)
  until code < room
  return string.char(0x100 - 2 * room + code) .. tail
end

local function read_code(text, at)
  local code = tonumber(text:match("^\\u(%x%x%x%x)", at) or refuse(at, "it has a bad escape"), 16)
  if code < 0xD800 or code > 0xDFFF then return code, at + 6 end
  local low = code < 0xDC00 and text:match("^\\u([dD][c-fC-F]%x%x)", at + 6)
  if not low then return 0xFFFD, at + 6 end
  return 0x10000 + (code - 0xD800) * 0x400 + tonumber(low, 16) - 0xDC00, at + 12
end

local UNESCAPED = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ['"'] = '"', ["\\"] = "\\", ["/"] = "/" }

local function read_text(text, at, pace)
  if text:sub(at, at) ~= '"' then unexpected(text, at) end
  local parts, count = {}, 0
  at = at + 1
  while true do
    local stop = text:find('[%z\1-\31"\\]', at) or #text + 1
    local c = text:sub(stop, stop)
    parts[count + 1], count = text:sub(at, stop - 1), count + 2
    if c == '"' then return table.concat(parts), stop + 1 end
    if c ~= "\\" then unexpected(text, stop) end
    if pace then pace() end
    local plain = UNESCAPED[text:sub(stop + 1, stop + 1)]
    if plain then
      parts[count], at = plain, stop + 2
    else
      local code
      code, at = read_code(text, stop)
      parts[count] = utf8_of(code)
    end
  end
end

local function read_number(text, at)
  local sign, whole, rest = text:match("^(-?)([0-9]+)()", at)
  if not whole or whole:find("^0.") then unexpected(text, at) end
  local fraction, after = text:match("^%.([0-9]+)()", rest)
  fraction, rest = fraction or "", after or rest
  local exponent, stop = text:match("^[eE]([+-]?[0-9]+)()", rest)
  -- Without its point the number reads alike in every locale.
  local power = math.max(-99999, math.min(99999, (tonumber(exponent or "0") or 99999) - #fraction))
  local number = tonumber(("%s%se%d"):format(whole, fraction, power))
  if not number or not value.finite(number) then refuse(at, "it has a number that is too large") end
  return value.normal(sign == "-" and -number or number), stop or rest
end

local WORDS = { ["true"] = true, ["false"] = false, null = json.null }

local function read(text, at, depth, pace)
  if pace then pace() end
  at = skip(text, at)
  local c = text:sub(at, at)
  if c == '"' then return read_text(text, at, pace) end
  if c ~= "{" and c ~= "[" then
    local word = text:match("^[a-z]+", at)
    if WORDS[word] == nil then return read_number(text, at) end
    return WORDS[word], at + #word
  end
  if depth > MAX_DEPTH then refuse(at, "it is nested too deeply") end
  local result, close, key = {}, c == "{" and "}" or "]", 0
  at = skip(text, at + 1)
  if text:sub(at, at) == close then
    if pace then pace(result, c) end
    return result, at + 1
  end
  while true do
    if c == "[" then
      key = key + 1
    else
      key, at = read_text(text, skip(text, at), pace)
      at = skip(text, at)
      if text:sub(at, at) ~= ":" then unexpected(text, at) end
      at = at + 1
    end
    result[key], at = read(text, at, depth + 1, pace)
    at = skip(text, at)
    if text:sub(at, at) == close then return result, at + 1 end
    if text:sub(at, at) ~= "," then unexpected(text, at) end
    at = at + 1
  end
end

local function read_all(text, pace)
  local result, at = read(text, text:sub(1, 3) == "\239\187\191" and 4 or 1, 1, pace)
  at = skip(text, at)
  if at <= #text then unexpected(text, at) end
  return result
end

---Reads JSON, or throws a table that says why not. It calls pace, which may yield, for each value and escape;
---and again for an empty table, with that and its opening bracket.
---@package
json.read_paced = read_all

---Reads JSON. A null becomes json.null.
---@param text string
---@return any value nil if the text is not JSON
---@return string? message such as "at line 3: it ends too soon"
function json.decode(text)
  if type(text) ~= "string" then return nil, "at line 1: it is not a text" end
  local ok, result = pcall(read_all, text)
  if ok then return result end
  if type(result) ~= "table" then return nil, "at line 1: " .. tostring(result) end
  local _, breaks = text:sub(1, result.at - 1):gsub("\n", "")
  return nil, ("at line %d: %s"):format(breaks + 1, result.why)
end

local ESCAPED = {
  ["\b"] = "\\b", ["\f"] = "\\f", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t", ['"'] = '\\"', ["\\"] = "\\\\",
}

local function escape(c) return ESCAPED[c] or ("\\u%04x"):format(c:byte()) end

local function write_text(text)
  text = text:gsub('[%z\1-\31"\\]', escape):gsub("\226\128\168", "\\u2028"):gsub("\226\128\169", "\\u2029")
  return '"' .. text .. '"'
end

local function write_number(x)
  if x ~= x then return '{"number":"NaN"}' end
  if not value.finite(x) then return x > 0 and '{"number":"+Inf"}' or '{"number":"-Inf"}' end
  if value.whole(x) and math.abs(x) <= value.LONGEST then return ("%.0f"):format(x) end
  local short = ("%.15g"):format(x)
  return ((tonumber(short) == x and short or ("%.17g"):format(x)):gsub("[^0-9e+-]+", "."))
end

---Writes JSON, with sorted keys. A table is a list if it is empty or has a first item.
---A number that JSON lacks is written as {"number":"+Inf"} and the like.
---@param v any plain data, with no cycle
---@return string
function json.encode(v)
  if type(v) == "string" then return write_text(v) end
  if type(v) == "number" then return write_number(v) end
  if v == nil or v == json.null then return "null" end
  if type(v) == "boolean" then return tostring(v) end
  local parts = {}
  if v[1] ~= nil or next(v) == nil then
    for i = 1, #v do parts[i] = json.encode(v[i]) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for i, key in ipairs(value.sorted_keys(v)) do parts[i] = write_text(key) .. ":" .. json.encode(v[key]) end
  return "{" .. table.concat(parts, ",") .. "}"
end

return json
