local fixture = require("fixture")
local hebt, equal, refused = fixture.hebt, fixture.equal, fixture.refused

local tests = {}

local CHOICE = { "selector", "Idle", { "Walk", branch = "B" } }
local TO_BASE = { "hold_hint", with = { name = "B", to = "base" } }

local function with_variants(original)
  local bundle = fixture.bundle("Idle", TO_BASE)
  bundle.trees[3] = { name = "base2", variant_of = original or "base", root = fixture.node(CHOICE) }
  bundle.trees[4] = { name = "mood2", variant_of = "mood", over = { "base" }, root = fixture.node(TO_BASE) }
  return bundle
end

function tests.a_hint_to_the_original_reaches_its_variant()
  for _, mood in ipairs({ "mood", "mood2" }) do
    local game = fixture.game(with_variants())
    equal(game.agent({ "base2", mood }):stack(), { "base2", mood })
    equal(game.tick(), "start, left 2")
  end
end

function tests.a_commanders_hint_reaches_it_too()
  local game = fixture.game(with_variants())
  assert(game.agent("base2"):set_commander(game.agent("mood")))
  equal(game.tick(), "start, left 2")
end

function tests.replacing_the_original_finds_it()
  local agent = fixture.game(with_variants()).agent({ "base2", "mood2" })
  assert(agent:replace("mood", "mood"))
  equal(agent:stack(), { "base2", "mood" })
  refused('tree "mood" is in the stack twice', agent:push("mood2"))
end

function tests.adding_one_disturbs_no_level()
  local game = fixture.game(fixture.bundle("Idle", TO_BASE))
  local agent = game.agent({ "base", "mood" })
  game.tick()
  local saved = agent:save()
  assert(game.world:swap(assert(hebt.load(with_variants()))))
  equal(game.tick(), "")
  assert(game.world:restore_agent(saved))
end

function tests.its_original_is_another_tree_and_no_variant()
  refused("there is no other tree of that name", hebt.load(with_variants("ghost")))
  refused("there is no other tree of that name", hebt.load(with_variants("base2")))
  refused("which is a variant itself", hebt.load(with_variants("mood2")))
end

return tests
