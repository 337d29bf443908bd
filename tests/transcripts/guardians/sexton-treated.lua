-- The sexton leaves for gin, and leaves his spade.
floor {
  name = "yard", hero = { health = 900, carries = { "potion of gin" } },
  map = [[
    ....
    .@s.
    ....]],
  legend = { s = "sexton" },
}

--[[ transcript
> give gin to sexton
...He calls it a day...grave dirt...
]]
