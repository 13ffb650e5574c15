-- Only what Lua 5.1, 5.4 and LuaJIT all have, and no globals of our own.
std = "min"
max_line_length = 120

-- Exported scripts are made of global calls.
exclude_files = { "**/testdata/hold_fire.lua", "**/testdata/sentry.lua" }

-- It runs under Lua 5.1 alone.
files["serialize/luafile/testdata/record.lua"] = { std = "lua51" }
files["sdk/examples/love"] = { std = "luajit+love" }
files["sdk/testdata/love_check.lua"] = { std = "luajit+love" }

-- LuaJIT miscompiles these now and then: see each.lua and value.lua there.
files["sdk/lua/hebt"] = { not_globals = { "pairs", "table.insert", "table.remove" } }
