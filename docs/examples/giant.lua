-- A monster that announces its attack.

monster {
  name = "giant", health = 10, damage = 0, behavior = { "alert", "stationary" },
  powers = {
    {
      shape = "beam", name = "club", range = 2, windup = true, cooldown = 1,
      effects = { { "damage", amount = 10 } },
    },
  },
}
item { name = "knife", class = "weapon", damage = 5 }

floor {
  name = "arena",
  map = [[
#####
#...#
#@g.#
#...#
#####]],
  legend = { g = "giant" },
  hero = { health = 30, carries = "knife" },
}
