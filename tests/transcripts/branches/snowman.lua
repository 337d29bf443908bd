-- The snowman must return a greeting, but not twice running.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ....
    @..s
    ....]],
  legend = { s = "snowman" },
}

--[[ transcript
> talk to snowman
...raises his hat...reeling...
> talk to snowman
...cannot answer...
> wait 4
> talk to snowman
...only just...
]]
