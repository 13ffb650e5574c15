-- What one client knows of the agents, and the notices that bring it up to date.
local here = (...):match("^(.*[./])") or ""
local value = require(here .. "value")

local MOST_IN_A_NOTICE = 1000

local Roster = {}
Roster.__index = Roster

function Roster.new(world, outbox)
  return setmetatable({ world = world, outbox = outbox, entries = {}, known = {} }, Roster)
end

local function describe(agent)
  return {
    id = agent.id, name = tostring(agent.name), stack = agent:stack(), status = agent.result,
    error = agent.result == "error" and agent.fault and agent.fault.message or nil,
  }
end

local function note(entry, changed)
  local agent = entry.agent
  entry.name, entry.status, entry.fault, entry.restacked = agent.name, agent.result, agent.fault, agent.restacked
  value.append(changed, describe(agent))
end

function Roster:tell(key, list)
  for first = 1, #list, MOST_IN_A_NOTICE do
    local part = {}
    for i = first, math.min(#list, first + MOST_IN_A_NOTICE - 1) do part[i - first + 1] = list[i] end
    self.outbox:tell({ type = "agents", [key] = part })
  end
end

function Roster:update()
  local entries, known, changed, gone, kept = self.entries, self.known, {}, {}, 0
  for i = 1, #entries do
    local entry = entries[i]
    local agent = entry.agent
    entries[i] = nil
    if agent.removed then
      known[agent] = nil
      value.append(gone, agent.id)
    else
      kept = kept + 1
      entries[kept] = entry
      if entry.restacked ~= agent.restacked or entry.status ~= agent.result or entry.fault ~= agent.fault
        or entry.name ~= agent.name then
        note(entry, changed)
      end
    end
  end
  local made = self.world.made
  for i = 1, #made do
    if not known[made[i]] and not made[i].removed then
      kept, known[made[i]] = kept + 1, true
      entries[kept] = { agent = made[i] }
      note(entries[kept], changed)
    end
  end
  self:tell("gone", gone) -- First, since a restored agent may have the id of one that has left.
  self:tell("changed", changed)
end

return Roster
