-- Tests a condition: "success" is true, and "failure" false.
local here = (...):match("^(.*[./])") or ""
local calls = require(here .. "calls")
local events = require(here .. "events")
local random = require(here .. "random")

local conditions = {}

local function compare(a, op, b)
  if op == "==" then return a == b end
  if op == "!=" then return a ~= b end
  if type(a) ~= "number" or type(b) ~= "number" then return false end
  if op == "<" then return a < b end
  if op == "<=" then return a <= b end
  if op == ">" then return a > b end
  return a >= b
end

---The built-in conditions that have no parts, each of which returns a boolean.
conditions.simple = {
  hint = function(level, node, args) return level.taken[node.target].state == args.state end,
  chance = function(level, _, args) return random.draw(level.agent) < args.p end,
  flag = function(level, node) return level.agent.board[node.def.name] == true end,
  compare = function(level, node, args) return compare(level.agent.board[node.def.name], args.op, args.value) end,
}

conditions.INVERTED = { success = "failure", failure = "success", running = "running", error = "error" }

local function evaluate(level, node)
  local op = node.op
  if op == "condition" then return calls.ask(level, node) end
  if op == "not" then return conditions.INVERTED[conditions.test(level, node.children[1])] end
  if op ~= "and" and op ~= "or" then
    return conditions.simple[op](level, node, calls.args_of(level, node)) and "success" or "failure"
  end
  local go_on, children = op == "and" and "success" or "failure", node.children
  for i = 1, #children do
    local status = conditions.test(level, children[i])
    if status ~= go_on then return status end
  end
  return go_on
end

function conditions.test(level, node)
  local resolved = not node.sources or calls.resolve(level, node)
  local status, recorder = resolved and evaluate(level, node) or "error", level.agent.recording
  if recorder then
    events.add(recorder, "condition", level, node, status)
    if resolved and node.op == "condition" then
      events.arguments(recorder, node, calls.args_of(level, node))
    elseif resolved and node.op == "compare" then
      events.detail(recorder, level.agent.board[node.def.name])
      events.detail(recorder, calls.args_of(level, node).value)
    end
  end
  return status
end

return conditions
