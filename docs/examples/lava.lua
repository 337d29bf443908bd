-- A step from death, with a wand that bounces.

terrain { name = "lava", article = "", symbol = "=", danger = "deadly" }
monster { name = "orc", health = 6, behavior = "still" }
item {
  name = "wand of lightning", class = "wand", charges = 5,
  use = { shape = "ray", name = "lightning", range = 10, effects = { { "damage", amount = 8 } } },
}

floor {
  name = "lava ledge",
  map = [[
#########
#..o....#
#l......#
#@...o..#
#.......#
#########]],
  legend = { l = "lava", o = "orc" },
  hero = { health = 30, carries = "wand of lightning" },
}
