-- The built-in nodes as a script calls them.

---@class hebt.ScriptType
---@field name string
---@field params {name: string}[] In the order of the call's arguments.
---@field children "none"|"one"|"some"
---@field condition "needed"|"allowed"|nil
---@field test boolean? It is part of a condition.
---@field selects boolean? Its children are branches.

local commands = {
  ---@type table<string, hebt.ScriptType>
  by_call = {},
  ---@type table<string, hebt.ScriptType>
  nodes = {},
  ---@type table<string, hebt.ScriptType>
  tests = {},
}

-- A parameter marked ! names a key, a hint or a tree, and so is never a reference.
local function define(call, name, children, params, condition)
  local kind = { name = name, children = children, condition = condition, params = {} }
  kind.test, kind.selects = call:find("Condition$") ~= nil, name:find("selector$") ~= nil
  for mark, param in (params or ""):gmatch("(!?)(%a+)") do
    kind.params[#kind.params + 1] = { name = param, literal = mark == "!", state = param == "state" }
  end
  commands.by_call[call] = kind
  commands[kind.test and "tests" or "nodes"][name] = kind
end

define("startSequence", "sequence", "some")
define("startSelector", "selector", "some")
define("startRandomSelector", "random_selector", "some")
define("startReactiveSequence", "reactive_sequence", "some")
define("startReactiveSelector", "reactive_selector", "some")
define("startParallel", "parallel", "some", "successes failures")

define("startLoop", "loop", "one", "times")
define("startUntilSuccess", "until_success", "one", "attempts")
define("startForever", "forever", "one")
define("startConditionalLoop", "while", "one", nil, "needed")
define("startIf", "if", "one", nil, "needed")
define("startTimedLoop", "timed_loop", "one", "seconds")
define("startTimeout", "timeout", "one", "seconds")
define("startCooldown", "cooldown", "one", "seconds")
define("startThrottle", "throttle", "one", "seconds")
define("startOnce", "once", "one")
define("startUninterruptible", "uninterruptible", "one")
define("startInvert", "invert", "one")
define("startIgnoreFailure", "ignore_failure", "one")
define("startForceFailure", "force_failure", "one")

define("startCheck", "check", "none", nil, "needed")
define("startAssert", "assert", "none", nil, "needed")
define("startRunUntilConditionNode", "wait_until", "none", nil, "needed")
define("addWait", "wait", "none", "seconds spread")
define("addSucceed", "succeed", "none")
define("addFail", "fail", "none")
define("addSet", "set", "none", "!key value")
define("addAdd", "add", "none", "!key by")
define("addBroadcast", "broadcast", "none", "!key value to self")
define("addHint", "send_hint", "none", "!name state !to")
define("addHoldHint", "hold_hint", "none", "!name state !to", "allowed")
define("startHoldHint", "hold_hint", "none", "!name state !to", "allowed")
define("addClearHints", "clear_hints", "none")

define("startAndCondition", "and", "some")
define("startOrCondition", "or", "some")
define("startNotCondition", "not", "one")
define("addHintCondition", "hint", "none", "!name state")
define("addChanceCondition", "chance", "none", "p")
define("addFlagCondition", "flag", "none", "!key")
define("addCompareCondition", "compare", "none", "!key op value")

return commands
