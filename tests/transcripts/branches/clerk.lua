-- The clerk naps after five turns of work.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ....
    .@c.
    ....]],
  legend = { c = "clerk" },
}

--[[ transcript
> brace
> brace
> brace
> brace
> brace
> brace
> brace
...dreaming...
]]
