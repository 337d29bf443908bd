-- What a way's foes stand over. The last thing named is the one that is heard at the fork.

local function prize(name, depth, rarity, ...)
  encounter { name = name, part = "prize", depth = depth, rarity = rarity, contents = { ... } }
end

local pebbles = { "pebble", count = 2 }

prize("physic", { 1, 12 }, 2, { "potion of healing", count = 2 })
prize("tonic", { 1, 12 }, 3, pebbles, "potion of vigor")
prize("meat and drink", { 2, 12 }, 4, "potion of strength")
prize("strange brew", { 1, 12 }, 4, pebbles, "any potion")
prize("whetstones", { 1, 12 }, 2, { "enchanting stone", count = 2 })
prize("writ", { 1, 12 }, 4, pebbles, "any scroll")
prize("stay of execution", { 3, 11 }, 8, "scroll of reprieve")
prize("wand", { 1, 12 }, 3, "any wand")
prize("ring", { 1, 12 }, 4, "any ring")
prize("amulet", { 2, 12 }, 6, "any amulet")
prize("weapon", { 1, 12 }, 3, "any weapon")
prize("armor", { 1, 12 }, 3, "any armor")
prize("shield", { 1, 12 }, 8, "any shield")
prize("helm", { 1, 12 }, 8, "any helm")
prize("boots", { 1, 12 }, 8, "any boots")
prize("bow", { 2, 12 }, 8, { "arrow", count = 10 }, "any launcher")
prize("tool", { 1, 12 }, 6, pebbles, "any tool")
prize("gem", { 2, 12 }, 8, "any gem")
prize("grist", 6, 1, "sack of grain")
prize("oddment", { 1, 12 }, 8, pebbles, "any item")
