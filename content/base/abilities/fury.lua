-- Fury: get in among them, and keep swinging.

ability {
  name = "whirl", school = "fury", description = "Strike everyone within reach.",
  use = { shape = "burst", range = 1, cooldown = 16, effects = { { "strike" } } },
}
ability {
  name = "charge", school = "fury", description = "Rush up to 50 feet, and strike.",
  use = {
    shape = "bolt", range = 5, cooldown = 24,
    effects = { { "charge" }, { "strike" } },
  },
}
ability {
  name = "hurl", school = "fury", rank = 1,
  description = "Strike one enemy 30 feet back, into whatever is there.",
  use = {
    shape = "touch", cooldown = 22, effects = { { "strike" }, { "push", amount = 3 } },
  },
}
ability {
  name = "rampage", school = "fury", rank = 2,
  description = "Each kill brings your abilities back sooner.",
  reflexes = { on = "kill", effects = { { "refresh", amount = 5 } } },
}
ability {
  name = "gusto", school = "fury", rank = 3, description = "Each kill heals you.",
  reflexes = { on = "kill", effects = { { "heal", amount = 0, per_level = 1, self = true } } },
}
ability {
  name = "havoc", school = "fury", rank = 5,
  description = "Strike everyone within reach hard, and leave them reeling.",
  use = {
    shape = "burst", range = 1, cooldown = 50,
    effects = { { "strike", amount = 130 }, { "status", name = "reeling", amount = 2 } },
  },
}
