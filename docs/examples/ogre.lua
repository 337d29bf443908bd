-- A fight that the hero is losing.

monster { name = "ogre", health = 90, damage = 9, accuracy = 100, behavior = "alert" }

floor {
  name = "ring",
  map = [[
#####
#@o.#
#...#
#####]],
  legend = { o = "ogre" },
  hero = { health = 50 },
}
