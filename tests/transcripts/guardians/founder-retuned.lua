-- The founder leaves for a true note.
floor {
  name = "yard", hero = { health = 900, carries = { "tuning fork" } },
  map = [[
    ....
    .@f.
    ....]],
  legend = { f = "founder" },
}

--[[ transcript
> give fork to founder
...A true note...clapper...
]]
