-- Resonance: everything has a note at which it comes apart. It is loud.

ability {
  name = "chime", school = "resonance",
  description = "Harm one enemy by sound, from 60 feet. It never misses.",
  use = {
    shape = "blast", radius = 0, cooldown = 22,
    effects = {
      { "damage", amount = "1d6", per_level = 1, element = "sound" }, { "noise", amount = 7 },
    },
  },
}
ability {
  name = "clang", school = "resonance",
  description = "Harm everyone within 20 feet by sound, and throw them back.",
  use = {
    shape = "burst", range = 2, cooldown = 34,
    effects = {
      { "damage", amount = "2d6", element = "sound" }, { "push", amount = 2 },
      { "noise", amount = 12 },
    },
  },
}
ability {
  name = "overtone", school = "resonance", rank = 1,
  description = "Whatever your wands and notes harm is slowed and cracked.",
  reflexes = {
    on = "cast",
    effects = {
      { "status", name = "slowed", amount = 3 }, { "status", name = "cracked", amount = 3 },
    },
  },
}
ability {
  name = "drone", school = "resonance", rank = 2,
  description = "Harm everyone in a cone of 40 feet, and strike them mute.",
  use = {
    shape = "cone", range = 4, cooldown = 34,
    effects = {
      { "damage", amount = "2d6", element = "sound" },
      { "status", name = "mute", amount = 6 },
    },
  },
}
ability {
  name = "sustain", school = "resonance", rank = 3,
  description = "A kill brings your notes back sooner, and may charge your wands.",
  reflexes = {
    on = "kill",
    effects = { { "refresh", amount = 6 }, { "recharge", chance = 15, self = true } },
  },
}
ability {
  name = "shatter", school = "resonance", rank = 5,
  description = "Do terrible harm to everyone in line, and tell the whole floor.",
  use = {
    shape = "beam", range = 8, cooldown = 50,
    effects = { { "damage", amount = "3d6", per_level = 1 }, { "noise", amount = 20 } },
  },
}
