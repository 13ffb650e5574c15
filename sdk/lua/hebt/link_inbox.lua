-- Turns a client's bytes into requests, a little in each poll.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local json = require(here .. "json")
local shape = require(here .. "shape")
local value = require(here .. "value")

local CHUNK = 65536
local STEPS_PER_CHUNK, STEPS_PER_LINE = 1000, 40 -- What they cost, where reading one JSON value costs 1.
local MAX_VALUES = 2000000 -- More than the longest bundle has. It bounds the memory for a line.

local function typed(kind) return function(v) return type(v) == kind end end

local function is_value(v) return (pcall(shape.value, v, "value")) end

-- The reader notes the bracket of each empty table in "empties", since Lua cannot tell [] from {}.
local function is_table(v, bracket, empties)
  return type(v) == "table" and v ~= json.null and (empties[v] or v[1] ~= nil and "[" or "{") == bracket
end

local function list_of(fits)
  return function(v, empties)
    if not is_table(v, "[", empties) then return false end
    for _, item in ipairs(v) do
      if not fits(item, empties) then return false end
    end
    return true
  end
end

-- A null counts as left out, and unknown keys pass.
local function object_of(fields)
  return function(v, empties)
    if not is_table(v, "{", empties) then return false end
    for key, given in each(v) do
      if given == json.null then
        v[key] = nil
      elseif fields[key] and not fields[key](given, empties) then
        return false, key
      end
    end
    return true
  end
end

local TEXT, IDS = typed("string"), list_of(value.whole)
local is_request = object_of({
  type = TEXT, id = value.whole, agents = IDS, name = TEXT, protocol = value.whole, token = TEXT,
  revision = value.whole, stacks = list_of(object_of({ agents = IDS, stack = list_of(TEXT) })), tree = TEXT,
  state = TEXT, keep = typed("boolean"), key = TEXT, value = is_value, kind = TEXT, args = list_of(is_value),
  result = TEXT, rate = typed("number"),
  breakpoints = list_of(object_of({ tree = TEXT, node = TEXT, on = list_of(TEXT), hint = TEXT })),
})

---"steps" is the work that it may still do in this poll, and "heard" says that the client has been active.
local Inbox = {}
Inbox.__index = Inbox

function Inbox.new(socket, longest)
  return setmetatable({ socket = socket, longest = longest, chunk = "", at = 1, parts = {}, size = 0 }, Inbox)
end

---Reads what has arrived, and reports whether there was any.
function Inbox:receive()
  if self.ended then return false end
  local whole, fault, part = self.socket:receive(CHUNK)
  self.chunk, self.at, self.ended = whole or part or "", 1, not whole and fault ~= "timeout"
  return self.chunk ~= ""
end

-- Returns the next line that is not empty; or nil, with a fault if it is too long.
function Inbox:line()
  while self.steps > 0 do
    if self.at > #self.chunk then
      if not self:receive() then return nil end
      self.steps, self.heard = self.steps - math.ceil(STEPS_PER_CHUNK * #self.chunk / CHUNK), true
    end
    local stop = self.chunk:find("\n", self.at, true)
    local part = self.chunk:sub(self.at, (stop or 0) - 1)
    self.at, self.size, self.heard = (stop or #self.chunk) + 1, self.size + #part, true
    value.append(self.parts, part)
    if self.size > self.longest then return nil, value.say("a line is longer than %s bytes", self.longest) end
    if stop then
      local line = table.concat(self.parts)
      self.parts, self.size, self.steps = {}, 0, self.steps - STEPS_PER_LINE
      if line ~= "" and line ~= "\r" then return line end
    end
  end
  return nil
end

-- Runs in a coroutine, which yields when the poll's steps are spent.
local function parse(inbox, line)
  local empties, count = {}, 0
  local request = json.read_paced(line, function(empty, bracket)
    if empty then empties[empty] = bracket end
    count, inbox.steps = count + 1, inbox.steps - 1
    if count > MAX_VALUES then error({ why = "it holds too many values" }, 0) end
    if inbox.steps <= 0 then coroutine.yield() end
  end)
  local ok, key = is_request(request, empties)
  if key then return nil, value.say("the key %q has the wrong type", key) end
  if not ok or (request.type or "") == "" then return nil, "a line is no JSON object with a type" end
  return request
end

---Returns the next request; or nil, with a fault if that must end the connection.
function Inbox:request()
  local line, fault
  if not self.parsing then
    line, fault = self:line()
    if not line then return nil, fault end
    self.parsing = coroutine.create(parse)
  end
  local ok, request
  ok, request, fault = coroutine.resume(self.parsing, self, line)
  self.heard = true
  if coroutine.status(self.parsing) == "dead" then self.parsing = nil end
  if not ok then return nil, "a line is not JSON: " .. tostring(type(request) == "table" and request.why or request) end
  return request, fault
end

---Reports whether the client has hung up, and all its whole lines have been taken.
function Inbox:is_spent() return self.ended and not self.parsing and self.at > #self.chunk end

return Inbox
