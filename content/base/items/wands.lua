-- Wands. Each holds a few charges.

item {
  name = "wand of lightning", class = "wand", unidentified = true, depth = { 1, 12 }, rarity = 3,
  charges = "1d3+3",
  description = "Its ray strikes everyone in line, and bounces off walls. It can come back.",
  use = {
    name = "lightning", shape = "ray", range = 12,
    effects = { { "damage", amount = "3d6", element = "lightning" } },
  },
}
item {
  name = "wand of fire", class = "wand", unidentified = true, depth = { 2, 12 }, rarity = 5,
  charges = "1d3+2", description = "It fills a cone with fire, out to 40 feet.",
  use = {
    name = "flame", shape = "cone", range = 4,
    effects = { { "damage", amount = "2d6", element = "fire" }, { "cloud", name = "fire" } },
  },
}
item {
  name = "wand of frost", class = "wand", unidentified = true, depth = { 3, 12 }, rarity = 5,
  charges = "1d3+3", description = "Its beam harms and slows everyone in line.",
  use = {
    name = "frost", shape = "beam", range = 8,
    effects = {
      { "damage", amount = "2d6", element = "cold" }, { "status", name = "slowed", amount = 8 },
    },
  },
}
item {
  name = "wand of sleep", class = "wand", unidentified = true, depth = { 1, 12 }, rarity = 6,
  charges = "1d2+2", description = "One monster dreams for a while, or until it is hurt.",
  use = {
    name = "yawn", shape = "bolt", range = 8,
    effects = { { "status", name = "dreaming", amount = 15 } },
  },
}
item {
  name = "wand of gales", class = "wand", unidentified = true, depth = { 1, 12 }, rarity = 6,
  charges = "1d3+3", description = "It blows back everything in a cone. Try it near lava.",
  use = { name = "gale", shape = "cone", range = 4, effects = { { "push", amount = 4 } } },
}
item {
  name = "wand of tunneling", class = "wand", unidentified = true, depth = { 2, 12 }, rarity = 7,
  charges = "1d3+2", description = "It opens 80 feet of rock.",
  use = { name = "drill", shape = "beam", range = 8, effects = { { "dig", amount = 8 } } },
}
item {
  name = "wand of exchange", class = "wand", unidentified = true, depth = { 2, 12 }, rarity = 7,
  charges = "1d3+2", description = "You change places with a monster.",
  use = { name = "twist", shape = "bolt", range = 10, effects = { { "swap" } } },
}
item {
  name = "wand of changing", class = "wand", unidentified = true, depth = { 2, 12 }, rarity = 7,
  charges = "1d3+1", description = "It turns a monster into some other monster of this floor.",
  use = { name = "shimmer", shape = "bolt", effects = { { "transform" } } },
}
item {
  name = "wand of banishment", class = "wand", unidentified = true, depth = { 2, 12 }, rarity = 6,
  charges = "1d3+1", description = "It sends a monster far away on this floor.",
  use = { name = "dismissal", shape = "bolt", range = 8, effects = { { "teleport" } } },
}
item {
  name = "wand of thirst", class = "wand", unidentified = true, depth = { 4, 12 }, rarity = 6,
  charges = "1d3+2", description = "It moves health from a monster to you.",
  use = { name = "thirst", shape = "bolt", effects = { { "drain", amount = "3d5" } } },
}
item {
  name = "wand of babble", class = "wand", unidentified = true, depth = { 1, 12 }, rarity = 6,
  charges = "1d3+2", description = "Its ray confuses everyone in line, and bounces off walls.",
  use = {
    name = "babble", shape = "ray", range = 10,
    effects = { { "status", name = "confused", amount = 10 } },
  },
}
item {
  name = "wand of rain", class = "wand", unidentified = true, depth = { 3, 10 }, rarity = 7,
  charges = "1d3+3",
  description = "It floods a spot and soaks those in it, so lightning and cold hurt double.",
  use = {
    name = "downpour", shape = "blast",
    effects = { { "terrain", name = "water" }, { "status", name = "soaked", amount = 20 } },
  },
}
item {
  name = "wand of dawn", class = "wand", unidentified = true, depth = { 6, 12 }, rarity = 6,
  charges = "1d3+3",
  description = "Its beam lights the way for good, and sears and blinds everyone in line.",
  use = {
    name = "sunbeam", shape = "beam", range = 12,
    effects = {
      { "light" }, { "damage", amount = "2d6", element = "light" },
      { "status", name = "blind", amount = 5 },
    },
  },
}
