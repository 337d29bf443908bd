-- Steps and doors. The engine asks for the sounds of these files by name.

local group = "moving"

sound {
  name = "steps", group = group, volume = 55, description = "You walk, that way.",
  parts = {
    { "noise", pitch = 420, to = 260, width = 80, length = 70, damping = 6, times = 2,
      every = 150 },
    { "sine", pitch = 130, to = 90, length = 60, level = 70, damping = 5, times = 2, every = 150 },
  },
}
sound {
  name = "creep", group = group, volume = 35, description = "You sneak.",
  parts = {
    { "noise", pitch = 1100, to = 800, length = 110, rise = 45, times = 2, every = 210 },
  },
}
sound {
  name = "wade", group = group, volume = 60, description = "You walk into water.",
  parts = {
    { "noise", pitch = 1500, to = 3200, width = 70, length = 260, rise = 40, flutter = 22 },
    { "sine", at = 60, pitch = 520, to = 980, length = 45, times = 3, every = 70, scatter = 20 },
  },
}
sound {
  name = "stairs", group = group, description = "You come to another floor.",
  parts = {
    { "wood", pitch = 330, length = 110, damping = 5 },
    { "wood", at = 120, pitch = 262, length = 110, damping = 5 },
    { "wood", at = 240, pitch = 208, length = 110, damping = 5 },
    { "wood", at = 360, pitch = 165, length = 240, damping = 4 },
  },
}
sound {
  name = "way on", group = group, volume = 60, description = "A door that you have not explored.",
  parts = { { "hollow", pitch = 880, length = 190, rise = 25, damping = 2 } },
}
sound {
  name = "way down", group = group, volume = 80, description = "The stairs down are in this room.",
  parts = {
    { "soft", pitch = 1568, length = 80 },
    { "soft", at = 85, pitch = 1175, length = 80 },
    { "soft", at = 170, pitch = 587, length = 220 },
  },
}
sound {
  name = "explored", group = group, volume = 70, description = "The whole floor is explored.",
  parts = {
    { "pluck", pitch = 294, length = 100, times = 2, every = 130 },
    { "pluck", at = 300, pitch = 440, length = 300 },
  },
}
sound {
  name = "door open", group = group, volume = 65, description = "A door or a lid opens.",
  parts = {
    { "noise", pitch = 2400, length = 20, damping = 5 },
    { "reed", at = 30, pitch = 170, to = 290, formant = 950, length = 230, rise = 50, damping = 1,
      flutter = 38, level = 60 },
  },
}
sound {
  name = "door shut", group = group, description = "A door is shut or barred.",
  parts = {
    { "wood", pitch = 110, length = 170, damping = 6 },
    { "noise", at = 130, pitch = 2800, width = 25, length = 30, damping = 5, level = 110 },
  },
}
sound {
  name = "unlock", group = group, volume = 70, description = "A key turns.",
  parts = {
    { "wood", pitch = 1750, length = 22, damping = 6, times = 3, every = 55, level = 70 },
    { "wood", at = 220, pitch = 640, length = 70, damping = 6 },
  },
}
sound {
  name = "crash", group = group, description = "Something breaks.",
  parts = {
    { "noise", pitch = 1800, to = 500, width = 150, length = 380, damping = 5 },
    { "wood", at = 50, pitch = 2100, length = 40, times = 5, every = 60, scatter = 35, level = 35 },
  },
}
