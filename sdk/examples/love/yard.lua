-- The game without its AI: a yard with pillars, the bodies in it, and shots.

local yard = { width = 960, height = 540, body_radius = 12, dt = 0, tracers = {}, notice = { text = "", left = 0 } }

local function at(x, y, radius)
  return { x = x, y = y, radius = radius }
end

local function guard(name, ...)
  local route = { ... }
  local body = { x = route[1].x, y = route[1].y, angle = 0, route = route, waypoint = 1, doing = "" }
  body.health, body.fired, body.shaken = 1, 0, 0
  return { name = name, body = body }
end

yard.pillars = { at(250, 170, 40), at(490, 290, 50), at(720, 160, 36), at(730, 400, 42), at(240, 400, 32) }
yard.intruder = at(70, 480)
yard.guards = {
  guard("West", at(120, 80), at(380, 80), at(370, 270), at(130, 260)),
  guard("East", at(860, 70), at(590, 80), at(610, 260), at(870, 270)),
  guard("South", at(600, 480), at(870, 490), at(850, 320), at(610, 340)),
}

function yard.distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

function yard.face(body, place)
  body.angle = math.atan2(place.y - body.y, place.x - body.x)
end

-- Returns the place that lies `gap` from a pillar's edge, on the side away from `from`; or towards it, with side -1.
local function beside(pillar, from, gap, side)
  local angle, reach = math.atan2(pillar.y - from.y, pillar.x - from.x), (pillar.radius + gap) * side
  return at(pillar.x + math.cos(angle) * reach, pillar.y + math.sin(angle) * reach)
end

local function move(body, dx, dy)
  local r = yard.body_radius
  body.x = math.max(r, math.min(yard.width - r, body.x + dx))
  body.y = math.max(r, math.min(yard.height - r, body.y + dy))
  for _, pillar in ipairs(yard.pillars) do
    if yard.distance(body, pillar) < pillar.radius + r then
      local edge = beside(pillar, body, r, -1)
      body.x, body.y = edge.x, edge.y
    end
  end
end

---Moves a body towards its goal, sliding round pillars, and returns whether it is there.
function yard.walk(body, speed)
  local goal, step = at(body.goal_x, body.goal_y), speed * yard.dt
  yard.face(body, goal)
  move(body, math.cos(body.angle) * step, math.sin(body.angle) * step)
  return yard.distance(body, goal) <= step + 1
end

local function blocks(pillar, a, b)
  local dx, dy = b.x - a.x, b.y - a.y
  local along = ((pillar.x - a.x) * dx + (pillar.y - a.y) * dy) / (dx * dx + dy * dy)
  return along > 0 and along < 1 and yard.distance(pillar, at(a.x + dx * along, a.y + dy * along)) < pillar.radius
end

---Returns whether a pillar stands between a body and the intruder, at most `within` from the body.
function yard.hidden(body, within)
  for _, pillar in ipairs(yard.pillars) do
    if blocks(pillar, body, yard.intruder) and yard.distance(body, pillar) - pillar.radius < (within or math.huge) then
      return true
    end
  end
  return false
end

function yard.in_cover(body)
  return yard.hidden(body, 30)
end

function yard.cover_for(body)
  local best
  for _, pillar in ipairs(yard.pillars) do
    local spot = beside(pillar, yard.intruder, 18, 1)
    if not best or yard.distance(body, spot) < yard.distance(body, best) then
      best = spot
    end
  end
  return best
end

function yard.tracer(from, to)
  table.insert(yard.tracers, { left = 0.15, from.x, from.y, to.x, to.y })
end

function yard.say(text)
  yard.notice = { text = text, left = 2 }
end

---Hits the nearest living guard that the intruder can see.
function yard.shoot_at_a_guard()
  local target
  for _, each in ipairs(yard.guards) do
    local body = each.body
    if body.health > 0 and not yard.hidden(body)
      and (not target or yard.distance(body, yard.intruder) < yard.distance(target, yard.intruder)) then
      target = body
    end
  end
  if not target then
    return yard.say("No guard is in sight")
  end
  target.health, target.shaken = target.health - 0.3, 1
  yard.tracer(yard.intruder, target)
end

function yard.update_guards()
  for _, each in ipairs(yard.guards) do
    local body = each.body
    body.shaken = body.shaken - yard.dt
    if body.health > 0 then
      body.health = math.min(1, body.health + 0.02 * yard.dt)
    end
  end
end

function yard.update(dt, right, down)
  yard.dt, yard.notice.left = dt, yard.notice.left - dt
  move(yard.intruder, right * 190 * dt, down * 190 * dt)
  for i = #yard.tracers, 1, -1 do
    yard.tracers[i].left = yard.tracers[i].left - dt
    if yard.tracers[i].left < 0 then
      table.remove(yard.tracers, i)
    end
  end
end

return yard
