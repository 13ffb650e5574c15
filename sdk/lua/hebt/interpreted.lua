-- Keeps a function out of LuaJIT's compiler, and so every stretch of code that calls it. A tick calls none such.
local jit = rawget(_G, "jit")

---@generic F: function
---@param work F
---@return F
return function(work)
  if type(jit) == "table" and jit.off then jit.off(work) end
  return work
end
