-- Gear with a rune on it. Each rune has a gift and a price.

item {
  name = "sword of clamor", class = "weapon", depth = { 2, 12 }, rarity = 14, damage = "2d5",
  description = "Its rune may leave an enemy reeling. But each hit is heard far off.",
  hit_effects = {
    { "status", name = "reeling", amount = 2, chance = 20 }, { "noise", amount = 16, self = true },
  },
}
item {
  name = "dagger of dusk", class = "weapon", depth = { 2, 12 }, rarity = 14, damage = "1d8",
  traits = "backstab", accuracy = -15,
  description = "Its rune hides you after a stab. But in an open fight it often misses.",
  reflexes = { on = "stab", shape = "burst", range = 12, effects = { { "hide" } } },
}
item {
  name = "axe of hunger", class = "weapon", depth = { 3, 12 }, rarity = 14, damage = "1d12",
  regeneration = -2, description = "Its rune heals you at each kill. But rest takes far longer.",
  reflexes = { on = "kill", effects = { { "heal", amount = 5, self = true } } },
}
item {
  name = "spear of hurry", class = "weapon", depth = { 3, 12 }, rarity = 14, damage = "2d5",
  haste = 20, description = "Its rune makes you quick. But each kill brings the Hush nearer.",
  reflexes = { on = "kill", effects = { { "hurry", amount = 8 } } },
}
item {
  name = "bow of spite", class = "launcher", depth = { 3, 12 }, rarity = 14, damage = "2d5",
  ammo = "arrow", evasion = -10,
  description = "Its rune makes whatever it hits blame a friend. But you are easier to hit.",
  reflexes = { on = "shot", effects = { { "feud" } } },
}
item {
  name = "mail of patience", class = "armor", depth = { 4, 12 }, rarity = 14, armor = 5,
  haste = -15,
  description = "Its rune heals you when your brace is attacked. But you are slow.",
  reflexes = { on = "brace", effects = { { "heal", amount = 3, self = true } } },
}
item {
  name = "cloak of moths", class = "armor", depth = { 2, 12 }, rarity = 14, armor = 2, stealth = 4,
  weak_to = { "fire", "lightning" },
  description = "Its rune makes you very hard to notice. But fire and lightning do double harm.",
}
item {
  name = "shield of echoes", class = "shield", depth = { 3, 12 }, rarity = 14, armor = 1,
  stealth = -4,
  description = "Its rune harms whoever attacks your brace. But it rings at every step.",
  reflexes = {
    on = "brace", name = "echo",
    effects = { { "damage", amount = "1d4", per_level = 1, element = "sound" } },
  },
}
item {
  name = "helm of bats", class = "helm", depth = { 1, 12 }, rarity = 14, armor = 1, hearing = 12,
  traits = "sees_invisible", weak_to = "sound",
  description = "Its rune lets you hear far, and sense the invisible. But sound does double harm.",
}
item {
  name = "boots of nerves", plural = "pairs of boots of nerves", article = "", class = "boots",
  depth = { 2, 12 }, rarity = 14,
  description = "Their rune hastens you after a dodge. But a wound may make you leap away.",
  reflexes = {
    { on = "dodge", effects = { { "status", name = "hastened", amount = 6, self = true } } },
    { on = "hurt", effects = { { "blink", amount = 3, chance = 15, self = true } } },
  },
}
