-- An example mod: a floor, a branch, and a change to one monster. It stacks with wine-press.

floor {
  name = "well shaft", after = "cellars",
  description = "The well shaft. Far above, someone is wishing for something.",
  ways = 3, parts = { "foes", "ground", "prize" }, shapes = { round = 4, cave = 1 },
  clock = 170, rest_cost = 2, hunter = "bailiff",
}

-- No game lists this floor, so it is a branch. The second stairs in the cellars lead to it.
floor {
  name = "sump", description = "The sump. Every wish ends up here.",
  rooms = {
    { name = "ledge", size = { 3, 3 }, contents = "stairs up", doors = { east = "silt bed" } },
    { name = "silt bed", shape = "round", size = { 5, 5 },
      contents = { { "cellar rat", count = 2 }, "any ring" } },
  },
}
amend.floor { name = "cellars", add = { contents = { "stairs down", to = "sump" } } }

amend.monster { name = "cellar rat", traits = "swimming" }
