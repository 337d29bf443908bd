-- What is worn on the head.

item {
  name = "kettle hat", class = "helm", depth = { 1, 10 }, rarity = 6, armor = 1, hearing = -4,
  description = "It adds armor, but covers your ears.",
}
item {
  name = "lamp helmet", class = "helm", depth = { 3, 12 }, rarity = 7, light = 4,
  traits = "glowing",
  description = "You see 40 feet farther in the dark, and are seen.",
}
item {
  name = "plague mask", class = "helm", depth = { 2, 10 }, rarity = 8,
  resists = { "poison", "poisoned" }, description = "Poison does you no harm.",
}
item {
  name = "padded hood", class = "helm", depth = { 5, 12 }, rarity = 8, hearing = -8,
  resists = { "sound", "deaf", "stunned" },
  description = "Sound cannot hurt you and nothing stuns you, but you hear very little.",
}
item {
  name = "blindfold", class = "helm", depth = { 3, 12 }, rarity = 8, hearing = 10,
  traits = { "blind", "telepathic" },
  description = "You are blind while you wear it, but you sense minds through rock and hear far.",
}
