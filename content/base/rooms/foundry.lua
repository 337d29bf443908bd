-- Named rooms of the Foundry.

room {
  name = "crucible", depth = { 7, 9 },
  description = "A ring of lava, around a plinth. You would have to fly.",
  map = [[
.........
..=====..
.=======.
.===i===.
.=======.
..=====..
.........]],
  legend = { ["="] = "lava", i = { "any ring", "potion of strength" } },
}
room {
  name = "hearth", depth = { 7, 9 }, door = "closed door",
  description = "It is warm here, and every cricket in the world knows it.",
  map = [[
.cc.cc.
ccccccc
.ccicc.
ccccccc
.cc.cc.]],
  legend = { c = "cricket", i = "any wand" },
}
room {
  name = "powder store", depth = { 7, 9 },
  description = "A notice forbids flames, sparks and monkeys.",
  map = [[
.......
.ddddd.
.dmimd.
.ddddd.
.......]],
  legend = { d = "coal dust", m = "powder monkey", i = { { "grenade", count = 2 } } },
}
room {
  name = "bell yard", depth = { 7, 9 },
  description = "Bells stand in rows. A ray would go far in here.",
  map = [[
.........
.B..B..B.
.........
...s.i...
.........
.B..B..B.
.........]],
  legend = { B = "great bell", s = "brass sentry", i = "any shield" },
}
room {
  name = "chain gallery", depth = { 7, 9 }, size = { 9, 4 },
  description = "Finished work hangs from the hoists, well out of reach.",
  contents = {
    { "any armor", hanging = true }, { "any weapon", hanging = true }, "imp",
    { "potion of levitation", chance = 50 },
  },
}
room {
  name = "pay office", depth = { 7, 9 }, size = { 4, 3 }, door = "locked door",
  description = "Three hundred years of wages, unclaimed.",
  contents = { { "any gem", count = 2 }, "scroll of reprieve", "scroll of sharpening" },
}
room {
  name = "kennels", depth = { 7, 9 }, size = { 6, 4 }, door = "closed door",
  description = "The water bowls have boiled dry.",
  contents = { { "slag hound", count = 3, asleep = true }, "any amulet" },
}
room {
  name = "testing shop", depth = { 7, 9 }, size = { 7, 7 }, shape = "round",
  description = "It was built to make the most of any sound.", contents = { "anvil", "any tool" },
  on_enter = function(self, game, first)
    if not first then return end
    game:say("Your first step booms like a dropped boiler.")
    game:noise(game:hero().place, 20)
  end,
}
