-- Shadow: the first blow is the last.

ability {
  name = "prowl", school = "shadow", traits = "prowling",
  description = "You sneak at full pace, and give half the chances to notice.",
}
ability {
  name = "fade", school = "shadow",
  description = "Hide in plain sight. Your enemies lose track of you.",
  use = { shape = "burst", range = 12, cooldown = 80, effects = { { "forget" }, { "hide" } } },
}
ability {
  name = "garrote", school = "shadow", rank = 1,
  description = "Whoever lives through your stab is mute, slowed and bleeding.",
  reflexes = {
    on = "stab",
    effects = {
      { "status", name = "mute", amount = 10 }, { "status", name = "slowed", amount = 10 },
      { "status", name = "bleeding", amount = 10 },
    },
  },
}
ability {
  name = "footwork", school = "shadow", rank = 2,
  description = "Step clear of an announced attack, and its maker loses track of you.",
  reflexes = { on = "dodge", effects = { { "forget" } } },
}
ability {
  name = "smother", school = "shadow", rank = 3,
  description = "Put one enemy within reach to sleep.",
  use = { shape = "touch", cooldown = 50, effects = { { "lull" } } },
}
ability {
  name = "reaper", school = "shadow", rank = 5,
  description = "Each stab heals you, and brings your abilities back sooner.",
  reflexes = {
    on = "stab",
    effects = { { "refresh", amount = 20 }, { "heal", amount = 0, per_level = 1, self = true } },
  },
}
