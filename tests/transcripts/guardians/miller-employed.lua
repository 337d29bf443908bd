-- The miller leaves for a sack of grain.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ....
    g@m.
    ....]],
  legend = { m = "drowned miller", g = "sack of grain" },
}

--[[ transcript
> step west
> take grain
...slow and loud...
> give grain to miller
...Work at last...quern...
]]
