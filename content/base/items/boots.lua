-- What is worn on the feet.

item {
  name = "felt slippers", plural = "pairs of felt slippers", article = "", class = "boots",
  depth = { 1, 12 }, rarity = 7, stealth = 2, traits = "silent",
  description = "Your steps make no sound.",
}
item {
  name = "waders", plural = "pairs of waders", article = "", class = "boots", depth = { 3, 6 },
  rarity = 6, traits = "swimming", description = "You cross water without a splash.",
}
item {
  name = "iron clogs", plural = "pairs of iron clogs", article = "", class = "boots",
  depth = { 2, 12 }, rarity = 7, armor = 1, might = 1, stealth = -3,
  description = "They add armor, and weight to your blows. Everyone hears you coming.",
}
item {
  name = "dancing shoes", plural = "pairs of dancing shoes", article = "", class = "boots",
  depth = { 3, 12 }, rarity = 8, evasion = 6, resists = { "stuck", "slowed" },
  description = "You are harder to hit, and nothing holds or slows you.",
}
item {
  name = "spring heels", plural = "pairs of spring heels", article = "", class = "boots",
  depth = { 4, 12 }, rarity = 8, cooldown = 60,
  description = "You use them to leap up to 50 feet from your enemies. They are slow to rewind.",
  use = { effects = { { "blink", amount = 5 } } },
}
