-- A game for the link's protocol tests. It prints its port, and runs until it is killed.
--
--   lua link_host.lua BUNDLE.json [TOKEN]
local folder = arg[0]:match("^(.*[/\\])") or "./"
package.path = folder .. "?.lua;" .. folder .. "?/init.lua;" .. package.path
local hebt = require("hebt")
local socket = require("socket")

local function counting(key)
  return function(agent) agent:set(key, (agent:get(key) or 0) + 1) end
end

local function running() return "running" end

local bindings = {
  conditions = { Tired = function() return false end },
  actions = {
    Work = { start = counting("starts"), tick = running, halt = counting("halts") },
    Rest = running,
    Spare = function() return "success" end,
    Spawn = function(agent)
      assert(agent.world:new_agent("spawned", { "base" }))
      return "success"
    end,
    Leave = function(agent)
      agent:remove()
      return "success"
    end,
  },
}

local file = assert(io.open(assert(arg[1], "give a bundle"), "rb"))
local world = assert(hebt.new_world(assert(hebt.load(file:read("*a"))), bindings))
file:close()
for _, name in ipairs({ "a", "b", "c" }) do assert(world:new_agent(name, { "base" })) end

local link = assert(hebt.listen(world, {
  name = "host", address = "127.0.0.1:0", token = arg[2],
  libraries = { ["host.nodes.yaml"] = "hebt: 1\nlibrary: host\n" },
}))
print((select(2, link:address())))
io.stdout:flush()
while true do
  if link:poll() then world:tick(0.1) end
  socket.sleep(0.002)
end
