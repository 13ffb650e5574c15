-- Runs the script on standard input and prints each call that it makes, with texts in hexadecimal.
-- With the argument "remarks", its remarks are calls too.
local function show(value)
  if type(value) == "string" then
    return "<" .. value:gsub(".", function(c) return ("%02x"):format(c:byte()) end) .. ">"
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local fields = {}
  for key, field in pairs(value) do fields[#fields + 1] = key .. "=" .. show(field) end
  table.sort(fields)
  return "{" .. table.concat(fields, " ") .. "}"
end

local source = "\n" .. io.read("*a")
if arg[1] == "remarks" then source = source:gsub("\n *%-%-@ ", "\n") end
local script = assert(loadstring(source))
setfenv(script, setmetatable({}, { __index = function(_, command)
  return function(...)
    local words = { command }
    for i = 1, select("#", ...) do words[i + 1] = show((select(i, ...))) end
    print(table.concat(words, " "))
  end
end }))
script()
