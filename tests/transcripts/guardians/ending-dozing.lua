-- With her night light out, the prioress can be robbed at leisure.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    n@.#...
    ...+.tp
    ...#...]],
  legend = { p = "prioress", t = "bell tongue", n = "night light" },
}

--[[ transcript
> snuff night light
...60 turns...
> go east
> enter
@crash
> take bell tongue
...tiptoe...You have won...
]]
