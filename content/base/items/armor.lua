-- What is worn on the body.

item {
  name = "leather jerkin", class = "armor", depth = { 1, 4 }, rarity = 6, armor = 2,
  description = "Light armor, with no drawback but the smell.",
}
item {
  name = "dark cloak", class = "armor", depth = { 1, 8 }, rarity = 7, armor = 1, stealth = 2,
  evasion = 5, description = "It stops little, but you are harder to notice and to hit.",
}
item {
  name = "mail shirt", class = "armor", depth = { 2, 10 }, rarity = 5, armor = 4, stealth = -2,
  description = "Good armor. It jingles, so monsters notice you sooner.",
}
item {
  name = "breastplate", class = "armor", depth = { 5, 12 }, rarity = 6, armor = 7, stealth = -3,
  haste = -10, description = "The best armor there is, but it is loud and slows you.",
}
item {
  name = "forge apron", class = "armor", depth = { 5, 9 }, rarity = 7, armor = 3,
  resists = { "fire", "burning" }, description = "Fair armor that stops fire, though not lava.",
}
item {
  name = "spiked coat", class = "armor", depth = { 3, 12 }, rarity = 8, armor = 3,
  description = "Fair armor that wounds whoever hits you.",
  hurt_effects = { { "damage", amount = "1d4" } },
}
item {
  name = "eelskin suit", class = "armor", depth = { 4, 9 }, rarity = 8, armor = 3,
  resists = { "lightning", "soaked" }, traits = "swimming",
  description = "Fair armor that stops lightning, even your own. You swim without a splash.",
}
