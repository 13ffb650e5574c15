-- Small bundles, and a game that logs what it is asked to do.
local each = require("lua.hebt.each")
local hebt = require("lua.hebt")

local fixture = { hebt = hebt }

function fixture.equal(got, wanted)
  got, wanted = hebt.json.encode(got), hebt.json.encode(wanted)
  if got ~= wanted then error("got " .. got .. ", wanted " .. wanted, 2) end
end

---Checks that a call gave nil and a message with those words.
function fixture.refused(words, result, message)
  if result ~= nil or not tostring(message):find(words, 1, true) then
    error(("got %s, %s; wanted a refusal with: %s"):format(tostring(result), tostring(message), words), 2)
  end
end

---Makes a node of { type, child, ..., key = value }.
function fixture.node(short)
  if type(short) == "string" then return { type = short } end
  local node = { type = short[1], children = {} }
  for key, v in each(short) do
    if type(key) == "string" then node[key] = key == "condition" and fixture.node(v) or v end
  end
  for i = 2, #short do node.children[i - 1] = fixture.node(short[i]) end
  return node
end

---Makes a bundle with the tree "base", and the tree "mood" over it, which holds the hint B unless it is given.
function fixture.bundle(base, mood)
  return {
    format = "hebt-bundle", version = 1,
    actions = {
      { name = "Walk", params = { { name = "steps", type = "int", default = 3 } } }, { name = "Idle" }, { name = "Do" },
    },
    conditions = { { name = "Ask" } },
    trees = {
      { name = "base", hints = { "B" }, root = fixture.node(base) },
      { name = "mood", over = { "base" }, root = fixture.node(mood or { "hold_hint", with = { name = "B" } }) },
    },
    presets = { { name = "moody", stack = { "base", "mood" }, hints = { B = "negative" } } },
  }
end

---Returns a game whose Do and Ask call its fields "act" and "ask", and whose Idle is halted through "halt".
function fixture.game(bundle, options)
  local game = { log = {}, act = function() return "success" end, ask = function() return true end }
  local function note(text) game.log[#game.log + 1] = text end
  game.bindings = {
    conditions = { Ask = function(agent) return game.ask(agent) end },
    actions = {
      Do = function(agent) return game.act(agent) end,
      Idle = {
        tick = function() return "running" end,
        halt = function(agent)
          note("halt Idle")
          if game.halt then game.halt(agent) end
        end,
      },
      Walk = {
        start = function(_, args, state)
          assert(next(state) == nil, "the state is not empty")
          state.left = args.steps
          note("start")
        end,
        tick = function(_, _, state)
          state.left = state.left - 1
          note("left " .. state.left)
          return state.left > 0 and "running" or "success"
        end,
        halt = function(_, args) note("halt Walk " .. args.steps) end,
      },
    },
  }
  game.world = assert(hebt.new_world(assert(hebt.load(bundle, options)), game.bindings, 7))

  function game.agent(stack) return assert(game.world:new_agent("ann", stack or "base")) end

  ---Ticks, and returns what was logged since the last time.
  function game.tick(times)
    for _ = 1, times or 1 do game.world:tick(0.1) end
    local log = table.concat(game.log, ", ")
    game.log = {}
    return log
  end

  return game
end

return fixture
