-- A sleeper waits behind one door and a hunter behind the other. The thorn all but kills.
monster { name = "bat", health = 500, behavior = "still" }
monster { name = "orc", health = 500, damage = "2d6" }

item {
  name = "thorn", class = "tool",
  use = { effects = { { "damage", amount = 499 } } },
}

floor {
  name = "alarms",
  map = [[
############
#b.....+@+o#
############]],
  legend = { b = { "bat", asleep = true }, o = { "orc", asleep = false } },
  hero = { health = 500, carries = { "thorn" } },
}
