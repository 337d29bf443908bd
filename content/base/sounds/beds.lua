-- A quiet bed for each region. Each leaves the pitches of speech as clear as it can.

local function bed(name, description, parts)
  sound {
    name = name, group = "places", loops = true, volume = 40, description = description,
    parts = parts,
  }
end

-- Breaths that overlap all round the loop.
local function air(pitch, width, level)
  return {
    "noise", pitch = pitch, width = width, level = level, length = 4000, rise = 2000, damping = 0,
    times = 4, every = 2000, scatter = 8,
  }
end

bed("undercroft", "A draft under stone, and grit that falls.", {
  air(150, 50, 100),
  { "noise", at = 2600, pitch = 3800, length = 25, level = 14, times = 4, every = 90,
    scatter = 40 },
})
bed("cisterns", "Water runs, and drips.", {
  air(330, 90, 45),
  { "sine", at = 400, pitch = 1150, to = 1750, length = 70, damping = 4, level = 110, times = 7,
    every = 1100, scatter = 30 },
})
bed("foundry", "Furnaces, and hammers far off.", {
  air(75, 70, 100),
  { "bell", at = 300, pitch = 620, length = 260, damping = 5, level = 45, times = 8, every = 1000,
    scatter = 3 },
})
bed("hush", "A held breath, with one thin note in it.", {
  { "sine", pitch = 110, length = 8000, rise = 4000, damping = 0, times = 2, every = 4000,
    level = 60 },
  { "sine", at = 1500, pitch = 1661, length = 5000, rise = 2500, damping = 0, level = 9 },
})
bed("taproom", "Low talk, and glasses.", {
  { "reed", pitch = 135, to = 120, formant = 400, length = 420, rise = 120, damping = 1, times = 26,
    every = 300, scatter = 30 },
  { "wood", at = 900, pitch = 2500, length = 120, level = 40, times = 3, every = 2500,
    scatter = 20 },
})
bed("archive", "A clock, and pages.", {
  air(220, 30, 25),
  { "wood", pitch = 900, length = 30, damping = 6, times = 8, every = 1000, level = 130 },
  { "noise", at = 3300, pitch = 4500, length = 350, rise = 200, level = 30 },
})
bed("ice", "A cold wind, and ice that ticks.", {
  air(780, 8, 100),
  { "wood", at = 700, pitch = 4200, length = 40, level = 50, times = 4, every = 1900,
    scatter = 30 },
})
bed("shore", "Waves on a flat shore.", {
  air(120, 80, 40),
  { "noise", pitch = 500, to = 1700, width = 140, length = 4400, rise = 1500, damping = 2,
    times = 2,
    every = 4000 },
})
bed("timbers", "A hull that works in the tide.", {
  air(100, 30, 70),
  { "reed", at = 1200, pitch = 60, to = 85, formant = 420, length = 900, rise = 400, damping = 0,
    flutter = 19, times = 2, every = 4300, scatter = 15 },
})
