-- The way in tells of the ice house, which states its rule, and its stairs lead back.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ...
    @O.
    ...]],
  legend = { O = { "ice chute", to = "ice house" } },
}

--[[ transcript
> examine ice chute
...ice house...
> enter ice chute
...no light...
@crash
> up
> look
...ice chute...
]]
