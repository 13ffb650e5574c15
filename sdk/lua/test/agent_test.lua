local fixture = require("fixture")
local bundle, equal, refused = fixture.bundle, fixture.equal, fixture.refused

local tests = {}

local CHOICE = { "selector", "Idle", { "Walk", branch = "B" } }

-- Runs a test on generated code, and on the walker.
local function both_ways(root, test)
  return function()
    test(fixture.game(bundle(root)))
    test(fixture.game(bundle(root), { generate = false }))
  end
end

tests.state_is_fresh_and_arguments_follow_the_blackboard = both_ways({ "forever", { "Walk", with = { steps = "$n" } } },
  function(game)
    local agent = game.agent()
    assert(agent:set("n", 2.0))
    equal(game.tick(3), "start, left 1, left 0, start, left 1")
    agent:set("n", "far")
    agent:remove()
    equal(game.tick(), "halt Walk 2")
    equal(agent:status(), "idle")
    refused("removed", agent:push("mood"))
    refused("cannot hold a table", agent:set("n", {}))
  end)

tests.stacks_hints_and_presets = both_ways(CHOICE, function(game)
  local agent = game.agent()
  game.tick()
  assert(agent:push("mood"))
  equal(game.tick(), "halt Idle, start, left 2")
  assert(agent:set_hint("B", "negative"))
  equal(game.tick(), "halt Walk 3")
  assert(agent:set_hint("B", "neutral") and agent:set_preset("moody") and agent:pop())
  equal({ agent:stack(), agent:preset(), agent:hint("B", "preset") }, { { "base" }, "moody", "negative" })
  refused("no hint tree", agent:pop())
  refused("twice", agent:push("base"))
  refused("not in the stack", agent:replace("mood", "base"))
  refused("exposes", agent:set_hint("C", "positive"))
  refused("cannot be", agent:set_hint("B", true))
  local other = game.agent()
  assert(other:set_commander(agent))
  refused("cycle", agent:set_commander(other))
  agent:remove()
  assert(other:commander() == nil)
end)

tests.a_throw_ends_one_agent = both_ways({ "parallel", "Idle", { "forever", { "Do", id = "d" } } }, function(game)
  local victim, other = game.agent(), game.agent()
  game.act = function(agent) return agent == victim and error("ouch", 0) or "success" end
  equal(game.tick(2), "halt Idle")
  equal({ victim:status(), other:status() }, { "error", "running" })
  equal(tostring(victim:error()), [[agent "ann": tree "base", node Do (id d): the game's code threw: ouch]])
  game.act = function() end
  game.tick()
  refused("the action returned nil", nil, other:error())
end)

tests.a_condition_may_throw_anything = both_ways({ "while", condition = { "not", "Ask" }, "Idle" }, function(game)
  local agent = game.agent()
  game.ask = function() end
  game.tick()
  game.ask = function() error(setmetatable({}, { __tostring = error })) end
  equal(game.tick(), "halt Idle")
  equal(agent:error().type, "Ask")
end)

tests.a_halt_that_throws_stops_further_actions = both_ways(
  { "sequence", { "parallel", "Idle", "Idle", "succeed" }, "Walk" }, function(game)
    local agent = game.agent()
    game.halt = error
    equal(game.tick(), "halt Idle, halt Idle")
    equal(agent:error().type, "Idle")
  end)

tests.calls_from_an_action_wait_for_the_tick = both_ways({ "sequence", "Do", "Walk" }, function(game)
  local first, second, made = game.agent(), game.agent()
  game.act = function(agent)
    if agent == first then
      assert(first:push("mood"))
      refused("twice", first:push("mood"))
      refused("during a tick", first:save())
      second:remove()
      game.world:tick(1)
      made = game.agent()
      equal(first:stack(), { "base" })
    end
    return "success"
  end
  equal(game.tick(), "start, left 2, start, left 2, halt Walk 3")
  equal({ first:stack(), second:status(), made.id, game.world:now() }, { { "base", "mood" }, "idle", 2, 100000 })
end)

function tests.a_watcher_that_throws_leaves_the_world_whole()
  local game = fixture.game(bundle("Walk"))
  local agent = game.agent()
  game.agent()
  agent:watch(function() error("blind", 0) end)
  equal({ pcall(game.tick) }, { false, "blind" })
  agent:watch(nil)
  equal(game.tick(), "start, left 2, start, left 2, left 1, left 1")
end

function tests.it_runs_where_no_code_can_be_loaded()
  for name in pairs(package.loaded) do
    if name:find("^lua%.hebt") or name == "fixture" then package.loaded[name] = nil end
  end
  local kept = { load = rawget(_G, "load"), loadstring = rawget(_G, "loadstring") }
  for name in pairs(kept) do rawset(_G, name, nil) end
  local sandboxed = require("fixture")
  for name, f in pairs(kept) do rawset(_G, name, f) end
  local game = sandboxed.game(bundle({ "sequence", "Do", "Walk" }))
  game.agent()
  equal(game.tick(2), "start, left 2, left 1")
end

function tests.wide_trees_run()
  local root = { "sequence" }
  for i = 1, 10 do
    root[i + 1] = { "parallel", with = { successes = 0 } }
    for j = 1, 10 do root[i + 1][j + 1] = { "sequence", "Do", "Do", "Do", "Do", "Do", "Do", "Do", "Do", "Do", "Do" } end
  end
  local game, count = fixture.game(bundle(root)), 0
  game.act = function()
    count = count + 1
    return "success"
  end
  local agent = game.agent()
  game.tick()
  equal({ agent:status(), count }, { "success", 1000 })
end

function tests.a_tick_makes_no_garbage()
  local jit = rawget(_G, "jit")
  if jit then -- its traces are on the heap too, and those that it has go on growing
    jit.off()
    jit.flush()
  end
  local game = fixture.game(bundle(
    { "forever", { "selector", { "wait", with = { seconds = "$t" } }, { "sequence", branch = "B", "Do", "Do" } } },
    { "hold_hint", with = { name = "B" }, condition = { "chance", with = { p = 0.5 } } }))
  game.agent({ "base", "mood" }):set("t", 0.2)
  collectgarbage("stop")
  game.tick(100)
  local before = collectgarbage("count")
  for _ = 1, 1000 do game.world:tick(0.1) end
  local made = collectgarbage("count") - before
  collectgarbage("restart")
  if jit then jit.on() end
  equal(made, 0)
end

return tests
