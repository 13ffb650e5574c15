-- Parameters: their declarations, and the values that they take.
local here = (...):match("^(.*[./])") or ""
local value = require(here .. "value")

local params = { MOST = 255 }

local WANTS = {
  bool = "true or false", int = "a whole number", float = "a number", string = "a text",
  any = "a boolean, a number or a text",
}

---Describes a parameter's type, or returns nil for an unknown one.
function params.wants(p)
  return p.type == "enum" and "one of " .. table.concat(p.values or {}, ", ") or WANTS[p.type]
end

function params.accepts(p, v)
  local kind = p.type
  if kind == "float" then return type(v) == "number" and value.finite(v) end
  if kind == "int" then return value.whole(v) end
  if kind == "bool" then return type(v) == "boolean" end
  if kind == "string" then return type(v) == "string" end
  if kind == "enum" then return p.values ~= nil and value.index_of(p.values, v) ~= nil end
  return v ~= nil
end

---Reports whether v may be written in a bundle for that parameter.
function params.accepts_written(p, v)
  return params.accepts(p, v) and (type(v) ~= "number" or value.finite(v))
end

---Returns what a parameter becomes when it is offered v: that, or its default, which may be nil.
function params.settle(p, v)
  if params.accepts(p, v) then return v end
  return p.default
end

function params.find(list, name)
  for _, p in ipairs(list) do
    if p.name == name then return p end
  end
  return nil
end

---Returns what is wrong with a list of declarations, or nil.
function params.fault(list)
  if #list > params.MOST then return value.say("it has %s parameters; at most %s are allowed", #list, params.MOST) end
  for _, p in ipairs(list) do
    if p.name == "" then return "one of its parameters has no name" end
    if params.find(list, p.name) ~= p then return value.say("it has two parameters named %q", p.name) end
    if not params.wants(p) then return value.say("its parameter %q has the unknown type %q", p.name, p.type) end
    if p.default ~= nil and not params.accepts_written(p, p.default) then
      return value.say("the default of its parameter %q must be %s", p.name, params.wants(p))
    end
  end
  return nil
end

---Tells a written value from a $ reference, and returns one or the other. A lone dollar sign is a text.
function params.unquote(written)
  local rest = type(written) == "string" and written:match("^%$(.+)")
  if not rest then return written, nil end
  if rest:sub(1, 1) == "$" then return rest, nil end
  return nil, rest
end

return params
