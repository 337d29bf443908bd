-- She does not bargain with one who has hurt her.
floor {
  name = "yard", hero = { health = 900, carries = { "tuning fork", "tallow" } },
  map = [[
    ....
    t@p.
    ....]],
  legend = { p = "prioress", t = "bell tongue" },
}

--[[ transcript
> use fork at prioress
> talk to prioress
...with blows...
> give tallow to prioress
! You have won
]]
