-- Runs a file of tests: lua run.lua FILE. The file returns its tests by name.
-- The runtime is required as a game would from a folder of its own, and may make no global.
local folder = arg[0]:match("^(.*[/\\])") or "./"
package.path = ("%s?.lua;%s../../?.lua;%s../../?/init.lua"):format(folder, folder, folder)
setmetatable(_G, { __newindex = function(_, name) error("made the global " .. name, 2) end })

local passed, failed = 0, 0
for name, test in pairs(dofile(arg[1])) do
  local ok, message = xpcall(test, debug.traceback)
  if ok then
    passed = passed + 1
  else
    failed = failed + 1
    io.stderr:write(name, ": ", tostring(message), "\n")
  end
end
print(passed .. " passed")
os.exit((failed > 0 or passed == 0) and 1 or 0)
