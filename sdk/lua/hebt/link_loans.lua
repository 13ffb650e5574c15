-- What clients force and hint for as long as they are connected.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local json = require(here .. "json")
local value = require(here .. "value")

local MAX_FORCED = 1000

---"rules" has each client's forced calls by their spelling, and "hints" each agent's lent hints by name.
local Loans = {}
Loans.__index = Loans

-- An agent that has left its world must not be kept here.
local function by_agent() return setmetatable({}, { __mode = "k" }) end

function Loans.new() return setmetatable({ rules = {}, hints = by_agent() }, Loans) end

local function set_force(agent, rule, result)
  local forced = {}
  for _, force in ipairs(agent.forced or {}) do
    if force.rule ~= rule then value.append(forced, force) end
  end
  if result then value.append(forced, { rule = rule, result = result }) end
  agent.forced, rule.agents[agent] = value.unless_empty(forced) or false, result
end

---Forces a call's result, or with none ends that. It returns a message if it refuses.
function Loans:force(client, agents, kind, name, args, result)
  local rules, key = self.rules[client] or { count = 0, by_key = {} }, json.encode({ kind, name, args })
  local rule = rules.by_key[key]
  if not rule then
    if not result then return nil end
    if rules.count >= MAX_FORCED then return value.say("at most %s results can be forced; end some", MAX_FORCED) end
    rule = { kind = kind, name = name, args = args, agents = by_agent() }
    rules.by_key[key], rules.count, self.rules[client] = rule, rules.count + 1, rules
  end
  for _, agent in ipairs(agents) do set_force(agent, rule, result) end
  if next(rule.agents) == nil then rules.by_key[key], rules.count = nil, rules.count - 1 end
  return nil
end

---Gives the debugger's hint. Unless it is kept, the state from before any loan comes back with the client's end.
function Loans:hint(client, agent, name, state, keep)
  local lent = self.hints[agent] or {}
  local was = lent[name] and lent[name].was or agent:hint(name, "debugger")
  lent[name], self.hints[agent] = not keep and { client = client, was = was } or nil, lent
  agent:set_hint(name, state, "debugger")
end

function Loans:undo(client)
  for _, rule in each(self.rules[client] and self.rules[client].by_key or {}) do
    for agent in each(rule.agents) do set_force(agent, rule, nil) end
  end
  self.rules[client] = nil
  for agent, lent in each(self.hints) do
    for name, loan in each(lent) do
      if loan.client == client then
        lent[name] = nil
        agent:set_hint(name, loan.was, "debugger")
      end
    end
  end
end

return Loans
