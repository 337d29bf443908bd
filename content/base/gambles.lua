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
  name = "mastiff", aliases = "dog", health = 30, damage = "2d5", verb = "bite", armor = 1,
  experience = 0, behavior = { "peaceful", "handless" }, sound = "a tail thumping", voice = "growl",
  description = "One of the town's dogs. It has its bark back, and is making up for lost time.",
  trick = "It fights for you, and goes first.",
}
monster {
  name = "bell ringer", aliases = "captive", health = 70, damage = "3d6", verb = "clout", armor = 2,
  experience = 0, behavior = "peaceful", traits = "sweeping", pronoun = "she", voice = "ruffian",
  sound = "muttered changes", description = "She drew the short rope last week.",
  trick = "She fights for you, and swings wide.",
}
for name, captive in pairs { kennel = "mastiff", cage = "bell ringer" } do
  feature {
    name = "locked " .. name, sound = "a rattled latch",
    description = "A " .. captive .. " is shut in it, and would be grateful.",
    verbs = { ["open, free"] = {
      "The " .. captive .. " would fight for you. The lock is slow work, and loud.",
      choices = {
        { "Break it", spends = true,
          effects = { { "hurry", amount = 80 }, { "noise", amount = 16 } },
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
  "One purchase, for 200 turns of your time on this floor.",
  choices = {
    { "Two healing potions", spends = true, effects = { { "hurry", amount = 200 } },
      gives = { { "potion of healing", count = 2 } } },
    { "Two enchanting stones", spends = true, effects = { { "hurry", amount = 200 } },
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
