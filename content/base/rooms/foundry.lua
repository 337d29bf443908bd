-- Named rooms of the Foundry.

room {
  name = "crucible", depth = { 7, 9 },
  description = "A ring of lava, around a plinth. You would have to fly.",
  map = [[
.........
.........
...===...
...=i=...
...===...
.........
.........]],
  legend = { ["="] = "lava", i = "potion of strength" }, parts = { "foes", "prize" },
}
room {
  name = "hearth", depth = { 7, 9 },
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
  contents = { { "overseer", duty = "watch" } },
}
room {
  name = "bell yard", depth = { 7, 9 },
  description = "Bells stand in rows. A ray would go far in here.",
  map = [[
.........
.........
..B...B..
...s.i...
..B...B..
.........
.........]],
  legend = { B = "great bell", s = "brass sentry", i = "any shield" },
  contents = { { "clay golem", duty = "patrol" } },
}
room {
  name = "chain gallery", depth = { 7, 9 }, size = { 9, 6 },
  description = "Finished work hangs from the hoists, well out of reach.",
  contents = {
    { "imp", count = 2 }, "potion of levitation", { "any armor", hanging = true },
  },
}
room {
  name = "pay office", depth = { 7, 9 }, size = { 7, 6 }, parts = "foes",
  description = "Three hundred years of wages, unclaimed.",
  contents = { "enchanting stone", "scroll of reprieve" },
}
room {
  name = "kennels", depth = { 7, 9 }, size = { 7, 6 },
  description = "The water bowls have boiled dry.",
  contents = { { "slag hound", count = 4, asleep = true }, "any amulet" },
}
room {
  name = "testing shop", depth = { 7, 9 }, size = { 7, 7 }, shape = "round",
  description = "It was built to make the most of any sound.", parts = { "foes", "prize" },
  on_enter = function(self, game, first)
    if not first then return end
    game:say("Your first step booms like a dropped boiler.")
    game:noise(game:hero().place, 20)
  end,
}
