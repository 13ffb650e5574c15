local each = require("lua.hebt.each")
local fixture = require("fixture")
local hebt, bundle, equal, refused = fixture.hebt, fixture.bundle, fixture.equal, fixture.refused
local json = hebt.json

local tests = {}

local SAMPLE = {
  "sequence", { "check", condition = "Ask" }, { "Walk", with = { steps = "$far" } },
  { "random_selector", { "wait", branch = "B", weight = 2, with = { seconds = 0.5 } }, "Do" },
}

function tests.json_keeps_numbers_and_texts()
  for _, x in ipairs({ 0, -1, 0.1, 1 / 3, 1e21, 5e-324, 1.7976931348623157e308, 2 ^ 53 }) do
    assert(json.decode(json.encode(x)) == x, x)
  end
  equal(json.decode([["\u00e9\u20ac\ud83d\ude00\ud800\u0000\/"]]), "é€😀\239\191\189\0/")
  equal(tostring(json.decode("3.0")), "3")
  assert(json.decode("[null,false]")[1] == json.null)
  for _, bad in ipairs({ "", "01", "1.", "-", "[1,]", "{1:2}", '"\n"', '"\\x"', "1e999", "nul", "1 2" }) do
    refused("at line 1", json.decode(bad))
  end
  refused("too deeply", json.decode(("["):rep(100000)))
end

function tests.every_truncation_is_refused()
  local text = json.encode(bundle(SAMPLE))
  assert(hebt.load("\239\187\191" .. text))
  for length = 0, #text - 1 do refused("the bundle is damaged at line 1", hebt.load(text:sub(1, length))) end
end

function tests.a_wrong_value_anywhere_is_refused_in_words_or_runs()
  local whole = bundle(SAMPLE)
  local function spoil(part)
    for key, was in each(part) do
      for _, wrong in ipairs({ json.null, false, -1.5, "", "x", {}, { 1 }, { x = 1 }, print, 0 / 0 }) do
        part[key] = wrong
        local program, message = hebt.load(whole)
        assert(program or not message:find("%.lua:"), message)
        local world = program and hebt.new_world(program, fixture.game(bundle("Do")).bindings)
        if world and world:new_agent("ann", "base") then world:tick(1) end
      end
      part[key] = was
      if type(was) == "table" then spoil(was) end
    end
  end
  spoil(whole)
end

function tests.faults_are_named()
  refused("there is no bundle", hebt.load(nil))
  refused("not a HeBT bundle", hebt.load("[]"))
  refused("update the runtime", hebt.load('{"format":"hebt-bundle","version":2,"trees":7}'))
  refused('unknown key "colour"', hebt.load(bundle({ "Do", colour = "red" })))
  refused('tree "base", node Fly (id a): there is no node of type "Fly"\ntree "base", node wait: its parameter',
    hebt.load(bundle({ "sequence", { "Fly", id = "a" }, "wait" })))
  refused("must be a whole number", hebt.load(bundle({ "Walk", with = { steps = 1.5 } })))
  refused("cycle of subtrees", hebt.load(bundle({ "subtree", with = { tree = "base" } })))
end

local function nested(depth)
  local node = "Idle"
  for _ = 2, depth do node = { "parallel", node } end
  return bundle(node)
end

function tests.limits()
  local game = fixture.game(json.encode(nested(500)))
  game.agent()
  game.agent():watch(function() end)
  game.tick(2)
  for _, agent in ipairs(game.world:agents()) do
    assert(game.world:restore_agent(assert(agent:save())))
    agent:remove()
  end
  equal(game.tick(0), "halt Idle, halt Idle")
  refused("nested more than 500 deep", hebt.load(nested(501)))

  local looped = bundle({ "invert", "Do" })
  looped.trees[1].root.children[1] = looped.trees[1].root
  refused("nested more than 500 deep", hebt.load(looped))

  local doubling = bundle("Do")
  for i = 1, 70 do
    local use = { "subtree", with = { tree = i == 1 and "base" or "t" .. i - 1 } }
    table.insert(doubling.trees, { name = "t" .. i, root = fixture.node({ "sequence", use, use }) })
  end
  refused("past 1000000 nodes", hebt.load(doubling))
end

function tests.every_unbound_name_is_listed()
  local program = assert(hebt.load(bundle("Do")))
  refused("actions Walk, Idle and conditions Ask,", hebt.new_world(program, { actions = { Do = print, Idle = {} } }))
  refused("seed", hebt.new_world(program, {}, -1))
  refused("no program", hebt.new_world({}))
end

function tests.tables_describe_the_nodes()
  local nodes = assert(hebt.load(bundle(SAMPLE))):tables()[1].nodes
  equal(nodes[1].children, { 1, 3, 4 })
  equal(nodes[3], { tree = "base", type = "Ask", role = "condition", parent = 1, condition = -1, via = -1 })
end

return tests
