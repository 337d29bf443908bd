-- The quest, its floors in order, and the callings that may attempt it.

game {
  name = "earshot", description = "Twelve floors down, for the tongue of the town bell.",
  intro = "Someone has stolen the tongue of the town bell. Since then a silence, the Hush, has "
    .. "been climbing the cellar steps. Yesterday it took the dogs. You drew the short rope.",
  goal = "Find the bell tongue on floor {last}.",
  floors = {
    "cellars", "crypts", "charnel house",
    "drains", "reservoir", "millrace",
    "coal store", "forges", "casting floor",
    "cloister", "long quiet", "sanctum",
  },
  callings = { "ringer", "poacher", "tuner" },
  levels = { 30, 120, 300, 600, 1050, 1650, 2400, 3300, 4300, 5400, 6600 },
  level_health = 4, level_accuracy = 2,
  schools = { "fury", "guard", "shadow", "archery", "resonance", "mischief" },
}

calling {
  name = "ringer", health = 36, might = 1, hearing = -3,
  description = "Strong from the ropes, and a little deaf. You fight toe to toe.",
  carries = { "sword", "leather jerkin", "buckler", "potion of healing", { "pebble", count = 10 } },
  schools = { "fury", "guard", "mischief" },
}
calling {
  name = "poacher", health = 24, stealth = 2, hearing = 4, traits = "keen",
  description = "Quiet and sharp of eye. You shoot from afar, and stab what sleeps.",
  carries = {
    "dagger", "short bow", { "arrow", count = 25 }, "dark cloak", { "smoke bomb", count = 2 },
    "potion of healing", { "pebble", count = 10 },
  },
  schools = { "shadow", "archery", "mischief" },
}
calling {
  name = "tuner", health = 28, might = 1, light = 1, evasion = 5,
  description = "Frail, but you know what shakes things apart. You fight with wands.",
  carries = {
    "quarterstaff", "tuning fork", "wand of lightning", "wand of sleep", "scroll of recharging",
    "leather jerkin", "potion of healing", { "pebble", count = 10 },
  },
  schools = { "resonance", "guard", "shadow" },
}
