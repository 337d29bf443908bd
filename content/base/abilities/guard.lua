-- Guard: stand, take it, and answer.

ability {
  name = "riposte", school = "guard",
  description = "While you brace, you strike back at every attacker.",
  reflexes = { on = "brace", effects = { { "strike", amount = 110 } } },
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
  name = "bedrock", school = "guard", rank = 2, traits = "steadfast",
  description = "Your brace stops any announced attack, whole.",
}
ability {
  name = "rally", school = "guard", rank = 3,
  description = "Heal and shake off ailments, about once a floor.",
  use = { cooldown = 500, effects = { { "heal", amount = 6, per_level = 3 }, { "cure" } } },
}
ability {
  name = "bulwark", school = "guard", rank = 5,
  description = "Whoever attacks your brace is often left reeling.",
  reflexes = {
    on = "brace", effects = { { "status", name = "reeling", amount = 2, chance = 60 } },
  },
}
