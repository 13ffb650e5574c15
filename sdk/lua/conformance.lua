-- Plays a scenario's plan through the Lua runtime, and prints what hebt sim --json prints.
--
--   lua conformance.lua PLAN.json [--frames] [--restore]
--
-- --frames prints each frame instead. --restore saves and restores every agent after every tick.
-- An unwatched twin, which runs the generated code that a game does, must do the same in every tick.
local folder = arg[0]:match("^(.*[/\\])") or "./"
package.path = folder .. "?.lua;" .. folder .. "?/init.lua;" .. package.path
local hebt = require("hebt")
local each = require("hebt.each")
local append = require("hebt.value").append
local json = hebt.json

local MODULUS = 2147483647

local function must(result, message)
  if result == nil then
    io.stderr:write("conformance.lua: ", message, "\n")
    os.exit(1)
  end
  return result
end

local function without_nulls(object)
  for key, v in each(object) do
    if v == json.null and type(key) == "string" then
      object[key] = nil
    elseif type(v) == "table" then
      without_nulls(v)
    end
  end
  return object
end

local path, options = nil, {}
for _, word in ipairs(arg) do
  if word == "--frames" or word == "--restore" then options[word:sub(3)] = true else path = word end
end
local file = must(io.open(must(path, "usage: conformance.lua PLAN.json [--frames] [--restore]"), "rb"))
local plan = must(json.decode(file:read("*a")))
file:close()
local program = must(hebt.load(plan.bundle))
without_nulls(plan)

local function plain(v)
  if type(v) ~= "table" then return v end
  return ({ ["+Inf"] = math.huge, ["-Inf"] = -math.huge, NaN = 0 / 0 })[v.number]
end

-- Answers are kept by name, and then by their arguments.
local function learn_answers(known, told)
  for _, answer in ipairs(told or {}) do
    answer.args = answer.args or {}
    known[answer.name] = known[answer.name] or {}
    append(known[answer.name], answer)
  end
end

-- Returns the latest of the answers with the most arguments that fit.
local function answer_to(known, signature, args)
  local best
  for _, answer in ipairs(known[signature.name] or {}) do
    local fits = #answer.args <= #signature.params and (not best or #answer.args >= #best.args)
    for i, v in ipairs(answer.args) do fits = fits and plain(v) == args[signature.params[i].name] end
    if fits then best = answer end
  end
  return best
end

local function learn(agent, changes)
  learn_answers(agent.data.conditions, changes.conditions)
  learn_answers(agent.data.actions, changes.actions)
  for _, entry in ipairs(changes.blackboard or {}) do must(agent:set(entry.key, plain(entry.value))) end
end

local function apply(agent, changes)
  learn(agent, changes)
  -- A hint that no tree of the bundle exposes does nothing.
  for _, hint in ipairs(changes.hints or {}) do agent:set_hint(hint.name, hint.state) end
  if (changes.preset or "") ~= "" then must(agent:set_preset(changes.preset)) end
  if changes.stack and changes.stack[1] then
    must(agent:set_stack(changes.stack))
  elseif changes.stack then
    must(agent:clear())
  end
end

local function stand_in(signature)
  local function log(agent, what) append(agent.data.log, signature.name .. ":" .. what) end
  return {
    start = function(agent, args, state)
      local actor = agent.data
      local answer = answer_to(actor.actions, signature, args) or {}
      state.left, state.result, state.after = answer.ticks or 1, answer.result or "success", answer["then"]
      if (answer.chance or -1) < 0 then return end
      actor.luck = actor.luck * 48271 % MODULUS
      if actor.luck / MODULUS < answer.chance then
        state.result = "success"
      elseif state.result == "success" then
        state.result = "failure"
      end
    end,
    tick = function(agent, _, state)
      state.left = state.left - 1
      local status = state.left > 0 and "running" or state.result
      if status == "success" and state.after then learn(agent, state.after) end
      log(agent, status)
      return status
    end,
    halt = function(agent) log(agent, "halted") end,
  }
end

local bindings = { actions = {}, conditions = {} }
for _, signature in ipairs(program:actions()) do bindings.actions[signature.name] = stand_in(signature) end
for _, signature in ipairs(program:conditions()) do
  bindings.conditions[signature.name] = function(agent, args)
    local answer = answer_to(agent.data.conditions, signature, args)
    return answer and answer.value
  end
end

local function trace_line(frame, actions)
  local levels = {}
  for i, level in ipairs(frame.levels) do
    local hints = {}
    for j, hint in ipairs(level.hints or {}) do hints[j] = json.encode(hint.name) .. ":" .. json.encode(hint.state) end
    levels[i] = "{" .. table.concat(hints, ",") .. "}"
  end
  return ('{"tick":%s,"agent":%s,"status":%s,"hints":[%s],"actions":%s}'):format(
    json.encode(frame.tick), json.encode(frame.name), json.encode(frame.status), table.concat(levels, ","), actions)
end

-- A run is a world, and its agents in the plan's order.
local function new_run(watcher)
  local run = { world = must(hebt.new_world(program, bindings, plan.seed)), agents = {}, watcher = watcher }
  local luck, by_name = 1 + math.fmod(plan.seed or 0, MODULUS - 1), {}
  for i, given in ipairs(plan.agents) do
    luck = luck * 69621 % MODULUS
    local actor = { conditions = {}, actions = {}, log = {}, luck = luck }
    local agent = must(run.world:new_agent(given.name, given.stack, actor))
    agent:watch(watcher)
    for _, changes in ipairs(given.changes or {}) do apply(agent, changes) end
    run.agents[i], by_name[given.name] = agent, by_name[given.name] or agent
  end
  for i, given in ipairs(plan.agents) do
    for _, name in ipairs(given.commands or {}) do must(by_name[name]:set_commander(run.agents[i])) end
  end
  return run
end

local function restore(run)
  local world, successors = must(hebt.new_world(program, bindings)), {}
  must(world:restore_clock(must(run.world:save_clock())))
  for i, agent in ipairs(run.agents) do
    run.agents[i] = must(world:restore_agent(must(agent:save()), agent.data))
    run.agents[i]:watch(run.watcher)
    successors[agent] = run.agents[i]
  end
  for agent, successor in each(successors) do must(successor:set_commander(successors[agent:commander()])) end
  run.world = world
end

local function step(run)
  for _, moment in ipairs(plan.timeline or {}) do
    if (moment.tick or 0) == run.world:ticks() then
      for _, agent in ipairs(run.agents) do
        if (moment.agent or "") == "" or moment.agent == agent.name then apply(agent, moment.changes or {}) end
      end
    end
  end
  run.world:tick(plan.dt)
  if options.restore then restore(run) end
end

local function is_done(run)
  if (plan.ticks or 0) > 0 then return run.world:ticks() >= plan.ticks end
  for _, agent in ipairs(run.agents) do
    if agent:status() == "running" then return false end
  end
  return true
end

local function outcome(agent)
  return json.encode({ agent:status(), agent.data.log, agent:blackboard(), tostring(agent:error()) })
end

local frames = {}
local watched, unwatched = new_run(function(frame) append(frames, frame) end), new_run(nil)
while not is_done(watched) do
  step(watched)
  step(unwatched)
  for i, agent in ipairs(watched.agents) do
    local seen, unseen = outcome(agent), outcome(unwatched.agents[i])
    must(seen == unseen or nil, ("watching %s changes %s into %s"):format(agent.name, unseen, seen))
  end
  for _, frame in ipairs(frames) do
    local actor = watched.agents[frame.agent + 1].data
    io.write(options.frames and json.encode(frame) or trace_line(frame, json.encode(actor.log)), "\n")
    actor.log, unwatched.agents[frame.agent + 1].data.log = {}, {}
  end
  frames = {}
end
