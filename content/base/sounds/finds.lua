-- Things found and used, and the hero's good fortune.

local group = "things"

sound {
  name = "found", group = group, volume = 70, description = "You notice something new.",
  parts = {
    { "sine", pitch = 1319, length = 90 },
    { "sine", at = 75, pitch = 1976, length = 190, damping = 4 },
  },
}
sound {
  name = "take", group = group, volume = 65, description = "You take something.",
  parts = { { "soft", pitch = 330, to = 560, length = 60, damping = 2 } },
}
sound {
  name = "potion", group = group, volume = 70, description = "You take a potion.",
  parts = { { "wood", pitch = 2350, length = 90, damping = 5, times = 2, every = 105 } },
}
sound {
  name = "scroll", group = group, volume = 55, description = "You take a scroll.",
  parts = {
    { "noise", pitch = 5200, width = 70, length = 35, times = 5, every = 42, scatter = 25 },
  },
}
sound {
  name = "wand", group = group, volume = 60, description = "You take a wand.",
  parts = { { "sine", pitch = 1400, to = 3600, length = 240, rise = 30, damping = 1,
    flutter = 26 } },
}
sound {
  name = "ring", group = group, volume = 60, description = "You take a ring or an amulet.",
  parts = { { "sine", pitch = 3136, length = 420, damping = 3, flutter = 9 } },
}
sound {
  name = "gem", group = group, volume = 55, description = "You take a gem.",
  parts = {
    { "sine", pitch = 4186, length = 60 },
    { "sine", at = 60, pitch = 5274, length = 60 },
    { "sine", at = 120, pitch = 6272, length = 140 },
  },
}
sound {
  name = "missiles", group = group, volume = 60, description = "You take things to throw or shoot.",
  parts = { { "wood", pitch = 1050, length = 30, damping = 5, times = 3, every = 105,
    scatter = 10 } },
}
sound {
  name = "gear", group = group, volume = 70, description = "You put something on, or take it off.",
  parts = {
    { "noise", pitch = 750, width = 90, length = 130, rise = 50 },
    { "wood", at = 120, pitch = 3100, length = 45, damping = 5, level = 90 },
  },
}
sound {
  name = "drink", group = group, volume = 80, description = "You drink.",
  parts = {
    { "sine", pitch = 230, to = 430, length = 70, rise = 15, damping = 2, times = 3, every = 115 },
  },
}
sound {
  name = "reading", group = group, volume = 70, description = "You read a scroll.",
  parts = {
    { "noise", pitch = 3400, length = 70, rise = 25, level = 60 },
    { "soft", at = 70, pitch = 740, length = 300, rise = 200, waver = 7 },
    { "soft", at = 70, pitch = 1109, length = 300, rise = 200, waver = 6, level = 70 },
  },
}
sound {
  name = "trade", group = group, volume = 65, description = "Coins change hands.",
  parts = {
    { "wood", pitch = 3500, length = 60, damping = 4, times = 6, every = 58, scatter = 18 },
  },
}
sound {
  name = "heal", group = group, volume = 70, description = "You are healed.",
  parts = {
    { "soft", pitch = 392, to = 784, length = 380, rise = 150, damping = 1, waver = 9 },
  },
}
sound {
  name = "rest", group = group, volume = 50, description = "You have rested, and are whole.",
  parts = {
    { "noise", pitch = 900, to = 450, width = 40, length = 480, rise = 140, damping = 2,
      level = 50 },
    { "sine", pitch = 196, length = 480, rise = 140, damping = 2 },
  },
}
sound {
  name = "level", group = group, description = "You gain a level, or an ability.",
  parts = {
    { "pluck", pitch = 523, length = 130 },
    { "pluck", at = 90, pitch = 659, length = 130 },
    { "pluck", at = 180, pitch = 784, length = 130 },
    { "pluck", at = 270, pitch = 1047, length = 340 },
  },
}
