-- Guard: stand, take it, and answer.

ability {
  name = "riposte", school = "guard",
  description = "While you brace, you jab back at every attacker.",
  reflexes = { on = "brace", effects = { { "strike", amount = 60 } } },
}
ability {
  name = "bash", school = "guard", description = "Leave one enemy within reach reeling.",
  use = {
    shape = "touch", cooldown = 14,
    effects = {
      { "damage", amount = "1d4", per_level = 2 }, { "status", name = "reeling", amount = 2 },
    },
  },
}
ability {
  name = "haul", school = "guard", rank = 1,
  description = "Drag an enemy to you from 60 feet, and weaken it.",
  use = {
    shape = "bolt", cooldown = 10,
    effects = { { "pull", amount = 5 }, { "status", name = "weakened", amount = 8 } },
  },
}
ability {
  name = "bedrock", school = "guard", rank = 2, armor = 2, resists = { "push", "pull", "swap" },
  description = "You are armored, and nothing shifts you.",
}
ability {
  name = "rally", school = "guard", rank = 3,
  description = "Heal and shake off ailments, once in a long while.",
  use = { cooldown = 250, effects = { { "heal", amount = 6, per_level = 3 }, { "cure" } } },
}
ability {
  name = "bulwark", school = "guard", rank = 5,
  description = "Whoever attacks your brace may be left reeling.",
  reflexes = {
    on = "brace", effects = { { "status", name = "reeling", amount = 2, chance = 35 } },
  },
}
