-- Named rooms of the Cisterns.

room {
  name = "ferry landing", depth = { 4, 5 }, door = "closed door",
  description = "A jetty, a list of fares, and no boat.",
  map = [[
........
.~~~~~~.
.~~~~~~.
...f....]],
  legend = { ["~"] = "water", f = "ferryman" },
}
room {
  name = "eel pond", depth = { 4, 6 },
  description = "An island, with something on it. The water hums.",
  map = [[
.........
..~~~~~..
.~~e~~~~.
.~~~i~~~.
.~~~~e~~.
..~~~~~..
.........]],
  legend = { ["~"] = "water", e = { "water", "eel" }, i = "any wand" },
}
room {
  name = "hatchery", depth = { 4, 6 },
  description = "The floor is moving, and all of it is newts.",
  map = [[
.nnn.nnn.
nnnnnnnnn
.nnninnn.
nnnnnnnnn
.nnn.nnn.]],
  legend = { n = "newt", i = "scroll of recharging" },
}
room {
  name = "wishing well", depth = { 4, 5 }, size = { 5, 5 }, shape = "round", door = "closed door",
  description = "You are at the bottom of it. Wishes lie about in heaps.",
  on_enter = function(self, game, first)
    if not first then return end
    game:say("Far above, someone wishes you well.")
    game:status(game:hero(), "mending", 30)
  end,
}
room {
  name = "contraband store", depth = { 4, 7 }, size = { 8, 6 },
  description = "Every crate is marked turnips.",
  contents = {
    { "smuggler", duty = "watch" }, { "smuggler", count = 2, asleep = true },
    { "arrow", count = 10 }, "any launcher",
  },
}
room {
  name = "overflow", depth = { 4, 6 },
  description = "A shaft with a pillar in it. You would have to fly.",
  map = [[
.........
.........
...:::...
...:i:...
...:::...
.........
.........]],
  legend = { [":"] = "chasm", i = "any amulet" }, parts = { "foes", "prize" },
}
room {
  name = "toad parlor", depth = { 4, 6 }, size = { 8, 6 }, shape = "cave",
  description = "Boots lie about, in pairs, very clean.",
  contents = { { "giant toad", count = 2, asleep = true }, "any boots", "water" },
}
room {
  name = "lost property", depth = { 4, 7 }, size = { 7, 6 }, parts = "foes",
  description = "All that ever went through a grating, neatly labeled.",
  contents = { "any helm", "any ring" },
}
