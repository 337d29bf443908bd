-- A voice for each family of monster, heard as one appears and by listen.

local group = "voices"

sound {
  name = "snore", group = group, volume = 70, description = "Something is asleep.",
  parts = {
    { "reed", pitch = 62, to = 74, formant = 380, length = 300, rise = 180, flutter = 24 },
    { "noise", at = 330, pitch = 1900, to = 1400, width = 20, length = 200, rise = 60, level = 35 },
  },
}
sound {
  name = "noise", group = group, volume = 70,
  description = "Some noise that has no sound of its own.",
  parts = { { "wood", pitch = 470, length = 45, damping = 5, times = 2, every = 190 } },
}
sound {
  name = "creature", group = group, description = "A monster of no family.",
  parts = {
    { "hollow", pitch = 311, length = 90, damping = 1 },
    { "hollow", at = 100, pitch = 440, length = 130, damping = 2 },
  },
}
sound {
  name = "person", group = group, volume = 75, description = "Someone who may mean no harm.",
  parts = {
    { "reed", pitch = 262, formant = 520, length = 130, rise = 30, damping = 1 },
    { "reed", at = 170, pitch = 220, formant = 420, length = 210, rise = 30, damping = 2 },
  },
}
sound {
  name = "ruffian", group = group, description = "A robber, an officer or another of their sort.",
  parts = {
    { "noise", pitch = 1500, length = 70, rise = 40, level = 40 },
    { "reed", at = 55, pitch = 150, to = 205, formant = 1300, length = 190, rise = 20,
      damping = 1 },
  },
}
sound {
  name = "brute", group = group, volume = 120, description = "An orc, a troll or another brute.",
  parts = {
    { "reed", pitch = 88, to = 70, formant = 520, length = 130, rise = 20, times = 2, every = 190 },
  },
}
sound {
  name = "cackle", group = group, description = "A goblin, an imp or another small schemer.",
  parts = {
    { "reed", pitch = 560, to = 470, formant = 2300, length = 55, rise = 10, times = 4,
      every = 85 },
  },
}
sound {
  name = "squeak", group = group, volume = 70, description = "A rat, a bat or other vermin.",
  parts = {
    { "sine", pitch = 2700, to = 3700, length = 55, rise = 12, damping = 1, times = 2, every = 95 },
  },
}
sound {
  name = "skitter", group = group, volume = 70, description = "A thing of many legs.",
  parts = {
    { "wood", pitch = 1250, length = 14, damping = 4, times = 9, every = 36, scatter = 12 },
  },
}
sound {
  name = "growl", group = group, volume = 110, description = "A dog or another beast.",
  parts = {
    { "reed", pitch = 70, to = 95, formant = 240, length = 380, rise = 120, damping = 1,
      flutter = 31 },
  },
}
sound {
  name = "croak", group = group, description = "A toad or another thing of the water.",
  parts = {
    { "hollow", pitch = 145, formant = 1050, length = 70, flutter = 70, damping = 1 },
    { "hollow", at = 130, pitch = 200, to = 260, formant = 1500, length = 110, flutter = 70 },
  },
}
sound {
  name = "hiss", group = group, volume = 70, description = "An eel, a lizard or a worm.",
  parts = { { "noise", pitch = 6400, width = 35, length = 400, rise = 90, damping = 1 } },
}
sound {
  name = "squelch", group = group, description = "A slime, a fungus or another soft thing.",
  parts = {
    { "noise", pitch = 1100, to = 240, width = 12, length = 150, rise = 20, damping = 1 },
    { "sine", at = 190, pitch = 150, to = 420, length = 70 },
  },
}
sound {
  name = "screech", group = group, volume = 80, description = "A bird.",
  parts = {
    { "reed", pitch = 1350, to = 950, formant = 2600, length = 300, rise = 30, damping = 1,
      waver = 32 },
  },
}
sound {
  name = "rattle", group = group, description = "The walking dead.",
  parts = {
    { "wood", pitch = 720, length = 35, damping = 5, times = 6, every = 70, scatter = 22 },
    { "reed", pitch = 73, formant = 300, length = 420, rise = 150, damping = 1, level = 30 },
  },
}
sound {
  name = "wail", group = group, volume = 80, description = "A spirit.",
  parts = {
    { "sine", pitch = 620, to = 930, length = 300, rise = 200, damping = 0, waver = 6 },
    { "sine", at = 220, pitch = 930, to = 560, length = 380, rise = 80, damping = 1, waver = 6 },
  },
}
sound {
  name = "clank", group = group, description = "A thing that was made, of metal, clay or wood.",
  parts = {
    { "bell", pitch = 830, length = 130, damping = 5 },
    { "bell", at = 200, pitch = 587, length = 170, damping = 5 },
  },
}
sound {
  name = "chant", group = group, description = "One of the order of the Hush.",
  parts = {
    { "reed", pitch = 131, formant = 400, length = 560, rise = 160, damping = 0 },
    { "reed", pitch = 196, formant = 1500, length = 560, rise = 160, damping = 0, level = 70 },
  },
}
sound {
  name = "guardian", group = group, volume = 130, description = "The guardian of a region.",
  parts = {
    { "reed", pitch = 110, formant = 900, length = 200, rise = 25, damping = 1 },
    { "reed", at = 230, pitch = 156, formant = 1200, length = 520, rise = 25, damping = 1 },
    { "reed", at = 230, pitch = 78, formant = 500, length = 520, rise = 25, damping = 1 },
  },
}
