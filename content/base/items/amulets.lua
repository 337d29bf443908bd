-- Amulets. The hero can wear one.

item {
  name = "amulet of whispers", class = "amulet", depth = { 4, 12 }, rarity = 8,
  traits = "telepathic", hearing = -6,
  description = "You sense minds within 120 feet, and their chatter dulls your ears.",
}
item {
  name = "amulet of feathers", class = "amulet", depth = { 7, 12 }, rarity = 8, traits = "flying",
  might = -2, description = "You float while you wear it, but your blows lack footing.",
}
item {
  name = "amulet of panic", class = "amulet", depth = { 2, 12 }, rarity = 8,
  hurt_effects = { { "status", name = "hastened", amount = 3, chance = 35, self = true } },
  description = "Being hit may make you faster for a moment.",
}
item {
  name = "amulet of dread", class = "amulet", depth = { 2, 12 }, rarity = 8,
  hit_effects = { { "status", name = "afraid", amount = 4, chance = 20 } },
  description = "Those you hit may run away.",
}
item {
  name = "amulet of truce", class = "amulet", depth = { 1, 12 }, rarity = 8, cooldown = 200,
  description = "When you use it, monsters within 40 feet hold off a while, or until hurt.",
  use = {
    name = "truce", shape = "burst", range = 4,
    effects = { { "status", name = "soothed", amount = 6 } },
  },
}
item {
  name = "amulet of storms", class = "amulet", depth = { 5, 12 }, rarity = 8,
  hit_effects = { { "damage", amount = "2d4", element = "lightning", chance = 25 } },
  description = "Your hits sometimes carry lightning.",
}
item {
  name = "amulet of mercy", class = "amulet", depth = { 2, 12 }, rarity = 8,
  description = "Once on each floor, it heals you when a wound leaves you near death.",
  on_hurt = function(self, game)
    local hero = game:hero()
    if hero.health <= 0 or hero.health * 4 > hero.max_health then return end
    local spent = "mercy on floor " .. game:depth()
    if game.memory[spent] then return end
    game.memory[spent] = true
    game:say("Your amulet chimes, and heals you.")
    game:heal(hero, hero.max_health // 3)
  end,
}
