-- Sets the guard tree beside a state machine. BUNDLE is the guard example, exported as JSON.
--
--   lua main.lua BUNDLE check          compares every action call of the two
--   lua main.lua BUNDLE hand|tree|hinted [AGENTS [TICKS]]
--                                      prints the nanoseconds of CPU time that one agent's tick takes
--   lua main.lua BUNDLE idle|watched   prints what the link adds to a tick of 1,000 agents, as a fraction of it
--
-- A process measures one thing, so that LuaJIT compiles none of it for another.

local folder = arg[0]:match("^(.*[/\\])") or "./"
package.path = ("%s?.lua;%s../../lua/?.lua;%s../../lua/?/init.lua;"):format(folder, folder, folder) .. package.path

local Game, by_hand, by_tree = require("game"), require("by_hand"), require("by_tree")

local file = assert(io.open(assert(arg[1], "give the guard example's bundle"), "rb"))
local bundle = file:read("*a")
file:close()

-- The disguise tree watches for a player who never comes, so the guard does the same beneath it.
local contenders = {
  hand = by_hand,
  tree = function(game, count) return by_tree(game, count, bundle, { "guard" }) end,
  hinted = function(game, count) return by_tree(game, count, bundle, { "guard", "disguise" }) end,
}

local function calls_of(contender)
  local game, calls = Game.new(), {}
  function game:act(id, action)
    calls[#calls + 1] = ("tick %d, agent %d, action %d"):format(self.ticks, id, action)
    return Game.act(self, id, action)
  end
  local tick = contender(game, 64)
  for _ = 1, 200 do
    tick()
  end
  for name, action in pairs(Game.actions) do
    assert(game.counts[action] > 0, name .. " never ran")
  end
  return calls
end

local function check(contender)
  local hand, tree = calls_of(contenders.hand), calls_of(contender)
  for i = 1, math.max(#hand, #tree) do
    if hand[i] ~= tree[i] then
      error(("by hand: %s; by tree: %s"):format(hand[i] or "nothing", tree[i] or "nothing"))
    end
  end
  print(#hand .. " calls alike")
end

local function measure(contender, agents, ticks)
  local tick = contender(Game.new(), agents)
  for _ = 1, 64 do
    tick()
  end
  collectgarbage()
  local start = os.clock()
  for _ = 1, ticks do
    tick()
  end
  print(("%.1f"):format((os.clock() - start) * 1e9 / (agents * ticks)))
end

if arg[2] == "check" then
  check(contenders.tree)
  check(contenders.hinted)
elseif arg[2] == "idle" or arg[2] == "watched" then
  local tick, world = contenders.tree(Game.new(), 1000)
  print(("%.4f"):format(require("link_cost")(tick, world, arg[2] == "watched")))
else
  local contender = assert(contenders[arg[2]], "give check, hand, tree or hinted")
  measure(contender, tonumber(arg[3]) or 1000, tonumber(arg[4]) or 1000)
end
