-- The text of a save: its format, its version and a checksum around the state.
local here = (...):match("^(.*[./])") or ""
local fingerprint = require(here .. "fingerprint")
local json = require(here .. "json")
local value = require(here .. "value")

local VERSION = 1

local envelope = {}

function envelope.seal(format, state)
  return json.encode({ format = format, version = VERSION, checksum = fingerprint.of(state), state = state })
end

---Throws the message for a save that makes no sense.
function envelope.damaged(why) error("the save is damaged: " .. tostring(why) .. "; use another", 0) end

---Returns the state in that shape, or throws a message.
function envelope.open(format, text, shape)
  local save, message = json.decode(text)
  if message then envelope.damaged(message) end
  if type(save) ~= "table" or save.format ~= format or not value.whole(save.version) or save.version < 1 then
    error(value.say("this is not a save of the format %q", format), 0)
  elseif save.version > VERSION then
    error(value.say("the save has version %s, and this runtime reads up to %s; update the runtime",
      save.version, VERSION), 0)
  elseif save.checksum ~= fingerprint.of(save.state) then
    envelope.damaged("its checksum is wrong")
  end
  local ok, state = pcall(shape, save.state, "state")
  if not ok then envelope.damaged(state) end
  return state
end

return envelope
