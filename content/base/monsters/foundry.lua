-- Monsters of the Foundry, floors 7 to 9.

local fireproof = { "fire", "burning" }

monster {
  name = "salamander", depth = { 7, 9 }, health = 53, damage = "3d17", verb = "bite",
  voice = "hiss",
  resists = fireproof, weak_to = "cold", traits = "glowing", behavior = "handless",
  sound = "fat spitting in a pan", description = "It was kept to light the furnaces.",
  trick = "Nothing stops the flame. Step out of the cone, and let it cook a neighbor.",
  powers = {
    { name = "flame", shape = "cone", range = 2, windup = true, stopped_by = "nothing",
      effects = {
        { "damage", amount = "5d11", element = "fire" }, { "status", name = "burning", amount = 3 },
      } },
  },
}
monster {
  name = "bellows pump", depth = { 7, 9 }, rarity = 2, health = 35, voice = "clank",
  damage = 0, verb = "puff", traits = "mindless", behavior = { "stationary", "alert" },
  sound = "huge, slow breathing", description = "Three oxhides, pumping with nobody on the handle.",
  trick = "Its gust goes straight for 80 feet, and nothing withstands it. Keep out of line.",
  powers = {
    { name = "gust", shape = "beam", range = 8, windup = true, cooldown = 4, crushing = true,
      stopped_by = "nothing",
      effects = { { "damage", amount = "4d10", element = "fire" }, { "push", amount = 3 } } },
  },
}
monster {
  name = "clay golem", depth = { 7, 10 }, health = 73, damage = "6d15", verb = "slam", armor = 3,
  speed = 80, resists = { "poison", "poisoned", "bleeding" }, weak_to = "sound", voice = "clank",
  traits = { "slow", "mindless" }, behavior = "smashes", sound = "a tread like dropped sacks",
  description = "It was told to knock out the molds. It was not told what a mold is.",
  trick = "Each heavy blow takes it two turns. Sound cracks it.",
}
monster {
  name = "knocker", depth = { 7, 9 }, health = 39, damage = "3d17", verb = "tap", evasion = 10,
  behavior = { "skirmish", "shouts" }, sound = "three taps inside the wall", voice = "cackle",
  description = "A small old miner, who warns of falling rock by causing it.",
  trick = "It brings the roof in on whatever it hears. Throw something, and it loses you.",
  reflexes = { on = "noise", effects = { { "forget" } } },
  powers = {
    { name = "rockfall", shape = "blast", radius = 0, range = 7, windup = true, cooldown = 5,
      crushing = true, effects = { { "damage", amount = "7d12" } } },
  },
}
monster {
  name = "powder monkey", depth = { 7, 9 }, health = 12, damage = "2d10", verb = "bite",
  speed = 120,
  experience = 20, behavior = { "wanders", "erratic" }, sound = "a sputtering fuse",
  description = "It has a keg on its back, and no idea.",
  trick = "It explodes when it dies. Kill it from afar, among its friends.",
  death_effects = { { "damage", amount = "4d10", element = "fire" }, { "push", amount = 1 } },
  voice = "cackle",
}
monster {
  name = "imp", depth = { 7, 10 }, health = 33, damage = "3d22", verb = "jab", evasion = 15,
  resists = fireproof, traits = "flying", behavior = "alert", sound = "a snigger", voice = "cackle",
  description = "It is the reason castings crack.",
  trick = "It cracks your armor for a while, and blinks away when struck.",
  hit_effects = { { "status", name = "cracked", amount = 6, chance = 50 } },
  hurt_effects = { { "blink", amount = 4, self = true } },
}
monster {
  name = "brass sentry", plural = "brass sentries", depth = { 8, 10 }, health = 41, damage = "2d15",
  verb = "punch", armor = 3, resists = { "poison", "poisoned", "bleeding" }, voice = "clank",
  traits = { "reflecting", "mindless" }, behavior = { "guard", "alert" },
  sound = "a spring winding", description = "It is polished daily, by itself.",
  trick = "Its spark bounces off walls, and rays do not harm it. Keep out of line, and get near.",
  powers = {
    { name = "spark", shape = "ray", range = 7, windup = true, cooldown = 5,
      effects = { { "damage", amount = "4d11", element = "lightning" } } },
  },
}
monster {
  name = "overseer", depth = { 7, 9 }, health = 57, damage = "4d14", verb = "cuff", pronoun = "he",
  behavior = { "shouts", "wanders" }, sound = "someone counting aloud", voice = "ruffian",
  description = "He has never lifted anything but his voice.",
  trick = "His whistle hastens other monsters. Catch him alone, or silence him.",
  powers = {
    { name = "shrill whistle", shape = "burst", allies = true, cooldown = 10,
      effects = { { "status", name = "hastened", amount = 5 } } },
  },
}
monster {
  name = "slag hound", depth = { 7, 10 }, health = 29, damage = "2d20", verb = "bite", speed = 130,
  group = "1d2+1", resists = fireproof, weak_to = "cold", traits = "glowing", voice = "growl",
  behavior = { "pack", "handless" }, sound = "hot panting",
  description = "It was skimmed off the melt, and followed someone home.",
  trick = "The pack is deadly in the open. Hold a doorway, or shut the door.",
}
monster {
  name = "anvil", depth = { 7, 9 }, rarity = 2, health = 60, damage = "3d22", verb = "crush",
  armor = 5, weak_to = "lightning", traits = "mindless", behavior = { "ambush", "stationary" },
  sound = "a low magnetic hum", description = "It has been hit all its life, and has had enough.",
  trick = "It pulls you in from 40 feet, but cannot move. Wands ignore its armor.",
  powers = {
    { name = "magnetism", shape = "bolt", range = 4, cooldown = 4,
      effects = { { "pull", amount = 3 } } },
  },
  voice = "clank",
}
monster {
  name = "stoker", depth = { 7, 9 }, health = 64, damage = "4d14", verb = "bash", pronoun = "he",
  resists = fireproof, voice = "ruffian",
  traits = "sweeping", sound = "a shovel in coal",
  description = "Anything that fits on the shovel is fuel.",
  trick = "At half health he flies into a rage. Save your best for then.",
  powers = {
    { name = "fury", when = "hurt", cooldown = 20,
      effects = { { "status", name = "enraged", amount = 8 } } },
  },
}
monster {
  name = "boiler", depth = { 8, 9 }, health = 57, damage = "3d14", verb = "ram", armor = 2,
  speed = 70, resists = fireproof, traits = "mindless", behavior = { "wanders", "smashes" },
  sound = "a rattling lid", description = "It has pulled up its bolts and gone looking for water.",
  trick = "Its jet follows you, and cannot be stopped. Brace. It dies in a cloud of steam.",
  powers = {
    { name = "steam jet", shape = "bolt", range = 5, windup = true, aim = "tracking",
      stopped_by = "nothing",
      effects = { { "damage", amount = "6d10", element = "fire" } } },
  },
  death_effects = { { "cloud", name = "steam", amount = 1 } }, voice = "clank",
}
monster {
  name = "kobold", depth = { 7, 10 }, health = 29, damage = "1d22", verb = "poke", voice = "cackle",
  behavior = { "skirmish", "guard" }, sound = "a ratchet",
  description = "It has a crossbow, a pot of oil, and friends who are on fire.",
  trick = "Its aim follows you, but it is slow to reload. Brace, and then rush it.",
  powers = {
    { name = "oily bolt", shape = "bolt", range = 9, cooldown = 8, windup = true, aim = "tracking",
      effects = { { "damage", amount = "6d10" }, { "status", name = "oiled", amount = 6 } } },
  },
  drops = { { "quarrel", count = "1d4", chance = 60 } },
}

monster {
  name = "cricket", health = 6, damage = "1d8", verb = "kick", resists = fireproof,
  traits = "blind", behavior = { "guard", "shouts", "erratic", "handless" }, voice = "skitter",
  sound = "a wall of chirping",
  description = "One on the hearth is lucky. This is more than one.",
  trick = "They are blind, and each dies shrieking. Sneak past, and kill none.",
  death_effects = { { "noise", amount = 30, text = "a shrill chirp" } },
}
monster {
  name = "timekeeper", health = 300, damage = "5d10", verb = "strike", speed = 110, armor = 3,
  experience = 0, traits = "mindless", behavior = { "relentless", "alert" }, voice = "ruffian",
  sound = "a loud, exact ticking", description = "Your shift is over.",
  trick = "It always finds you, but a clatter makes it lose count. Throw something, and run.",
  reflexes = { on = "noise", effects = { { "status", name = "stunned", amount = 8 } } },
  hit_effects = { { "status", name = "slowed", amount = 2, chance = 30 } },
}
