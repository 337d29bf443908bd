-- Tools, most of which make a noise or do something about one, and the prize.

item {
  name = "tuning fork", class = "tool", depth = { 3, 12 }, rarity = 8, cooldown = 5,
  description = "Its note harms everyone in line for 50 feet. It needs a few turns between uses.",
  use = {
    name = "note", shape = "beam", range = 5,
    effects = { { "damage", amount = "2d5", element = "sound" } },
  },
}
item {
  name = "ear trumpet", class = "tool", depth = { 1, 12 }, rarity = 7, hearing = 8,
  description = "While you carry it, you hear 80 feet farther, and far more at a fork.",
}
item {
  name = "handbell", class = "tool", depth = { 2, 12 }, rarity = 8, cooldown = 80,
  description = "You can use it to stun everything within reach for a moment. It is heard far off.",
  use = {
    name = "peal", shape = "burst", range = 1,
    effects = {
      { "status", name = "stunned", amount = 2 },
      { "noise", amount = 18, text = "a handbell", self = true },
    },
  },
}
item {
  name = "enchanting stone", class = "enchanting stone", depth = { 1, 12 }, rarity = 8,
  consumed = true,
  description = "Type enchant. It improves the weapon or armor that you choose, or fills a wand.",
  use = { effects = { { "enchant", chosen = true } } },
}
item {
  name = "candle", class = "tool", depth = { 3, 12 }, rarity = 5, charges = 4,
  description = "You can use it to light a room for good.",
  use = { effects = { { "light" } } },
}
item {
  name = "bandage", class = "tool", depth = { 1, 12 }, rarity = 3, count = "1d2", consumed = true,
  description = "It restores a little health, and stops bleeding.",
  use = { effects = { { "heal", amount = 12 }, { "cure", name = "bleeding" } } },
}
item {
  name = "tinderbox", class = "tool", depth = { 1, 9 }, rarity = 7, plural = "tinderboxes",
  cooldown = 20, description = "You can use it to start a fire beside you.",
  use = { name = "spark", shape = "beam", range = 1, effects = { { "cloud", name = "fire" } } },
}
item {
  name = "incense burner", class = "tool", depth = { 3, 12 }, rarity = 8, charges = 2,
  description = "Its incense heals whatever stands in it, friend or not.",
  use = { effects = { { "cloud", name = "incense", amount = 1 } } },
}
item {
  name = "tallow", class = "tool", depth = { 1, 12 }, rarity = 7, article = "some",
  plural = "lumps of tallow", consumed = true,
  description = "Rub it on your gear, and for a long while you move without a sound.",
  use = { effects = { { "status", name = "muffled", amount = 80 } } },
}
item {
  name = "chalk line", class = "tool", depth = { 2, 12 }, rarity = 8, charges = 5,
  description = "Snap it at a monster, who then shines, and is easier to hit.",
  use = {
    name = "chalk", shape = "bolt", range = 8,
    effects = { { "status", name = "shining", amount = 30 } },
  },
}
item {
  name = "oil can", class = "tool", depth = { 3, 10 }, rarity = 8, charges = 4,
  description = "It sprays a cone with oil, so that fire does double harm.",
  use = {
    name = "oil", shape = "cone", range = 3,
    effects = { { "status", name = "oiled", amount = 20 } },
  },
}
item {
  name = "cowbell", class = "tool", depth = { 1, 10 }, rarity = 8, thrown = 1,
  hit_effects = { { "status", name = "jingling", amount = 40 } },
  description = "Throw it at a monster, and you will hear where that one goes. So will the rest.",
}
