-- Checks the script loader on scripts that no export wrote:  lua script_checks.lua FOLDER_OF_THE_ORIGINAL_SAMPLES

local hebt = require("hebt")
local script = require("hebt.script")

local function equal(got, want)
  if got ~= want then
    error(("got  %s\nwant %s"):format(tostring(got), tostring(want)), 2)
  end
end

local function sample(name)
  local file = assert(io.open(arg[1] .. "/" .. name, "rb"))
  local text = file:read("*a")
  file:close()
  return text
end

local function behaviour(inside)
  return "startBehaviour()\n" .. inside .. "\nendBehaviour()\n"
end

local function sentry_does(program, stack, argument)
  local did = {}
  local function action(name)
    return function(_, args)
      did[#did + 1] = name .. (args[argument] or "")
      return "success"
    end
  end
  local world = assert(hebt.new_world(program, {
    actions = { FaceEnemy = action("face"), Burst = action("burst "), Idle = action("idle") },
    conditions = { Alive = function() return true end, Stunned = function() return false end },
  }))
  assert(world:new_agent("sentry", stack))
  for _ = 1, 3 do
    world:tick(0.1)
    did[#did + 1] = "/"
  end
  return table.concat(did)
end

do -- The original's scripts run stepwise, under the caller's names.
  local sentry = sample("sentry.lua")
  equal(sentry_does(assert(hebt.load_script(sentry, "ai/sentry.lua")), "sentry", "arg1"), "face/burst 5/face/")
  local program = assert(hebt.load_script({
    { source = "\239\187\191" .. sentry:gsub("\n", "\r\n"), name = "base", pace = "eager" },
    { source = sample("hold_fire.lua"), name = "hold_fire", over = "base" },
  }, { actions = { { name = "Burst", params = { { name = "rounds", type = "int" } } } } }))
  equal(sentry_does(program, "base", "rounds"), ("faceburst 5/"):rep(3))
  equal(sentry_does(program, { "base", "hold_fire" }, "rounds"), "face/face/face/")
end

local function refused(source, message)
  local bundle, fault = script.read(source, "s.lua")
  equal(bundle, nil)
  equal(fault:sub(1, #message), message)
end

for inside, message in pairs({
  ["os.exit()"] = 's.lua:2: "os.exit()" is not allowed',
  ["print( 1 )"] = "s.lua:2: print is no tree-building call",
  ["load( 'return 1' )"] = "s.lua:2: load is no tree-building call",
  ["tree{ name = 'x' }"] = "s.lua:2: tree is no tree-building call",
  ["leaked = 1"] = 's.lua:2: "leaked = 1" is not allowed',
  ["while true do end"] = 's.lua:2: "while true do end" is not allowed',
  ["while (true) do end"] = "s.lua:2: ",
  ["::again:: goto again"] = 's.lua:2: "::again',
  ["addWait( function() end )"] = 's.lua:2: "function',
  ["addWait( _G )"] = 's.lua:2: "_G )" is not allowed',
  ["addSet( 'k', ('x'):rep(9) )"] = "s.lua:2: \"('x'):rep",
  ["addSet( 'k', 'x' .. 'y' )"] = 's.lua:2: "..',
  ["addSucceed():rep()"] = 's.lua:2: ":rep()" is not allowed',
  ["addSucceed() --\ros.exit()"] = 's.lua:2: "os.exit()" is not allowed',
  ["addWait( 1LL )"] = 's.lua:2: "1LL )" is not allowed',
  ["addWait( a = 1 )"] = "s.lua:2: ",
  ["addWait(" .. ("{"):rep(1000)] = "s.lua:2: its tables are nested too deeply",
  ["addSet( 'k )"] = "s.lua:2: a text lacks its closing quote",
  ["addWait( 1, 2, 3 )"] = "s.lua:2: the call has too many arguments",
  ["addWait( { param = 'x' } )"] = 's.lua:2: no parameter "x" is declared',
  ["addWait( {} )"] = "s.lua:2: a table as an argument must be",
  ["addSucceed()\n\naddFail()"] = "s.lua:4: the behaviour of line 1 cannot take another node",
  ["startSequence()\naddFail()"] = "s.lua:4: endBehaviour() cannot end the sequence of line 2",
  ["startSequence()\nendNode()"] = "s.lua:3: the sequence of line 2 needs a node",
  ["startIf()\naddFail()"] = "s.lua:3: the if of line 2 needs a condition",
  ["addAliveCondition()"] = "s.lua:2: a condition must come",
  ["startBranch()"] = "s.lua:2: a branch must stand",
  ["startRetry()"] = 's.lua:2: this runtime has no composite or decorator "Retry"',
  ["addHint( 'A', 'Negative' )"] = "s.lua: the script sends hints",
  ["--@ later{}"] = 's.lua:2: this runtime knows no remark "later"',
  ["--@ node{ type = 'fail', lines = 1e9 }"] = "s.lua:2: the script is cut short",
  ["addFail()\n--@ ids{ 'a', 'b' }"] = "s.lua:4: the script has 1 nodes and 2 ids",
  [("startInvert()\n"):rep(600)] = "s.lua:502: nodes are nested more than 500 deep",
}) do
  refused(behaviour(inside), message)
end
refused(string.dump(equal), "s.lua: it is compiled Lua")
refused("", "s.lua:1: the script has no startBehaviour()")
refused(behaviour("addFail()"):rep(2), "s.lua:4: a script holds one behaviour")
refused(nil, "script 1: its source must be a text")
equal(select(2, script.read(behaviour("addFail()"))):match("does not name"), "does not name")

do -- What the loader refuses still leads to the line.
  local program, fault = hebt.load_script(behaviour("addWait( 'soon' )"), "s.lua")
  equal(program, nil)
  equal(fault:match("line 2"), "line 2")
end

do -- A script that is cut anywhere is refused.
  local sentry = sample("sentry.lua"):gsub("%s+$", "")
  for length = 0, #sentry - 1 do
    refused(sentry:sub(1, length), "s.lua:")
  end
end

do -- LuaJIT takes at most 65,536 constants in a chunk.
  local calls = {}
  for i = 1, 33000 do
    calls[i] = ("addSet('k%d','v%d')"):format(i, i)
  end
  local bundle = assert(script.read(behaviour("startSequence()" .. table.concat(calls, "\n") .. "endNode()"), "big"))
  equal(bundle.trees[1].root.children[33000].with.value, "v33000")
end

print("passed")
