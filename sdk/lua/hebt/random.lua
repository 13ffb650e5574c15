-- MINSTD, which is exact in doubles and so the same in every runtime.
local MODULUS = 2147483647

local random = { MODULUS = MODULUS }

function random.seeded(seed) return 1 + math.floor(math.fmod(seed, MODULUS - 1)) end

---Steps a world's generator to the start of its next agent's.
function random.spawn(x) return x * 16807 % MODULUS end

function random.draw(agent)
  agent.random = agent.random * 48271 % MODULUS
  return agent.random / MODULUS
end

return random
