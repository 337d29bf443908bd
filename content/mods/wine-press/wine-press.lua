-- An example mod: a floor, a calling, and a change to one monster. It stacks with well-shaft.

floor {
  name = "wine press", after = "cellars",
  description = "The wine press. The floor is sticky, and the rats are singing.",
  room_count = { 6, 7 }, shapes = { round = 3, rectangle = 2 }, dark = 0, patches = "straw",
  monsters = 4, items = "1d3+2", traps = 0, secret_doors = 0,
  contents = "potion of gin", clock = 400, hunter = "bailiff",
}

calling {
  name = "cooper", offered = true, health = 34, armor = 1, stealth = -1,
  description = "Built like your barrels, and as quiet on stairs. You take a knock well.",
  carries = { "axe", "leather jerkin", "potion of gin", "potion of healing" },
}

amend.monster { name = "cellar rat", sound = "a very small hiccup" }
