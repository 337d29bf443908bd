-- The four guardians, and the bell tongue.

monster {
  name = "sexton", article = "the", health = 62, damage = "2d6", verb = "whack", armor = 1,
  experience = 80, resists = { "vanish", "transform", "teleport", "fall", "lull" }, pronoun = "he",
  behavior = "guard", sound = "a spade in wet earth",
  description = "He has dug a grave for everyone in town. Yours is the tidy one.",
  trick = "Step out of the sweep of his spade. When hurt, he calls up the dead.",
  powers = {
    { name = "call to the dead", when = "hurt", cooldown = 20,
      effects = { { "summon", name = "skeleton", amount = 2 } } },
    { name = "spade", shape = "cone", range = 2, windup = true, cooldown = 4,
      effects = { { "damage", amount = "3d6" }, { "push", amount = 1 } } },
    { name = "clod", shape = "bolt", range = 10, effects = { { "damage", amount = "1d8" } } },
  },
  drops = { "grave spade", "potion of vigor" },
}
monster {
  name = "drowned miller", article = "the", health = 130, damage = "3d7", verb = "pound", armor = 2,
  experience = 160, weak_to = "lightning", traits = "swimming", behavior = "guard", pronoun = "he",
  resists = { "vanish", "transform", "teleport", "fall", "lull" }, sound = "stone grinding on stone",
  description = "He went under his own wheel, and came up with the millstone.",
  trick = "He bowls the millstone in a straight line, so step aside. Lightning hurts him badly.",
  powers = {
    { name = "millstone", shape = "beam", range = 6, windup = true, cooldown = 4,
      effects = { { "damage", amount = "3d10" } } },
    { name = "wave", shape = "blast", range = 4, windup = true, cooldown = 6,
      effects = {
        { "damage", amount = "2d4", element = "cold" }, { "push", amount = 2 },
        { "status", name = "soaked", amount = 10 },
      } },
  },
  drops = { "pearl", "potion of strength" },
}
monster {
  name = "founder", article = "the", health = 210, damage = "4d8", verb = "hammer", armor = 3,
  experience = 260, weak_to = "cold", traits = "glowing", pronoun = "he",
  resists = { "fire", "burning", "vanish", "transform", "teleport", "fall", "lull" },
  behavior = { "guard", "smashes" }, sound = "a hammer testing bronze",
  description = "He fell into the melt for the great bell, which accounts for its tone.",
  trick = "Step clear of the bronze, and back from the toll. Cold hurts him badly.",
  powers = {
    { name = "toll", shape = "burst", range = 1, windup = true, cooldown = 5,
      effects = {
        { "damage", amount = "4d10", element = "sound" }, { "status", name = "deaf", amount = 10 },
      } },
    { name = "molten bronze", shape = "blast", radius = 0, range = 6, windup = true, cooldown = 6,
      effects = { { "damage", amount = "4d7", element = "fire" }, { "cloud", name = "fire" } } },
    { name = "rivet", shape = "bolt", range = 12, effects = { { "damage", amount = "3d6" } } },
  },
  drops = { "bell hammer", "potion of vigor" },
}
monster {
  name = "prioress", plural = "prioresses", article = "the", health = 260, damage = "4d9",
  verb = "scourge", armor = 3, accuracy = 10, experience = 300, weak_to = "sound", pronoun = "she",
  resists = { "dreaming", "soothed", "afraid", "mute", "vanish", "transform", "teleport", "fall", "lull" },
  traits = { "glowing", "sees_invisible" },
  behavior = { "guard", "alert" }, sound = "beads, counted slowly",
  description = "She lived sixty years beside the bell, and asked nicely for the first forty.",
  trick = "Her rebuke bounces off walls, and she calls novices when hurt. Sound hurts her badly.",
  powers = {
    { name = "call to prayer", when = "hurt", cooldown = 15,
      effects = { { "summon", name = "novice", amount = 3 } } },
    { name = "shush", shape = "cone", range = 2, windup = true, cooldown = 6,
      effects = {
        { "damage", amount = "4d7", element = "cold" }, { "status", name = "mute", amount = 6 },
        { "push", amount = 2 },
      } },
    { name = "rebuke", shape = "ray", range = 8, windup = true, cooldown = 4,
      effects = { { "damage", amount = "3d12", element = "cold" } } },
    { name = "bead", shape = "bolt", range = 12, effects = { { "damage", amount = "2d7" } } },
  },
}
item {
  name = "bell tongue", article = "the", class = "relic",
  description = "Four feet of iron, wrapped in felt. It is still trying to swing.",
  take_effects = {
    { "win",
      text = "You rip off the felt, and the tongue strikes the floor. The note goes up through "
        .. "twelve floors, and the Hush breaks like ice on a bucket. By morning the bell is "
        .. "ringing and the dogs are barking. By noon, someone has complained." },
  },
}
