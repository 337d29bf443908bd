-- Fury: get in among them, and keep swinging.

ability {
  name = "whirl", school = "fury", description = "Strike everyone within reach, and harder.",
  use = { shape = "burst", range = 1, cooldown = 6, effects = { { "strike", amount = 150 } } },
}
ability {
  name = "charge", school = "fury", description = "Rush up to 50 feet, and strike double.",
  use = {
    shape = "bolt", range = 5, cooldown = 10,
    effects = { { "charge" }, { "strike", amount = 200 } },
  },
}
ability {
  name = "hurl", school = "fury", rank = 1,
  description = "Strike one enemy 30 feet back, into whatever is there.",
  use = {
    shape = "touch", cooldown = 8, effects = { { "strike", amount = 130 }, { "push", amount = 3 } },
  },
}
ability {
  name = "rampage", school = "fury", rank = 2,
  description = "Each kill makes all your abilities ready again.",
  reflexes = { on = "kill", effects = { { "refresh", amount = 30 } } },
}
ability {
  name = "gusto", school = "fury", rank = 3, description = "Each kill heals you.",
  reflexes = { on = "kill", effects = { { "heal", amount = 0, per_level = 1, self = true } } },
}
ability {
  name = "havoc", school = "fury", rank = 5,
  description = "Strike everyone within reach threefold, and leave them reeling.",
  use = {
    shape = "burst", range = 1, cooldown = 20,
    effects = { { "strike", amount = 300 }, { "status", name = "reeling", amount = 2 } },
  },
}
