-- HeBT runs hinted behaviour trees. It is pure Lua, for 5.1, 5.4 and LuaJIT.
-- Whatever can be refused returns nil and a message.
local here = (...):gsub("[./]init$", "") .. "."
local loader = require(here .. "load")

---@alias hebt.Status "idle"|"running"|"success"|"failure"|"error"
---@alias hebt.HintState "neutral"|"positive"|"negative"
---@alias hebt.Value boolean|number|string

local hebt = {
  IDLE = "idle", RUNNING = "running", SUCCESS = "success", FAILURE = "failure", ERROR = "error",
  NEUTRAL = "neutral", POSITIVE = "positive", NEGATIVE = "negative",
  json = require(here .. "json"),
  load = loader.load,
  new_world = require(here .. "world").new,
}

---Makes a program of exported Lua scripts, which can call nothing but the tree-building functions.
---@return hebt.Program? program
---@return string? message
function hebt.load_script(...)
  local bundle, message = require(here .. "script").read(...)
  if not bundle then return nil, message end
  return loader.load(bundle)
end

---Starts the link, through which the editor debugs that world. Only this needs LuaSocket.
---@param world hebt.World
---@param options? hebt.LinkOptions
---@return hebt.Link? link
---@return string? message
function hebt.listen(world, options) return require(here .. "link").listen(world, options) end

return hebt
