-- The bookworm leaves for any scroll.
floor {
  name = "yard", hero = { health = 900, carries = { "scroll of identify" } },
  map = [[
    ....
    .@b.
    ....]],
  legend = { b = "bookworm" },
}

--[[ transcript
> give scroll to bookworm
...digest the argument...
]]
