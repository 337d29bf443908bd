-- Things that shoot.

item {
  name = "short bow", class = "launcher", depth = { 1, 8 }, rarity = 7, damage = "1d8",
  ammo = "arrow", description = "It shoots arrows.",
}
item {
  name = "sling", class = "launcher", depth = { 1, 5 }, rarity = 7, damage = "1d3",
  description = "It is weak, but there is always another pebble.",
}
item {
  name = "crossbow", class = "launcher", depth = { 4, 12 }, rarity = 7, damage = "2d7",
  ammo = "quarrel", description = "It shoots quarrels, hard enough to knock an enemy back.",
  hit_effects = { { "push", amount = 1 } },
}
item {
  name = "harp bow", class = "launcher", depth = { 6, 12 }, rarity = 8, damage = "2d5",
  ammo = "arrow", description = "It shoots arrows on a sour note, which may confuse.",
  hit_effects = { { "status", name = "confused", amount = 4, chance = 35 } },
}
item {
  name = "blowpipe", class = "launcher", depth = { 2, 9 }, rarity = 8, damage = "1d3",
  ammo = "dart", stealth = 1, description = "It shoots darts, and poisons them on the way out.",
  hit_effects = { { "status", name = "poisoned", amount = 10 } },
}
