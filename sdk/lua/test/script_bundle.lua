-- Prints the bundle of some scripts, with the presets of a plan:  lua script_bundle.lua PLAN.json SCRIPT...

local hebt = require("hebt")
local script = require("hebt.script")

local function read(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return text
end

local plan, scripts = hebt.json.decode(read(arg[1])), {}
for i = 2, #arg do
  scripts[i - 1] = { source = read(arg[i]), file = arg[i] }
end
local options = { presets = plan.bundle.presets }
assert(hebt.load_script(scripts, options))
io.write(hebt.json.encode(assert(script.read(scripts, options))))
