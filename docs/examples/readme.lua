-- The scene in the README: two orcs behind a door, and a wand that bounces.

monster { name = "orc", health = 6, damage = 2, behavior = "sleeps", sound = "snoring" }
item { name = "ruby", class = "gem" }
item {
  name = "wand of lightning", class = "wand", charges = 5,
  use = { shape = "ray", name = "lightning", range = 10, effects = { { "damage", amount = 8 } } },
}

floor {
  name = "barracks",
  map = [[
###############
#...#..o......#
#..@+...o...r.#
#...#.........#
###############]],
  legend = { o = { "orc", asleep = true }, r = "ruby" },
  hero = { health = 30, carries = "wand of lightning" },
}
