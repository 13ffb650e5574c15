local hebt = require("hebt")
local project = require("hebt.project_bindings")

local function say(text) return function() print(text) return hebt.SUCCESS end end

local bindings = assert(project.bind({
  conditions = { ["end"] = function(_, args) print("end? " .. args["end"]) return true end },
  actions = {
    ["end"] = say("end"), StartEnd = say("StartEnd"), ["take cover"] = say("take cover"), TakeCover = say("TakeCover"),
    ["攻撃"] = say("han"), -- left out
    ["🙂"] = say("smile"), ["*/\n\"]]\\"] = say("marks"), ToString = say("ToString"),
    Hint = function(_, args) return args.state == "a-b" and say("second choice")() end,
    ["2 fast"] = function(_, a)
      local equals = a.equals or "missing"
      local words = { tostring(a.func), a["how many"], a.HowMany, a.X2FastArgs, a.value, equals, a.given }
      return say(table.concat(words, " "))()
    end,
  },
}))
local world = assert(hebt.new_world(assert(hebt.load(assert(io.open("bundle.json")):read("*a"))), bindings))
local agent = assert(world:new_agent("odd", project.trees["1st tree"]))
agent:set(project.keys["nil"], 3)
world:tick(0.1)
assert(project.keys["%s \\ \226\128\168"])
print(project.hints.GO_ON .. " " .. project.hints["go on"] .. " " .. project.presets["very hard!"])
