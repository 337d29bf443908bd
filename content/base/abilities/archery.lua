-- Archery: nothing gets near. These shots need no ammunition.

ability {
  name = "volley", school = "archery", description = "Shoot everyone in a cone, out to 60 feet.",
  use = { shape = "cone", cooldown = 28, effects = { { "shoot", amount = 60 } } },
}
ability {
  name = "nail", school = "archery", description = "Shoot an enemy, and fix it to the spot.",
  use = {
    shape = "bolt", range = 10, cooldown = 36,
    effects = { { "shoot", amount = 60 }, { "status", name = "stuck", amount = 4 } },
  },
}
ability {
  name = "harry", school = "archery", rank = 1,
  description = "Your shots may slow, and break off most announced attacks.",
  reflexes = {
    on = "shot",
    effects = { { "interrupt" }, { "status", name = "slowed", amount = 2, chance = 30 } },
  },
}
ability {
  name = "recoil", school = "archery", rank = 2,
  description = "Shoot one within reach, and leap 30 feet clear.",
  use = {
    shape = "touch", cooldown = 40,
    effects = { { "shoot", amount = 70 }, { "blink", amount = 3, self = true } },
  },
}
ability {
  name = "skewer", school = "archery", rank = 3,
  description = "Shoot through everyone in line.",
  use = { shape = "beam", range = 10, cooldown = 40, effects = { { "shoot", amount = 90 } } },
}
ability {
  name = "encore", school = "archery", rank = 5,
  description = "Each shot that hits is followed by a lesser one.",
  reflexes = { on = "shot", effects = { { "shoot", amount = 40 } } },
}
