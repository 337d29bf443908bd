-- She tells what she wants, and tallow will do.
floor {
  name = "yard", hero = { health = 900, carries = { "tallow" } },
  map = [[
    ....
    t@p.
    ....]],
  legend = { p = "prioress", t = "bell tongue" },
}

--[[ transcript
> talk to prioress
...archive...tallow...
> give tallow to prioress
...stops her ears...You have won...
]]
