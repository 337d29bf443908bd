-- Off floor 5. Its rule is darkness, and its prize turns every announced attack into an opening.

terrain {
  name = "ice chute", symbol = "O", stairs = "through", sound = "ice creaking",
  description = "It leads to the ice house, which is pitch dark. The cold shoulder there freezes "
    .. "those you outwit.",
}

floor {
  name = "ice house", ambience = "ice",
  description = "A dead end, with a prize. There is no light at all, but you hear far.",
  depth = 5, ways = 2, parts = "frost", shapes = { round = 5, rectangle = 3 }, dark = true,
  contents = { { "pebble", count = 3 } }, lair = { "snowman", "cold shoulder" },
  clock = 80, rest_cost = 2, hunter = "dredger",
  acoustics = { hearing = 12, text = "The ice rings. You hear almost twice as far." },
}
encounter { name = "ice fall", part = "frost", depth = 5, contents = { { "icicle", count = 3 } } }
encounter {
  name = "rink", part = "frost", depth = 5, contents = { { "skater", duty = "patrol" }, "skater" },
}

monster {
  name = "icicle", health = 40, damage = "4d6", verb = "spike", armor = 3, experience = 15,
  resists = "cold", weak_to = "fire", traits = "mindless", behavior = { "stationary", "alert" },
  sound = "a high tinkling", description = "It has been coming to a point since the great frost.",
  trick = "It sheds splinters for 30 feet, but a clatter shatters it. Throw past it, not at it.",
  reflexes = { on = "noise", effects = { { "say", text = "Ice shatters." }, { "vanish" } } },
  powers = {
    { name = "splinter", shape = "bolt", range = 3, cooldown = 2,
      effects = { { "damage", amount = "3d6", element = "cold" } } },
  },
  voice = "clank",
}
monster {
  name = "skater", health = 36, damage = "3d6", verb = "slash", speed = 130, evasion = 35,
  pronoun = "she", resists = "cold", behavior = { "hit_and_run", "wanders" }, voice = "ruffian",
  sound = "blades on ice", description = "She was told that it would not bear.",
  trick = "She is hard to hit, but any wound floors her. Open with something that cannot miss.",
  reflexes = { on = "hurt", effects = { { "status", name = "reeling", amount = 2, self = true } } },
}
monster {
  name = "snowman", plural = "snowmen", article = "the", health = 90, damage = "3d8",
  verb = "buffet", pronoun = "he", resists = "cold", weak_to = "fire", behavior = "guard",
  sound = "snow being patted", description = "He was put by for next year, and raised nicely.",
  trick = "Talk to him, and he must raise his hat. His head comes with it.",
  on_talk = function(self, game)
    if game:turn() < (self.memory.next_greeting or 0) then
      game:say("He has only just greeted you.")
      return
    end
    self.memory.next_greeting = game:turn() + 8
    game:say("He raises his hat, and his head with it.")
    game:status(self, "reeling", 4)
  end,
  voice = "squelch",
}

local freeze = {
  { "damage", amount = "1d4", per_level = 1, element = "cold" },
  { "status", name = "stunned", amount = 3 },
}
item {
  name = "cold shoulder", article = "the", class = "relic",
  description = "Of mutton. Dodge or interrupt an announced attack, and its maker freezes.",
  reflexes = {
    { on = "dodge", name = "frost", effects = freeze },
    { on = "interrupt", name = "frost", effects = freeze },
  },
}
