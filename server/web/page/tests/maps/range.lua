-- The same monster waits near to the west, and far to the east.
monster { name = "orc", health = 500, behavior = "still" }

floor {
  name = "range",
  map = [[
################
#o+@+.........o#
################]],
  legend = { o = { "orc", asleep = false } },
  hero = { health = 500 },
}
