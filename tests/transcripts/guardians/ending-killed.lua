-- The ending tells that the prioress was killed.
amend.monster { name = "prioress", health = 1 }
floor {
  name = "yard", hero = { health = 900, carries = { "tuning fork" } },
  map = [[
    ....
    t@p.
    ....]],
  legend = { p = "prioress", t = "bell tongue" },
}

--[[ transcript
> use fork at prioress
...kills the prioress...
> take bell tongue
...tolling for the prioress...You have won...
]]
