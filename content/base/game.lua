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
  levels = { 20, 75, 170, 290, 430, 610, 820, 1060, 1330, 1630, 1960 },
  level_health = 5, level_accuracy = 2,
  schools = { "fury", "guard", "shadow", "archery", "resonance", "mischief" },
  ladder = {
    { description = "The Hush is quicker.", clock = -25 },
    { description = "Enemies notice you sooner.", hero = { stealth = -1 } },
    { description = "Enemies aim truer.", enemies = { accuracy = 10 } },
    { description = "Enemies have thicker hides.", enemies = { armor = 1 } },
    { description = "Enemies strike harder.", enemies = { might = 2 } },
    { description = "The Hush is quicker still.", clock = -25 },
  },
}

calling {
  name = "ringer", health = 40, might = 2, hearing = -3,
  description = "Strong from the ropes, and a little deaf. You fight toe to toe.",
  carries = { "sword", "leather jerkin", "buckler", "potion of healing", { "pebble", count = 3 } },
  schools = { "fury", "guard", "mischief" },
}
calling {
  name = "poacher", health = 33, stealth = 2, hearing = 4, traits = "keen",
  description = "Quiet, and sharp of ear. You shoot from afar, and stab what sleeps.",
  carries = {
    "dagger", "short bow", { "arrow", count = 25 }, "dark cloak", { "smoke bomb", count = 2 },
    { "potion of healing", count = 2 }, { "pebble", count = 3 },
  },
  schools = { "shadow", "archery", "mischief" },
}
calling {
  name = "tuner", health = 31, might = 1, light = 1, evasion = 5,
  description = "Frail, but you know what shakes things apart. You fight with wands.",
  carries = {
    "quarterstaff", "tuning fork", "wand of lightning", "wand of sleep", "scroll of recharging",
    "leather jerkin", "potion of healing", { "pebble", count = 3 },
  },
  schools = { "resonance", "guard", "shadow" },
}
