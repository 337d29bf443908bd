-- The quench tank cracks a founder who is near it.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    .....
    .@qf.
    .....]],
  legend = { f = "founder", q = "quench tank" },
}

--[[ transcript
> step east
> tip tank
...The water goes everywhere...cracked...
]]
