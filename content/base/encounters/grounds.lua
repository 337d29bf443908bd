-- What a way's foes stand on. A description is heard at the door.

local function ground(name, depth, rarity, description, contents)
  encounter {
    name = name, part = "ground", depth = depth, rarity = rarity, description = description,
    contents = contents, dark = contents == nil and description ~= nil,
  }
end

ground("bare stone", { 1, 12 }, 1)
ground("bare earth", { 1, 12 }, 1)
ground("darkness", { 2, 12 }, 2, "No light shows.")

-- These give a sneak away.
ground("bone litter", { 1, 3 }, 1, "Bones litter the floor.", { { "bones", count = 18 } })
ground("shallows", { 4, 6 }, 1, "The floor is awash.", { { "water", count = 22 } })
ground("slag heap", { 7, 9 }, 1, "Clinker covers the floor.", { { "clinker", count = 16 } })
ground("reliquary floor", { 10, 12 }, 2, "Relics litter the floor.", { { "bones", count = 18 } })

-- These can be turned on the foes.
ground("straw bed", { 1, 3 }, 2, "You smell dry straw.", { { "straw", count = 24 } })
ground("coal heap", { 7, 9 }, 2, "You smell coal dust.", { { "coal dust", count = 24 } })
ground("felt carpet", { 10, 12 }, 2, "You smell dry felt.", { { "felt", count = 24 } })
ground("shaft", { 2, 11 }, 2, "Wind rises from a chasm.", { { "chasm", count = 4 } })
ground("melt", { 7, 9 }, 2, "Lava bubbles.", { { "lava", count = 5 } })
