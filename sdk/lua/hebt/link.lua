-- The game's end of the link: its sockets, and the turn that each client gets in a poll.
-- docs/link-protocol.md specifies what they say.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local Inbox = require(here .. "link_inbox")
local Outbox = require(here .. "link_outbox")
local Session = require(here .. "link_session")
local untraced = require(here .. "untraced")
local value = require(here .. "value")

local DEFAULT_ADDRESS = "127.0.0.1:16777"
local MAX_CLIENTS, MAX_HELLO_LINE, MAX_LINE = 8, 4096, 16777216
local STEPS_IN_A_POLL = 10000 -- See link_inbox.
-- In seconds. Of a longer time between two polls only LONGEST_WAIT counts, since the client is not to blame for it.
local MAX_SILENCE, LONGEST_WAIT, LONGEST_TURN, LINGER = 5, 0.5, 0.004, 1
local ROSTER_PERIOD = 0.15
-- Looking for a new client is all that an idle link costs. It is done after that time or that many polls.
local ACCEPT_PERIOD, ACCEPT_POLLS = 0.3, 20

---@class hebt.LinkOptions
---@field name? string what the editor calls the game
---@field address? string "HOST:PORT", and 127.0.0.1:16777 if left out; port 0 picks a free one
---@field token? string which clients must give; any address but loopback needs one
---@field libraries? table<string, string> the texts of the game's node libraries, by file name
---@field socket? table a module with LuaSocket's bind and gettime, in place of require("socket")

---Serves one world to the editor. It does nothing but in poll.
---@class hebt.Link
local Link = {}
Link.__index = Link

local function is_loopback(host) return host == "::1" or host:find("^127%.%d+%.%d+%.%d+$") ~= nil end

local function options_fault(options)
  if type(options) ~= "table" then return "the link's options must be a table" end
  for key, kind in each({ name = "string", address = "string", token = "string", libraries = "table" }) do
    if options[key] ~= nil and type(options[key]) ~= kind then
      return value.say("the link's option %q must be a %s", key, kind == "string" and "text" or kind)
    end
  end
  for name, text in each(options.libraries or {}) do
    if type(name) ~= "string" or type(text) ~= "string" then return "the link's libraries must map names to texts" end
  end
  return nil
end

local function open(options, token)
  local address = options.address ~= "" and options.address or DEFAULT_ADDRESS
  local host, port = address:match("^%[?(.-)%]?:(%d+)$")
  if not host or tonumber(port) > 65535 then
    error(value.say("the link's address %q will not do; use one like %s", address, DEFAULT_ADDRESS), 0)
  end
  host = host == "localhost" and "127.0.0.1" or host == "" and "0.0.0.0" or host
  if not token and not is_loopback(host) then
    error(value.say("the link needs a token to listen on %s, which other machines can reach", address), 0)
  end
  local found, socket = true, options.socket
  if not socket then found, socket = pcall(require, "socket") end
  if not found then error('the link needs LuaSocket; install it, or give its like as the option "socket"', 0) end
  local listener, message = socket.bind(host, tonumber(port))
  if not listener then
    error(value.say("the link cannot listen on %s: %s; choose another address or port", address, message), 0)
  end
  listener:settimeout(0)
  host, port = listener:getsockname()
  return {
    listener = listener, gettime = socket.gettime, polled = socket.gettime(), token = token, host = host,
    port = math.floor(tonumber(port)), now = 0, accept_at = 0, polls = 0, clients = {}, leaving = {},
  }
end

local function listen(world, options)
  if type(world) ~= "table" or not world.new_agent then return nil, "the link needs a world; make one first" end
  options = options or {}
  local fault = options_fault(options)
  if fault then return nil, fault end
  local ok, link = pcall(open, options, options.token ~= "" and options.token or nil)
  if not ok then return nil, tostring(link) end
  link.session = Session.new(world, options.name, value.copy(options.libraries or {}))
  return setmetatable(link, Link)
end

local function hang_up(client) pcall(client.socket.close, client.socket) end

-- A socket that is closed with bytes unread loses its last words, so it lingers for a moment.
local function see_off(link, client, reason)
  pcall(link.session.dismiss, link.session, client)
  if reason then client.outbox:tell({ type = "bye", reason = reason }) end
  client.inbox, client.leaves_at = Inbox.new(client.socket, 0), link.now + LINGER
  if value.append(link.leaving, client) > MAX_CLIENTS then hang_up(value.remove(link.leaving, 1)) end
end

local function lingers(link, client)
  if not client.outbox:send() then return false end
  if not client.outbox.due and not client.shut then
    client.shut = true
    client.socket:shutdown("send")
  end
  for _ = 1, 16 do
    if not client.inbox:receive() then break end
  end
  return link.now < client.leaves_at and not (client.shut and client.inbox.ended)
end

local function shake_hands(link, client, hello)
  if hello.type ~= "hello" then return "the first message must be a hello" end
  if (hello.protocol or 0) < 1 then return "the hello must have a protocol of 1 or more" end
  if link.token and hello.token ~= link.token then return "the token is wrong or missing; give the game's" end
  link.session:greet(client)
  client.inbox.longest = MAX_LINE
  return nil
end

local function hear(link, client)
  local inbox, began = client.inbox, nil
  inbox.steps, inbox.heard = STEPS_IN_A_POLL, false
  repeat
    local request, fault = inbox:request()
    if not request then return fault end
    began = began or link.gettime()
    if client.roster then link.session:carry_out(client, request) else fault = shake_hands(link, client, request) end
    if fault then return fault end
  until link.gettime() - began > LONGEST_TURN
  return nil
end

-- Reports whether the client stays, and if not what to tell it.
local function serve(link, client)
  if client.fault then error(client.fault, 0) end
  local outbox, now, fault = client.outbox, link.now, hear(link, client)
  if fault or client.inbox:is_spent() then return false, fault end
  if client.inbox.heard and client.roster then client.heard_at = now end
  if now - client.heard_at > MAX_SILENCE then return false, "the client has been silent for too long" end
  if outbox.overrun then return false, "the client does not read what the game sends" end
  if client.roster and now >= client.roster_at and not outbox:is_behind() then
    client.roster_at = now + ROSTER_PERIOD
    client.roster:update()
  end
  if now - client.batch_at >= client.period then
    client.batch_at, outbox.due = math.max(client.batch_at + client.period, now - client.period), true
  end
  return outbox:send()
end

local function accept(link)
  link.accept_at, link.polls = link.now + ACCEPT_PERIOD, 0
  for _ = 0, MAX_CLIENTS do
    local socket = link.listener:accept()
    if not socket then return end
    socket:settimeout(0)
    if socket.setoption then socket:setoption("tcp-nodelay", true) end
    local client = {
      socket = socket, inbox = Inbox.new(socket, MAX_HELLO_LINE), outbox = Outbox.new(socket),
      heard_at = link.now, roster_at = link.now, batch_at = link.now, period = 1,
    }
    if link.clients[MAX_CLIENTS] then
      see_off(link, client, value.say("the game has %s clients already; disconnect one", MAX_CLIENTS))
    else
      value.append(link.clients, client)
    end
  end
end

local function serve_all(link)
  local i = 1
  while link.clients[i] do
    local ok, stays, reason = pcall(serve, link, link.clients[i])
    if ok and stays then
      i = i + 1
    else
      see_off(link, value.remove(link.clients, i), not ok and "the game's link failed: " .. tostring(stays) or reason)
    end
  end
end

local function let_go(link)
  for i = #link.leaving, 1, -1 do
    local ok, stays = pcall(lingers, link, link.leaving[i])
    if not (ok and stays) then hang_up(value.remove(link.leaving, i)) end
  end
end

local function work(link)
  local time = link.gettime()
  link.now, link.polled = link.now + math.max(0, math.min(time - link.polled, LONGEST_WAIT)), time
  link.session:catch_up()
  if link.clients[1] then untraced(serve_all, link) end
  link.polls = link.polls + 1
  if link.now >= link.accept_at or link.polls >= ACCEPT_POLLS then accept(link) end
  if link.leaving[1] then let_go(link) end
end

local function dismiss_all(link, reason)
  while link.clients[1] do see_off(link, value.remove(link.clients), reason) end
  let_go(link)
end

---Carries out requests and sends what is due. Call it in every frame, outside the tick. It never waits or throws.
---@return boolean tick false while the agents are held
function Link:poll()
  if self.listener and not self.polling and not self.session.world.busy then
    self.polling = true
    local ok, thrown = pcall(work, self)
    if not ok then pcall(dismiss_all, self, "the game's link failed: " .. tostring(thrown)) end
    self.polling = false
  end
  return self.session:may_tick()
end

---@return string host
---@return integer port the one that was picked, if the address had 0
function Link:address() return self.host, self.port end

---@return integer count of the clients that are connected
function Link:client_count() return #self.session.clients end

---Ends every connection, undoes what they had going, and stops listening.
function Link:close()
  if not self.listener then return end
  pcall(dismiss_all, self, "the game has closed its link")
  for _, client in ipairs(self.leaving) do hang_up(client) end
  pcall(self.listener.close, self.listener)
  self.listener, self.leaving = nil, {}
end

return { listen = listen }
