-- Plays the LÖVE example through its own callbacks, and prints what the guards did.

-- LÖVE's own handler would wait for a key.
function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end

require("example")
local yard = require("yard")

local function play(seconds)
  local did, story = {}, {}
  for _ = 1, seconds * 60 do
    love.update(1 / 60)
    local body = yard.guards[1].body
    if body.doing ~= did[#did] then
      did[#did + 1] = body.doing
    end
    story[#story + 1] = ("%s %.17g %.17g %d"):format(body.doing, body.x, body.y, body.fired)
  end
  love.draw()
  return table.concat(did, ", "), table.concat(story, "\n")
end

local function report(scene, seconds)
  print(scene .. ": " .. play(seconds))
end

-- Starts the game anew with the link, and is its client.
local function debug_it()
  love.load({ "--link", "0" })
  love.update(0)
  local client, heard = assert(require("socket").connect("127.0.0.1", yard.status:match("%d+"))), ""
  client:settimeout(0.01)
  assert(client:send('{"type":"hello","protocol":1}\n{"type":"push","agents":[1],"tree":"disguise"}\n'
    .. '{"type":"pause","id":1}\n'))
  repeat
    love.update(1 / 60)
    heard = heard .. select(3, client:receive(2 ^ 24))
  until heard:find('"reply"')
  print("its library: " .. tostring(heard:find('"files":{"guard.nodes.yaml":"hebt: 1', 1, true) ~= nil))
  local body = yard.guards[2].body
  local x, y = body.x, body.y
  rawset(love.keyboard, "isDown", function(key) return key == "up" end)
  play(0.2)
  print(("%s: guard stands %s, intruder moves %s"):format(yard.status:match(": (.*)"),
    x == body.x and y == body.y, yard.intruder.y < 120))
  love.quit()
end

function love.run()
  love.load({})
  report("alone", 1)
  love.keypressed("s")
  love.keypressed("c")
  report("coward", 0.5)

  love.keypressed("r")
  yard.intruder.x, yard.intruder.y = 60, 120
  report("intruder", 0.5)
  love.keypressed("s")
  local _, first = play(6)
  love.keypressed("r")
  print("the same after restoring: " .. tostring(first == select(2, play(6))))

  love.keypressed("r")
  yard.guards[1].body.health = 0.3
  play(0.2)
  report("hurt", 0.2)
  love.keypressed("k")
  report("hurt kamikaze", 0.5)
  love.keypressed("k")
  love.keypressed("space")
  love.keypressed("space")
  play(0.1)
  print("shot twice: " .. yard.guards[1].agent:status())
  debug_it()
  return function() return 0 end
end
