-- The tongue can be taken under her nose.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    .....
    t@..p
    .....]],
  legend = { p = "prioress", t = "bell tongue" },
}

--[[ transcript
> step west
> take bell tongue
...under the prioress's nose...You have won...
]]
