-- Draws the yard, with what each guard is doing written over it.

local yard = require("yard")

local g = love.graphics
local FLOOR, PANEL, STONE = { 0.12, 0.14, 0.19 }, { 0.07, 0.08, 0.11 }, { 0.31, 0.35, 0.44 }
local TEXT, GOLD, GREEN = { 0.9, 0.92, 0.96 }, { 1, 0.82, 0.4 }, { 0.42, 0.86, 0.6 }
local MOODS = { plain = { 0.4, 0.66, 1 }, coward = GOLD, kamikaze = { 1, 0.42, 0.4 } }
local HELP = "Arrows: move      Space: shoot      C: coward      K: kamikaze      S: save      R: restore"

local function ink(colour, alpha)
  g.setColor(colour[1], colour[2], colour[3], alpha or 1)
end

local function disc(x, y, radius)
  g.circle("fill", x, y, radius, 48)
  g.circle("line", x, y, radius, 48) -- Lines are smoothed, and fills are not.
end

local function caption(text, x, y)
  g.printf(text, math.floor(x) - 400, math.floor(y), 800, "center")
end

local function draw_ground()
  g.clear(FLOOR)
  ink(TEXT, 0.035)
  for x = 0, yard.width, 60 do
    g.line(x, 0, x, yard.height)
  end
  for y = 0, yard.height, 60 do
    g.line(0, y, yard.width, y)
  end
  for _, pillar in ipairs(yard.pillars) do
    ink(PANEL)
    disc(pillar.x + 5, pillar.y + 7, pillar.radius)
    ink(STONE)
    disc(pillar.x, pillar.y, pillar.radius)
    ink(TEXT, 0.12)
    g.circle("line", pillar.x, pillar.y, pillar.radius - 7, 48)
  end
end

local function draw_guard(guard)
  local body, mood = guard.body, guard.agent:stack()[2]
  local x, y, colour, alive = body.x, body.y, MOODS[mood or "plain"] or TEXT, body.health > 0
  if alive then
    ink(colour, 0.1)
    g.arc("fill", x, y, 80, body.angle - 0.5, body.angle + 0.5)
    for _, waypoint in ipairs(body.route) do
      ink(colour, 0.3)
      g.circle("line", waypoint.x, waypoint.y, 4, 16)
    end
    ink(PANEL)
    g.rectangle("fill", x - 16, y + 19, 32, 4)
    ink(GREEN)
    g.rectangle("fill", x - 16, y + 19, 32 * body.health, 4)
    ink(TEXT)
    g.line(x, y, x + math.cos(body.angle) * 21, y + math.sin(body.angle) * 21)
  end
  ink(alive and colour or STONE)
  disc(x, y, yard.body_radius)
  ink(TEXT)
  caption((mood and mood .. ": " or "") .. (alive and body.doing or "down"), x, y - 34)
end

return function()
  g.setLineWidth(2)
  draw_ground()
  ink(GOLD)
  for _, tracer in ipairs(yard.tracers) do
    g.line(unpack(tracer))
  end
  for _, guard in ipairs(yard.guards) do
    draw_guard(guard)
  end
  local x, y = yard.intruder.x, yard.intruder.y
  ink(GREEN)
  g.polygon("fill", x, y - 14, x + 14, y, x, y + 14, x - 14, y)
  caption("you", x, y - 34)

  ink(PANEL)
  g.rectangle("fill", 0, yard.height, yard.width, 60)
  ink(TEXT)
  caption(HELP, yard.width / 2, yard.height + (yard.status and 12 or 22))
  ink(GREEN)
  caption(yard.status or "", yard.width / 2, yard.height + 34)
  ink(GOLD, math.min(1, yard.notice.left))
  caption(yard.notice.text, yard.width / 2, 16)
end
