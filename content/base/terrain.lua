-- The ground of every floor. Traps and clouds are in hazards.lua.

terrain { name = "rock", article = "", symbol = "#", solid = true, opaque = true, scenery = true }
terrain { name = "ground", article = "", symbol = ".", scenery = true }

terrain {
  name = "closed door", symbol = "+", door = "closed", solid = true, opaque = true,
  opens_to = "open door", bars_to = "barred door",
  description = "It blocks sight and muffles sound.",
}
terrain {
  name = "barred door", symbol = "+", door = "barred", solid = true, opaque = true, barred = true,
  opens_to = "open door", description = "You can open it. A monster must batter it down.",
}
terrain {
  name = "open door", symbol = "'", door = "open", closes_to = "closed door",
  bars_to = "barred door",
  description = "It can be closed, and not everything down here has hands.",
}
terrain {
  name = "broken door", symbol = "/", door = "broken", description = "It will never close again.",
}
terrain {
  name = "locked door", symbol = "&", door = "locked", solid = true, opaque = true,
  opens_to = "open door", key = "iron key", description = "It takes an iron key.",
}
terrain {
  name = "secret door", symbol = "+", door = "closed", solid = true, opaque = true,
  opens_to = "open door", hidden = true, description = "It is clad in stone to match the wall.",
}

terrain { name = "stairs up", plural = "stairs up", article = "", symbol = "<", stairs = "up" }
terrain {
  name = "stairs down", plural = "stairs down", article = "", symbol = ">", stairs = "down",
}

terrain {
  name = "portal", symbol = "O", stairs = "through", description = "Type enter to go through.",
}

terrain {
  name = "water", article = "", symbol = "~", liquid = true, sound = "lapping water",
  description = "It is waist deep. Wading is loud, but it puts out flames.",
  effects = { { "cure", name = "burning" }, { "noise", amount = 6, text = "splashing" } },
}
terrain {
  name = "lava", article = "", symbol = "=", danger = "deadly", sound = "a slow bubbling",
  description = "Nothing that touches it lives.",
  effects = { { "damage", amount = 9999, element = "lava" } },
}
terrain {
  name = "chasm", symbol = ":", danger = "harmful", sound = "a hollow wind",
  description = "It is a quick way down, and a hard landing.",
  effects = { { "fall" }, { "damage", amount = "2d4" } },
}
terrain {
  name = "straw", article = "", symbol = ",", burns_to = "ground",
  description = "It is dry. Fire would run through it.",
}
terrain {
  name = "bars", plural = "bars", article = "", symbol = "|", solid = true,
  description = "You can see through them, but not pass.",
}

item {
  name = "iron key", class = "key",
  description = "It opens one locked door, and stays in the lock.",
}
item { name = "coin", class = "coin", description = "Shops take them." }
