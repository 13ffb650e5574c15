local hebt = require("hebt")
local project = require("hebt.project_bindings")

local enemy = false
local function no() return false end
local function done() return hebt.SUCCESS end
local function say(text) return function() print(text) return hebt.SUCCESS end end

local bindings = assert(project.bind({
  conditions = {
    Alive = function() return true end,
    HasEnemy = function() return enemy end,
    EnemyOccluded = no, UnderAttack = no, LowHealth = no, LowAmmo = no,
    InCover = no, -- left out
  },
  actions = {
    StopMoving = say("StopMoving"), NextWaypoint = say("NextWaypoint"),
    FindCover = done, FindPathToEnemy = done,
    RangeAttack = done, Reload = done, -- left out
    FaceEnemy = function() return hebt.RUNNING end,
    FollowPath = {
      start = function(_, args, state) state.steps = 0 print("start " .. args.gait) end,
      tick = function(_, _, state)
        state.steps = state.steps + 1
        print("follow " .. state.steps)
        return state.steps < 2 and hebt.RUNNING or hebt.SUCCESS
      end,
      halt = function(_, _, state) print("halt " .. state.steps) end,
    },
  },
}))
local world = assert(hebt.new_world(assert(hebt.load(assert(io.open("bundle.json")):read("*a"))), bindings))
assert(world:new_agent("guard", project.trees.guard))
for tick = 0, 3 do
  enemy = tick == 3
  world:tick(0.1)
end
