-- How items are bundled and used, and what the unknown ones look like.

class { name = "weapon", slot = "weapon" }
class { name = "launcher", slot = "launcher" }
class { name = "missile", cue = "missiles" }
class { name = "armor", article = "some", plural = "pieces of armor", slot = "armor" }
class { name = "shield", slot = "shield" }
class { name = "helm", slot = "head" }
class { name = "boots", article = "some", plural = "pairs of boots", slot = "feet" }
class { name = "amulet", slot = "amulet", cue = "ring" }
class { name = "gem", cue = "gem" }
class { name = "tool" }
class { name = "enchanting stone" }

class {
  name = "potion", verb = "drink", consumed = true, shatters = true, cue = "potion",
  looks = {
    "fizzing potion", "milky potion", "black potion", "golden potion", "lumpy potion",
    "oily potion", "purple potion", "muddy potion", "frothy potion", "crimson potion",
    "salty potion", "bitter potion", "sour potion", "warm potion", "icy potion", "yellow potion",
    "green potion", "syrupy potion", "peppery potion", "cloudy potion", "orange potion",
    "rancid potion", "violet potion", "chalky potion", "gurgling potion",
  },
}
class {
  name = "scroll", verb = "read", consumed = true, cue = "scroll",
  looks = {
    "crackling scroll", "damp scroll", "scorched scroll", "torn scroll", "greasy scroll",
    "gilded scroll", "musty scroll", "perfumed scroll", "tiny scroll", "heavy scroll",
    "faded scroll", "scribbled scroll", "chewed scroll", "ribboned scroll", "waxy scroll",
    "bloody scroll", "brittle scroll", "velvet scroll", "smudged scroll", "knotted scroll",
    "sooty scroll", "painted scroll", "official scroll",
  },
}
class {
  name = "wand", verb = "zap", cue = "wand",
  looks = {
    "willow wand", "copper wand", "glass wand", "ivory wand", "crooked wand", "hazel wand",
    "buzzing wand", "forked wand", "ebony wand", "rattling wand", "pewter wand", "thorny wand",
    "bamboo wand", "marble wand", "cedar wand", "whistling wand", "antler wand", "spiral wand",
    "charred wand", "driftwood wand",
  },
}
class {
  name = "ring", slot = "ring", cue = "ring",
  looks = {
    "silver ring", "wooden ring", "braided ring", "coral ring", "dented ring", "signet ring",
    "ticking ring", "enamel ring", "granite ring", "rusty ring", "square ring", "bronze ring",
    "twisted ring", "humming ring", "horsehair ring", "china ring",
  },
}
