-- Conditions of the hero and of monsters. Each name follows "You are" and "The orc is".

status {
  name = "burning", harmful = true, traits = "glowing",
  description = "Fire does harm each turn. Water puts it out.",
  effects = { { "damage", amount = "1d3", element = "fire" } },
}
status {
  name = "poisoned", harmful = true, description = "Poison does a little harm each turn.",
  effects = { { "damage", amount = 1, element = "poison" } },
}
status {
  name = "bleeding", harmful = true, stealth = -2,
  description = "The wound does harm each turn, and leaves a trail.",
  effects = { { "damage", amount = "1d2", element = "bleeding" } },
}
status {
  name = "blind", harmful = true, traits = "blind",
  description = "Only what is within reach can be sensed. Ears still work.",
}
status {
  name = "deaf", harmful = true, hearing = -12, description = "Only the nearest sounds are heard.",
}
status {
  name = "mute", harmful = true, traits = "mute",
  description = "You cannot read scrolls while mute, and a monster cannot use its powers.",
}
status {
  name = "confused", harmful = true, traits = "confused",
  description = "Half of all moves go astray, though never into known danger.",
}
status {
  name = "stunned", harmful = true, traits = "helpless", description = "No act is possible.",
}
status {
  name = "dreaming", harmful = true, fragile = true, traits = "helpless",
  description = "No act is possible. Any hurt ends it.",
}
status {
  name = "stuck", harmful = true, traits = "rooted", description = "Fighting works. Walking fails.",
}
status {
  name = "reeling", harmful = true, fleeting = true, traits = { "helpless", "unguarded" },
  description = "No act is possible, and blows and shots do double harm.",
}
status {
  id = "fallen", name = "down", harmful = true, traits = "helpless",
  description = "A companion cannot act, and enemies leave it be. Another wound would kill it.",
}
status { name = "slowed", harmful = true, haste = -40, description = "Everything takes longer." }
status {
  name = "weakened", harmful = true, might = -2, accuracy = -10,
  description = "Blows land softly, and less often.",
}
status {
  name = "cracked", harmful = true, armor = -3, evasion = -10,
  description = "Blows land more often, and armor stops less.",
}
status {
  name = "soaked", harmful = true, resists = "burning", weak_to = { "lightning", "cold" },
  description = "Flames will not catch, but lightning and cold do double harm.",
}
status {
  name = "oiled", harmful = true, weak_to = "fire", resists = "stuck",
  description = "Fire does double harm, but nothing sticks.",
}
status {
  name = "jingling", harmful = true, stealth = -5, description = "Everything nearby can hear it.",
  effects = { { "noise", amount = 10, text = "jingling", chance = 25 } },
}
status { name = "afraid", harmful = true, traits = "afraid", description = "A monster runs away." }
status {
  name = "soothed", fragile = true, traits = "calm",
  description = "A monster does not attack. Any hurt ends it.",
}

status {
  name = "levitating", traits = "flying",
  description = "Lava, water, chasms and traps pass below, and the ceiling is within reach.",
}
status {
  name = "telepathic", traits = "telepathic",
  description = "Minds within 120 feet are sensed, even through rock.",
}
status {
  name = "invisible", traits = "invisible", description = "It takes touch to find the invisible.",
}
status {
  name = "forewarned", fleeting = true, haste = 60,
  description = "It heard your steps, or your door, and is the quicker for it. Sneak next time.",
}
status {
  name = "roused", fleeting = true, haste = 50,
  description = "It heard an alarm, and is the quicker for it. Silence the watcher next time.",
}
status { name = "hastened", haste = 60, description = "Everything takes less time." }
status {
  name = "enraged", might = 4, evasion = -10, description = "Blows are harder, and dodging worse.",
}
status {
  name = "shielded", armor = 6, traits = "steadfast",
  description = "Blows and shots do much less harm, and a brace stops any announced attack.",
}
status { name = "mending", regeneration = 15, description = "Wounds heal quickly." }
status {
  name = "fireproof", resists = { "fire", "burning" },
  description = "Fire does no harm. Lava still kills.",
}
status { name = "mirrored", traits = "reflecting", description = "Rays and beams do no harm." }
status {
  name = "muffled", stealth = 6, traits = "silent",
  description = "Steps make no sound, and monsters are slow to notice.",
}
status {
  name = "watchful", light = 4, traits = { "keen", "sees_invisible" },
  description = "Sight goes farther in the dark, and finds whatever is hidden or invisible.",
}
status {
  name = "shining", traits = "glowing", evasion = -15, resists = "invisible",
  description = "It makes an easy target, even in the dark.",
}
