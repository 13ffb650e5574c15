-- What the guard example's actions and conditions mean in this game. An agent's data is the guard's body.

local yard = require("yard")

local SPEEDS = { walk = 55, run = 150 }
local SIGHT, MAGAZINE = 230, 5

local function head_for(agent, errand, place)
  local body = agent.data
  body.errand, body.goal_x, body.goal_y = errand, place.x, place.y
  return "success"
end

-- Makes an action that takes a while. What it keeps in `state` is saved with the agent.
local function lasting(caption, seconds, finish)
  return {
    start = function(agent, _, state)
      agent.data.doing, state.left = caption, seconds
    end,
    tick = function(agent, _, state)
      yard.face(agent.data, yard.intruder)
      state.left = state.left - yard.dt
      if state.left > 0 then
        return "running"
      end
      if finish then
        finish(agent.data)
      end
      return "success"
    end,
  }
end

local actions = {
  FaceEnemy = lasting("aiming", 0.3),
  Reload = lasting("reloading", 1.2, function(body) body.fired = 0 end),
  RangeAttack = lasting("firing", 0.25, function(body)
    body.fired = body.fired + 1
    yard.tracer(body, yard.intruder)
  end),
}

function actions.StopMoving(agent)
  agent.data.doing = "stopping"
  return "success"
end

function actions.NextWaypoint(agent)
  local body = agent.data
  body.waypoint = body.waypoint % #body.route + 1
  return head_for(agent, "patrolling", body.route[body.waypoint])
end

function actions.FindCover(agent)
  return head_for(agent, "taking cover", yard.cover_for(agent.data))
end

function actions.FindPathToEnemy(agent)
  return head_for(agent, "chasing", yard.intruder)
end

actions.FollowPath = {
  start = function(agent) agent.data.doing = agent.data.errand end,
  tick = function(agent, args) return yard.walk(agent.data, SPEEDS[args.gait]) and "success" or "running" end,
  halt = function(agent) agent.data.doing = "stopping" end,
}

local conditions = {
  Alive = function(agent) return agent.data.health > 0 end,
  HasEnemy = function(agent) return yard.distance(agent.data, yard.intruder) < SIGHT end,
  EnemyOccluded = function(agent) return yard.hidden(agent.data) end,
  UnderAttack = function(agent) return agent.data.shaken > 0 end,
  LowHealth = function(agent) return agent.data.health < 0.5 end,
  LowAmmo = function(agent) return agent.data.fired >= MAGAZINE end,
  InCover = function(agent) return yard.in_cover(agent.data) end,
}

return { actions = actions, conditions = conditions }
