-- Each floor has one of these. It says what it asks and what it may give, and can be refused.

local leave = { "Leave it" }

local function window(label, prize)
  return {
    label, say = "The shutters fall.", gives = prize, spends = true,
    effects = { { "summon" }, { "noise", amount = 12 } },
  }
end

feature {
  name = "reliquary", aliases = "vault", sound = "a ticking lock",
  description = "A vault with three windows. Break one, and the others are shuttered.",
  verbs = { ["open, break"] = {
    "You may take one thing, and its keeper will come.",
    choices = {
      window("An enchanting stone", "enchanting stone"), window("A wand", "any wand"),
      window("A ring", "any ring"), leave,
    },
  } },
}

-- The vault of floor 1. Each thing in it sets a way to play.
local chests = {
  oak = { "ear trumpet", "mail shirt", "wand of sleep" },
  elm = { "cloak of moths", "axe", "handbell" },
  ash = { "helm of bats", "spear", "wand of babble" },
  yew = { "felt slippers", "tower shield", "wand of fire" },
}
local promises = {
  ["ear trumpet"] = "An ear trumpet, so that listen tells all down each way",
  ["helm of bats"] = "A helm of bats, so that listen tells all down each way",
  ["cloak of moths"] = "A cloak of moths, very quiet but quick to burn",
  ["felt slippers"] = "Felt slippers, for quiet feet",
  ["mail shirt"] = "A mail shirt, strong but loud",
  ["tower shield"] = "A tower shield, safe but clumsy",
  axe = "An axe, which strikes all within reach",
  spear = "A spear, which strikes two in a file",
  handbell = "A handbell, to stun all within reach",
  ["wand of sleep"] = "A wand of sleep, for a second stab",
  ["wand of babble"] = "A wand of babble, to confuse a file",
  ["wand of fire"] = "A wand of fire, for a room of sleepers",
}
for wood, things in pairs(chests) do
  local choices = {}
  for index, thing in ipairs(things) do
    local naming = thing:find("^wand") and { "identify" } or nil
    choices[index] = { promises[thing], gives = thing, spends = true, effects = naming }
  end
  feature {
    id = wood .. " bell chest", name = "bell chest", aliases = "vault",
    description = "The last ringer left three things in it. The lid drops after one.",
    verbs = { open = { "You may take one thing.", choices = choices } },
  }
end

feature {
  name = "altar", sound = "a slow drip",
  description = "It has a groove, and the groove is thirsty.",
  verbs = { pray = {
    "It asks 3 of your greatest health, for good.",
    choices = {
      { "For strength", spends = true,
        effects = { { "wither", amount = 3 }, { "strength", amount = 2 } } },
      { "For two enchanting stones", spends = true, effects = { { "wither", amount = 3 } },
        gives = { { "enchanting stone", count = 2 } } },
      leave,
    },
  } },
}

monster {
  id = "mastiff", name = "Tenor", article = "", pronoun = "he", aliases = { "mastiff", "dog" },
  health = 30, damage = "2d5", verb = "bite", armor = 1,
  experience = 0, behavior = { "peaceful", "handless" }, sound = "a tail thumping", voice = "growl",
  description = "The town's mastiff. He has his bark back, and is making up for lost time.",
  trick = "He fights for you, and grows as you do.",
}
monster {
  id = "bell ringer", name = "Agnes", article = "", aliases = { "bell ringer", "captive" },
  health = 70, damage = "3d6", verb = "clout", armor = 2,
  experience = 0, behavior = "peaceful", traits = "sweeping", pronoun = "she", voice = "ruffian",
  sound = "muttered changes", description = "She drew the short rope last week.",
  trick = "She fights for you, and swings wide.",
}
local cells = { kennel = { "mastiff", "Tenor" }, cage = { "bell ringer", "Agnes" } }
for name, held in pairs(cells) do
  local captive, called = held[1], held[2]
  feature {
    name = "locked " .. name, sound = "a rattled latch",
    description = "A " .. captive .. " is shut in it, and would be grateful.",
    verbs = { ["open, free"] = {
      called .. " the " .. captive .. " would fight for you. The lock is 50 turns of work.",
      choices = {
        { "Break it", spends = true,
          effects = { { "hurry", amount = 50 }, { "noise", amount = 16 } },
          run = function(self, game)
            local freed = game:spawn(captive)
            if freed then game:join(freed) end
          end },
        leave,
      },
    } },
  }
end

local wares = {
  "One purchase, for 100 turns of your lead on the Hush.",
  choices = {
    { "Two healing potions", spends = true, effects = { { "hurry", amount = 100 } },
      gives = { { "potion of healing", count = 2 } } },
    { "Two enchanting stones", spends = true, effects = { { "hurry", amount = 100 } },
      gives = { { "enchanting stone", count = 2 } } },
    { "Nothing" },
  },
}
monster {
  name = "pedlar", health = 40, damage = "2d6", verb = "cosh", experience = 0, pronoun = "he",
  behavior = { "peaceful", "stationary" }, traits = "glowing", sound = "a patter, practiced alone",
  description = "He has no use for money down here. He deals in time, and sells it on.",
  trick = "He means no harm. Talk to him.",
  dialogue = wares, verbs = { ["buy, trade"] = wares },
}

feature {
  name = "speaking tube", sound = "far voices in a pipe",
  description = "It goes to every room. They all dislike each other, and need only a reason.",
  verbs = { ["speak, whisper"] = {
    "A rumor would set neighbors on each other. The winners will be hurt, but awake.",
    choices = {
      { "Spread it", say = "The tube carries it away, and then carries back the shouting.",
        spends = true,
        run = function(self, game)
          for _, one in ipairs(game:creatures()) do
            for _, other in ipairs(one.hostile and game:creatures(one.place, 12) or {}) do
              if other.id ~= one.id and other.hostile then
                game:quarrel(one, other)
                break
              end
            end
          end
        end },
      leave,
    },
  } },
}

feature {
  name = "font", sound = "water stirring by itself",
  description = "Three babies in four came out of it the better.",
  verbs = { ["bathe, wash"] = {
    "It heals you, and adds 8 to your greatest health. One time in four it then takes 12.",
    choices = {
      { "Bathe", spends = true,
        effects = {
          { "vigor", amount = 8 }, { "heal", amount = 999 }, { "wither", amount = 12, chance = 25 },
        } },
      leave,
    },
  } },
}

feature {
  name = "sarcophagus", plural = "sarcophagi", aliases = "coffin", sound = "two sets of breathing",
  description = "Someone was buried with all that they owned, and two of their staff.",
  verbs = { ["open, rob"] = {
    "There are riches in it, and two monsters on top of them.",
    choices = {
      { "Lift the lid", spends = true, effects = { { "summon", amount = 2 } },
        gives = { "potion of vigor", "potion of healing", "enchanting stone" } },
      leave,
    },
  } },
}
