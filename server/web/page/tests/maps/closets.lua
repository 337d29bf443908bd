-- A monster waits behind each door, and the thorn takes the hero to low health.
monster { name = "orc", health = 500, behavior = "still" }

item {
  name = "thorn", class = "tool",
  use = { effects = { { "damage", amount = 300 } } },
}

floor {
  name = "closets",
  map = [[
#######
#o+@+o#
#######]],
  legend = { o = "orc" },
  hero = { health = 500, carries = { "thorn" } },
}
