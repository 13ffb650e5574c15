-- Writes the line for a frame. It means what json.encode would write, and is many times faster,
-- as most of an agent's events are spelt as they were in an earlier tick.
local here = (...):match("^(.*[./])") or ""
local json = require(here .. "json")

local MOST_KEPT, LONGEST_KEPT = 20000, 100
local KINDS = { start = 0, result = 1, condition = 2, action = 3, order = 4 }
local STATUSES = { running = 1, success = 2, failure = 3, error = 4 }

local Writer = {}
Writer.__index = Writer

function Writer.new() return setmetatable({ events = {}, values = {}, kept = 0 }, Writer) end

function Writer:keep(cache, key, text)
  cache[key], self.kept = text, self.kept + 1
  return text
end

function Writer:value(v)
  local text = self.values[v]
  if text then return text end
  text = json.encode(v)
  -- As keys, NaN is none and the two zeros are one.
  if type(v) == "number" and (v ~= v or v == 0) or #text > LONGEST_KEPT then return text end
  return self:keep(self.values, v, text)
end

-- The common events are told apart by one number, which is exact in a double.
function Writer:event(e)
  local kind, level, tree, at, count = KINDS[e.kind], e.level or 0, e.table or 0, e.at or 0, e.count or 0
  if not kind or level >= 8 or tree >= 1024 or at >= 256 or count >= 32 then return json.encode(e) end
  local key = (((((at * 32.0 + count) * 1024 + tree) * 8 + level) * 5 + kind) * 5 + (STATUSES[e.status] or 0))
    * 1000003 + e.node
  return self.events[key] or self:keep(self.events, key, json.encode(e))
end

function Writer:list(key, list, write)
  if not list then return "" end
  local parts = {}
  for i = 1, #list do parts[i] = write(self, list[i]) end
  return key .. table.concat(parts, ",") .. "]"
end

function Writer:field(key, v) return v ~= nil and key .. self:value(v) or "" end

function Writer:hint(h)
  return '{"name":' .. self:value(h.name) .. ',"state":"' .. h.state .. '"' .. self:field(',"source":', h.source)
    .. self:field(',"tree":', h.tree) .. self:field(',"to":', h.to) .. self:field(',"was":', h.was)
    .. (',"node":%d,"level":%d,"agent":%d}'):format(h.node, h.level, h.agent)
end

function Writer:index(i) return i == 0 and "0" or self:value(i) end

function Writer:level(l)
  return '{"tree":' .. self:value(l.tree) .. ',"table":' .. self:index(l.table) .. ',"status":"' .. l.status
    .. (l.ticked and '","ticked":true' or '"') .. (l.restarted and ',"restarted":true' or "")
    .. (l.held and ',"held":true' or "") .. self:list(',"hints":[', l.hints, Writer.hint)
    .. self:list(',"changes":[', l.changes, Writer.hint) .. self:list(',"sending":[', l.sending, Writer.hint)
    .. self:list(',"running":[', l.running, Writer.index) .. "}"
end

function Writer:entry(e) return '{"key":' .. self:value(e.key) .. ',"value":' .. self:value(e.value) .. "}" end

function Writer:line(f)
  if self.kept > MOST_KEPT then self.events, self.values, self.kept = {}, {}, 0 end
  return ('{"type":"frame","frame":{"tick":%.0f,"time":%.0f,"agent":%.0f,"name":'):format(f.tick, f.time, f.agent)
    .. self:value(f.name) .. ',"status":"' .. f.status .. '"' .. self:field(',"preset":', f.preset)
    .. self:field(',"removed":', f.removed) .. self:field(',"earlier":', f.earlier)
    .. self:list(',"levels":[', f.levels, Writer.level) .. self:list(',"outside":[', f.outside, Writer.hint)
    .. self:list(',"blackboard":[', f.blackboard, Writer.entry) .. self:list(',"events":[', f.events, Writer.event)
    .. self:list(',"values":[', f.values, Writer.value) .. "}}\n"
end

return Writer
