-- Monsters of the Cisterns, floors 4 to 6.

monster {
  name = "giant toad", depth = { 4, 7 }, health = 42, damage = "5d5", verb = "butt", speed = 80,
  traits = "swimming", behavior = "handless", sound = "a deep croak", voice = "croak",
  description = "It is mostly mouth, and the rest is somewhere to put you.",
  trick = "It swallows you whole. Keep hitting from inside, and it will think again.",
  powers = {
    { name = "sticky tongue", shape = "touch", cooldown = 10,
      effects = { { "swallow", amount = 3 } } },
  },
}
monster {
  name = "eel", depth = { 4, 6 }, health = 23, damage = "2d14", verb = "bite", voice = "hiss",
  resists = "lightning",
  traits = "swimming", behavior = { "aquatic", "ambush" }, sound = "a fizzing ripple",
  description = "The water tingles for some way around it.",
  trick =
    "It shocks all within 20 feet, friends too, and no brace helps. Keep off, or lure them in.",
  powers = {
    { name = "shock", shape = "burst", range = 2, windup = true, aim = "tracking", crushing = true,
      effects = { { "damage", amount = "5d10", element = "lightning" } } },
  },
}
monster {
  name = "leech", plural = "leeches", depth = { 4, 6 }, health = 16, damage = "2d7", verb = "suck",
  speed = 70, group = "1d3", traits = { "swimming", "blind" }, behavior = "handless",
  sound = "a wet kiss", description = "It was once in medicine.",
  trick = "It heals by what it drinks. It is slow and blind, so walk away.",
  hit_effects = { { "drain", amount = 2 } }, voice = "squelch",
}
monster {
  name = "slime", depth = { 4, 7 }, health = 42, damage = "2d10", verb = "smear", speed = 80,
  experience = 10, weak_to = "fire", traits = "mindless", behavior = "handless", voice = "squelch",
  sound = "a long squelch", description = "Everything the town ever poured away, with opinions.",
  trick = "Blows split it in two. Burn it, shoot it, or fight it in a corridor.",
  hurt_effects = { { "split", self = true } },
}
monster {
  name = "crab", depth = { 4, 6 }, health = 23, damage = "2d14", verb = "pinch", armor = 4,
  weak_to = "sound", traits = "swimming", behavior = { "shy", "handless" }, voice = "skitter",
  sound = "sideways clicking",
  description = "It wears a drain cover, and is too wide for passages.",
  trick = "Its claw holds you fast. It will not follow into a corridor.",
  hit_effects = { { "status", name = "stuck", amount = 2, chance = 50 } },
}
monster {
  name = "heron", depth = { 4, 6 }, health = 25, damage = "5d5", verb = "spear", accuracy = 10,
  traits = { "flying", "silent" }, behavior = { "ambush", "handless" }, voice = "screech",
  sound = "one drip from a beak", description = "You took it for a pipe.",
  trick = "It strikes only what moves. When it draws back, stay where you are.",
  powers = {
    { name = "beak", shape = "bolt", range = 3, windup = true, aim = "leading", cooldown = 5,
      effects = { { "damage", amount = "4d12" } } },
  },
}
monster {
  name = "rust snail", depth = { 4, 8 }, rarity = 2, health = 28, damage = "2d10", verb = "rasp",
  armor = 3, speed = 50, behavior = "handless", sound = "a file on iron", voice = "squelch",
  description = "It ate the railings, and you are wearing more.",
  trick = "Hitting it rusts your weapon, and its bite rusts armor. Shoot it, or stroll off.",
  hit_effects = { { "corrode", name = "armor", chance = 30 } },
  hurt_effects = { { "corrode", name = "weapon", chance = 30 } },
}
monster {
  name = "smuggler", depth = { 4, 7 }, health = 21, damage = "1d14", verb = "stab", pronoun = "she",
  behavior = { "skirmish", "coward" }, sound = "a bowstring being waxed", voice = "ruffian",
  description = "She has used these drains for years, and never left a witness.",
  trick = "Her arrows are poisoned, and a wound makes her drop smoke. Stab her, or give her a gem.",
  reflexes = { on = "hurt", effects = { { "cloud", name = "smoke", chance = 50, self = true } } },
  wants = { gem = { "She never saw you.", spends = true } },
  powers = {
    { name = "arrow", shape = "bolt", range = 8, cooldown = 3,
      effects = {
        { "damage", amount = "2d9" }, { "status", name = "poisoned", amount = 3, chance = 50 },
      } },
  },
  drops = { { "arrow", count = "2d4" } },
}
monster {
  name = "kelpy", depth = { 5, 7 }, health = 37, damage = "5d5", verb = "trample", voice = "croak",
  traits = "swimming", behavior = { "shy", "wanders" }, sound = "wet hooves",
  description = "A handsome horse, dripping. It would love to give you a ride.",
  trick = "Its mane drags you in and soaks you. It shuns corridors.",
  powers = {
    { name = "mane", shape = "bolt", range = 4, cooldown = 6,
      effects = { { "pull", amount = 3 }, { "status", name = "soaked", amount = 10 } } },
  },
}
monster {
  name = "nixie", depth = { 5, 7 }, health = 23, damage = "3d5", verb = "scratch", evasion = 10,
  traits = "swimming", behavior = "skirmish", sound = "a song with no breaths in it",
  pronoun = "she", voice = "croak",
  description = "She knows one song, and it has drowned everyone who heard the end.",
  trick = "Her song follows you, and no brace helps. Any wound breaks it, so throw or shoot.",
  powers = {
    { name = "song", shape = "blast", radius = 0, range = 4, windup = true, cooldown = 8,
      aim = "tracking", crushing = true, stopped_by = "harm",
      effects = {
        { "damage", amount = "2d12", element = "sound" },
        { "status", name = "confused", amount = 4 },
      } },
  },
}
monster {
  name = "wisp", depth = { 4, 7 }, rarity = 2, health = 14, damage = "2d12", verb = "chill",
  evasion = 15, traits = { "flying", "glowing" }, behavior = { "erratic", "shy" }, voice = "wail",
  sound = "a faint giggle", description = "A light that has never led anyone anywhere good.",
  trick = "Its touch sends you stumbling some way off, often among its friends.",
  hit_effects = { { "blink", amount = 4, chance = 50 } },
}
monster {
  name = "troll", depth = { 5, 8 }, rarity = 2, health = 38, damage = "3d10", verb = "maul",
  regeneration = 10, weak_to = "fire", behavior = { "sleeps", "smashes" }, voice = "brute",
  sound = "a snore like a drain", description = "Its bridge fell in, and it is between positions.",
  trick = "It heals as you watch. Strike while it sleeps, burn it, and finish the job.",
}
monster {
  name = "bog hag", depth = { 5, 7 }, health = 30, damage = "2d14", verb = "scratch",
  behavior = "coward", sound = "a ladle in a pot", pronoun = "she", voice = "cackle",
  description = "She looks after everything down here, and you are not from here.",
  trick = "She heals other monsters and throws pots of gas. Kill her first.",
  powers = {
    { name = "healing brew", shape = "burst", allies = true,
      effects = { { "heal", amount = "3d4" } } },
    { name = "stinkpot", shape = "blast", windup = true, cooldown = 10,
      effects = { { "cloud", name = "poison gas", amount = 1 } } },
  },
  drops = { { "any potion", chance = 50 } },
}

monster {
  name = "newt", health = 5, damage = "1d4", verb = "nip", accuracy = -10, traits = "swimming",
  weak_to = "lightning", behavior = { "guard", "handless" }, sound = "many small plops",
  description = "It still has both eyes, and means to keep them.",
  trick = "They are weak, and keep to their room. Lightning kills them by the row.",
  voice = "croak",
}
monster {
  name = "ferryman", plural = "ferrymen", health = 60, damage = "3d6", verb = "swat",
  experience = 0, traits = "swimming", behavior = { "peaceful", "stationary" }, pronoun = "he",
  sound = "a creaking oar", description = "His boat sank years ago. He has kept the oar.",
  trick = "He means no harm. Talk to him.",
  says = {
    "No boat. Drink that, and be over dry land when it wears off.",
    "If a toad takes you, keep swinging. They have no stomach for it.",
    "Dodge the miller's stone with his roof prop behind you. Or bring him grain.",
  },
  on_talk = function(self, game)
    if self.memory.paid then return end
    self.memory.paid = true
    game:give("potion of levitation")
  end,
  voice = "ruffian",
}
monster {
  name = "dredger", health = 200, damage = "4d8", verb = "gaff", speed = 110, armor = 2,
  experience = 0, traits = { "swimming", "blind" }, behavior = { "relentless", "handless" },
  sound = "a hook dragged over stone", description = "It clears whatever has been here too long.",
  trick = "It follows your noise, and has no hands. Hide, or shut a door.",
  powers = {
    { name = "hook", shape = "beam", range = 4, windup = true,
      effects = { { "pull", amount = 3 } } },
  },
  voice = "brute",
}
