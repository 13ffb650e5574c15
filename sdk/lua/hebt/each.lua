-- Stands in for pairs. Some releases of LuaJIT 2.1 now and then miscompile a loop over a table's keys, which then
-- skips a key, repeats one or never ends. So there such loops are left to the interpreter, and a tick has none.
local here = (...):match("^(.*[./])") or ""
local interpreted = require(here .. "interpreted")

local step = rawget(_G, "jit") and interpreted(function(map, key) return next(map, key) end) or next

---@generic K, V
---@param map table<K, V>
---@return fun(map: table<K, V>, key?: K): K, V
---@return table<K, V>
return function(map) return step, map end
