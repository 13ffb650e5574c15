local here = (...):match("^(.*[./])") or ""
local changes = require(here .. "changes")
local events = require(here .. "events")
local frames = require(here .. "frames")
local hints = require(here .. "hints")
local save = require(here .. "save")
local value = require(here .. "value")

local REMOVED = "the agent has been removed from its world"

---One character: a stack of trees, a blackboard and its outside hints.
---A change of stack during a tick is checked at once, and takes effect after that tick.
---@class hebt.Agent
---@field data any the game's own, such as the character that the agent drives
---@field id integer its number in its world, counted from 0 in the order made
---@field name string
---@field world hebt.World
local Agent = {}
Agent.__index = Agent

---Is "running" until every level has ended, and then the base tree's result, or "error".
---An agent that was removed before it ended is "idle".
---@return hebt.Status
function Agent:status() return self.result end

---@return hebt.NodeError? error why it ended with "error"
function Agent:error() return self.fault or nil end

---Has watcher called with a new frame after each of the agent's ticks; nil ends that.
---@param watcher? fun(frame: table)
function Agent:watch(watcher)
  frames.listen(self, "watcher", watcher)
end

---@return string[] trees base first
function Agent:stack()
  local names = {}
  for i, level in ipairs(self.levels) do names[i] = level.tree.name end
  return names
end

local function change_stack(agent, stack, preset)
  if agent.removed then return nil, REMOVED end
  local trees, message = changes.trees_of(agent.world, stack)
  if not trees then return nil, message end
  changes.request(agent, trees, preset)
  return true
end

---Replaces the stack. Levels are kept from the bottom up for as long as they are the same tree and have
---not ended. The others are halted, and the new ones start at the next tick, also if the agent had ended.
---@param stack string[]|string base first
---@return true? ok
---@return string? message
function Agent:set_stack(stack) return change_stack(self, stack) end

---Puts a hint tree on top of the stack.
---@param tree string
---@return true? ok
---@return string? message
function Agent:push(tree)
  local stack = changes.planned_stack(self)
  value.append(stack, tree or "")
  return change_stack(self, stack)
end

---Takes the top hint tree off the stack. The bottom level cannot be popped.
---@return true? ok
---@return string? message
function Agent:pop()
  local stack = changes.planned_stack(self)
  if #stack < 2 then return nil, value.say("agent %q has no hint tree to pop", self.name) end
  value.remove(stack)
  return change_stack(self, stack)
end

---Puts another tree in the place of one in the stack, or of its variant there.
---@param tree string
---@param with string
---@return true? ok
---@return string? message
function Agent:replace(tree, with)
  local stack = changes.planned_stack(self)
  local i = value.index_of(stack, tree)
  for place, name in ipairs(stack) do
    if not i and self.world.loaded.by_name[name].original.name == tree then i = place end
  end
  if not i then return nil, value.say("tree %q is not in the stack of agent %q", tree, self.name) end
  stack[i] = with or ""
  return change_stack(self, stack)
end

---Takes every level but the bottom one off the stack.
---@return true? ok
---@return string? message
function Agent:clear() return change_stack(self, changes.planned_stack(self)[1]) end

---Replaces the stack and the preset hints with those of a preset.
---@param name string
---@return true? ok
---@return string? message
function Agent:set_preset(name)
  local preset = self.world.loaded:preset_named(name)
  if not preset then return nil, value.say("the bundle has no preset %q", name) end
  return change_stack(self, preset.stack, preset)
end

---@return string? name of the preset that was chosen last
function Agent:preset() return self.preset_name end

---Gives an outside hint. It lasts, across changes of stack, until its source sets it to "neutral".
---@param name string
---@param state hebt.HintState
---@param source? "game"|"debugger" the game if left out
---@return true? ok
---@return string? message
function Agent:set_hint(name, state, source)
  source = source or "game"
  if source ~= "game" and source ~= "debugger" then
    return nil, value.say("only the game and the debugger set hints, not the %s", source)
  elseif not hints.outside[source][state] then
    return nil, value.say("hint %q cannot be %q; use positive, neutral or negative", name, state)
  elseif not self.world.loaded.is_hint[name] then
    return nil, value.say("no tree of the bundle exposes the hint %q", name)
  end
  local offer = state ~= "neutral" and hints.outside[source][state] or nil
  if self.outside[source][name] ~= offer then
    self.outside[source][name] = offer
    hints.reconsider(self)
  end
  return true
end

---Returns the state that a source has given a hint.
---@param name string
---@param source? "game"|"debugger"|"preset" the game if left out
---@return hebt.HintState
function Agent:hint(name, source)
  local offers = self.outside[source or "game"]
  return (offers and offers[name] or hints.NEUTRAL).state
end

---@param key string
---@return hebt.Value? value on the blackboard
function Agent:get(key) return self.board[key] end

---Writes the blackboard at once.
---@param key string
---@param v hebt.Value? nil removes the key
---@return true? ok
---@return string? message
function Agent:set(key, v)
  if type(key) ~= "string" then return nil, value.say("a key of the blackboard must be a text, not a %s", type(key)) end
  if v ~= nil and not value.plain(v) then
    return nil, value.say("key %q cannot hold a %s; use a boolean, a number or a text", key, type(v))
  end
  local was, recorder = self.board[key], self.recorder
  v = value.normal(v)
  if was == v then return true end
  self.board[key] = v
  if recorder and self.result == "running" and (recorder.node or events.has_room(recorder)) then
    if recorder.node then
      events.add(recorder, "blackboard", recorder.level, recorder.node)
    else
      events.outside_write(recorder, "game", -1)
    end
    events.details(recorder, key, was, v)
  end
  return true
end

---@return table<string, hebt.Value> copy
function Agent:blackboard() return value.copy(self.board) end

---@return hebt.Agent?
function Agent:commander() return self.leader end

---@return hebt.Agent[] members those that it commands
function Agent:members()
  local members = {}
  for i, member in ipairs(self.followers or {}) do members[i] = member end
  return members
end

---Puts the agent under a commander, in place of any that it had. A cycle of command is refused.
---@param commander hebt.Agent? nil frees it
---@return true? ok
---@return string? message
function Agent:set_commander(commander)
  if commander ~= nil and getmetatable(commander) ~= Agent then return nil, "a commander must be an agent" end
  if self.removed or commander and commander.removed then return nil, REMOVED end
  if commander and commander.world ~= self.world then
    return nil, value.say("%q cannot command %q, who is in another world", commander.name, self.name)
  end
  local above = commander
  while above and above ~= self do above = above.leader end
  if above then
    return nil, value.say("%q cannot command %q: that would make a cycle of command", commander.name, self.name)
  end
  changes.follow(self, commander)
  return true
end

---Halts the agent and takes it out of its world. Its members lose their commander.
---During a tick it takes effect after that tick.
function Agent:remove()
  if not self.removed then changes.request(self) end
end

---Returns a text from which world:restore_agent makes an agent that goes on exactly as this one would.
---It holds neither the game's data, nor the watcher, nor the commander.
---@return string? text
---@return string? message
function Agent:save()
  if self.removed then return nil, REMOVED end
  if self.world.busy then return nil, "an agent cannot be saved during a tick; save it after" end
  local ok, result = pcall(save.agent, self)
  if not ok then return nil, value.say("agent %q cannot be saved: %s", self.name, result) end
  return result
end

return Agent
