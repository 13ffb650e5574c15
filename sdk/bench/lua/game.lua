-- The world of the benchmark: conditions that change every 16 ticks, and actions that only count.

local floor = math.floor

local Game = {}
Game.__index = Game

-- A condition is one bit of a number that differs for each agent. Its value here is that bit's.
Game.conditions = {
  Alive = 1, HasEnemy = 2, EnemyOccluded = 4, UnderAttack = 8, LowHealth = 16, LowAmmo = 32, InCover = 64,
}

-- From FollowPath on, an action lasts up to four ticks.
Game.actions = {
  StopMoving = 1, NextWaypoint = 2, FindCover = 3, FindPathToEnemy = 4,
  FollowPath = 5, FaceEnemy = 6, RangeAttack = 7, Reload = 8,
}
local FIRST_LASTING = Game.actions.FollowPath

function Game.new()
  return setmetatable({ ticks = 0, phase = 0, arriving = true, counts = { 0, 0, 0, 0, 0, 0, 0, 0 } }, Game)
end

function Game:advance()
  self.ticks = self.ticks + 1
  self.phase, self.arriving = floor(self.ticks / 16), self.ticks % 4 == 0
end

---@param id integer The agent's, from 0.
---@param bit integer One of Game.conditions.
function Game:holds(id, bit)
  return ((self.phase + id) * 2 + 1) % (bit * 2) >= bit
end

---Returns whether the action is done.
---@param action integer One of Game.actions.
function Game:act(_, action)
  self.counts[action] = self.counts[action] + 1
  return action < FIRST_LASTING or self.arriving
end

return Game
