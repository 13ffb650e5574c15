-- A socket module in memory, with a clock and buffers that a test controls.
local fixture = require("fixture")
local json = fixture.hebt.json

local wire = {}

-- The game's end of a connection. The client reads only as many bytes as its "room" says.
local function end_of(client)
  local socket = { settimeout = function() end, shutdown = function() end }
  function socket.close() client.closed = true end
  function socket.receive(_, count)
    assert(not client.broken, "the socket broke")
    local bytes = client.said:sub(client.taken + 1, client.taken + count)
    client.taken = client.taken + #bytes
    if #bytes == count then return bytes end
    return nil, client.gone and "closed" or "timeout", bytes
  end
  function socket.send(_, text, from, to)
    local reached = math.min(to, from - 1 + client.room)
    client.room = client.room - (reached - from + 1)
    table.insert(client.heard, text:sub(from, reached))
    if reached == to then return to end
    return nil, "timeout", reached
  end
  return socket
end

local function new_client(game)
  local client = { said = "", taken = 0, heard = {}, room = 2 ^ 40 }

  function client.say(request)
    local line = type(request) == "string" and request or json.encode(request)
    client.said, client.taken = client.said:sub(client.taken + 1) .. line .. "\n", 0
  end

  ---Returns the whole messages since the last time, or those of one type.
  function client.read(only)
    local text, messages, at = table.concat(client.heard), {}, 1
    while text:find("\n", at, true) do
      local stop = text:find("\n", at, true)
      local message = assert(json.decode(text:sub(at, stop)))
      if not only or message.type == only then table.insert(messages, message) end
      at = stop + 1
    end
    client.heard = { text:sub(at) }
    return messages
  end

  ---Has a request carried out with no tick, and returns the refusal if there is one.
  function client.ask(request)
    request.id = 1
    client.say(request)
    game.link:poll()
    return assert(client.read("reply")[1], "there is no reply").error
  end

  return client
end

---Gives a fixture's game a link, and the functions "frame" and "connect".
function wire.serve(game)
  local waiting = {}
  local listener = {
    settimeout = function() end, close = function() end, accept = function() return table.remove(waiting, 1) end,
    getsockname = function() return "127.0.0.1", "16777" end,
  }
  game.now = 0
  game.link = assert(fixture.hebt.listen(game.world, {
    socket = { bind = function() return listener end, gettime = function() return game.now end },
  }))

  function game.frame(seconds)
    game.now = game.now + (seconds or 0.2)
    if game.link:poll() then game.world:tick(0.1) end
  end

  ---Returns a client that has said hello. The agents are not ticked meanwhile.
  function game.connect()
    local client = new_client(game)
    table.insert(waiting, end_of(client))
    client.say({ type = "hello", protocol = 1 })
    for _ = 1, 2 do
      game.now = game.now + 0.4
      game.link:poll()
    end
    return client
  end

  return game
end

return wire
