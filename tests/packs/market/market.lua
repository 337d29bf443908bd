-- A shop and a fight, for the small languages beside it.

monster { name = "market rat", health = 9, damage = 2, verb = "bite", accuracy = 100 }
monster { name = "goose", plural = "geese", behavior = "still" }
monster { name = "smith", behavior = "peaceful", sells = { nail = 1, axe = 2, knife = 5 } }
item { name = "nail" }
item { name = "axe", class = "weapon", damage = 5, accuracy = 100 }
item { name = "knife", class = "weapon" }

floor {
  name = "square", hero = { health = 50, carries = { { "coin", count = 29 } } },
  map = [[
#########
#s..#..g#
#@..+r.g#
#########]],
  legend = { s = "smith", r = { "market rat", asleep = false }, g = "goose" },
}
game { name = "market", floors = "square" }
