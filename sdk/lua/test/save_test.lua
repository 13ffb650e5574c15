local each = require("lua.hebt.each")
local fixture = require("fixture")
local envelope = require("lua.hebt.envelope")
local hebt, bundle, equal, refused = fixture.hebt, fixture.bundle, fixture.equal, fixture.refused

local tests = {}

local BUSY = {
  "forever", { "parallel", with = { successes = 0 },
    { "cooldown", with = { seconds = 0.3 }, { "Walk", with = { steps = "$n" } } },
    { "random_selector", { "wait", with = { seconds = 0.4, spread = 0.2 } }, { "Walk", branch = "B" }, "fail" },
    { "timeout", with = { seconds = 0.7 }, { "uninterruptible", { "sequence", "Do", "Idle" } } } },
}

local function running(root, ticks, stack)
  local game = fixture.game(bundle(root))
  local agent = game.agent(stack)
  game.tick(ticks)
  return game, agent
end

function tests.a_restored_agent_goes_on_under_another_clock()
  for ticks = 0, 12 do
    local game, agent = running(BUSY, ticks)
    agent:set("huge", math.huge)
    local other = fixture.game(bundle(BUSY))
    local twin = assert(other.world:restore_agent(assert(agent:save()), "data"))
    equal(other.tick(30), game.tick(30))
    equal({ twin:save(), twin.data }, { agent:save(), "data" })
  end
end

function tests.a_taken_id_is_not_shared()
  local game, agent = running("Walk", 1)
  equal(assert(game.world:restore_agent(agent:save())).id, 1)
  refused("before them", game.world:restore_clock(game.world:save_clock()))
end

function tests.another_version_is_refused_but_new_labels_are_not()
  local _, agent = running("Walk", 1)
  refused('another version of tree "base"',
    fixture.game(bundle({ "Walk", with = { steps = 4 } })).world:restore_agent(agent:save()))
  assert(fixture.game(bundle({ "Walk", id = "w", label = "Stroll" })).world:restore_agent(agent:save()))
end

function tests.damage_is_refused()
  local game, agent = running(BUSY, 2, { "base", "mood" })
  local text = agent:save()
  for length = 0, #text - 1, 7 do refused("damaged", game.world:restore_agent(text:sub(1, length))) end
  refused("checksum", game.world:restore_agent((text:gsub('"ann"', '"bob"'))))
  refused("update the runtime", game.world:restore_agent((text:gsub('"version":1', '"version":2'))))
  refused("not a save", game.world:restore_agent(game.world:save_clock()))
  refused("damaged", game.world:restore_agent(nil))
  equal(#game.world:agents(), 1)
end

function tests.nonsense_with_a_right_checksum_is_refused_or_runs()
  local game, agent = running(BUSY, 2, { "base", "mood" })
  local state, refusals = hebt.json.decode(agent:save()).state, 0
  local function spoil(part)
    for key, was in each(part) do
      for _, wrong in ipairs({ hebt.json.null, false, -1, 0, 1, 2, 99, "error", {} }) do
        part[key] = wrong
        local twin = game.world:restore_agent(envelope.seal("hebt-agent", state))
        if twin then
          twin:watch(function() end)
          game.tick(4)
          twin:remove()
        else
          refusals = refusals + 1
        end
      end
      part[key] = was
      if type(was) == "table" then spoil(was) end
    end
  end
  spoil(state)
  assert(refusals > 100)
end

function tests.a_state_is_plain_data_or_saves_itself()
  local game, kept, seen = fixture.game(bundle("Do")), { 1, 2.5, [true] = false, [-1] = { x = "y" } }
  local action = { start = function(_, _, state) state.kept = kept end }
  function action.tick(_, _, state)
    seen = state.kept
    return "running"
  end
  local function saved_and_ticked()
    game.bindings.actions.Do = action
    local world = assert(hebt.new_world(game.world:program(), game.bindings))
    local agent = assert(world:new_agent("ann", "base"))
    world:tick(1)
    local text, message = agent:save()
    if text then assert(world:restore_agent(text)) end
    world:tick(1)
    return text, message
  end
  assert(saved_and_ticked())
  equal({ seen ~= kept, tostring(seen[1]), seen[2], seen[true], seen[-1] }, { true, "1", 2.5, false, { x = "y" } })
  kept[1] = kept
  refused('action "Do" holds a cycle', saved_and_ticked())
  kept = print
  refused('action "Do" holds a function', saved_and_ticked())
  action.save = function() return "printer" end
  action.restore = function(_, state, saved) state.kept = saved end
  assert(saved_and_ticked())
  equal(seen, "printer")
end

local CHOICE = { "selector", "Idle", { "Walk", branch = "B", with = { steps = "$n" } } }

function tests.a_swap_disturbs_only_what_changed()
  local game, agent = running(CHOICE, 1, { "base", "mood" })
  local next_up = bundle(CHOICE, { "parallel", { "hold_hint", with = { name = "B" } } })
  table.insert(next_up.trees, 1, { name = "added", root = { type = "Do" } })
  table.insert(next_up.actions, 1, table.remove(next_up.actions))
  assert(game.world:swap(assert(hebt.load(next_up))))
  local frame
  agent:watch(function(given) frame = given end)
  equal(game.tick(), "left 1")
  equal({ frame.levels[1].table, frame.levels[1].hints[1].node }, { 1, 1 })
  assert(game.world:swap(assert(hebt.load(bundle({ "Walk", with = { steps = 9 } })))))
  equal(game.tick(), "halt Walk 3, start, left 8")
end

function tests.a_refused_swap_changes_nothing()
  local game = running("Walk", 1, { "base", "mood" })
  local bare = bundle("Idle")
  refused("has not bound", game.world:swap(hebt.load(bare), {}))
  bare.trees[2], bare.presets = nil, nil
  refused('agent "ann" could not go on', game.world:swap(hebt.load(bare)))
  equal(game.tick(), "left 1")
end

function tests.a_swap_from_an_action_waits_and_revives_an_agent_in_error()
  local game, agent = running({ "sequence", "Do", "fail" }, 0)
  local mended = assert(hebt.load(bundle("Walk")))
  game.act = function()
    assert(game.world:swap(mended) and game.world:program() ~= mended)
    return "error", "stuck"
  end
  equal(game.tick(2), "start, left 2")
  assert(agent:error() == nil)
end

return tests
