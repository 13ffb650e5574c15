-- Guards who run the guard example, and an intruder to try them with. README.md says how to start it.

local hebt = require("hebt")
local bindings = require("guard")
local draw = require("draw")
local yard = require("yard")

local world, link, saved

-- With --link [PORT], the editor can connect.
local function start_link(port)
  local message
  link, message = hebt.listen(world, {
    name = "Guards in LÖVE",
    address = port and "127.0.0.1:" .. port,
    libraries = { ["guard.nodes.yaml"] = love.filesystem.read("guard.nodes.yaml") },
  })
  yard.status = message
  print(link and ("Listening on %s:%d"):format(link:address()) or message)
  io.stdout:flush()
end

local function link_status(ticking)
  local state = not ticking and "the guards are held" or link:client_count() > 0 and "connected" or "waiting"
  return ("Link on port %d: %s"):format(select(2, link:address()), state)
end

function love.load(args)
  local program = assert(hebt.load(love.filesystem.read("guard.json")))
  world = assert(hebt.new_world(program, bindings))
  for _, guard in ipairs(yard.guards) do
    guard.agent = assert(world:new_agent(guard.name, { "guard" }, guard.body))
  end
  for i, word in ipairs(args) do
    if word == "--link" then
      start_link(args[i + 1] and args[i + 1]:match("^%d+$"))
    end
  end
end

function love.quit()
  if link then
    link:close()
  end
end

local function held(key)
  return love.keyboard.isDown(key) and 1 or 0
end

function love.update(dt)
  yard.update(math.min(dt, 0.05), held("right") - held("left"), held("down") - held("up"))
  local ticking = not link or link:poll()
  if ticking then
    yard.update_guards()
    world:tick(yard.dt)
  end
  if link then
    yard.status = link_status(ticking)
  end
end

love.draw = draw

-- Puts a hint tree on top of every guard, or takes it off again.
local function toggle(tree)
  for _, guard in ipairs(yard.guards) do
    local mood = guard.agent:stack()[2]
    assert(guard.agent:clear())
    if mood ~= tree then
      local ok, message = guard.agent:push(tree) -- The editor may have changed the trees.
      if not ok then
        yard.say(message)
      end
    end
  end
end

local function copy(from)
  local to = {}
  for key, value in pairs(from) do
    to[key] = value
  end
  return to
end

-- The runtime saves a guard's mind, as a text. Its body is the game's to save.
local function save()
  saved = { intruder = copy(yard.intruder) }
  for i, guard in ipairs(yard.guards) do
    saved[i] = { mind = assert(guard.agent:save()), body = copy(guard.body) }
  end
  yard.say("Saved")
end

local function restore()
  if not saved then
    return yard.say("Nothing is saved yet: press S")
  end
  yard.intruder = copy(saved.intruder)
  for i, guard in ipairs(yard.guards) do
    local stack = guard.agent:stack()
    guard.agent:remove()
    guard.body = copy(saved[i].body)
    -- A mind is refused if the editor has changed its trees since.
    guard.agent = world:restore_agent(saved[i].mind, guard.body)
      or assert(world:new_agent(guard.name, stack, guard.body))
  end
  yard.say("Restored")
end

local keys = {
  c = function() toggle("coward") end,
  k = function() toggle("kamikaze") end,
  s = save,
  r = restore,
  space = yard.shoot_at_a_guard,
  escape = love.event.quit,
}

function love.keypressed(key)
  if keys[key] then
    keys[key]()
  end
end
