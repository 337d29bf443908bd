-- Blows and misses. The hero's are short and bright, and the hero's wounds are low and rough.

local group = "fighting"

sound {
  name = "hit", group = group, description = "You strike with a fist or a blunt weapon.",
  parts = {
    { "soft", pitch = 300, to = 150, length = 110, damping = 5 },
    { "noise", pitch = 900, width = 100, length = 35, damping = 5, level = 80 },
  },
}
sound {
  name = "slash", group = group, description = "You strike with a blade.",
  parts = {
    { "noise", pitch = 4200, to = 2200, width = 60, length = 80, rise = 15 },
    { "wood", at = 30, pitch = 1480, length = 170, damping = 5, level = 60 },
  },
}
sound {
  name = "thrust", group = group, description = "You strike with a point.",
  parts = {
    { "noise", pitch = 2000, to = 5000, length = 60, rise = 45, level = 50 },
    { "hollow", at = 55, pitch = 620, to = 420, length = 70, damping = 5 },
  },
}
sound {
  name = "stab", group = group, description = "You strike an enemy that is off its guard.",
  parts = {
    { "noise", pitch = 5200, to = 7000, width = 20, length = 150, rise = 120, level = 45 },
    { "soft", at = 150, pitch = 190, to = 80, length = 150, damping = 4 },
  },
}
sound {
  name = "shot", group = group, description = "What you shot or threw strikes home.",
  parts = {
    { "pluck", pitch = 196, length = 120, damping = 4, level = 60 },
    { "wood", at = 130, pitch = 880, length = 60, damping = 6 },
  },
}
sound {
  name = "spell", group = group, description = "Your wand, scroll or ability does harm.",
  parts = { { "hollow", pitch = 1900, to = 480, length = 230, damping = 2, flutter = 45 } },
}
sound {
  name = "miss", group = group, volume = 65, description = "You miss.",
  parts = { { "noise", pitch = 2600, to = 700, width = 35, length = 190, rise = 70, damping = 2 } },
}
sound {
  name = "badly hurt", group = group, volume = 80,
  description = "A monster is down to half its health.",
  parts = {
    { "soft", pitch = 660, to = 470, length = 110, rise = 15, times = 2, every = 220 },
  },
}
sound {
  name = "nearly dead", group = group, volume = 80,
  description = "A monster is down to a quarter of its health.",
  parts = {
    { "reed", pitch = 780, to = 560, formant = 3200, length = 90, rise = 15, times = 3,
      every = 170 },
  },
}
sound {
  name = "kill", group = group, description = "A monster dies.",
  parts = {
    { "pluck", pitch = 392, length = 110, damping = 3 },
    { "pluck", at = 90, pitch = 196, length = 230, damping = 4 },
    { "sine", at = 90, pitch = 98, length = 200, damping = 4, level = 60 },
  },
}
sound {
  name = "scuffle", group = group, volume = 60, description = "Others fight.",
  parts = {
    { "noise", pitch = 620, width = 40, length = 40, damping = 4, times = 4, every = 62,
      scatter = 20 },
  },
}
sound {
  name = "evade", group = group, volume = 65, description = "An attack misses you.",
  parts = { { "noise", pitch = 220, to = 520, width = 40, length = 200, rise = 140 } },
}
sound {
  name = "brace", group = group, description = "You brace yourself.",
  parts = { { "bell", pitch = 370, length = 70, damping = 5, times = 2, every = 85 } },
}

group = "danger"

sound {
  name = "hurt", group = group, description = "You are hurt.",
  parts = { { "reed", pitch = 165, to = 115, formant = 600, length = 150, damping = 2 } },
}
sound {
  name = "wound", group = group, volume = 130,
  description = "You lose a fifth of your health or more at one blow.",
  parts = {
    { "noise", pitch = 1300, width = 120, length = 70, damping = 3, level = 130 },
    { "reed", at = 110, pitch = 110, to = 55, formant = 250, length = 340, damping = 2,
      flutter = 28 },
  },
}
sound {
  name = "ailing", group = group, volume = 70, description = "Poison or the like hurts you.",
  parts = {
    { "hollow", pitch = 349, to = 277, length = 110, rise = 40, waver = 14, times = 2,
      every = 160 },
  },
}
sound {
  name = "warning", group = group, volume = 130,
  description = "A big attack is announced. Dodge, brace or interrupt.",
  parts = {
    { "reed", pitch = 440, to = 880, length = 150, rise = 25, damping = 0, times = 2, every = 175 },
  },
}
sound {
  name = "peril", group = group, volume = 140, description = "The next round could kill you.",
  parts = {
    { "hollow", pitch = 988, length = 65, damping = 1, times = 3, every = 150 },
    { "hollow", at = 75, pitch = 698, length = 65, damping = 1, times = 3, every = 150 },
  },
}
sound {
  name = "heartbeat", group = group, volume = 130,
  description = "You are at half your health or less.",
  parts = {
    { "soft", pitch = 95, to = 60, length = 110, rise = 12, times = 2, every = 400 },
    { "soft", at = 140, pitch = 120, to = 70, length = 90, rise = 10, times = 2, every = 400 },
  },
}
sound {
  name = "noticed", group = group, description = "A monster wakes, or notices you.",
  parts = { { "soft", pitch = 600, to = 1250, length = 110, rise = 30, damping = 0 } },
}
sound {
  name = "trap", group = group, volume = 120, description = "A trap is sprung.",
  parts = {
    { "noise", pitch = 3600, length = 14, damping = 4, level = 150 },
    { "pluck", at = 70, pitch = 140, to = 330, length = 330, damping = 3, waver = 24 },
  },
}
sound {
  name = "toll", group = group, description = "The hunt is near, or has begun.",
  parts = { { "bell", pitch = 196, length = 1100, damping = 3 } },
}
sound {
  name = "calm", group = group, volume = 60, description = "All is quiet again.",
  parts = {
    { "sine", pitch = 523, length = 380, rise = 60, damping = 2 },
    { "sine", at = 90, pitch = 392, length = 330, rise = 60, damping = 2 },
  },
}
sound {
  name = "death", group = group, description = "You die.",
  parts = {
    { "hollow", pitch = 294, length = 330, rise = 30, damping = 1 },
    { "hollow", at = 300, pitch = 233, length = 330, rise = 30, damping = 1 },
    { "hollow", at = 600, pitch = 147, length = 800, rise = 30, damping = 2 },
  },
}
sound {
  name = "win", group = group, description = "You win.",
  parts = {
    { "bell", pitch = 523, length = 700 },
    { "bell", at = 170, pitch = 659, length = 700 },
    { "bell", at = 340, pitch = 784, length = 700 },
    { "bell", at = 560, pitch = 1047, length = 900 },
  },
}
