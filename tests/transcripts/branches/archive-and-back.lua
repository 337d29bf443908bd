-- The way in tells of the archive, which states its rule, and its stairs lead back.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    ...
    @O.
    ...]],
  legend = { O = { "office hatch", to = "archive" } },
}

--[[ transcript
> examine office hatch
...archive...
> enter office hatch
...No sound carries...
@crash
> up
> look
...office hatch...
]]
