-- Named rooms of the Undercroft. Each is a way of its own, or with a door lies past the landing.

room {
  name = "vestry", depth = { 1, 2 }, size = { 4, 3 }, door = "closed door",
  description = "Surplices hang in a row. Someone has kept the floor swept.",
  contents = "verger",
}
room {
  name = "wine cellar", depth = { 1, 3 }, size = { 7, 5 }, shape = "pillared",
  description = "Far more wine than the services would explain.",
  contents = "potion of gin", parts = "foes",
}
room {
  name = "rope loft", depth = { 1, 3 }, size = { 7, 6 },
  description = "Old bell ropes, with things tied to them, out of reach.",
  contents = { { "any weapon", hanging = true }, "potion of levitation" }, parts = "foes",
}
room {
  name = "granary", depth = { 2, 3 },
  description = "The tithe was stored here. It has turned into mice.",
  map = [[
.,,,,,.
,,mmm,,
.,mim,.
,,mmm,,
.,,,,,.]],
  legend = { [","] = "straw", m = { "straw", "church mouse" }, i = "wand of lightning" },
}
room {
  name = "ossuary", depth = { 2, 3 }, description = "Bones, sorted by size. Tread carefully.",
  map = [[
.......
.bbsbb.
.bbibb.
.bbsbb.
.......]],
  legend = { b = "bones", s = "skeleton", i = "any ring" },
  contents = { { "black dog", duty = "watch" } },
}
room {
  name = "treasury", depth = { 2, 4 }, size = { 7, 6 }, parts = "foes",
  description = "The roof fund. So this is where it went.",
  contents = { "any gem", "any armor" },
}
room {
  name = "priest hole", depth = { 2, 4 }, size = { 6, 6 }, dark = true, parts = "foes",
  description = "He hid so well that he is still here.",
  contents = { "bones", "any amulet" },
}
room {
  name = "family vault", depth = { 2, 3 },
  description = "Four tombs, and one more cobweb than is decent.",
  map = [[
.......
.T.w.T.
..wiw..
.T.w.T.
...s...]],
  legend = { T = "tomb", w = "cobweb", s = "spider", i = "any shield" },
  contents = { { "spider", duty = "watch" } },
}
