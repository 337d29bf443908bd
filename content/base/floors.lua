-- Twelve generated floors, three to a region, with a guardian at the foot of each region.

local warning = " Whatever hears you walk, or open a door, fights faster."
local undercroft = {
  steps = 8, doors = 9, text = "The doors here are thick. No noise gets past a shut one.",
}
local cisterns = {
  steps = 8, carry = 160, hearing = 6, forewarns = "forewarned",
  text = "Every sound here carries half as far again." .. warning,
}
local foundry = {
  steps = 18, carry = 60, hearing = -4, forewarns = "forewarned",
  text = "The hammers drown a fight, and you hear less. But the iron floor rings." .. warning,
}
local hush = {
  steps = 12, toll = 100, forewarns = "forewarned",
  text = "Each fight and clatter here brings the hunt nearer, and voices lie." .. warning,
}

local upper_gambles = {
  "reliquary", "altar", "locked kennel", "font", "pedlar", "sarcophagus", "speaking tube",
}
local lower_gambles = {
  "reliquary", "altar", "locked cage", "font", "pedlar", "sarcophagus", "speaking tube",
}

-- The Undercroft: small square rooms, mostly lit. A fight on floor 1 is seldom a decision, so there
-- are few.
floor {
  name = "cellars", description = "The Undercroft. No noise gets through its thick doors.",
  depth = 1, room_count = { 6, 7 }, shapes = { rectangle = 8, pillared = 1 }, dark = 0,
  patches = "straw", ambience = "undercroft",
  monsters = 4, items = "1d3+3", traps = 0, named_rooms = 1, secret_doors = 0,
  contents = { "potion of healing" },
  clock = 900, rest_cost = 4, hunter = "bailiff", acoustics = undercroft, gambles = upper_gambles,
}
floor {
  name = "crypts", description = "The crypts. The best families, and some are stirring.",
  depth = 2, room_count = { 7, 9 }, shapes = { rectangle = 6, pillared = 2 }, dark = 10,
  patches = { "straw", "bones" }, ambience = "undercroft",
  monsters = 5, items = "1d3+3", traps = "1d2", named_rooms = 1, secret_doors = 15,
  contents = { { "pub hatch", to = "taproom" } },
  clock = 900, rest_cost = 4, hunter = "bailiff", acoustics = undercroft, gambles = upper_gambles,
}
floor {
  name = "charnel house", description = "The charnel house. Somewhere, someone is digging.",
  depth = 3, room_count = { 8, 9 }, shapes = { rectangle = 5, pillared = 3 }, dark = 20,
  patches = { "bones", "bones", "straw" }, ambience = "undercroft",
  monsters = "1d3+6", items = "1d3+3", traps = 2, named_rooms = 2, secret_doors = 20,
  contents = { "potion of healing" },
  lair = { "sexton", "open grave", "fee book" },
  clock = 900, rest_cost = 4, hunter = "bailiff", acoustics = undercroft, gambles = upper_gambles,
}

-- The Cisterns: round tanks and caves, where wading gives the hero away.
floor {
  name = "drains", ambience = "cisterns",
  description = "The Cisterns. Every sound carries. From here down, what hears you coming fights "
    .. "faster, so sneak.",
  depth = 4, room_count = { 7, 9 }, shapes = { round = 5, rectangle = 3, cave = 1 }, dark = 25,
  patches = { "water", "water", "water", "reeds" },
  monsters = "1d3+6", items = "1d3+3", traps = 2, named_rooms = 2, secret_doors = 20,
  contents = { { "scroll of fletching", chance = 50 } },
  clock = 900, rest_cost = 4, hunter = "dredger", acoustics = cisterns, gambles = upper_gambles,
}
floor {
  name = "reservoir", description = "The reservoir. The town drinks this.",
  depth = 5, room_count = { 7, 9 }, shapes = { round = 4, pillared = 2, plain = 2 }, dark = 30,
  patches = { "water", "water", "water", "water", "reeds", "reeds" }, ambience = "cisterns",
  monsters = "1d3+7", items = "1d3+3", traps = 2, named_rooms = 2, secret_doors = 20,
  contents = { { "ice chute", to = "ice house" } },
  clock = 900, rest_cost = 4, hunter = "dredger", acoustics = cisterns, gambles = upper_gambles,
}
floor {
  name = "millrace", description = "The millrace. A wheel is turning, with nothing to grind.",
  depth = 6, room_count = { 8, 10 }, shapes = { round = 3, cave = 4, rectangle = 1 }, dark = 30,
  patches = { "water", "water", "water", "reeds", "chasm" }, ambience = "cisterns",
  monsters = "1d3+7", items = "1d3+3", traps = 3, named_rooms = 2, secret_doors = 25,
  contents = { "potion of healing", "sack of grain" },
  lair = { "drowned miller", "roof prop" },
  clock = 900, rest_cost = 4, hunter = "dredger", acoustics = cisterns, gambles = lower_gambles,
}

-- The Foundry: big bright halls that burn well.
floor {
  name = "coal store", description = "The Foundry. Its hammers drown a fight, but its floor rings.",
  depth = 7, room_count = { 8, 10 }, shapes = { rectangle = 4, pillared = 3, cave = 1 }, dark = 15,
  patches = { "coal dust", "coal dust", "clinker", "lava" }, ambience = "foundry",
  monsters = "1d3+7", items = "1d3+3", traps = 3, named_rooms = 2, secret_doors = 20,
  clock = 900, rest_cost = 4, hunter = "timekeeper", acoustics = foundry, gambles = lower_gambles,
}
floor {
  name = "forges", description = "The forges. You feel the hammers in your teeth.",
  depth = 8, room_count = { 9, 11 }, shapes = { rectangle = 3, pillared = 4, plain = 1 }, dark = 0,
  patches = { "lava", "lava", "coal dust", "clinker" }, ambience = "foundry",
  monsters = "1d3+7", items = "1d3+3", traps = 3, named_rooms = 2, secret_doors = 20,
  contents = { { "scroll of fletching", chance = 50 }, { "office hatch", to = "archive" } },
  clock = 900, rest_cost = 4, hunter = "timekeeper", acoustics = foundry, gambles = lower_gambles,
}
floor {
  name = "casting floor", description = "The casting floor. Rows of bells, and not one rings.",
  depth = 9, room_count = { 8, 10 }, shapes = { pillared = 3, round = 2, plain = 3 }, dark = 0,
  patches = { "lava", "lava", "lava", "clinker", "coal dust" }, ambience = "foundry",
  monsters = "1d3+7", items = "1d3+3", traps = 3, named_rooms = 2, secret_doors = 25,
  contents = { "potion of healing" }, lair = { "founder", "quench tank" },
  clock = 900, rest_cost = 4, hunter = "timekeeper", acoustics = foundry, gambles = lower_gambles,
}

-- The Hush: dark caves, where little makes a sound.
floor {
  name = "cloister", description = "The Hush. Noise brings its hunt nearer, and voices lie.",
  depth = 10, room_count = { 8, 10 }, shapes = { cave = 3, pillared = 3, rectangle = 2 }, dark = 50,
  patches = { "felt", "felt", "chasm" }, ambience = "hush",
  monsters = "1d3+7", items = "1d3+3", traps = 3, named_rooms = 2, secret_doors = 30,
  contents = { "potion of healing", "candle" },
  clock = 900, rest_cost = 4, hunter = "usher", acoustics = hush, gambles = lower_gambles,
}
floor {
  name = "long quiet", description = "The long quiet. You hear your own blood going about.",
  depth = 11, room_count = { 9, 11 }, shapes = { cave = 6, round = 1, plain = 1 }, dark = 70,
  patches = { "felt", "chasm", "chasm" }, ambience = "hush",
  monsters = "1d3+7", items = "1d3+3", traps = 4, named_rooms = 2, secret_doors = 30,
  contents = { "potion of healing" },
  clock = 900, rest_cost = 4, hunter = "usher", acoustics = hush, gambles = lower_gambles,
}
floor {
  name = "sanctum", description = "The sanctum. Far off, under many wrappings, iron hums.",
  depth = 12, room_count = { 8, 10 }, shapes = { cave = 3, round = 3, pillared = 1 }, dark = 60,
  patches = { "felt", "felt", "felt" }, ambience = "hush",
  monsters = "1d3+7", items = "1d3+3", traps = 3, named_rooms = 2, secret_doors = 30,
  contents = { "potion of healing", "night light" }, lair = { "prioress", "bell tongue" },
  clock = 900, rest_cost = 4, hunter = "usher", acoustics = hush, gambles = lower_gambles,
}
