-- Any wound floors the skater.
item { name = "pin", use = { shape = "blast", radius = 0, effects = { "damage", amount = 1 } } }
floor {
  name = "yard", hero = { health = 900, carries = { "pin" } },
  map = [[
    ......
    @....s
    ......]],
  legend = { s = "skater" },
}

--[[ transcript
> use pin at skater
...reeling...
]]
