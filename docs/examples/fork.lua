monster { name = "orc", health = 12, damage = "1d8", sound = "heavy boots" }
monster { name = "goose", plural = "geese", sound = "hissing" }
monster { name = "troll", health = 30, damage = "2d6" }

encounter {
  name = "barracks", part = "yard", depth = 1,
  contents = { { "orc", duty = "watch" }, { "troll", asleep = true }, "sword" },
}
encounter {
  name = "pond", part = "yard", depth = 1,
  contents = { { "goose", count = 3 }, "potion of healing" },
}
encounter {
  name = "bridge", part = "yard", depth = 1,
  contents = { { "troll", count = 2, asleep = true }, "ring of stealth" },
}

floor { name = "farm", ways = 3, parts = "yard" }
