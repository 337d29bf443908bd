-- A clatter ends her doze.
floor {
  name = "yard", hero = { health = 900, carries = { "pebble" } },
  map = [[
    n@.#...
    .t.+..p
    ...#...]],
  legend = { p = "prioress", t = "bell tongue", n = "night light" },
}

--[[ transcript
> snuff night light
...60 turns...
> go east
> enter
> throw pebble north
...no longer dozing...
]]
