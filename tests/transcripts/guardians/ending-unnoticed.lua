-- The tongue can be taken before she has noticed.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    t@.#...
    ...+..p
    ...#...]],
  legend = { p = "prioress", t = "bell tongue" },
}

--[[ transcript
> take bell tongue
...tiptoe...You have won...
]]
