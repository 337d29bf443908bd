-- Potions. A thrown one breaks, and does to its target what it would do to a drinker.

item {
  name = "potion of healing", class = "potion", unidentified = true, depth = { 1, 12 },
  rarity = 2, description = "It restores much health, and ends every harmful condition.",
  use = { effects = { { "heal", amount = 30 }, { "cure" } } },
}
item {
  name = "potion of levitation", class = "potion", unidentified = true, depth = { 1, 12 },
  rarity = 4,
  description = "You float for 30 turns, over lava and traps, and can reach the ceiling.",
  use = { effects = { { "status", name = "levitating", amount = 30 } } },
}
item {
  name = "potion of telepathy", class = "potion", unidentified = true, depth = { 1, 12 },
  rarity = 5, description = "For a long while you sense minds within 120 feet, through rock.",
  use = { effects = { { "status", name = "telepathic", amount = 150 } } },
}
item {
  name = "potion of vigor", class = "potion", unidentified = true, depth = { 1, 12 }, rarity = 5,
  description = "It raises your greatest health for good.",
  use = { effects = { { "vigor", amount = 5 }, { "heal", amount = 5 } } },
}
item {
  name = "potion of strength", class = "potion", unidentified = true, depth = { 2, 12 }, rarity = 6,
  description = "Your blows do more damage, for good.",
  use = { effects = { { "strength", amount = 1 } } },
}
item {
  name = "potion of speed", class = "potion", unidentified = true, depth = { 1, 12 }, rarity = 4,
  description = "For a short while you are much faster.",
  use = { effects = { { "status", name = "hastened", amount = 15 } } },
}
item {
  name = "potion of invisibility", class = "potion", unidentified = true, depth = { 2, 12 },
  rarity = 6, description = "For a while, monsters sense you only within reach.",
  use = { effects = { { "status", name = "invisible", amount = 25 } } },
}
item {
  name = "potion of fury", class = "potion", unidentified = true, depth = { 1, 12 }, rarity = 5,
  description = "For a while you hit much harder, and dodge worse.",
  use = { effects = { { "status", name = "enraged", amount = 20 } } },
}
item {
  name = "potion of stone", class = "potion", unidentified = true, depth = { 2, 12 }, rarity = 5,
  description = "For a while your skin is armor.",
  use = { effects = { { "status", name = "shielded", amount = 25 } } },
}
item {
  name = "potion of mending", class = "potion", unidentified = true, depth = { 1, 12 }, rarity = 4,
  description = "For a while your wounds heal quickly.",
  use = { effects = { { "status", name = "mending", amount = 40 } } },
}
item {
  name = "potion of fireproofing", class = "potion", unidentified = true, depth = { 5, 9 },
  rarity = 5, description = "For a long while fire cannot harm you. Lava still kills.",
  use = {
    effects = { { "cure", name = "burning" }, { "status", name = "fireproof", amount = 80 } },
  },
}
item {
  name = "potion of clarity", class = "potion", unidentified = true, depth = { 2, 12 }, rarity = 6,
  description = "It ends blindness. For a long while you see in the dark, and see hidden things.",
  use = { effects = { { "cure", name = "blind" }, { "status", name = "watchful", amount = 200 } } },
}
item {
  name = "potion of memory", class = "potion", unidentified = true, depth = { 3, 12 }, rarity = 8,
  description = "It gives you the experience of someone who got farther.",
  use = {
    effects = {
      { "say", text = "You remember fights that you never had." }, { "experience", amount = 100 },
    },
  },
}
item {
  name = "potion of flame", class = "potion", unidentified = true, depth = { 2, 12 }, rarity = 5,
  description = "It bursts into fire. Throw it.",
  use = { effects = { { "cloud", name = "fire", amount = 1 } } },
}
item {
  name = "potion of fumes", class = "potion", unidentified = true, depth = { 2, 12 }, rarity = 6,
  description = "It lets out poison gas. Throw it.",
  use = { effects = { { "cloud", name = "poison gas", amount = 2 } } },
}
item {
  name = "potion of blindness", class = "potion", unidentified = true, depth = { 1, 12 },
  rarity = 7, description = "It blinds for a while. Throw it.",
  use = { effects = { { "status", name = "blind", amount = 12 } } },
}
item {
  name = "potion of winter", class = "potion", unidentified = true, depth = { 3, 12 }, rarity = 7,
  description = "It lets out a cold fog that slows. Throw it.",
  use = { effects = { { "cloud", name = "cold fog", amount = 2 } } },
}
item {
  name = "potion of gin", class = "potion", unidentified = true, depth = { 1, 10 }, rarity = 7,
  description = "It heals a little, and confuses a lot. Throw it, on the whole.",
  use = { effects = { { "heal", amount = 5 }, { "status", name = "confused", amount = 8 } } },
}
item {
  name = "potion of wasting", class = "potion", unidentified = true, depth = { 1, 12 }, rarity = 5,
  description = "It lowers greatest health for good, and weakens. Throw it.",
  use = { effects = { { "wither", amount = 5 }, { "status", name = "weakened", amount = 20 } } },
}
