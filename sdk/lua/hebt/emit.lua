-- Writes the Lua source that ticks a node as the walker would, for the commonest types of node.
--
-- The source holds only this file's words and numbers. Nodes and arguments reach it through
-- the table K, so no text of a bundle ever becomes code. It has no loop and no recursion, which
-- is what LuaJIT compiles well. In it l is the level, a the agent, and s the latest result.
local here = (...):match("^(.*[./])") or ""
local composites = require(here .. "composites")
local each = require(here .. "each")
local value = require(here .. "value")

-- These keep a function within every Lua's limits on locals, nesting and jumps,
-- and the cost of finding the running child apart from the size of the tree.
local MAX_NODES, MAX_DEPTH, MAX_CHILDREN = 300, 16, 12

local Writer = {}
Writer.__index = Writer

function Writer:line(format, ...) value.append(self.lines, format:format(...)) end

function Writer:constant(v) return ("K[%d]"):format(value.append(self.constants, v)) end

-- Writes a node in place if it has a writer and there is room, and reports whether it did.
function Writer:inline(write, node, ...)
  if not write or self.nodes >= MAX_NODES or self.depth >= MAX_DEPTH or #node.children > MAX_CHILDREN then
    return false
  end
  self.nodes, self.depth = self.nodes + 1, self.depth + 1
  self:line("do")
  write(self, node, ...)
  self:line("end")
  self.depth = self.depth - 1
  return true
end

function Writer:name(letter) return letter .. self.depth end

function Writer:as(from, to) self:line("if s == %q then s = %q end", from, to) end

local tests, ticks = {}, {}

function Writer:test(node)
  if node.sources or not self:inline(tests[node.op], node) then self:line("s = test(l, %s)", self:constant(node)) end
end

function Writer:tick(node, fresh)
  if node.sources or not self:inline(ticks[node.op], node, fresh) then
    self:line("s = run(l, %s, %s)", self:constant(node), fresh)
  end
end

local UNDOES = { hold_hint = true, throttle = true, uninterruptible = true }

local function write_halt(w, node)
  if node.op == "action" then w:line("if A[%d].halt then halt_action(l, %s) end", node.target, w:constant(node)) end
  for i, child in ipairs(node.children) do
    if node.op == "parallel" then
      w:halt_if(child, "l[%d] == 1", node.slot + 1 + i)
    else
      w:halt_if(child, node.words > 0 and "l[%d] == %d" or "true", node.slot, i)
    end
  end
end

function Writer:halt_if(node, ...)
  if node.op ~= "action" and not UNDOES[node.op] and not node.children[1] then return end
  self:line("if %s then", string.format(...))
  if UNDOES[node.op] or not self:inline(write_halt, node) then self:line("halt(l, %s)", self:constant(node)) end
  self:line("end")
end

function tests.condition(w, node)
  w:line("local ok, answer = pcall(C[%d], a, %s)", node.target, w:constant(node.args))
  w:line("if not ok then s = misfire(l, %s, ok, answer)", w:constant(node))
  w:line('elseif a.fault then s = "error" elseif answer then s = "success" else s = "failure" end')
end

for _, op in ipairs({ "hint", "chance", "flag", "compare" }) do
  tests[op] = function(w, node)
    w:line('s = simple.%s(l, %s, %s) and "success" or "failure"', op, w:constant(node), w:constant(node.args))
  end
end

for op, go_on in each({ ["and"] = "success", ["or"] = "failure" }) do
  tests[op] = function(w, node)
    w:line("s = %q", go_on)
    for _, child in ipairs(node.children) do
      w:line("if s == %q then", go_on)
      w:test(child)
      w:line("end")
    end
  end
end

local INVERT = 'if s == "success" then s = "failure" elseif s == "failure" then s = "success" end'

tests["not"] = function(w, node)
  w:test(node.children[1])
  w:line(INVERT)
end

function ticks.action(w, node, fresh)
  local constant = w:constant(node)
  w:line("local action = A[%d]", node.target)
  w:line("if action.stateful or a.fault then s = behaviours.action(l, %s, %s) else", constant, fresh)
  w:line("local ok, status, reason = pcall(action.tick, a, %s)", w:constant(node.args))
  w:line('if ok and status == "running" then s = "running" elseif ok and status == "success" then s = "success"')
  w:line('elseif ok and status == "failure" then s = "failure"')
  w:line("else s = misfire(l, %s, ok, status, reason) end end", constant)
end

function ticks.check(w, node) w:test(node.condition) end

function ticks.assert(w, node)
  w:test(node.condition)
  w:as("success", "running")
end

function ticks.wait_until(w, node)
  w:test(node.condition)
  w:as("failure", "running")
end

function ticks.hold_hint(w, node)
  if node.condition then w:test(node.condition) else w:line('s = "success"') end
  w:line('hold(l, %s, s == "success" and %s)', w:constant(node), w:constant(node.offers[node.args.state]))
  w:line('if s ~= "error" then s = "running" end')
end

function ticks.subtree(w, node, fresh) w:tick(node.children[1], fresh) end

function ticks.invert(w, node, fresh)
  w:tick(node.children[1], fresh)
  w:line(INVERT)
end

function ticks.ignore_failure(w, node, fresh)
  w:tick(node.children[1], fresh)
  w:as("failure", "success")
end

function ticks.force_failure(w, node, fresh)
  w:tick(node.children[1], fresh)
  w:as("success", "failure")
end

local function tick_again(w, node, fresh)
  w:line("local %s = %s or l[%d] == 0", w:name("f"), fresh, node.slot)
  w:tick(node.children[1], w:name("f"))
  w:line('l[%d] = s == "running" and 1 or 0', node.slot)
  w:as("success", "running")
end

function ticks.forever(w, node, fresh)
  tick_again(w, node, fresh)
  w:as("failure", "running")
end

ticks["while"] = function(w, node, fresh)
  w:test(node.condition)
  w:line('if s == "success" then')
  tick_again(w, node, fresh)
  w:line("else")
  w:as("failure", "success")
  w:halt_if(node.children[1], "not %s and l[%d] == 1", fresh, node.slot)
  w:line("end")
end

ticks["if"] = function(w, node, fresh)
  w:test(node.condition)
  w:line('if s == "success" then')
  w:tick(node.children[1], fresh)
  w:line("else")
  w:halt_if(node.children[1], "not %s", fresh)
  w:line("end")
end

-- The stored order is written out. Under hints, the general behaviour goes through the children.
local function in_stored_order(write, go_on)
  return function(w, node, fresh)
    if node.hinted then
      w:line("if l.swayed then s = behaviours.%s(l, %s, %s, run) else", node.op, w:constant(node), fresh)
    end
    write(w, node, fresh, go_on)
    if node.hinted then w:line("end") end
  end
end

local function series(w, node, fresh, go_on)
  local i, starts, slot, stepwise = w:name("i"), w:name("f"), node.slot, node.tree.stepwise
  w:line("local %s, %s = 1, true", i, starts)
  w:line("if not %s then %s, %s = l[%d], false end", fresh, i, starts, slot)
  if stepwise then w:line("if %s < 0 then %s, %s = -%s, true end", i, i, starts, i) end
  for k, child in ipairs(node.children) do
    w:line("if %s == %d then", i, k)
    w:tick(child, starts)
    w:line("if s ~= %q then l[%d] = %d", go_on, slot, k)
    if node.children[k + 1] and stepwise then
      w:line('else l[%d], s = %d, "running"', slot, -k - 1)
    elseif node.children[k + 1] then
      w:line("else %s, %s = %d, true", i, starts, k + 1)
    end
    w:line("end end")
  end
end

local function reactive(w, node, fresh, go_on)
  local former, starts = w:name("i"), w:name("f")
  w:line("local %s = %s and 0 or l[%d]", former, fresh, node.slot)
  w:line("s = %q", go_on)
  for k, child in ipairs(node.children) do
    w:line("if s == %q then local %s = %s ~= %d", go_on, starts, former, k)
    w:tick(child, starts)
    w:line("if not %s then %s = 0 end l[%d] = %d end", starts, former, node.slot, k)
  end
  for k, child in ipairs(node.children) do w:halt_if(child, "%s == %d", former, k) end
end

ticks.sequence, ticks.selector = in_stored_order(series, "success"), in_stored_order(series, "failure")
ticks.reactive_sequence = in_stored_order(reactive, "success")
ticks.reactive_selector = in_stored_order(reactive, "failure")

local function count(w, result, word, needed)
  w:line("l[%d] = l[%d] + 1 if l[%d] >= %d then %s = s end", word, word, word, needed, result)
end

function ticks.parallel(w, node, fresh)
  local result, slot = w:name("r"), node.slot
  local successes, failures = composites.thresholds(node, node.args)
  w:line('local %s = "running" if %s then', result, fresh)
  for word = slot, slot + 1 + #node.children do w:line("l[%d] = 0", word) end
  w:line("end")
  for k, child in ipairs(node.children) do
    local word = slot + 1 + k
    w:line('if %s == "running" and (%s or l[%d] == 1) or %s and %s == "success" then',
      result, fresh, word, fresh, result)
    w:tick(child, fresh)
    w:line('if s == "running" then l[%d] = 1 else l[%d] = 0', word, word)
    w:line('if s == "error" then %s = s elseif %s == "running" then if s == "success" then', result, result)
    count(w, result, slot, successes)
    w:line("else")
    count(w, result, slot + 1, failures)
    w:line("end end end end")
  end
  w:line('s = %s if s ~= "running" then', result)
  write_halt(w, node)
  w:line("end")
end

---Returns the source of a chunk that makes the node's function, and its table K; or nil if it has no writer.
return function(node)
  local w = setmetatable({ lines = {}, constants = {}, nodes = 0, depth = 0 }, Writer)
  w:line("local K, pcall, run, test, simple, behaviours, misfire, halt, halt_action, hold = ...")
  w:line("return function(l, fresh) local a, s = l.agent local A, C = a.world.actions, a.world.conditions")
  if node.sources or not w:inline(ticks[node.op], node, "fresh") then return nil end
  w:line("return s end")
  return table.concat(w.lines, "\n"), w.constants
end
