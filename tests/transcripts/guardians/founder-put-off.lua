-- A clatter stops the founder's toll.
floor {
  name = "yard", hero = { health = 900, carries = { "pebble" } },
  map = [[
    .......
    ....@f.
    .......]],
  legend = { f = "founder" },
}

--[[ transcript
> wait
> wait
...toll...
> throw pebble west
...breaks off...
! deaf
]]
