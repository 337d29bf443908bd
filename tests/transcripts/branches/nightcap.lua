-- The nightcap puts those nearby to sleep, and is then empty.
floor {
  name = "yard", hero = { health = 900, carries = { "nightcap" } },
  map = [[
    ....
    @..o
    ....]],
  legend = { o = "orc" },
}

--[[ transcript
> use nightcap
...falls asleep...
> use nightcap
! falls asleep
]]
