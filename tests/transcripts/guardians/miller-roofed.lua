-- A dodged millstone goes on into the roof prop.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ......
    p@...m
    ......]],
  legend = { m = "drowned miller", p = "roof prop" },
}

--[[ transcript
> wait
> wait
...millstone...
> step north
...roof comes down...quern...
]]
