-- One more among a way's foes, who changes whom it is best to deal with first.

local function twist(depth, monster, duty)
  encounter {
    name = monster .. " besides", part = "twist", depth = depth,
    contents = { { monster, duty = duty, asleep = false } },
  }
end

encounter { name = "no twist", part = "twist", depth = { 1, 12 } }

-- A second pair of eyes finds the first one's body, and shoots from behind the rest.
twist({ 1, 3 }, "goblin", "patrol")
twist({ 2, 3 }, "corpse candle", "watch")
twist({ 4, 6 }, "wisp", "patrol")
twist({ 4, 6 }, "smuggler", "watch")
twist({ 7, 9 }, "knocker", "watch")
twist({ 7, 9 }, "kobold", "watch")
twist({ 10, 12 }, "mourner", "watch")
twist({ 10, 12 }, "white owl", "patrol")

-- These are heard at the door and never seen from it, so a stab may walk into one.
twist(3, "ghoul")
twist({ 4, 6 }, "heron")
twist({ 10, 12 }, "strangler")

-- These go off, on whoever is near.
twist({ 1, 4 }, "puffball")
twist({ 7, 9 }, "powder monkey", "patrol")

-- These make a long fight worse.
twist({ 1, 2 }, "deathwatch beetle", "patrol")
twist({ 7, 9 }, "bellows pump")
twist({ 10, 12 }, "cocoon")
