-- Mischief: let them do the work.

ability {
  name = "slander", school = "mischief",
  description = "Confuse an enemy, and turn it on its nearest friend.",
  use = {
    shape = "blast", radius = 0, range = 8, cooldown = 36,
    effects = { { "feud" }, { "status", name = "confused", amount = 5 } },
  },
}
ability {
  name = "trip", school = "mischief",
  description = "Change places with an enemy within reach, and leave it reeling.",
  use = {
    shape = "touch", cooldown = 36,
    effects = { { "swap" }, { "status", name = "reeling", amount = 2 } },
  },
}
ability {
  name = "decoy", school = "mischief", rank = 1,
  description = "Throw your voice at an enemy. It and its neighbors lose track of you.",
  use = {
    shape = "blast", range = 10, cooldown = 150, effects = { { "forget" }, { "hide" } },
  },
}
ability {
  name = "sidestep", school = "mischief", rank = 2,
  description = "Whoever misses you may be left reeling.",
  reflexes = {
    on = "evade", effects = { { "status", name = "reeling", amount = 2, chance = 40 } },
  },
}
ability {
  name = "pepper", school = "mischief", rank = 3,
  description = "Sting, blind and weaken everyone in a cone of 30 feet.",
  use = {
    shape = "cone", range = 3, cooldown = 44,
    effects = {
      { "damage", amount = "1d4", per_level = 1 }, { "status", name = "blind", amount = 6 },
      { "status", name = "weakened", amount = 6 },
    },
  },
}
ability {
  name = "bedlam", school = "mischief", rank = 5,
  description = "Everyone within 60 feet reels, and then turns on a friend.",
  use = {
    shape = "burst", cooldown = 90,
    effects = { { "feud" }, { "status", name = "reeling", amount = 3 } },
  },
}
