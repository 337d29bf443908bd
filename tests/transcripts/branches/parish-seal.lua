-- The seal swears in an enemy, but no guardian.
floor {
  name = "yard", hero = { health = 900, carries = { "parish seal" } },
  map = [[
    s..
    .@r
    ...]],
  legend = { r = "registrar", s = "sexton" },
}

--[[ transcript
> use seal on sexton
...cannot be sworn in...
> use seal on registrar
...registrar joins you...
]]
