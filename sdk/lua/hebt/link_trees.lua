-- The trees and the library as clients know them, and the check of a bundle that one sends.
local here = (...):match("^(.*[./])") or ""
local each = require(here .. "each")
local json = require(here .. "json")
local loader = require(here .. "load")
local unload = require(here .. "unload")
local value = require(here .. "value")

---"own" is the program that the game itself chose last, and "known" the one that has the revision.
local Trees = {}
Trees.__index = Trees

function Trees.new(world, files)
  return setmetatable({ world = world, files = files, own = world.loaded, known = world.loaded, revision = 1 }, Trees)
end

---Reports whether the world has been given another program since the last call.
function Trees:have_changed()
  local program = self.world.loaded
  if program == self.known then return false end
  if program ~= self.received then self.own = program end
  self.known, self.revision, self.written = program, self.revision + 1, nil
  return true
end

function Trees:line()
  self.written = self.written
    or ('{"type":"trees","revision":%d,"bundle":'):format(self.revision) .. unload.bundle(self.known) .. "}\n"
  return self.written
end

local function by_name(signatures)
  local map = {}
  for _, s in ipairs(signatures) do map[s.name] = s end
  return map
end

---Returns all that the game has bound of a kind, "action" or "condition", by name.
function Trees:bound(kind)
  local bindings, own, bound = self.world.bindings, by_name(self.own[kind .. "_list"]), {}
  local given = type(bindings) == "table" and bindings[kind .. "s"]
  for name, code in each(type(given) == "table" and given or {}) do
    local runs = type(code) == "function" or kind == "action" and type(code) == "table" and code.tick
    if type(name) == "string" and runs then bound[name] = own[name] or { name = name, params = {} } end
  end
  -- A metatable may give more than pairs finds.
  for _, s in ipairs(self.known[kind .. "_list"]) do bound[s.name] = own[s.name] or s end
  return bound
end

function Trees:library()
  local library = { type = "library", files = next(self.files) and self.files }
  for _, kind in ipairs({ "action", "condition" }) do
    local bound, list = self:bound(kind), {}
    for i, name in ipairs(value.sorted_keys(bound)) do list[i] = unload.signature(bound[name]) end
    library[kind .. "s"] = value.unless_empty(list)
  end
  return json.encode(library) .. "\n"
end

local function params_differ(sent, own)
  if #sent ~= #own then return true end
  for i, p in ipairs(sent) do
    if p.name ~= own[i].name or p.type ~= own[i].type then return true end
    for _, word in ipairs(p.values or {}) do
      if not value.index_of(own[i].values or {}, word) then return true end
    end
  end
  return false
end

---Returns the program of a client's bundle, or nil and why it is refused.
function Trees:read(revision, bundle)
  if revision ~= self.revision then return nil, "the game's trees have changed meanwhile; send yours again" end
  if type(bundle) ~= "table" then return nil, "the request has no bundle" end
  local program, message = loader.load(bundle, { generate = self.own.generates })
  if not program then return nil, message end
  for _, kind in ipairs({ "action", "condition" }) do
    local own = by_name(self.own[kind .. "_list"])
    for _, s in ipairs(program[kind .. "_list"]) do
      if own[s.name] and params_differ(s.params, own[s.name].params) then
        return nil, value.say("%s %q has other parameters than in the game; use the game's library, or update the game",
          kind, s.name)
      end
    end
  end
  return program
end

---Swaps in what read returned.
function Trees:swap(program)
  self.received = program
  return self.world:swap(program)
end

return Trees
