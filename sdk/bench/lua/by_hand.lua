-- The guard's behaviour written by hand as a state machine, with no hints.

local Game = require("game")

local C, A = Game.conditions, Game.actions
local ALIVE, HAS_ENEMY, OCCLUDED, UNDER_ATTACK = C.Alive, C.HasEnemy, C.EnemyOccluded, C.UnderAttack
local LOW_HEALTH, LOW_AMMO, IN_COVER = C.LowHealth, C.LowAmmo, C.InCover

local CHOOSING, HIDING, PATROLLING, FLEEING, AIMING, RELOADING, SHOOTING, CHASING = 1, 2, 3, 4, 5, 6, 7, 8
local STEPS = {
  [HIDING] = { A.StopMoving, A.FindCover, A.FollowPath },
  [PATROLLING] = { A.NextWaypoint, A.FollowPath },
  [FLEEING] = { A.StopMoving, A.FindCover, A.FollowPath },
  [AIMING] = { A.StopMoving, A.FaceEnemy },
  [RELOADING] = { A.StopMoving, A.FindCover, A.FollowPath, A.Reload },
  [SHOOTING] = { A.RangeAttack },
  [CHASING] = { A.FindPathToEnemy, A.FollowPath },
}

-- Returns whether the steps of the guard's mode are done.
local function run(game, guard)
  local action = STEPS[guard.mode][guard.step]
  if not action then
    return true
  elseif not game:act(guard.id, action) then
    return false
  end
  guard.step = guard.step + 1
  return run(game, guard)
end

local function think(game, guard)
  local id, mode = guard.id, guard.mode
  if mode == CHOOSING then
    mode = game:holds(id, LOW_HEALTH) and not game:holds(id, IN_COVER) and HIDING or PATROLLING
    guard.mode = mode
  end
  if mode == HIDING then
    return run(game, guard)
  elseif not game:holds(id, HAS_ENEMY) then
    return mode ~= PATROLLING or run(game, guard)
  elseif mode == PATROLLING then
    mode, guard.mode, guard.step = AIMING, AIMING, 1
  end
  if mode >= AIMING and game:holds(id, UNDER_ATTACK) then
    guard.mode, guard.step = FLEEING, 1
  elseif mode == AIMING then
    if not run(game, guard) then
      return false
    end
    guard.mode = game:holds(id, LOW_AMMO) and RELOADING or game:holds(id, OCCLUDED) and CHASING or SHOOTING
    guard.step = 1
  end
  return run(game, guard)
end

---Returns a function that ticks `count` guards once.
return function(game, count)
  local guards = {}
  for i = 1, count do
    guards[i] = { id = i - 1, mode = CHOOSING, step = 1 }
  end
  return function()
    for i = 1, count do
      local guard = guards[i]
      if game:holds(guard.id, ALIVE) and think(game, guard) then
        guard.mode, guard.step = CHOOSING, 1
      end
    end
    game:advance()
  end
end
