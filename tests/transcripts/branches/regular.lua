-- A hurt regular blames his neighbor.
item { name = "pin", use = { shape = "blast", radius = 0, effects = { "damage", amount = 1 } } }
floor {
  name = "yard", hero = { health = 900, carries = { "pin" } },
  map = [[
    ......
    @...rr
    ......]],
  legend = { r = "regular" },
}

--[[ transcript
> use pin at regular
...turns on...
]]
