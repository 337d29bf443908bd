-- The potboy cannot open a door.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ...#...
    ..@'..p
    ...#...]],
  legend = { p = "potboy" },
}

--[[ transcript
> wait
> close door
> wait 10
! kick
> doors
...closed...
]]
