-- The guard example in the runtime, bound to the benchmark's game.

local hebt = require("hebt")
local Game = require("game")

---Returns a function that ticks `count` guards once, and their world.
return function(game, count, bundle, stack)
  local bindings = { actions = {}, conditions = {} }
  for name, action in pairs(Game.actions) do
    bindings.actions[name] = function(agent) return game:act(agent.id, action) and "success" or "running" end
  end
  for name, bit in pairs(Game.conditions) do
    bindings.conditions[name] = function(agent) return game:holds(agent.id, bit) end
  end
  local world = assert(hebt.new_world(assert(hebt.load(bundle)), bindings))
  for i = 1, count do
    assert(world:new_agent("guard " .. i, stack))
  end
  return function()
    world:tick(0.1)
    game:advance()
  end, world
end
