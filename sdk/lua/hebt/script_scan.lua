-- Cuts a script into its calls, and refuses all else before Lua sees it. A call's arguments are constants, so a
-- script has no loop, no function and no way to index a string or a table: it ends in time bounded by its length.

local MAX_NESTING = 8
local CONSTANTS = { ["nil"] = true, ["true"] = true, ["false"] = true }
local CLOSERS = { ["("] = ")", ["{"] = "}" }
local NAME = "^[A-Za-z_][A-Za-z0-9_]*"

---@class hebt.ScriptScanner
---@field line integer Where the latest call starts.
---@field private source string
---@field private at integer
---@field private counted integer How far the lines have been counted.
local Scanner = {}
Scanner.__index = Scanner

---@param source string
---@return hebt.ScriptScanner
function Scanner.new(source)
  source = source:gsub("^\239\187\191", ""):gsub("\r\n", "\n")
  return setmetatable({ source = source, at = 1, line = 1, counted = 1 }, Scanner)
end

function Scanner:count_lines()
  local _, breaks = self.source:sub(self.counted, self.at - 1):gsub("\n", "")
  self.line, self.counted = self.line + breaks, self.at
end

function Scanner:take(pattern)
  local first, last = self.source:find(pattern, self.at)
  if first then
    self.at = last + 1
    return self.source:sub(first, last)
  end
end

function Scanner:refuse(found)
  self:count_lines()
  found = (found or self.source:match("^[^\n]*", self.at)):sub(1, 40):gsub("[^ -~]", "?")
  error(("%q is not allowed: a script holds only tree-building calls with constant arguments"):format(found), 0)
end

function Scanner:long_bracket()
  local opener = self:take("^%[=*%[")
  if opener then
    local _, last = self.source:find((opener:gsub("%[", "]")), self.at, true)
    if not last then
      error("a long text or comment is not closed; the script may be cut short", 0)
    end
    self.at = last + 1
  end
  return opener
end

function Scanner:quoted()
  local quote = self:take("^[\"']")
  while quote do
    self:take("^[^\\\r\n" .. quote .. "]*")
    if self:take("^" .. quote) then
      return quote
    elseif not self:take("^\\.") then
      error("a text lacks its closing quote", 0)
    end
  end
end

-- Passes over spaces and comments. With `remarks` it stops after a remark's mark, and returns true.
function Scanner:blanks(remarks)
  while true do
    local at_start = self.at == 1
    local spaces = self:take("^[ \t\r\n]*")
    if remarks and (at_start or spaces:find("\n")) and self:take("^%-%-@ ") then
      return true
    elseif not self:take("^%-%-") then
      return false
    elseif not self:long_bracket() then
      self:take("^[^\r\n]*")
    end
  end
end

function Scanner:constant()
  if self:quoted() or self:long_bracket() then
    return
  end
  local start = self.at
  local number = self:take("^%-?%.?%d[%w.]*")
  if number then
    if number:find("[eE]$") then
      self:take("^[+-]%d+")
    end
    -- LuaJIT would make 1LL and 1i into foreign values, and 1..2 is no number.
    if number:find("^%-?%d*%.?%d*$") or number:find("^%-?%d*%.?%d*[eE]%d*$") or number:find("^%-?0[xX]%x+$") then
      return
    end
  elseif CONSTANTS[self:take(NAME) or ""] then
    return
  end
  self.at = start
  self:refuse()
end

-- Passes over a constant, or a list of them in brackets. Only a call's own brackets may be round.
function Scanner:value(depth)
  local closer = CLOSERS[self:take(depth == 1 and "^[({]" or "^{") or ""]
  if not closer then
    return self:constant()
  elseif depth > MAX_NESTING then
    error("its tables are nested too deeply", 0)
  end
  local separated = true
  while true do
    self:blanks()
    if self:take("^%" .. closer) then
      return
    elseif self.at > #self.source then
      error(("a call lacks its closing %s; the script may be cut short"):format(closer), 0)
    elseif not separated then
      self:refuse()
    end
    self:take(NAME .. "[ \t]*=[ \t]*")
    self:value(depth + 1)
    self:blanks()
    separated = self:take("^[,;]")
  end
end

---Returns the text of the next call and whether it is a remark, or nothing at the end of the script.
---@return string? call
---@return boolean? remark
function Scanner:next()
  local remark = self:blanks(true)
  self:count_lines()
  if self.at > #self.source and not remark then
    return nil
  end
  local start = self.at
  local name = self:take(NAME)
  self:blanks()
  if not name or not self.source:find("^[({\"']", self.at) then
    self.at = start
    self:refuse()
  end
  self:value(1)
  local call = self.source:sub(start, self.at - 1)
  self:take("^[ \t]*;")
  return call, remark
end

---Passes over the lines that follow this one, unread.
---@param count any
function Scanner:skip_lines(count)
  if type(count) ~= "number" or count < 1 then
    error("a remark's lines must be a number from 1 up; export the tree again", 0)
  end
  self:take("^[^\n]*")
  for _ = 1, count do
    if not self:take("^\n[^\n]*") then
      error("the script is cut short; export the tree again", 0)
    end
  end
end

return Scanner
