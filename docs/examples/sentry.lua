-- A sentry that is awake behind a door, and some stones to draw it out with.

monster { name = "sentry", health = 20, damage = 8, experience = 0, sound = "whistling" }
item { name = "knife", class = "weapon", damage = 5 }
item { name = "stone", class = "missile", thrown = 1, lure = true }

floor {
  name = "gatehouse",
  map = [[
###########
#.@.#.....#
#...+...s>#
#...#.....#
###########]],
  legend = { s = { "sentry", asleep = false } },
  hero = { health = 30, carries = { "knife", { "stone", count = 3 } } },
}
