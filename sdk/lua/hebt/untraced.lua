-- Calls a function with LuaJIT's compiler at rest. Recording and sending frames branches so widely
-- that it would fill the cache of traces again and again, and each time the whole game's are thrown away.
local jit = rawget(_G, "jit")

if type(jit) ~= "table" or not (jit.status and jit.off and jit.on) then
  return function(work, subject) work(subject) end
end

return function(work, subject)
  if not jit.status() then return work(subject) end
  jit.off()
  local ok, thrown = pcall(work, subject)
  jit.on()
  if not ok then error(thrown, 0) end
end
