-- Traps, clouds, and the terrain that sets the regions apart.

trap {
  name = "tripwire", symbol = "^", depth = { 1, 9 }, once = true,
  description = "It is tied to a great many saucepans.",
  effects = { { "noise", amount = 25, text = "falling saucepans" } },
}
trap {
  name = "dart trap", symbol = "^", depth = { 2, 7 }, description = "It shoots a poisoned dart.",
  effects = { { "damage", amount = "1d3" }, { "status", name = "poisoned", amount = 4 } },
}
trap {
  name = "snare", symbol = "^", depth = { 2, 12 }, once = true,
  description = "It holds an ankle for a few turns.",
  effects = { { "status", name = "stuck", amount = 4 } },
}
trap {
  name = "pitfall", symbol = "^", depth = { 4, 11 }, rarity = 3,
  description = "It drops you a floor.", effects = { { "fall" }, { "damage", amount = "1d4" } },
}
trap {
  name = "gas vent", symbol = "^", depth = { 4, 12 }, once = true,
  description = "It lets out poison gas.",
  effects = { { "cloud", name = "poison gas", amount = 2 } },
}
trap {
  name = "brine spout", symbol = "^", depth = { 4, 6 },
  description = "It soaks you and rusts armor.",
  effects = { { "status", name = "soaked", amount = 20 }, { "corrode", name = "armor" } },
}
trap {
  name = "flame jet", symbol = "^", depth = { 7, 9 }, description = "It fills the air with fire.",
  effects = { { "cloud", name = "fire", amount = 1 } },
}
trap {
  name = "teleport trap", symbol = "^", depth = { 5, 12 }, rarity = 2, once = true,
  description = "It sends you far away on this floor.", effects = { { "teleport" } },
}
trap {
  name = "gag trap", symbol = "^", depth = { 10, 12 }, once = true,
  description = "It lets out dead air.", effects = { { "cloud", name = "dead air", amount = 3 } },
}

cloud {
  name = "fire", article = "", symbol = "*", danger = "harmful", fiery = true, lasts = 4,
  sound = "crackling flames", description = "It spreads over whatever will burn.",
  effects = {
    { "damage", amount = "1d4", element = "fire" }, { "status", name = "burning", amount = 3 },
  },
}
cloud {
  name = "poison gas", article = "", symbol = "*", danger = "harmful", lasts = 7,
  sound = "a thin hiss", description = "It poisons whatever breathes it.",
  effects = {
    { "damage", amount = "1d2", element = "poison" }, { "status", name = "poisoned", amount = 3 },
  },
}
cloud {
  name = "spores", plural = "spores", article = "", symbol = "*", danger = "harmful", lasts = 4,
  description = "They confuse whatever breathes them.",
  effects = { { "status", name = "confused", amount = 3 } },
}
cloud {
  name = "steam", article = "", symbol = "*", danger = "harmful", lasts = 3,
  sound = "a kettle whistle", description = "It scalds, but sets nothing alight.",
  effects = { { "damage", amount = "1d6", element = "fire" } },
}
cloud {
  name = "cold fog", article = "", symbol = "*", danger = "harmful", lasts = 5,
  description = "It slows whatever stands in it, and puts out flames.",
  effects = { { "status", name = "slowed", amount = 3 }, { "cure", name = "burning" } },
}
cloud {
  name = "smoke", article = "", symbol = "*", opaque = true, lasts = 8,
  description = "It blocks sight, and does no harm.",
}
cloud {
  name = "dead air", article = "", symbol = "*", lasts = 8,
  description = "Whatever stands in it is deaf and mute.",
  effects = { { "status", name = "mute", amount = 3 }, { "status", name = "deaf", amount = 3 } },
}
cloud {
  name = "incense", article = "", symbol = "*", danger = "none", lasts = 8,
  description = "It heals whatever breathes it, friend or not.",
  effects = { { "heal", amount = 4 } },
}

terrain {
  name = "bones", plural = "bones", article = "", symbol = ",", once = true,
  description = "They crunch underfoot, and wake sleepers.",
  effects = { { "noise", amount = 7, text = "a crunch" } },
}
terrain {
  name = "cobweb", symbol = ",", once = true, burns_to = "ground",
  description = "It holds you for a moment. It would burn.",
  effects = { { "status", name = "stuck", amount = 2 } },
}
terrain {
  name = "reeds", plural = "reeds", article = "", symbol = ",", burns_to = "ground",
  sound = "a dry whispering", description = "They are dead, and would burn.",
}
terrain {
  name = "coal dust", article = "", symbol = ",", burns_to = "ground",
  description = "One spark would do it.",
}
terrain {
  name = "clinker", article = "", symbol = ",", once = true, sound = "the tick of cooling slag",
  description = "It rings underfoot, and the sound carries.",
  effects = { { "noise", amount = 12, text = "clinking" } },
}
terrain {
  name = "felt", article = "", symbol = ",", burns_to = "ground",
  description = "Someone has carpeted the rock. It would burn.",
}
terrain {
  name = "tomb", symbol = "0", solid = true, description = "You can see and shoot over it.",
}
terrain {
  name = "great bell", symbol = "0", solid = true, opaque = true,
  description = "It has no tongue. Rays bounce off it.",
}
