-- Off floor 8. Its rule is that no sound carries, and its prize makes an ally of a monster. The
-- petition that the prioress wants is here too.

terrain {
  name = "office hatch", symbol = "O", stairs = "through", sound = "a sigh of paper",
  description = "It leads to the archive, where you will hear nothing coming. The parish seal "
    .. "there makes a monster your ally.",
}

floor {
  name = "archive", ambience = "archive",
  description = "A dead end, with a prize. No sound carries here, yours or theirs, so peek.",
  depth = 8, ways = 2, parts = "staff", shapes = { rectangle = 5, pillared = 3 },
  lair = { "registrar", "petition", "parish seal" },
  clock = 80, rest_cost = 2, hunter = "timekeeper",
  acoustics = { carry = 0, hearing = -100, text = "The paper soaks up every sound." },
}
encounter {
  name = "stacks", part = "staff", depth = 8,
  contents = { { "bookworm", count = 2 }, "any scroll" },
}
encounter {
  name = "copying room", part = "staff", depth = 8,
  contents = { { "clerk", duty = "watch" }, { "clerk", count = 2, asleep = true } },
}

monster {
  name = "bookworm", health = 80, damage = "3d9", verb = "bore", speed = 80, weak_to = "fire",
  behavior = { "wanders", "handless" }, sound = "steady munching", voice = "hiss",
  description = "It has got through the baptisms, and is as long as a pew.",
  trick = "It would sooner eat a scroll than you. Give it any.",
  wants = {
    scroll = {
      "It goes off to digest the argument.", spends = true,
      effects = { { "experience", amount = 80 } },
    },
  },
}
monster {
  name = "clerk", health = 60, damage = "4d7", verb = "rap", pronoun = "he", armor = 2,
  sound = "a scratching nib", description = "He will be with you shortly.",
  trick = "He works for five turns, and then has his nap. Brace, or keep away, until then.",
  on_turn = function(self, game)
    if not (self.hunting and self.hostile) then return false end
    self.memory.worked = (self.memory.worked or 0) + 1
    if self.memory.worked <= 5 then return false end
    self.memory.worked = 0
    game:status(self, "dreaming", 30)
    return true
  end,
  voice = "ruffian",
}
monster {
  name = "registrar", article = "the", health = 120, damage = "3d8", verb = "stamp", pronoun = "he",
  behavior = "alert", sound = "a ledger closing", voice = "guardian",
  description = "He has your birth, and would like to complete the entry.",
  trick = "He fines you in blood for each wound. Snatch the seal, and use it on him.",
  reflexes = { on = "hurt", name = "fine", effects = { { "damage", amount = "2d5" } } },
}

local exempt = {
  sexton = true, ["drowned miller"] = true, founder = true, prioress = true,
  bailiff = true, dredger = true, timekeeper = true, usher = true,
}
item {
  name = "parish seal", article = "the", class = "relic", cooldown = 300,
  description = "Use it on an enemy within reach, who then fights for you until you swear in "
    .. "another. Guardians and hunters are exempt.",
  use = { name = "seal", shape = "touch" },
  on_use = function(self, game, other)
    if not other or not other.hostile or exempt[other.name] then
      game:say("That one cannot be sworn in.")
      return false
    end
    for _, one in ipairs(game:creatures()) do
      if one.id == self.memory.deputy then
        game:say("Your last deputy goes home.")
        game:remove(one)
      end
    end
    self.memory.deputy = other.id
    game:join(other)
  end,
}
item {
  name = "petition", article = "the", class = "relic",
  description = "The prioress sent it every year. She would give much to have it answered.",
  text = "Might the bell start a little later? Received forty times. No action.",
}
