-- The lines that wait for one client. It never waits for the socket, and what it holds is bounded.
local here = (...):match("^(.*[./])") or ""
local json = require(here .. "json")
local value = require(here .. "value")

local MB = 1048576
local MOST = { frame = 4 * MB, reply = MB, notice = 72 * MB } -- The last has room for the longest line.
local BATCH, MOST_IN_A_POLL = 65536, MB

---"due" says that its lines should go now, and "overrun" that the client must be dropped.
local Outbox = {}
Outbox.__index = Outbox

function Outbox.new(socket)
  return setmetatable({
    socket = socket, lines = {}, kinds = {}, first = 1, last = 0, sending = "", sent = 0, gaps = {},
    sizes = { frame = 0, reply = 0, notice = 0 }, due = false,
  }, Outbox)
end

function Outbox:queue(kind, line)
  if kind ~= "frame" and self.sizes[kind] > MOST[kind] then
    self.overrun = true
    return
  end
  self.last = self.last + 1
  self.lines[self.last], self.kinds[self.last], self.sizes[kind] = line, kind, self.sizes[kind] + #line
end

---Tells of the frames that were let go.
function Outbox:close_gaps()
  if not self.gaps[1] then return end
  for _, gap in ipairs(self.gaps) do self:queue("notice", json.encode(gap) .. "\n") end
  self.gaps = {}
end

---Sends a message, or its line, after the frames that wait.
---@param kind? "reply"
function Outbox:tell(message, kind)
  self:close_gaps()
  self:queue(kind or "notice", type(message) == "string" and message or json.encode(message) .. "\n")
  self.due = true
end

---Once frames are let go, half the room must be free again, so that gaps are few and long.
function Outbox:has_room() return self.sizes.frame < MOST.frame / (self.gaps[1] and 2 or 1) end

function Outbox:is_behind() return not self:has_room() or self.sizes.notice > MB end

function Outbox:add_frame(line)
  self:close_gaps()
  self:queue("frame", line)
  if self.sizes.frame > MOST_IN_A_POLL then self.due = true end
end

function Outbox:drop_frame(frame)
  for _, gap in ipairs(self.gaps) do
    if gap.agent == frame.agent then
      gap.to = frame.tick
      return
    end
  end
  value.append(self.gaps, { type = "gap", agent = frame.agent, from = frame.tick, to = frame.tick })
end

function Outbox:take_batch()
  local batch, count, size = {}, 0, 0
  while self.first <= self.last and size < BATCH do
    local line, kind = self.lines[self.first], self.kinds[self.first]
    self.lines[self.first], self.kinds[self.first], self.first = nil, nil, self.first + 1
    count, size, self.sizes[kind] = count + 1, size + #line, self.sizes[kind] - #line
    batch[count] = line
  end
  if self.first > self.last then self.first, self.last = 1, 0 end
  self.sending, self.sent = count == 1 and batch[1] or table.concat(batch), 0
end

---Writes what is due, as far as the socket takes it. It reports false if the client is gone.
function Outbox:send()
  local room = MOST_IN_A_POLL
  while self.due and room > 0 do
    if self.sent == #self.sending then
      if self:has_room() then self:close_gaps() end
      self:take_batch()
    end
    self.due = self.sending ~= ""
    if not self.due then break end
    local reached, fault, partly = self.socket:send(self.sending, self.sent + 1,
      math.min(#self.sending, self.sent + room))
    if not reached then
      self.sent = math.floor(partly or self.sent)
      return fault == "timeout"
    end
    room, self.sent = room - (reached - self.sent), math.floor(reached)
  end
  return true
end

return Outbox
