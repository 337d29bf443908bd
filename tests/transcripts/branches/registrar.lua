-- The registrar fines each wound.
item { name = "pin", use = { shape = "blast", radius = 0, effects = { "damage", amount = 1 } } }
floor {
  name = "yard", hero = { health = 900, carries = { "pin" } },
  map = [[
    ......
    @....r
    ......]],
  legend = { r = "registrar" },
}

--[[ transcript
> use pin at registrar
...fine...
]]
