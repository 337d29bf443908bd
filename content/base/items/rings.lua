-- Rings. The hero can wear two.

item {
  name = "ring of regeneration", class = "ring", unidentified = true, depth = { 2, 12 }, rarity = 8,
  regeneration = 3, description = "Your wounds heal faster.",
}
item {
  name = "ring of stealth", class = "ring", unidentified = true, depth = { 1, 12 }, rarity = 7,
  stealth = 4, description = "Monsters are much slower to notice you.",
}
item {
  name = "ring of aim", class = "ring", unidentified = true, depth = { 1, 12 }, rarity = 7,
  accuracy = 12, description = "You hit more often.",
}
item {
  name = "ring of might", class = "ring", unidentified = true, depth = { 2, 12 }, rarity = 8,
  might = 2, description = "Your blows do more damage.",
}
item {
  name = "ring of haste", class = "ring", unidentified = true, depth = { 5, 12 }, rarity = 8,
  haste = 15, description = "You are a little faster at everything.",
}
item {
  name = "ring of searching", class = "ring", unidentified = true, depth = { 1, 12 }, rarity = 7,
  traits = "keen", description = "You find hidden doors and traps on sight.",
}
item {
  name = "ring of composure", class = "ring", unidentified = true, depth = { 2, 12 }, rarity = 7,
  resists = { "confused", "stunned", "mute" },
  description = "Nothing can confuse, stun or silence you.",
}
item {
  name = "ring of embers", class = "ring", unidentified = true, depth = { 3, 12 }, rarity = 8,
  hurt_effects = { { "status", name = "burning", amount = 3, chance = 50 } },
  description = "Whoever hits you may catch fire.",
}
item {
  name = "ring of gambling", class = "ring", unidentified = true, depth = { 2, 12 }, rarity = 8,
  might = 4, evasion = -20, description = "You hit much harder, and are hit much more often.",
}
item {
  name = "ring of warmth", class = "ring", unidentified = true, depth = { 4, 12 }, rarity = 8,
  resists = "cold", weak_to = "fire", description = "Cold does you no harm, but fire does double.",
}
