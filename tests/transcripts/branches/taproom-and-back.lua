-- The way in tells of the taproom, which states its rule, and its stairs lead back.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ...
    @O.
    ...]],
  legend = { O = { "pub hatch", to = "taproom" } },
}

--[[ transcript
> examine pub hatch
...taproom...
> enter pub hatch
...Hush is 79 turns behind...
@crash
> up
> look
...pub hatch...
]]
