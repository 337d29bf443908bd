-- Monsters of the Undercroft, floors 1 to 3.

monster {
  name = "cellar rat", depth = { 1, 2 }, health = 5, damage = "1d3", verb = "bite", group = "1d2",
  behavior = { "pack", "handless" }, sound = "small claws on stone", voice = "squeak",
  description = "It was raised on candle ends and hymn books.",
  trick = "Rats bite harder in company. Meet them in a doorway.",
}
monster {
  name = "bat", depth = { 1, 3 }, health = 4, damage = "1d3", verb = "nip", speed = 130,
  evasion = 10, traits = "flying", behavior = { "erratic", "handless" }, sound = "leathery wings",
  description = "It left the belfry when the bell stopped, and has not slept since.",
  trick = "It is quick but aimless. Stand still and let it come.",
  voice = "squeak",
}
monster {
  name = "orc", depth = { 2, 5 }, health = 20, damage = "2d6", verb = "hack", armor = 1,
  sound = "heavy boots", description = "It heard that the town would soon be vacant.",
  trick = "It has no trick. It walks up and hits you, and it can open doors.",
  voice = "brute",
}
monster {
  name = "goblin", depth = { 1, 3 }, health = 4, damage = "1d3", verb = "kick", voice = "cackle",
  behavior = "skirmish", sound = "pebbles clicking in a bag",
  description = "It has a sling, and a good deal of the churchyard path.",
  trick = "It shoots and backs away, but any wound sends it running. A pebble will do.",
  reflexes = { on = "hurt", effects = { { "status", name = "afraid", amount = 5, self = true } } },
  powers = {
    { name = "pebble", shape = "bolt", cooldown = 3, effects = { { "damage", amount = "1d4" } } },
  },
}
monster {
  name = "mole", depth = { 1, 2 }, health = 13, damage = "1d6", verb = "claw", speed = 80,
  traits = "blind", behavior = { "wanders", "handless" }, sound = "wet snuffling", voice = "squeak",
  description = "It is the size of a calf. The soil here is very rich.",
  trick = "It hunts by ear. Keep quiet, or shoot it.",
}
monster {
  name = "puffball", depth = { 1, 4 }, rarity = 2, health = 2, damage = 0, verb = "bump",
  traits = "mindless", behavior = "still", sound = "a soft wheeze", voice = "squelch",
  description = "A fungus as big as a barrel, and as tight as a drum.",
  trick = "It bursts into confusing spores. Pop it from afar, when something is beside it.",
  death_effects = { { "cloud", name = "spores", amount = 1 } },
}
monster {
  name = "deathwatch beetle", depth = { 1, 3 }, health = 8, damage = "1d5", verb = "pinch",
  armor = 2, speed = 70, behavior = "handless", sound = "a steady ticking", voice = "skitter",
  description = "It knocks its head on the floor when someone is about to die. It is guessing.",
  trick = "Its knocking wakes the neighbors. Kill it early, or shut a door on it.",
  powers = {
    { name = "death knock", cooldown = 8,
      effects = { { "noise", amount = 9, text = "knocking" } } },
  },
}
monster {
  name = "skeleton", depth = { 1, 4 }, health = 11, damage = "1d8", verb = "rake", voice = "rattle",
  resists = { "poison", "poisoned", "bleeding" }, weak_to = "sound", traits = "mindless",
  behavior = "sleeps", sound = "a dry rattle",
  description = "The bell always told it to stay lying there.",
  trick = "It falls with a clatter that wakes others. You can often creep past.",
  death_effects = { { "noise", amount = 8, text = "a clatter of bones" } },
}
monster {
  name = "grave robber", depth = { 2, 5 }, rarity = 2, health = 18, damage = "1d11",
  verb = "jostle", voice = "ruffian",
  evasion = 10, behavior = { "wanders", "coward" }, sound = "spoons in a sack", pronoun = "he",
  description = "He sees no reason to wait until you are buried.",
  trick = "He steals one thing and runs. Kill him to get it back.",
  hit_effects = { { "steal" } }, drops = { { "any item", chance = 40 } },
}
monster {
  name = "spider", depth = { 2, 4 }, health = 15, damage = "2d4", verb = "bite", resists = "stuck",
  behavior = { "ceiling", "handless" }, sound = "a plucked thread", voice = "skitter",
  description = "It keeps to the ceiling, and lets down a line.",
  trick = "It attacks from above, and its silk holds you in place.",
  hit_effects = { { "status", name = "stuck", amount = 2, chance = 40 } },
}
monster {
  name = "black dog", depth = { 2, 4 }, health = 15, damage = "2d4", verb = "bite", speed = 120,
  behavior = { "wanders", "shouts", "handless" }, sound = "a dragging chain", voice = "growl",
  description = "It was buried to guard the church, and takes the work seriously.",
  trick = "Its bark brings company. It cannot open doors.",
}
monster {
  name = "corpse candle", depth = { 2, 4 }, rarity = 2, health = 8, damage = 1, verb = "singe",
  resists = { "fire", "burning" }, weak_to = "cold", traits = { "flying", "glowing", "mindless" },
  behavior = "hit_and_run", sound = "a guttering flame", voice = "wail",
  description = "A small flame, out for a walk without its wick.",
  trick = "It sets you alight and darts off. Shoot it.",
  hit_effects = { { "status", name = "burning", amount = 2 } },
}
monster {
  name = "ghoul", depth = { 3, 5 }, health = 24, damage = "2d7", verb = "gnaw", voice = "rattle",
  behavior = "ambush", sound = "someone sucking a bone",
  description = "It prefers its food older, but it can wait.",
  trick = "It lies hidden until you are near, and its bite weakens. Listen before you enter.",
  hit_effects = { { "status", name = "weakened", amount = 6, chance = 40 } },
}
monster {
  name = "coffin bearer", depth = { 3, 4 }, health = 41, damage = "2d8", verb = "shove", speed = 70,
  behavior = "smashes", sound = "a slow, even tread", voice = "brute",
  description = "It has carried one coffin for a century, and would like to put it on you.",
  trick = "No brace will stop the lid. Step away, or interrupt it.",
  powers = {
    { name = "coffin lid", shape = "touch", windup = true, crushing = true, cooldown = 3,
      effects = { { "damage", amount = "4d12" } } },
  },
}

monster {
  name = "church mouse", plural = "church mice", health = 2, damage = 1, verb = "nibble",
  accuracy = -20, behavior = { "guard", "coward", "handless" }, sound = "a great deal of squeaking",
  description = "It is as poor as they say, and hungrier.",
  trick = "Any sudden noise scatters them. Throw something, and walk in.",
  reflexes = { on = "noise", effects = { { "status", name = "afraid", amount = 25 } } },
  voice = "squeak",
}
monster {
  name = "verger", health = 15, damage = "1d4", verb = "prod", experience = 0, pronoun = "he",
  behavior = { "peaceful", "stationary" }, sound = "sweeping", voice = "ruffian",
  description = "He came to sweep, and sees no reason to stop.",
  trick = "He means no harm. Talk to him.",
  says = {
    "Listen before you open a door. Most things here are noisy eaters.",
    "Brace against the sexton's spade, and he totters. Do it by his grave.",
    "He drinks gin, and he would hate his fee book recited.",
    "It was the prioress took the tongue. She always did complain about the noise.",
  },
}
monster {
  name = "bailiff", health = 90, damage = "3d6", verb = "club", speed = 110, armor = 2,
  experience = 0, behavior = { "relentless", "alert", "smashes" }, sound = "a fist on a door",
  pronoun = "he", voice = "ruffian",
  description = "You have overstayed, and he has the papers.",
  trick = "He always knows where you are. Give him a gem, and he loses the papers.",
  wants = { gem = { "He finds the account settled.", spends = true,
    effects = { { "delay", amount = 100 } } } },
}
