-- Off floor 2. Its rule is that it steals time, and its prize makes sleepers to stab or slip past.

terrain {
  name = "pub hatch", symbol = "O", stairs = "through", sound = "a muffled singalong",
  description = "It leads to the taproom, where the time flies. The landlady's nightcap "
    .. "puts enemies to sleep.",
}

floor {
  name = "taproom", ambience = "taproom",
  description = "A dead end, with a prize. The potboys would like you to drink up.",
  depth = 2, ways = 2, parts = "drinkers", shapes = { rectangle = 6, round = 1 },
  lair = { "landlady", "beer tap", "potion of gin", "nightcap" },
  clock = 80, rest_cost = 2, hunter = "bailiff",
  acoustics = { text = "Sound is ordinary here. Time is short." },
}
encounter {
  name = "snug", part = "drinkers", depth = 2,
  contents = { { "regular", count = 3 }, "potion of gin" },
}
encounter {
  name = "scullery", part = "drinkers", depth = 2,
  contents = { { "potboy", duty = "watch" }, "potboy", { "pebble", count = 2 } },
}

monster {
  name = "regular", health = 22, damage = "2d5", verb = "thump", pronoun = "he", voice = "ruffian",
  behavior = "sleeps", sound = "a snore in a tankard",
  description = "He died some years ago, and did not like to lose his seat.",
  trick = "Hurt him, and he blames whoever is nearest. Throw something, and stand back.",
  reflexes = { on = "hurt", effects = { { "feud", self = true } } },
}
monster {
  name = "potboy", health = 16, damage = "1d8", verb = "kick", speed = 120, pronoun = "he",
  behavior = { "hit_and_run", "handless" }, sound = "stacked glasses", voice = "cackle",
  description = "He wants to go home, and you are why he cannot.",
  trick = "Each kick brings the Hush nearer. His hands are full, so shut a door on him.",
  hit_effects = { { "hurry", amount = 5 } },
}
monster {
  name = "landlady", plural = "landladies", article = "the", health = 44, damage = "2d7",
  verb = "wallop", pronoun = "she", behavior = { "guard", "alert" }, voice = "guardian",
  sound = "a glass being polished", description = "She has barred better people than you.",
  trick = "She never hits a drunk, unless the drunk starts it. Her room has a beer tap.",
  powers = {
    { name = "tankard", shape = "bolt", range = 12, cooldown = 2,
      effects = { { "damage", amount = "2d4" } } },
  },
  on_hurt = function(_, game, other)
    if other and other.hero then game.memory.landlady_struck = true end
  end,
  on_turn = function(_, game)
    return not game.memory.landlady_struck and game:has_status(game:hero(), "tipsy")
  end,
}

status {
  name = "tipsy", harmful = true, accuracy = -20, description = "Blows often miss.",
}
feature {
  name = "beer tap", sound = "a drip in a tray",
  description = "A drink leaves you tipsy for 30 turns. The landlady never hits a drunk.",
  verbs = { ["drink, pull"] = { effects = { { "status", name = "tipsy", amount = 30 } } } },
}

item {
  name = "nightcap", article = "the", class = "relic", cooldown = 200,
  description = "Use it, and all within 30 feet but guardians sleep. It refills in 200 turns.",
  use = { name = "fume", shape = "burst", range = 3, effects = { { "lull" } } },
}
