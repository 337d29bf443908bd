-- Scrolls. They are read aloud, so a mute hero cannot use them.

item {
  name = "scroll of identify", class = "scroll", unidentified = true, depth = { 1, 12 }, rarity = 8,
  description = "It names everything you carry.",
  use = { effects = { { "identify" } } },
}
item {
  name = "scroll of magic mapping", class = "scroll", unidentified = true, depth = { 1, 12 },
  rarity = 4, description = "It reveals the layout of this floor.",
  use = { effects = { { "map" } } },
}
item {
  name = "scroll of teleportation", class = "scroll", unidentified = true, depth = { 1, 12 },
  rarity = 3, description = "It sends you far away on this floor, to safe ground.",
  use = { effects = { { "teleport" } } },
}
item {
  name = "scroll of sharpening", class = "scroll", unidentified = true, depth = { 1, 12 },
  rarity = 9, description = "It improves the weapon in your hand, for good.",
  use = { effects = { { "enchant", name = "weapon", amount = 1 } } },
}
item {
  name = "scroll of hardening", class = "scroll", unidentified = true, depth = { 1, 12 },
  rarity = 9, description = "It improves the armor on your body, for good.",
  use = { effects = { { "enchant", name = "armor", amount = 1 } } },
}
item {
  name = "scroll of fletching", class = "scroll", unidentified = true, depth = { 2, 12 },
  rarity = 7, description = "It improves the launcher you are using, and gives you arrows.",
  use = {
    effects = {
      { "enchant", name = "launcher", amount = 1 }, { "give", name = "arrow", amount = 8 },
    },
  },
}
item {
  name = "scroll of recharging", class = "scroll", unidentified = true, depth = { 2, 12 },
  rarity = 4, description = "It adds charges to every wand you carry.",
  use = { effects = { { "recharge", amount = 3 } } },
}
item {
  name = "scroll of treasure", class = "scroll", unidentified = true, depth = { 1, 12 }, rarity = 6,
  description = "It reveals where the things on this floor lie.",
  use = { effects = { { "detect" } } },
}
item {
  name = "scroll of secrets", class = "scroll", unidentified = true, depth = { 2, 12 }, rarity = 6,
  description = "It reveals every hidden door and trap on this floor.",
  use = { effects = { { "search" } } },
}
item {
  name = "scroll of terror", class = "scroll", unidentified = true, depth = { 1, 12 }, rarity = 5,
  description = "Monsters within 60 feet run away for a while.",
  use = {
    name = "dread", shape = "burst",
    effects = { { "status", name = "afraid", amount = 12 } },
  },
}
item {
  name = "scroll of lullaby", class = "scroll", unidentified = true, depth = { 1, 12 }, rarity = 5,
  description = "Monsters within 50 feet dream for a while, or until they are hurt.",
  use = {
    name = "lullaby", shape = "burst", range = 5,
    effects = { { "status", name = "dreaming", amount = 12 } },
  },
}
item {
  name = "scroll of thunder", class = "scroll", unidentified = true, depth = { 3, 12 }, rarity = 5,
  description = "It harms everything within 40 feet, and hurls it back.",
  use = {
    name = "thunder", shape = "burst", range = 4,
    effects = { { "damage", amount = "4d6", element = "sound" }, { "push", amount = 2 } },
  },
}
item {
  name = "scroll of silence", class = "scroll", unidentified = true, depth = { 4, 12 }, rarity = 6,
  description = "Monsters within 80 feet cannot use their powers for a while.",
  use = {
    name = "silence", shape = "burst", range = 8,
    effects = { { "status", name = "mute", amount = 20 } },
  },
}
item {
  name = "scroll of reprieve", class = "scroll", unidentified = true, depth = { 3, 12 }, rarity = 8,
  description = "It sets the Hush back 200 turns.",
  use = {
    effects = { { "delay", amount = 200 }, { "say", text = "Somewhere, a clock is set back." } },
  },
}
item {
  name = "scroll of heckling", class = "scroll", unidentified = true, depth = { 2, 10 }, rarity = 8,
  description = "It shouts insults, and wakes most of the floor.",
  use = { effects = { { "noise", amount = 30, text = "a stream of insults" } } },
}
item {
  name = "scroll of mirrors", class = "scroll", unidentified = true, depth = { 5, 12 }, rarity = 7,
  description = "For a long while, rays and beams do you no harm.",
  use = { effects = { { "status", name = "mirrored", amount = 60 } } },
}
item {
  name = "scroll of summons", class = "scroll", unidentified = true, depth = { 2, 12 }, rarity = 6,
  description = "It brings two monsters of this floor to your side, and not as friends.",
  use = { effects = { { "summon", amount = 2 } } },
}
item {
  name = "scroll of curfew", class = "scroll", unidentified = true, depth = { 1, 12 }, rarity = 6,
  description = "It brings the Hush 60 turns nearer.",
  use = { effects = { { "hurry", amount = 60 } } },
}
