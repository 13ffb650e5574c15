-- What each request does. A handler checks all before it changes anything, and throws a refusal.
local here = (...):match("^(.*[./])") or ""
local breakpoints = require(here .. "link_breakpoints")
local hints = require(here .. "hints")
local params = require(here .. "params")
local shape = require(here .. "shape")
local value = require(here .. "value")

local MAX_WATCHED, DEFAULT_RATE, MAX_RATE = 64, 10, 60

local function refuse(...) error(value.say(...), 0) end

local function must(result, message) return result or error(message, 0) end

-- The agents made are in order of id. One that has been removed may share its id with a restored one.
local function find_agent(world, id)
  local made, low, high = world.made, 1, #world.made + 1
  while low < high do
    local middle = math.floor((low + high) / 2)
    if made[middle].id < id then low = middle + 1 else high = middle end
  end
  while made[low] and made[low].id == id do
    if not made[low].removed then return made[low] end
    low = low + 1
  end
  return refuse("the game has no agent %s; it may have left", id)
end

local function agents_of(session, request)
  local agents, seen = {}, {}
  for _, id in ipairs(request.agents or {}) do
    if not seen[id] then seen[id] = value.append(agents, find_agent(session.world, id)) end
  end
  return agents
end

local function restacking(change)
  return function(session, _, request)
    local agents, stacks = agents_of(session, request), {}
    for i, agent in ipairs(agents) do
      stacks[i] = change(agent:stack(), agent, request)
      local ok, message = session.world.loaded:check_stack(stacks[i])
      if not ok then refuse("agent %q: %s", agent.name, message) end
    end
    for i, agent in ipairs(agents) do agent:set_stack(stacks[i]) end
    session:tell_changes()
  end
end

local requests = { ping = function() end }

requests.push = restacking(function(stack, _, request)
  value.append(stack, request.tree or "")
  return stack
end)

requests.pop = restacking(function(stack, agent)
  if not stack[2] then refuse("agent %q has no hint tree to pop", agent.name) end
  value.remove(stack)
  return stack
end)

requests.clear = restacking(function(stack) return { stack[1] } end)

function requests.load(session, _, request)
  local program = must(session.trees:read(request.revision, request.bundle))
  local stacks, agents = request.stacks or {}, {}
  for i, given in ipairs(stacks) do
    agents[i] = agents_of(session, given)
    must(program:check_stack(given.stack))
  end
  must(session.trees:swap(program))
  for i, given in ipairs(stacks) do
    for _, agent in ipairs(agents[i]) do agent:set_stack(given.stack) end
  end
  session:tell_changes()
end

function requests.hint(session, client, request)
  local agents, name, state = agents_of(session, request), request.name or "", request.state or ""
  if not hints.outside.debugger[state] then
    refuse("hint %q cannot be %q; use positive, neutral or negative", name, state)
  end
  if not session.world.loaded.is_hint[name] then refuse("no tree of the game exposes the hint %q", name) end
  for _, agent in ipairs(agents) do session.loans:hint(client, agent, name, state, request.keep) end
end

function requests.set(session, _, request)
  local agents, v = agents_of(session, request), request.value
  if (request.key or "") == "" then refuse("the request names no key of the blackboard") end
  if v ~= nil then v = shape.value(v, "value") end
  for _, agent in ipairs(agents) do agent:set(request.key, v) end
end

function requests.force(session, client, request)
  local agents, kind, name = agents_of(session, request), request.kind or "", request.name or ""
  local args, result = request.args or {}, request.result ~= "" and request.result or nil
  if kind ~= "action" and kind ~= "condition" then refuse("%q cannot be forced; use action or condition", kind) end
  if result and result ~= "success" and result ~= "failure" then
    refuse("%s %q cannot be forced to %q; use success or failure", kind, name, result)
  end
  if result and not session.trees:bound(kind)[name] then refuse("the game has no %s %q", kind, name) end
  if #args > params.MOST then refuse("a call has at most %s arguments", params.MOST) end
  for i, v in ipairs(args) do args[i] = shape.value(v, "args") end
  local message = session.loans:force(client, agents, kind, name, args, result)
  if message then error(message, 0) end
end

function requests.watch(session, client, request)
  local agents, rate = agents_of(session, request), request.rate ~= 0 and request.rate or DEFAULT_RATE
  if #agents > MAX_WATCHED then refuse("at most %s agents can be watched at once; choose fewer", MAX_WATCHED) end
  if rate < 1 or rate > MAX_RATE then refuse("the rate is %s; use 1 to %s", rate, MAX_RATE) end
  client.period = 1 / rate
  session:watch(client, agents)
end

function requests.breakpoints(_, client, request)
  client.breakpoints = must(breakpoints.read(request.breakpoints or {}))
end

function requests.pause(session, client)
  session:hold(client, 0)
  session:tell_state()
end

function requests.resume(session)
  session:hold(nil, 0)
  session:tell_state()
end

function requests.step(session, client) session:hold(client, session:steps_left() + 1) end

return requests
