-- A quiet room, a corridor, and three orcs behind a door.

monster {
  name = "orc", health = 6, damage = 2, behavior = "alert", sound = "grunting",
  description = "It is bored, and armed.", trick = "Orcs are brave only in a crowd.",
}
item { name = "jade amulet", class = "amulet" }
item { name = "ruby", class = "gem" }
item { name = "opal", class = "gem" }
item { name = "club", class = "weapon", damage = "1d3+3" }

floor {
  name = "guard room",
  map = [[
#####       #######
#a.r#       #.....#
#.@.#########...o.#
#...'.......+...o>#
#..p#########...o.#
##+##       #.....#
 #.#        #######
 #<#
 ###]],
  legend = { a = "jade amulet", r = "ruby", p = "opal", o = "orc" },
  hero = { health = 30, carries = "club" },
}
