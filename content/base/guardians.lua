-- The four guardians, what stands in their lairs, and the bell tongue. Each can be fought, and each
-- has other ways through, which earn the same experience and leave the same power.

-- No one trick gets rid of a guardian, or makes it lose track of an intruder.
local function staunch(...)
  return { "vanish", "transform", "teleport", "fall", "lull", "forget", ... }
end

local function find(game, name, place, steps)
  for _, one in ipairs(game:creatures(place, steps)) do
    if one.name == name then return one end
  end
end

local function bought_off(text, experience)
  return { text, spends = true, effects = { { "experience", amount = experience } } }
end

-- The sexton: bury him, set the dead on him, or stand him a drink.

monster {
  name = "sexton", article = "the", health = 62, damage = "2d6", verb = "whack", armor = 1,
  experience = 80, resists = staunch(), pronoun = "he", voice = "guardian",
  behavior = { "guard", "guardian" }, sound = "a spade in wet earth",
  description = "He has dug a grave for everyone in town. Yours is the tidy one.",
  trick = "Brace against his spade, and he reels. In his own room are a grave and a fee book. "
    .. "Or give him gin.",
  wants = { ["potion of gin"] = bought_off("He calls it a day.", 80) },
  powers = {
    { name = "call to the dead", when = "hurt", cooldown = 20,
      effects = { { "summon", name = "skeleton", amount = 2 } } },
    { name = "spade", shape = "cone", range = 2, windup = true, cooldown = 4, aim = "tracking",
      effects = { { "damage", amount = "3d6" }, { "push", amount = 1 } } },
    { name = "clod", shape = "bolt", range = 10, effects = { { "damage", amount = "1d8" } } },
  },
  drops = "clod of grave dirt",
}
item {
  name = "clod of grave dirt", plural = "clods of grave dirt", class = "relic", cooldown = 120,
  description = "Use it, and all within 20 feet are planted where they stand, and weakened.",
  use = {
    name = "dirt", shape = "burst", range = 2,
    effects = {
      { "status", name = "stuck", amount = 5 }, { "status", name = "weakened", amount = 8 },
    },
  },
}
feature {
  name = "open grave",
  description = "Fill it while the sexton is within 20 feet, and reeling or unaware.",
  verbs = { fill = function(self, game)
    local sexton = find(game, "sexton", self.place, 2)
    if not sexton then
      game:say("The sexton is not near enough.")
    elseif sexton.hunting and not game:has_status(sexton, "reeling") then
      game:say("He is too steady on his feet.")
    else
      game:say("The edge gives way under him. It is a good fit.")
      game:harm(sexton, sexton.health, "earth")
    end
  end },
}
feature {
  name = "fee book",
  description = "He has sold each grave three times. Recite it, and the dead rise against him, "
    .. "and then you.",
  text = "Plot nine, sold. Plot nine, sold. Plot nine, sold.",
  verbs = { recite = {
    "You read out who has been sharing.", spends = true,
    run = function(self, game)
      local sexton = find(game, "sexton")
      for _ = 1, sexton and 3 or 0 do
        local tenant = game:spawn("skeleton", sexton.place)
        if tenant then game:quarrel(tenant, sexton) end
      end
    end,
  } },
}

-- The miller: bring his roof down with his own stone, or find him something to grind.

monster {
  name = "drowned miller", article = "the", health = 130, damage = "3d7", verb = "pound", armor = 2,
  experience = 160, weak_to = "lightning", traits = "swimming", pronoun = "he",
  behavior = { "guard", "guardian" }, resists = staunch(), voice = "guardian",
  sound = "stone grinding on stone",
  description = "He went under his own wheel, and came up with the millstone.",
  trick = "Dodge the millstone, and brace for the wave. Let him bowl at his roof prop, give him "
    .. "grain, or use lightning.",
  wants = { ["sack of grain"] = bought_off("Work at last. He takes it under the wheel.", 160) },
  powers = {
    { name = "millstone", shape = "beam", range = 6, windup = true, cooldown = 4,
      crushing = true, stopped_by = "nothing",
      effects = { { "damage", amount = "3d10" } } },
    { name = "wave", shape = "blast", radius = 0, range = 4, windup = true, cooldown = 6,
      aim = "tracking",
      effects = {
        { "damage", amount = "2d4", element = "cold" }, { "push", amount = 2 },
        { "status", name = "soaked", amount = 10 },
      } },
  },
  drops = "quern",
}
item {
  name = "quern", class = "relic", cooldown = 120,
  description = "Use it to bowl over everyone in line for 80 feet. It rolls back to you, slowly.",
  use = {
    name = "quern", shape = "beam", range = 8,
    effects = { { "damage", amount = "2d8", per_level = 2 }, { "push", amount = 1 } },
  },
}
-- It is a monster so that the millstone can strike it.
monster {
  name = "roof prop", health = 200, damage = 0, experience = 0, traits = "mindless",
  behavior = { "peaceful", "still" }, sound = "groaning timber", voice = "clank",
  resists = { "cold", "soaked", "push", "pull", "swap", "transform", "teleport", "lull" },
  description = "It holds up the roof over the miller. Only a millstone would shift it.",
  trick = "Stand with it due one way and the miller due the other. Dodge when he bowls.",
  on_hurt = function(self, game, other)
    if not other or other.name ~= "drowned miller" then return end
    game:say("The prop snaps, and the roof comes down on the miller.")
    game:remove(self)
    game:harm(other, other.health, "roof")
  end,
}
item {
  name = "sack of grain", plural = "sacks of grain", class = "relic", stealth = -3, haste = -15,
  description = "The miller would give anything for it. It makes you slow and loud.",
  take_effects = { { "say", text = "It makes you slow and loud. The miller would want it." } },
}

-- The founder: quench him, put him off his stroke, or give him a true note.

local true_note = bought_off("A true note. He weeps, hissing, and goes to retune.", 260)
monster {
  name = "founder", article = "the", health = 210, damage = "4d8", verb = "hammer", armor = 3,
  experience = 260, weak_to = "cold", traits = "glowing", pronoun = "he", voice = "guardian",
  resists = staunch("fire", "burning"),
  behavior = { "guard", "guardian", "smashes" }, sound = "a hammer testing bronze",
  description = "He fell into the melt for the great bell, which accounts for its tone.",
  trick = "Keep still for the bronze. A clatter spoils his toll. Use cold or his quench tank, or "
    .. "give him a tuning fork or handbell.",
  wants = { ["tuning fork"] = true_note, handbell = true_note },
  reflexes = { on = "noise", effects = { { "interrupt" } } },
  powers = {
    { name = "toll", shape = "burst", range = 1, windup = true, cooldown = 5, crushing = true,
      effects = {
        { "damage", amount = "4d10", element = "sound" }, { "status", name = "deaf", amount = 10 },
      } },
    { name = "molten bronze", shape = "blast", radius = 0, range = 6, windup = true, cooldown = 6,
      aim = "leading", stopped_by = "nothing",
      effects = { { "damage", amount = "4d7", element = "fire" }, { "cloud", name = "fire" } } },
    { name = "rivet", shape = "blast", radius = 0, range = 12, cooldown = 3,
      effects = { { "damage", amount = "2d8" } } },
  },
  drops = "clapper",
}
item {
  name = "clapper", class = "relic", cooldown = 120,
  description = "Use it to toll like a bell. All within 20 feet are harmed, and left reeling.",
  use = {
    name = "toll", shape = "burst", range = 2,
    effects = {
      { "damage", amount = "2d8", per_level = 1, element = "sound" },
      { "status", name = "reeling", amount = 2 },
    },
  },
}
feature {
  name = "quench tank", sound = "cold water slopping",
  description = "Tip it while the founder is within 20 feet, and he cracks. It holds one try.",
  verbs = { tip = {
    "The water goes everywhere.", spends = true,
    run = function(self, game)
      local founder = find(game, "founder", self.place, 2)
      if not founder then return end
      game:say("The founder rings like a dropped plate.")
      game:harm(founder, founder.max_health // 2, "cold water")
      game:status(founder, "cracked", 30)
      game:status(founder, "slowed", 30)
    end,
  } },
}

-- The prioress: kill her, rob her unawares or to her face, answer her petition, or stop her ears.

local endings = {
  killed = "You rip off the felt, and the tongue strikes the floor. The Hush breaks like ice on a "
    .. "bucket. By morning the bell is tolling for the prioress, who would have hated it. By noon, "
    .. "someone has complained.",
  stolen = "You leave the felt on, and tiptoe up twelve floors. The prioress knows nothing until "
    .. "six next morning, when the whole parish does. By noon, she has complained.",
  snatched = "You rip off the felt under the prioress's nose, and the Hush breaks like ice on a "
    .. "bucket. You run. By morning the bell is ringing and the dogs are barking. The cellar door "
    .. "is kept bolted.",
  promised = "The prioress hands you the tongue herself, and calls off the Hush. The bell now "
    .. "starts at nine, and she is on the committee. Everyone is late, and has complained.",
  plugged = "The prioress stops her ears with the tallow. Sixty years, and nobody thought of it. "
    .. "She waves you off with the tongue, and sleeps through the bell and the complaints.",
}

monster {
  name = "prioress", plural = "prioresses", article = "the", health = 260, damage = "4d9",
  verb = "scourge", armor = 3, accuracy = 10, experience = 300, weak_to = "sound", pronoun = "she",
  resists = staunch("dreaming", "soothed", "afraid", "mute"), voice = "guardian",
  traits = { "glowing", "sees_invisible" },
  behavior = { "guard", "guardian", "alert" }, sound = "beads, counted slowly",
  description = "She lived sixty years beside the bell, and asked nicely for the first forty.",
  trick = "Dodge her rebuke, and wound her to stop a shush. Sound hurts her badly. Or snuff her "
    .. "night light and rob her, or talk first.",
  reflexes = { on = "noise", effects = { { "cure", name = "dozing" } } },
  on_hurt = function(self, game, other)
    if other and other.hero then game.memory.prioress_struck = true end
  end,
  dialogue = {
    { "You have said it with blows.", needs = "prioress_struck" },
    { needs = "petition_given", next = "terms" },
    { "Is that my petition? Give it here.", needs = "petition" },
    "My petition lies unanswered in the archive. Bring that, or tallow for my ears.",
    { "Forty years. Will the bell wait until nine?", name = "terms", choices = {
      { "Promise it", effects = { { "win", text = endings.promised } } },
      { "Refuse", say = "Then we have nothing to discuss." },
    } },
  },
  wants = {
    petition = { sets = "petition_given", unless = "prioress_struck", next = "terms" },
    tallow = { unless = "prioress_struck", effects = { { "win", text = endings.plugged } } },
  },
  powers = {
    { name = "call to prayer", when = "hurt", cooldown = 15,
      effects = { { "summon", name = "novice", amount = 3 } } },
    { name = "shush", shape = "cone", range = 2, windup = true, cooldown = 6, aim = "tracking",
      crushing = true, stopped_by = "harm",
      effects = {
        { "damage", amount = "4d7", element = "cold" }, { "status", name = "mute", amount = 6 },
        { "push", amount = 2 },
      } },
    { name = "rebuke", shape = "ray", range = 8, windup = true, cooldown = 4,
      stopped_by = "nothing",
      effects = { { "damage", amount = "3d12", element = "cold" } } },
    { name = "bead", shape = "bolt", range = 12, effects = { { "damage", amount = "2d7" } } },
  },
}
status {
  name = "dozing", fragile = true, traits = "helpless",
  description = "No act is possible. Any hurt or clatter ends it.",
}
feature {
  name = "night light", sound = "a wick ticking",
  description = "Snuff it, and the prioress dozes for 60 turns, unless she is after you. Find her "
    .. "first.",
  verbs = { snuff = {
    "It goes out.", spends = true,
    run = function(self, game)
      local prioress = find(game, "prioress")
      if not prioress then return end
      if prioress.hunting then
        game:say("The prioress is too cross to sleep.")
        return
      end
      game:say("The beads slow, and stop. You have 60 turns.")
      game:status(prioress, "dozing", 60)
    end,
  } },
}

item {
  name = "bell tongue", article = "the", class = "relic",
  description = "Four feet of iron, wrapped in felt. It is still trying to swing.",
  on_take = function(self, game)
    local prioress = find(game, "prioress")
    if not prioress then
      game:win(endings.killed)
    elseif prioress.hunting and not game:has_status(prioress, "dozing") then
      game:win(endings.snatched)
    else
      game:win(endings.stolen)
    end
  end,
}
