-- A brace leaves the sexton reeling, and then his grave will take him.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    .....
    .g@s.
    .....]],
  legend = { s = "sexton", g = "open grave" },
}

--[[ transcript
> step west
> fill grave
...too steady...spade...
> brace
...reeling...
> fill grave
...It is a good fit...grave dirt...
]]
