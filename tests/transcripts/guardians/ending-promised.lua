-- Her petition can be answered, even after a refusal.
floor {
  name = "yard", hero = { health = 900, carries = { "petition" } },
  map = [[
    ....
    t@p.
    ....]],
  legend = { p = "prioress", t = "bell tongue" },
}

--[[ transcript
> give petition to prioress
...until nine...
> 2
...nothing to discuss...
> talk to prioress
...until nine...
> 1
...on the committee...You have won...
]]
