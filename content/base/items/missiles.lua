-- Ammunition, and things made to be thrown.

item {
  name = "arrow", class = "missile", depth = { 1, 12 }, rarity = 2, count = "2d4+4", thrown = "1d2",
  description = "It is for a bow.",
}
item {
  name = "quarrel", class = "missile", depth = { 4, 12 }, rarity = 5, count = "2d4+2",
  thrown = "1d2", description = "It is for a crossbow, and may crack armor.",
  hit_effects = { { "status", name = "cracked", amount = 5, chance = 30 } },
}
item {
  name = "dart", class = "missile", depth = { 1, 9 }, rarity = 4, count = "2d4", thrown = "1d5",
  description = "Throw it, or shoot it from a blowpipe. It may weaken what it pricks.",
  hit_effects = { { "status", name = "weakened", amount = 5, chance = 30 } },
}
item {
  name = "pebble", class = "missile", depth = { 1, 12 }, rarity = 4, count = "1d4+3", thrown = 1,
  consumed = true, lure = true,
  description = "Type lure. Whoever is awake goes to look where it lands, and sleepers sleep on.",
}
item {
  name = "harpoon", class = "missile", depth = { 4, 12 }, rarity = 7, count = "1d2", thrown = "3d5",
  description = "Throw it to wound an enemy and haul it closer.",
  hit_effects = { { "pull", amount = 2 } },
}
item {
  name = "fishing net", class = "missile", depth = { 1, 12 }, rarity = 6, thrown = 1,
  description = "Throw it to hold an enemy in place, and weaken its blows.",
  hit_effects = {
    { "status", name = "stuck", amount = 6 }, { "status", name = "weakened", amount = 6 },
  },
}
item {
  name = "brick", class = "missile", depth = { 1, 9 }, rarity = 6, count = "1d2", thrown = "1d8",
  description = "Throw it. It may stun.",
  hit_effects = { { "status", name = "stunned", amount = 2, chance = 40 } },
}
item {
  name = "smoke bomb", class = "missile", depth = { 1, 12 }, rarity = 6, count = "1d2",
  consumed = true,
  description = "Use it or throw it. It fills the air with smoke, which blocks sight.",
  use = { effects = { { "cloud", name = "smoke", amount = 2 } } },
}
item {
  name = "grenade", class = "missile", depth = { 5, 12 }, rarity = 6, count = "1d2",
  consumed = true,
  description = "Throw it at a distant enemy. It blasts everything within 10 feet of that one.",
  use = {
    name = "grenade", shape = "blast",
    effects = { { "damage", amount = "4d6" }, { "noise", amount = 20, text = "a bang" } },
  },
}
