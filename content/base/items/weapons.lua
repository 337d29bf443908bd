-- Weapons for the hand. Each asks for a different way of fighting.

item {
  name = "sword", class = "weapon", depth = { 1, 6 }, rarity = 6, damage = "1d8", accuracy = 5,
  description = "A plain blade that seldom misses.",
  cue = "slash",
}
item {
  name = "dagger", class = "weapon", depth = { 1, 6 }, rarity = 6, damage = "1d6", thrown = "1d6",
  traits = "backstab", description = "Its stab does sixfold damage, and it can be thrown.",
  cue = "thrust",
}
item {
  name = "quarterstaff", plural = "quarterstaves", class = "weapon", depth = { 1, 5 }, rarity = 7,
  damage = "1d6", evasion = 8, description = "It turns blows aside as well as giving them.",
}
item {
  name = "spear", class = "weapon", depth = { 1, 9 }, rarity = 6, damage = "2d4", thrown = "2d5",
  traits = "piercing", description = "It also strikes the enemy behind. It is good in corridors.",
  cue = "thrust",
}
item {
  name = "axe", class = "weapon", depth = { 2, 10 }, rarity = 6, damage = "1d10", cue = "slash",
  traits = "sweeping", description = "It strikes every enemy within reach.",
}
item {
  name = "halberd", class = "weapon", depth = { 4, 12 }, rarity = 7, damage = "2d5", cue = "slash",
  traits = "reaching", description = "It strikes from 20 feet away, in a straight line.",
}
item {
  name = "sledge", class = "weapon", depth = { 3, 12 }, rarity = 7, damage = "4d5", traits = "slow",
  description = "Each huge blow takes two turns, and knocks the enemy back.",
  hit_effects = { { "push", amount = 2 } },
}
item {
  name = "cleaver", class = "weapon", depth = { 2, 10 }, rarity = 7, damage = "1d8", cue = "slash",
  description = "Its cuts go on bleeding.",
  hit_effects = { { "status", name = "bleeding", amount = 4 } },
}
item {
  name = "hot poker", class = "weapon", depth = { 4, 12 }, rarity = 8, damage = "1d10", light = 1,
  description = "It never cools. It sets enemies alight, and helps a little in the dark.",
  hit_effects = { { "status", name = "burning", amount = 3, chance = 50 } }, cue = "thrust",
}
item {
  name = "boat hook", class = "weapon", depth = { 4, 8 }, rarity = 7, damage = "2d4",
  cooldown = 6, description = "You use it to drag an enemy to you from 40 feet. Archers hate it.",
  use = { name = "hook", shape = "bolt", range = 4, effects = { { "pull", amount = 3 } } },
  cue = "thrust",
}
item {
  name = "rapier", class = "weapon", depth = { 5, 12 }, rarity = 8, damage = "2d4", accuracy = 15,
  description = "It seldom misses, and often stabs back at whoever hits you.",
  hurt_effects = { { "damage", amount = "1d8", chance = 50 } }, cue = "thrust",
}
item {
  name = "thirsty sickle", class = "weapon", depth = { 7, 12 }, rarity = 8, damage = "2d4",
  description = "Each cut passes a little of their health to you.",
  hit_effects = { { "drain", amount = "1d2" } }, cue = "slash",
}
item {
  name = "pickaxe", class = "weapon", depth = { 3, 10 }, rarity = 8, damage = "1d10", cooldown = 30,
  description = "You can use it to dig through 20 feet of rock, loudly.",
  use = {
    name = "pick", shape = "beam", range = 2,
    effects = { { "dig", amount = 2 }, { "noise", amount = 12, text = "digging", self = true } },
  },
  cue = "thrust",
}
item {
  name = "grave spade", class = "weapon", depth = { 4, 8 }, rarity = 8, damage = "2d5",
  description = "Its blow may plant an enemy where it stands.",
  hit_effects = { { "status", name = "stuck", amount = 3, chance = 35 } },
}
item {
  name = "bell hammer", class = "weapon", depth = { 7, 12 }, rarity = 8, damage = "2d6",
  description = "Each blow rings, doing extra harm by sound. Everything nearby hears it.",
  hit_effects = {
    { "damage", amount = "1d4", element = "sound" }, { "noise", amount = 12, text = "a clang" },
  },
}
