-- Monsters of the Convent, floors 10 to 12.

monster {
  name = "white owl", depth = { 10, 12 }, health = 58, damage = "7d14", verb = "rake", speed = 130,
  traits = { "flying", "silent", "sees_invisible" }, behavior = { "hit_and_run", "handless" },
  sound = "a breath of moved air", voice = "screech",
  description = "It was quiet to begin with, and has been promoted.",
  trick = "It strikes and wheels away. Shoot it, or shut a door.",
}
monster {
  name = "shade", depth = { 10, 12 }, health = 58, damage = "7d12", verb = "chill", voice = "wail",
  resists = { "poison", "poisoned", "bleeding" }, weak_to = "light", traits = "invisible",
  behavior = "wanders", sound = "a sigh", description = "What is left when a voice is taken out.",
  trick = "It is unseen until it is within reach. Listen for it. Light hurts it badly.",
}
monster {
  name = "mourner", depth = { 10, 12 }, health = 64, damage = "4d14", verb = "clutch",
  behavior = { "skirmish", "wanders" }, sound = "stifled weeping", voice = "wail",
  description = "It is paid by the hour, and has started on you early.",
  trick = "It drains you from afar, but cannot lament over a racket. Make a clatter.",
  reflexes = { on = "noise", effects = { { "status", name = "mute", amount = 15 } } },
  powers = {
    { name = "lament", shape = "bolt", cooldown = 4,
      effects = { { "drain", amount = "2d7" }, { "status", name = "weakened", amount = 5 } } },
  },
  death_effects = { { "heal", amount = 10 } },
}
monster {
  name = "monk", depth = { 10, 12 }, health = 69, damage = "3d25", verb = "strike", evasion = 10,
  group = "1d2", traits = { "silent", "piercing" }, behavior = "pack", pronoun = "he",
  sound = "a sleeve brushing stone", voice = "chant",
  description = "He took a vow of silence on behalf of everyone.",
  trick = "He trades places with you, to put you among his brothers. Fight them one at a time.",
  hit_effects = { { "swap", chance = 30 } },
}
monster {
  name = "banshee", depth = { 10, 12 }, health = 81, damage = "3d22", verb = "claw",
  pronoun = "she", voice = "wail",
  resists = "sound", traits = { "flying", "glowing" }, behavior = "shouts",
  sound = "a comb in long hair", description = "She has been holding it in for weeks.",
  trick = "Her scream follows you. Brace and bear some of it, or risk all on an interruption.",
  powers = {
    { name = "scream", shape = "cone", range = 3, windup = true, aim = "tracking",
      effects = {
        { "damage", amount = "9d12", element = "sound" }, { "status", name = "deaf", amount = 12 },
      } },
  },
}
monster {
  name = "echo", plural = "echoes", depth = { 10, 12 }, health = 81, damage = "3d25",
  verb = "slap", voice = "wail",
  experience = 18, weak_to = "sound", traits = { "flying", "mindless" }, behavior = "pack",
  sound = "your own footsteps", mimics = "chorister",
  description = "It has your shape, a moment late, and anyone's voice.",
  trick = "Each blow makes another, and they hit harder together. Stick to shots and wands.",
  hurt_effects = { { "split", self = true } },
}
monster {
  name = "basilisk", depth = { 10, 12 }, rarity = 2, health = 102, damage = "7d14", verb = "bite",
  armor = 3, speed = 80, behavior = { "sleeps", "handless" }, sound = "scales on felt",
  description = "It is surrounded by very good statues.",
  trick = "Its gaze follows you, through any brace. Get out of its sight, or interrupt it.",
  powers = {
    { name = "gaze", shape = "bolt", range = 8, windup = true, cooldown = 8, aim = "tracking",
      crushing = true,
      effects = { { "status", name = "stunned", amount = 2 } } },
  },
  voice = "hiss",
}
monster {
  name = "snuffer", depth = { 10, 12 }, health = 75, damage = "7d12", verb = "pinch",
  weak_to = "light", behavior = "coward", sound = "a wick being pinched", voice = "wail",
  description = "A tall stoop with wet fingers. It thinks light is a kind of noise.",
  trick = "It darkens the room, and its pinch blinds. You can still strike what is within reach.",
  powers = { { name = "gloom", cooldown = 30, effects = { { "darken" } } } },
  hit_effects = { { "status", name = "blind", amount = 4, chance = 35 } },
}
monster {
  name = "vampire", depth = { 11, 12 }, rarity = 2, health = 86, damage = "3d22", verb = "bite",
  speed = 110, weak_to = { "fire", "light" }, behavior = { "sleeps", "coward" }, pronoun = "he",
  sound = "a lid sliding", mimics = "cocoon", voice = "hiss",
  description = "He moved here for the peace. Through a wall, he passes for a cocoon.",
  trick = "He drinks your health, and turns invisible when hurt. Fire and light undo him.",
  hit_effects = { { "drain", amount = "2d4" } },
  powers = {
    { name = "mist", when = "hurt", cooldown = 25,
      effects = { { "status", name = "invisible", amount = 6 } } },
  },
}
monster {
  name = "listener", depth = { 10, 12 }, health = 73, damage = "4d22", verb = "rend", speed = 120,
  weak_to = "sound", traits = { "blind", "silent" }, behavior = { "wanders", "smashes" },
  sound = "a held breath", description = "It is nearly all ear, and what is not ear is teeth.",
  trick = "It hunts by ear alone. Sneak, or throw something before it is within reach.",
  reflexes = { on = "noise", effects = { { "forget" } } }, voice = "wail",
}
monster {
  name = "strangler", depth = { 10, 12 }, health = 69, damage = "7d15", verb = "throttle",
  weak_to = "fire", traits = { "silent", "mindless" }, behavior = { "ceiling", "ambush" },
  sound = "creaking hemp", description = "A bell rope that has found other work.",
  trick = "It drops from above, and chokes off your voice. Read your scrolls early.",
  hit_effects = { { "status", name = "mute", amount = 4 } }, voice = "hiss",
}
monster {
  name = "pale worm", depth = { 11, 12 }, rarity = 2, health = 129, damage = "7d15", verb = "bite",
  speed = 70, traits = "blind", behavior = { "smashes", "wanders" }, sound = "a long slither",
  description = "It made these tunnels, and they are a snug fit.",
  trick = "It gapes a turn before it swallows. A braced body will not go down.",
  powers = {
    { name = "gulp", shape = "touch", windup = true, cooldown = 6,
      effects = { { "swallow", amount = 8 } } },
  },
  voice = "hiss",
}
monster {
  name = "cocoon", depth = { 10, 12 }, rarity = 2, health = 26, damage = 0, verb = "nudge",
  speed = 40, weak_to = "fire", behavior = "stationary", sound = "something turning over",
  description = "It is spun from felt, and it is nearly time.",
  trick = "It hatches soon after it notices you. Kill it quickly.",
  powers = {
    { name = "wings", windup = true, effects = { { "transform", name = "gray moth" } } },
  },
  voice = "squelch",
}
monster {
  name = "gray moth", depth = { 11, 12 }, rarity = 2, health = 81, damage = "7d15", verb = "batter",
  resists = { "mute", "deaf" }, weak_to = "fire", traits = "flying", voice = "skitter",
  behavior = { "erratic", "alert" },
  sound = "a blanket being shaken", description = "It eats words, and leaves small holes in them.",
  trick = "It sheds dead air, in which no scroll can be read. It burns well.",
  powers = {
    { name = "dust", cooldown = 30, effects = { { "cloud", name = "dead air", amount = 2 } } },
  },
}

monster {
  name = "novice", health = 10, damage = "1d8", verb = "paw", traits = "silent", voice = "chant",
  behavior = { "guard", "sleeps" }, sound = "shallow breathing",
  description = "It is learning to make no sound, and sleeps to practice.",
  trick = "Kill one, and those beside it lie down again to pray.",
  on_death = function(self, game)
    for _, other in ipairs(game:creatures(self.place, 1)) do
      if other.name == self.name and other.id ~= self.id then game:status(other, "dreaming", 8) end
    end
  end,
}
monster {
  name = "chorister", health = 20, damage = "1d3", verb = "kick", experience = 0, pronoun = "she",
  traits = "glowing", behavior = { "peaceful", "stationary" }, sound = "one held note",
  description = "She has kept one note going since the bell stopped.",
  trick = "She means no harm. Talk to her, and her song heals you once.",
  says = {
    "Quickly. I can only talk on the breath in.",
    "Snuff the night light, and the prioress dozes.",
    "She wants her petition answered, or tallow for her ears.",
    "You need not beat her. Only get a hand on the tongue.",
  },
  on_talk = function(self, game)
    if self.memory.sung then return end
    self.memory.sung = true
    game:say("She sings a bar for you, and your wounds heal.")
    game:heal(game:hero(), 200)
  end,
  voice = "chant",
}
monster {
  name = "usher", health = 400, damage = "5d12", verb = "grip", armor = 3, experience = 0,
  traits = { "flying", "sees_invisible" }, behavior = { "relentless", "alert" }, voice = "chant",
  sound = "a long shush", description = "You have been making a noise, and must come this way.",
  trick = "It always finds you, and would march you far off. Brace, and it reels.",
  hit_effects = { { "status", name = "mute", amount = 3 } },
  powers = {
    { name = "escort", shape = "touch", windup = true, aim = "tracking", cooldown = 3,
      stopped_by = "nothing", effects = { { "damage", amount = "2d10" }, { "teleport" } } },
  },
}
