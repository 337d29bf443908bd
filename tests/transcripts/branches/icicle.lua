-- A clatter shatters an icicle.
floor {
  name = "yard", hero = { health = 900, carries = { "pebble" } },
  map = [[
    .....
    @...i
    .....]],
  legend = { i = "icicle" },
}

--[[ transcript
> step north
> throw pebble east
...Ice shatters...
> look
! icicle
]]
