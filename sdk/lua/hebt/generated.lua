-- Ticks an unwatched agent through generated code, which is made when a node is first ticked.
local here = (...):match("^(.*[./])") or ""
local calls = require(here .. "calls")
local conditions = require(here .. "conditions")
local emit = require(here .. "emit")
local halt = require(here .. "halt")
local hints = require(here .. "hints")
local walk = require(here .. "walk")

local compile = loadstring or load -- luacheck: read globals loadstring

local run

local function generate(node)
  local source, constants = emit(node)
  if not source then return false end
  -- A sandbox may lack the function, or have one that refuses.
  local ok, chunk = pcall(compile, source, "=(hebt)")
  return ok and type(chunk) == "function" and chunk(constants, pcall, run, conditions.test, conditions.simple,
    walk.behaviours, calls.misfire, halt.node, calls.halt, hints.hold)
end

---Does what walk.tick does, and records nothing.
function run(level, node, fresh)
  if node.code == nil then node.code = generate(node) end
  if node.code then return node.code(level, fresh) end
  if node.sources and not calls.resolve(level, node) then return halt.finish(level, node, fresh, "error") end
  return walk.behaviours[node.op](level, node, fresh, run)
end

return { tick = run }
