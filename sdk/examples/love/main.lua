-- Guards who run the guard example, and an intruder to try them with. README.md says how to start it.

local hebt = require("hebt")
local bindings = require("guard")
local draw = require("draw")
local yard = require("yard")

local world, saved

function love.load()
  local program = assert(hebt.load(love.filesystem.read("guard.json")))
  world = assert(hebt.new_world(program, bindings))
  for _, guard in ipairs(yard.guards) do
    guard.agent = assert(world:new_agent(guard.name, { "guard" }, guard.body))
  end
end

local function held(key)
  return love.keyboard.isDown(key) and 1 or 0
end

function love.update(dt)
  yard.update(math.min(dt, 0.05), held("right") - held("left"), held("down") - held("up"))
  world:tick(yard.dt)
end

love.draw = draw

-- Puts a hint tree on top of every guard, or takes it off again.
local function toggle(tree)
  for _, guard in ipairs(yard.guards) do
    local mood = guard.agent:stack()[2]
    if mood then
      assert(guard.agent:pop())
    end
    if mood ~= tree then
      assert(guard.agent:push(tree))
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
    guard.agent:remove()
    guard.body = copy(saved[i].body)
    guard.agent = assert(world:restore_agent(saved[i].mind, guard.body))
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
