-- What is carried on the arm.

item {
  name = "buckler", class = "shield", depth = { 1, 7 }, rarity = 7, evasion = 7,
  description = "It makes you harder to hit.",
}
item {
  name = "tower shield", class = "shield", depth = { 3, 12 }, rarity = 8, armor = 2, evasion = 8,
  accuracy = -10, description = "It stops a great deal, and gets in the way of your own blows.",
}
item {
  name = "mirror shield", class = "shield", depth = { 6, 12 }, rarity = 8, traits = "reflecting",
  description = "Rays and beams do you no harm, even your own.",
}
item {
  name = "gong", class = "shield", depth = { 2, 12 }, rarity = 8, armor = 2,
  description = "A stout shield. It may confuse whoever hits you, and it tells the whole floor.",
  hurt_effects = {
    { "status", name = "confused", amount = 3, chance = 30 },
    { "noise", amount = 15, text = "a gong", self = true },
  },
}
