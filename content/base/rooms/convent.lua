-- Named rooms of the Hush.

room {
  name = "choir", depth = { 10, 12 }, size = { 7, 5 }, shape = "pillared",
  description = "Forty stalls, and one voice left.", contents = { "chorister", "candle" },
}
room {
  name = "dormitory", depth = { 10, 12 }, door = "closed door",
  description = "They sleep in rows, and nobody snores.",
  map = [[
.........
.nnnnnnn.
.nnninnn.
.nnnnnnn.
.........]],
  legend = { n = "novice", i = { "potion of healing", "scroll of recharging" } },
}
room {
  name = "library", depth = { 10, 12 }, size = { 7, 5 }, shape = "pillared",
  description = "The one place that has not changed.",
  contents = { { "any scroll", count = 3 }, "gray moth" },
}
room {
  name = "shrine", depth = { 10, 12 }, size = { 3, 3 }, door = "locked door",
  description = "Everything she has confiscated for being loud.",
  contents = { "handbell", "scroll of thunder", "tuning fork" },
}
room {
  name = "gallows walk", depth = { 10, 12 }, size = { 9, 3 }, dark = true,
  description = "Ropes hang from the roof. Not all of them are only ropes.",
  contents = { { "strangler", count = 2 }, { "any amulet", hanging = true }, "any potion" },
}
room {
  name = "last ledge", depth = { 10, 11 },
  description = "A pit, with a ledge in the middle. Nothing dropped here has landed yet.",
  map = [[
.........
.:::::::.
.:::::::.
.:::i:::.
.:::::::.
.:::::::.
.........]],
  legend = { [":"] = "chasm", i = { "potion of vigor", "any wand" } },
}
room {
  name = "confessional", depth = { 10, 12 }, size = { 3, 3 }, door = "secret door", dark = true,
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
