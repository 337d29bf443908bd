-- The hero can strike one way, and be struck from the other.
monster { name = "orc", health = 500, behavior = "still", damage = 0 }
monster { name = "wolf", health = 500, damage = "1d2" }

floor {
  name = "ambush",
  map = [[
#########
#o@....w#
#########]],
  legend = { o = "orc", w = { "wolf", asleep = false } },
  hero = { health = 500 },
}
