-- What the clients that have been greeted share: the world's news, its frames, and the hold on its agents.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local breakpoints = require(here .. "link_breakpoints")
local frames = require(here .. "frames")
local FrameWriter = require(here .. "link_frame")
local json = require(here .. "json")
local Loans = require(here .. "link_loans")
local requests = require(here .. "link_requests")
local Roster = require(here .. "link_roster")
local Trees = require(here .. "link_trees")
local value = require(here .. "value")

local LONGEST_FRAME = 16 * 1048576

local PROTOCOL = 1

---"holder" is the client that paused the agents, who may still run until the world has done "until_tick" ticks.
---"watched" has, for each agent that any client watches, the levels of its previous frame.
local Session = {}
Session.__index = Session

function Session.new(world, name, files)
  local session = setmetatable({
    world = world, name = name, trees = Trees.new(world, files), loans = Loans.new(), writer = FrameWriter.new(),
    clients = {}, watched = {}, until_tick = 0,
  }, Session)
  function session.tap(agent, frame)
    local ok, thrown = pcall(session.take_frame, session, agent, frame)
    if ok then return end
    for _, client in ipairs(session.clients) do client.fault = client.watching[agent] and thrown or client.fault end
  end
  return session
end

function Session:tell_trees()
  if not self.trees:have_changed() then return end
  for _, client in ipairs(self.clients) do client.outbox:tell(self.trees:line()) end
end

function Session:tell_changes()
  self:tell_trees()
  for _, client in ipairs(self.clients) do client.roster:update() end
end

function Session:state_for(client)
  return { type = "state", tick = self.world.count, paused = self.holder and true, hit = client.hit }
end

function Session:tell_state()
  self:tell_changes()
  for _, client in ipairs(self.clients) do
    client.outbox:tell(self:state_for(client))
    client.hit = nil
  end
  self.told_tick = self.world.count
end

---Tells of what the game has done since the last poll: a swap, or a tick that ends in a hold.
function Session:catch_up()
  self:tell_trees()
  if self.holder and self.told_tick ~= self.world.count then self:tell_state() end
end

---Holds the agents for a client, after that many ticks. With no client it lets them go.
function Session:hold(client, steps)
  self.holder, self.until_tick, self.told_tick = client, self.world.count + steps, self.world.count
end

function Session:steps_left() return self.holder and math.max(self.until_tick - self.world.count, 0) or 0 end

function Session:may_tick() return not self.holder or self.world.count < self.until_tick end

function Session:take_frame(agent, frame)
  self:tell_trees() -- The game may have swapped since the poll.
  local line
  for _, client in ipairs(self.clients) do
    if client.watching[agent] then
      local has_room = client.outbox:has_room()
      line = line or has_room and self.writer:line(frame)
      if has_room and #line <= LONGEST_FRAME then
        client.outbox:add_frame(line)
      else
        client.outbox:drop_frame(frame)
      end
      if client.breakpoints and not client.hit then
        client.hit = breakpoints.hit(client.breakpoints, self.world.loaded, frame, self.watched[agent])
        if client.hit then self.holder, self.until_tick, self.told_tick = client, 0, nil end
      end
    end
  end
  self.watched[agent] = frame.levels
end

function Session:watch(client, agents)
  client.watching = {}
  for _, agent in ipairs(agents) do
    client.watching[agent] = true
    self.watched[agent] = self.watched[agent] or breakpoints.levels_now(agent)
    frames.listen(agent, "tap", self.tap)
  end
  for agent in each(self.watched) do
    local wanted = false
    for _, other in ipairs(self.clients) do wanted = wanted or other.watching[agent] end
    if not wanted then
      self.watched[agent] = nil
      frames.listen(agent, "tap", nil)
    end
  end
end

function Session:greet(client)
  local outbox = client.outbox
  self:tell_trees()
  client.roster, client.watching = Roster.new(self.world, outbox), {}
  value.append(self.clients, client)
  outbox:tell({ type = "hello", protocol = PROTOCOL, name = self.name, runtime = "lua" })
  outbox:tell(self.trees:library())
  outbox:tell(self.trees:line())
  client.roster:update()
  outbox:tell(self:state_for(client))
end

function Session:carry_out(client, request)
  local handler, ok, message = requests[request.type], false
  if handler then
    ok, message = pcall(handler, self, client, request)
  else
    message = value.say("the game knows no request %q; update its runtime", request.type:sub(1, 100))
  end
  self:catch_up()
  if (request.id or 0) > 0 then
    local refusal = not ok and ',"error":' .. json.encode(tostring(message)) or ""
    client.outbox:tell(('{"type":"reply","id":%.0f'):format(request.id) .. refusal .. "}\n", "reply")
  end
end

---Undoes all that a client had going.
function Session:dismiss(client)
  local place, held = value.index_of(self.clients, client), self.holder == client
  if not place then return end
  value.remove(self.clients, place)
  if held then self:hold(nil, 0) end
  self.loans:undo(client)
  self:watch(client, {})
  if held then self:tell_state() end
end

return Session
