-- What the loader knows about each built-in type of node and of condition.
-- "subject" is the parameter that names a key, a hint or a tree, and so is always literal.
local builtin = { nodes = {}, tests = {} }

local function param(name, kind, default, values)
  return { name = name, type = kind, default = default, values = values }
end

local seconds = param("seconds", "float")
local state = param("state", "enum", "positive", { "neutral", "positive", "negative" })

local function composite(op, ...)
  builtin.nodes[op] = { op = op, role = "composite", children = "some", params = { ... } }
end

local function decorator(op, condition, ...)
  builtin.nodes[op] = { op = op, role = "decorator", children = "one", condition = condition, params = { ... } }
end

local function leaf(op, condition, subject, ...)
  builtin.nodes[op] = { op = op, role = "leaf", condition = condition, subject = subject, params = { ... } }
end

local function test(op, children, subject, ...)
  builtin.tests[op] = { op = op, role = "test", children = children, subject = subject, params = { ... } }
end

composite("sequence")
composite("selector")
composite("random_selector")
composite("reactive_sequence")
composite("reactive_selector")
composite("parallel", param("successes", "int", 1), param("failures", "int", 1))

decorator("loop", nil, param("times", "int", 0))
decorator("until_success", nil, param("attempts", "int", 0))
decorator("forever")
decorator("while", "one")
decorator("if", "one")
decorator("timed_loop", nil, seconds)
decorator("timeout", nil, seconds)
decorator("cooldown", nil, seconds)
decorator("throttle", nil, seconds)
decorator("once")
decorator("uninterruptible")
decorator("invert")
decorator("ignore_failure")
decorator("force_failure")

leaf("check", "one")
leaf("assert", "one")
leaf("wait_until", "one")
leaf("wait", nil, nil, seconds, param("spread", "float", 0))
leaf("succeed")
leaf("fail")
leaf("set", nil, "key", param("value", "any"))
leaf("add", nil, "key", param("by", "float", 1))
leaf("broadcast", nil, "key", param("value", "bool", true),
  param("to", "enum", "all", { "all", "commander", "squad" }), param("self", "bool", false))
leaf("subtree", nil, "tree")
leaf("send_hint", nil, "name", state)
leaf("hold_hint", "optional", "name", state)
leaf("clear_hints")

test("and", "some")
test("or", "some")
test("not", "one")
test("hint", nil, "name", state)
test("chance", nil, nil, param("p", "float"))
test("flag", nil, "key")
test("compare", nil, "key", param("op", "enum", nil, { "==", "!=", "<", "<=", ">", ">=" }), param("value", "any"))

---The types whose children may be named branches.
builtin.selects = { selector = true, random_selector = true, reactive_selector = true }

---The types that send a hint.
builtin.sends = { send_hint = true, hold_hint = true }

return builtin
