-- Twelve forks, three to a region, with a guardian at the foot of each region.

local upper_gambles = {
  "reliquary", "altar", "locked kennel", "font", "pedlar", "sarcophagus", "speaking tube",
}
local lower_gambles = {
  "reliquary", "altar", "locked cage", "font", "pedlar", "sarcophagus", "speaking tube",
}

-- Gives a maker of floors, which fills in whatever a floor of this region does not say itself.
local function region(usual)
  usual.ways, usual.parts, usual.named_rooms = 3, { "foes", "twist", "ground", "prize" }, 1
  usual.clock, usual.rest_cost, usual.traps = 160, 2, 1
  usual.acoustics.alarms = "roused"
  return function(own)
    for field, value in pairs(usual) do
      if own[field] == nil then own[field] = value end
    end
    return own
  end
end

local undercroft = region {
  shapes = { rectangle = 6, pillared = 2 }, ambience = "undercroft", hunter = "bailiff",
  gambles = upper_gambles,
  acoustics = { doors = 9, text = "The doors here are thick. No noise gets past a shut one." },
}
floor(undercroft {
  name = "cellars", description = "The Undercroft. No noise gets through its thick doors.",
  depth = 1, clock = 220, named_rooms = 0, traps = 0,
  gambles = { "oak bell chest", "elm bell chest", "ash bell chest", "yew bell chest" },
})
floor(undercroft {
  name = "crypts", description = "The crypts. The best families, and some are stirring.",
  depth = 2, contents = { { "pub hatch", to = "taproom" } },
})
floor(undercroft {
  name = "charnel house", description = "The charnel house. Somewhere, someone is digging.",
  depth = 3, clock = 200, lair = { "sexton", "open grave", "fee book" },
})

local cisterns = region {
  shapes = { round = 5, rectangle = 2, cave = 1 }, ambience = "cisterns", hunter = "dredger",
  gambles = upper_gambles,
  acoustics = { carry = 160, hearing = 6, text = "Every sound here carries half as far again." },
}
floor(cisterns { name = "drains", description = "The Cisterns. Every sound carries.", depth = 4 })
floor(cisterns {
  name = "reservoir", description = "The reservoir. The town drinks this.",
  depth = 5, contents = { { "ice chute", to = "ice house" } },
})
floor(cisterns {
  name = "millrace", description = "The millrace. A wheel is turning, with nothing to grind.",
  depth = 6, clock = 200, gambles = lower_gambles,
  lair = { "drowned miller", "roof prop" },
})

local foundry = region {
  shapes = { rectangle = 4, pillared = 3 }, ambience = "foundry", hunter = "timekeeper",
  gambles = lower_gambles,
  acoustics = {
    steps = 6, carry = 60, hearing = -4,
    text = "The hammers drown a fight, and you hear less. But the iron floor rings.",
  },
}
floor(foundry {
  name = "coal store", description = "The Foundry. Its hammers drown a fight, but its floor rings.",
  depth = 7,
})
floor(foundry {
  name = "forges", description = "The forges. You feel the hammers in your teeth.",
  depth = 8, contents = { { "office hatch", to = "archive" } },
})
floor(foundry {
  name = "casting floor", description = "The casting floor. Rows of bells, and not one rings.",
  depth = 9, clock = 200, lair = { "founder", "quench tank" },
})

local convent = region {
  shapes = { cave = 3, pillared = 3, round = 2 }, ambience = "hush", hunter = "usher",
  gambles = lower_gambles,
  acoustics = {
    toll = 40, forewarns = "forewarned",
    text = "Each fight and clatter here brings the Hush nearer, and voices lie. Whatever hears you "
      .. "walk, or open a door, fights faster.",
  },
}
floor(convent {
  name = "cloister", description = "The Convent. Noise brings the Hush nearer, and voices lie.",
  depth = 10,
})
floor(convent {
  name = "long quiet", description = "The long quiet. You hear your own blood going about.",
  depth = 11,
})
floor(convent {
  name = "sanctum", description = "The sanctum. Far off, under many wrappings, iron hums.",
  depth = 12, clock = 200, contents = "night light", lair = { "prioress", "bell tongue" },
})
