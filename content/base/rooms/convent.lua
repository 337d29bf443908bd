-- Named rooms of the Convent.

room {
  name = "choir", depth = { 10, 11 }, size = { 7, 5 }, shape = "pillared", door = "closed door",
  description = "Forty stalls, and one voice left.", contents = "chorister",
}
room {
  name = "dormitory", depth = { 10, 12 },
  description = "They sleep in rows, and nobody snores.",
  map = [[
.........
.nnnnnnn.
.nnninnn.
.nnnnnnn.
.........]],
  legend = { n = "novice", i = "potion of healing" },
  contents = { { "mourner", duty = "patrol" } },
}
room {
  name = "library", depth = { 10, 12 }, size = { 7, 5 }, shape = "pillared",
  description = "The one place that has not changed.",
  contents = { { "gray moth", count = 2 }, { "any scroll", count = 2 } },
}
room {
  name = "shrine", depth = { 10, 12 }, size = { 7, 6 }, parts = "foes",
  description = "Everything she has confiscated for being loud.",
  contents = { "scroll of thunder", "handbell" },
}
room {
  name = "gallows walk", depth = { 10, 12 }, size = { 9, 5 }, dark = true,
  description = "Ropes hang from the roof. Not all of them are only ropes.",
  contents = { { "strangler", count = 2 }, "any amulet" },
}
room {
  name = "last ledge", depth = { 10, 11 },
  description = "A pit, with a ledge in the middle. Nothing dropped here has landed yet.",
  map = [[
.........
.........
...:::...
...:i:...
...:::...
.........
.........]],
  legend = { [":"] = "chasm", i = "potion of vigor" }, parts = { "foes", "prize" },
}
room {
  name = "confessional", depth = { 10, 12 }, size = { 6, 6 }, dark = true, parts = "foes",
  description = "Everything ever whispered here is still in the air.", contents = "any ring",
  on_enter = function(self, game, first)
    if not first then return end
    game:say("You breathe it in, and overhear every mind nearby.")
    game:status(game:hero(), "telepathic", 200)
  end,
}
room {
  name = "nursery", depth = { 10, 12 },
  description = "Felt, heaped into nests. It would burn well.",
  map = [[
.......
.fcfff.
.ffifc.
.fcfff.
.......]],
  legend = { f = "felt", c = { "felt", "cocoon" }, i = "any armor" },
}
