-- What is special to the link in Lua. sdk/link_test.go tests the protocol, over real sockets.
local fixture = require("fixture")
local wire = require("wire")
local hebt, equal, refused = fixture.hebt, fixture.equal, fixture.refused

local tests = {}

local function connected(base)
  local game = wire.serve(fixture.game(fixture.bundle(base or "Idle")))
  local agent = game.agent()
  return game, game.connect(), agent
end

local function bye_of(client) return (client.read("bye")[1] or {}).reason end

function tests.bad_options_are_refused()
  local world = fixture.game(fixture.bundle("Idle")).world
  local taken = { bind = function() return nil, "address already in use" end }
  refused("needs a world", hebt.listen(nil))
  refused('option "token" must be a text', hebt.listen(world, { token = 5, socket = taken }))
  refused("will not do", hebt.listen(world, { address = "127.0.0.1:99999", socket = taken }))
  for _, address in ipairs({ ":1", "0.0.0.0:1", "[::]:1", "127.0.0.1.invalid:1" }) do
    refused("needs a token", hebt.listen(world, { address = address, token = "", socket = taken }))
  end
  refused("127.0.0.1:16777: address already in use", hebt.listen(world, { socket = taken }))
  assert(not package.loaded.socket, "LuaSocket was required")
end

function tests.a_slow_reader_is_told_of_every_tick_that_it_misses()
  local game, client, agent = connected()
  agent:set("load", ("x"):rep(200000))
  client.ask({ type = "watch", agents = { 0 } })
  client.room = 1000
  for tick = 1, 80 do
    if tick == 60 then client.room = 2 ^ 40 end
    client.say({ type = "ping" })
    game.frame()
  end
  local next_tick, gaps = 0, 0
  for _, message in ipairs(client.read()) do
    equal(message.from or message.frame.tick, next_tick)
    next_tick, gaps = (message.to or next_tick) + 1, gaps + (message.to and 1 or 0)
    assert(not message.from or message.from <= 22, "more than 4 MB waited")
  end
  equal({ next_tick, gaps }, { 79, 1 })
end

function tests.a_client_that_asks_and_never_reads_is_dropped()
  local game, client = connected()
  client.room = 0
  client.say(('{"type":"ping","id":1000000000000000}\n'):rep(30000))
  for _ = 1, 200 do game.frame() end
  assert(client.closed and client.taken > 1000000, "it was not dropped for that")
  local other = game.connect()
  equal({ other.ask({ type = "ping" }) == nil, game.link:client_count() }, { true, 1 })
end

function tests.a_long_request_is_read_over_many_polls()
  local game, client = connected()
  client.say('{"type":"ping","id":1,"later":[' .. ("0,"):rep(100000) .. "0]}")
  local polls = 0
  repeat
    game.frame(1)
    polls = polls + 1
  until client.read("reply")[1] or polls > 100
  assert(polls >= 10 and polls < 100, polls)
end

function tests.a_game_that_stalls_does_not_blame_the_client()
  local game, client = connected()
  client.ask({ type = "pause" })
  game.frame(3600)
  game.frame(-7200)
  equal({ game.link:poll(), game.link:client_count() }, { false, 1 })
  for _ = 1, 30 do game.frame() end
  equal({ game.link:poll(), bye_of(client) }, { true, "the client has been silent for too long" })
end

function tests.a_fault_in_the_link_ends_that_connection_and_its_hold()
  local game, client = connected()
  local other = game.connect()
  client.ask({ type = "pause" })
  client.broken = true
  assert(game.link:poll() and client.closed)
  assert(bye_of(client):find("the socket broke") and not other.ask({ type = "ping" }))
end

function tests.closing_undoes_all()
  local game, client, agent = connected()
  client.ask({ type = "hint", agents = { 0 }, name = "B", state = "negative", keep = true })
  client.ask({ type = "hint", agents = { 0 }, name = "B", state = "positive" })
  client.ask({ type = "force", agents = { 0 }, kind = "action", name = "Idle", result = "failure" })
  client.ask({ type = "pause" })
  game.link:close()
  game.link:close()
  game.frame()
  equal({ agent:hint("B", "debugger"), agent:status(), game.world:ticks() }, { "negative", "running", 1 })
  equal(bye_of(client), "the game has closed its link")
end

function tests.an_unwatched_agent_is_forced_too()
  local game, client, agent = connected()
  game.frame()
  client.ask({ type = "force", agents = { 0 }, kind = "action", name = "Idle", result = "failure" })
  equal({ game.tick(), agent:status() }, { "halt Idle", "failure" })
end

function tests.the_games_watcher_and_the_client_get_the_same_frames()
  local game, client, agent = connected({ "forever", { "selector",
    { "if", condition = "Ask", { "Walk", with = { steps = 2 } } }, { "Do", branch = "B" } } })
  local own = {}
  agent:watch(function(frame) table.insert(own, frame) end)
  client.ask({ type = "watch", agents = { 0 } })
  for i, v in ipairs({ 0, 1 / -math.huge, 0 / 0, math.huge, "1", 1, false, 'a "b"\n', 0.1 }) do
    agent:set("v", v)
    if i == 4 then agent:set_preset("moody") elseif i == 7 then agent:clear() end
    game.frame()
  end
  game.frame()
  local sent = client.read("frame")
  equal(#sent, 9)
  for i, message in ipairs(sent) do equal(message.frame, own[i]) end
  client.gone = true
  game.frame()
  equal({ #own, game.link:client_count() }, { 11, 0 })
end

function tests.frames_are_alike_with_and_without_the_games_watcher()
  local function frames_sent(watcher)
    local game, client, agent = connected({ "forever", { "selector", "Walk", { "Do", branch = "B" } } })
    agent:watch(watcher)
    client.ask({ type = "watch", agents = { 0 } })
    for i = 1, 12 do
      if i % 3 == 0 then agent:set("v", i) end
      if i == 5 then agent:push("mood") elseif i == 9 then agent:clear() end
      if i == 9 then assert(game.world:swap(assert(hebt.load(fixture.bundle("Idle"))))) end
      game.frame()
    end
    return client.read("frame")
  end
  equal(frames_sent(nil), frames_sent(function() end))
end

function tests.the_game_ending_its_watch_leaves_the_clients()
  local game, client, agent = connected()
  client.ask({ type = "watch", agents = { 0 } })
  agent:watch(error)
  agent:watch(nil)
  game.frame()
  game.frame()
  equal(#client.read("frame"), 1)
end

function tests.the_games_own_swap_is_told_before_its_frames()
  local game, client = connected()
  client.ask({ type = "watch", agents = { 0 } })
  game.world:tick(0.1)
  assert(game.world:swap(assert(hebt.load(fixture.bundle("Walk")))))
  game.world:tick(0.1)
  game.link:poll()
  local heard = client.read()
  equal({ heard[1].type, heard[2].revision, heard[2].bundle.trees[1].root, heard[3].type },
    { "frame", 2, { type = "Walk" }, "frame" })
  assert(client.ask({ type = "load", revision = 1, bundle = heard[2].bundle }):find("changed meanwhile"))
end

function tests.a_restored_agent_leaves_and_comes_again()
  local game, client, agent = connected()
  local saved = agent:save()
  client.read()
  agent:remove()
  agent = game.world:restore_agent(saved)
  client.say({ type = "set", agents = { 0 }, key = "k", value = 1 })
  game.frame()
  local heard = client.read("agents")
  equal({ heard[1].gone, heard[2].changed[1].id, agent:get("k") }, { { 0 }, 0, 1 })
end

function tests.a_game_made_of_scripts_sends_a_bundle()
  local program = assert(hebt.load_script("startBehaviour() addAction('Go', 2) endBehaviour()", "walk.lua"))
  local game = wire.serve({ world = assert(hebt.new_world(program, { actions = { Go = print } })) })
  local bundle = game.connect().read("trees")[1].bundle
  equal(bundle.trees[1], { name = "walk", stepwise = true, root = { id = "line 1", type = "Go", with = { arg1 = 2 } } })
  equal(assert(hebt.load(bundle)):tables(), program:tables())
end

function tests.an_empty_list_is_no_object()
  for _, line in ipairs({ '{"type":"clear","agents":{}}', '{"type":"breakpoints","breakpoints":[[]]}' }) do
    local game, client = connected()
    client.say(line)
    game.frame()
    assert(bye_of(client):find("has the wrong type"), line)
  end
end

return tests
