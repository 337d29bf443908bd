-- Gems. Some act while they are carried, and others are spent.

item {
  name = "ruby", class = "gem", depth = { 3, 12 }, rarity = 8, might = 1, weak_to = "cold",
  description = "While you carry it your blows are harder, but cold does you double harm.",
}
item {
  name = "opal", class = "gem", depth = { 3, 12 }, rarity = 8, traits = "sees_invisible",
  description = "While you carry it, you see the invisible.",
}
item {
  name = "moonstone", class = "gem", depth = { 1, 12 }, rarity = 7, light = 1,
  description = "While you carry it, you see 10 feet farther in the dark.",
}
item {
  name = "bloodstone", class = "gem", depth = { 1, 12 }, rarity = 8,
  resists = { "bleeding", "weakened" },
  description = "While you carry it, you cannot bleed or be weakened.",
}
item {
  name = "amber bead", class = "gem", depth = { 1, 12 }, rarity = 7, consumed = true,
  description = "You can use it to set one monster fast, stunned but shielded, while you leave.",
  use = {
    name = "resin", shape = "bolt",
    effects = {
      { "status", name = "stunned", amount = 10 }, { "status", name = "shielded", amount = 10 },
    },
  },
}
item {
  name = "onyx", class = "gem", depth = { 5, 12 }, rarity = 8, consumed = true,
  description = "You use it on a neighbor, who is then gone for good. You gain no experience.",
  use = { name = "blot", shape = "touch", effects = { { "vanish" } } },
}
item {
  name = "diamond", class = "gem", depth = { 3, 12 }, rarity = 8, consumed = true,
  description = "You use it up in a flash that lights the room, and blinds those within 60 feet.",
  use = {
    name = "flash", shape = "burst",
    effects = { { "light" }, { "status", name = "blind", amount = 8 } },
  },
}
item {
  name = "sapphire", class = "gem", depth = { 2, 12 }, rarity = 8, consumed = true,
  description = "You use it up to flood the ground within 20 feet, and chill all who stand there.",
  use = {
    name = "flood", shape = "burst", range = 2,
    effects = { { "terrain", name = "water" }, { "damage", amount = "3d4", element = "cold" } },
  },
}
item {
  name = "pearl", class = "gem", depth = { 4, 12 }, rarity = 8, regeneration = 1,
  resists = "soaked",
  description = "While you carry it you stay dry, and heal a little faster.",
}
