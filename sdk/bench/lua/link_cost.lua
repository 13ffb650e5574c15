-- The link's share of a tick, over a real socket. Its clock runs as in a game of 60 ticks a second,
-- so that what it does a few times a second counts in full.

local hebt = require("hebt")
local socket = require("socket")

local TICKS, TURNS, SECONDS = 64, 200, 2

local function connect(link, poll)
  local client = assert(socket.connect(link:address()))
  client:settimeout(0)
  client:setoption("tcp-nodelay", true)
  assert(client:send('{"type":"hello","protocol":1}\n'))
  repeat poll() until link:client_count() == 1
  return client
end

local function timed(step)
  local start = os.clock()
  for _ = 1, TICKS do
    step()
  end
  return os.clock() - start
end

---Ticks with the link and without it in turns, and returns the median of what it adds, as a fraction.
return function(tick, world, watching)
  local now, frames, added = 0, 0, {}
  local clocked = { bind = socket.bind, gettime = function() return socket.gettime() * 0 + now end }
  local link = assert(hebt.listen(world, { address = "127.0.0.1:0", socket = clocked }))
  local function poll()
    now = now + 1 / 60
    return link:poll()
  end
  local polling
  local function frame() -- One function for both turns, so that LuaJIT compiles them alike.
    if not polling or poll() then tick() end
  end
  local client = watching and connect(link, poll)
  local function watch(agents)
    if not client then return end
    assert(client:send('{"type":"watch","id":1,"agents":[' .. agents .. "]}\n"))
    local heard = ""
    repeat
      poll()
      heard = heard .. select(3, client:receive(2 ^ 24))
    until heard:find('"reply"')
    frames = frames + select(2, heard:gsub('"type":"frame"', ""))
  end
  while #added < TURNS and (#added < 9 or os.clock() < SECONDS) do
    polling = false
    local plain = timed(frame)
    watch("500")
    polling = true
    added[#added + 1] = timed(frame) / plain - 1
    watch("")
  end
  assert(frames == (watching and #added * TICKS or 0), "frames are missing")
  link:close()
  table.sort(added)
  return added[math.ceil(#added / 2)]
end
