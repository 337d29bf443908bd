-- The potboy's kick brings closing time nearer.
amend.monster { name = "potboy", accuracy = 100, behavior = "alert" }
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ....
    .@p.
    ....]],
  legend = { p = "potboy" },
}

--[[ transcript
> wait
> wait
...turns nearer...
]]
