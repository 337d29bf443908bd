-- A sleeper behind a door, to be heard, peeked at and stabbed.

monster { name = "troll", health = 20, damage = 8, experience = 0, sound = "knuckles dragging" }
item { name = "knife", class = "weapon", damage = 5 }

floor {
  name = "dormitory",
  map = [[
###########
#...#.....#
#.@.+...t>#
#...#.....#
###########]],
  legend = { t = { "troll", asleep = true } },
  hero = { health = 30, carries = "knife" },
}
