-- Restores the agent in arg[2] with the bundle in arg[1], and tells how it goes on.
package.path = "../../sdk/lua/?.lua"
local hebt = require("hebt.init")

local function read(path) return assert(io.open(path, "rb")):read("*a") end

local program = assert(hebt.load(read(arg[1])))
local bindings, ran = { conditions = {}, actions = {} }, ""
for _, condition in ipairs(program:conditions()) do
  local name = condition.name
  bindings.conditions[name] = function() return name == "Alive" end
end
for _, action in ipairs(program:actions()) do
  local name = action.name
  bindings.actions[name] = {
    start = function() ran = "started " end,
    tick = function()
      ran = ran .. name
      return "running"
    end,
  }
end
local world = assert(hebt.new_world(program, bindings))
local agent = assert(world:restore_agent(read(arg[2])))
world:tick(0.1)
print(table.concat({ agent.name, table.concat(agent:stack(), "+"), agent:get("post"), agent:hint("COVER"), ran }, " "))
