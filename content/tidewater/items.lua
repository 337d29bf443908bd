-- What can be carried. No one buys what an errand needs.

class { name = "cordial", verb = "drink", consumed = true }
class { name = "keepsake" }
class { name = "curio" }

item {
  name = "ferry oar", class = "weapon", damage = "2d4",
  description = "Nine feet of ash, and nine days dry.",
}
item {
  name = "flensing blade", class = "weapon", damage = "2d6",
  description = "It was made for whales, and hits harder than an oar.",
}
item {
  name = "tarred gansey", aliases = "sweater", class = "armor", article = "a", armor = 2,
  description = "A sweater knit so tight that it turns teeth.",
}
item {
  name = "lucky cap", class = "helm", evasion = 10,
  description = "Three men have fallen overboard in it, and all three came back.",
}
item {
  name = "bramble cordial", class = "cordial", description = "It mends you, and tastes of August.",
  use = { effects = { { "heal", amount = 25 }, { "cure" } } },
}

item {
  name = "scrimshaw tooth", plural = "scrimshaw teeth", class = "curio",
  description = "Someone carved his own front door on it. Barnaby would buy it.",
}
item {
  name = "green float", class = "curio",
  description = "A glass ball off a foreign net. Barnaby would buy it.",
}

item {
  name = "driftwood bough", aliases = "wood", class = "keepsake",
  description = "It is oak, and dry right through. It would burn slowly.",
}
item {
  name = "last kipper", aliases = "herring", article = "the", class = "keepsake",
  description = "It is warm, and meant for Ezekiel.",
  verbs = { eat = "It is the last fish in Samphire. You settle for the smell." },
}
item {
  name = "toy schooner", aliases = "boat", class = "keepsake",
  description = "Its sail was once a sock.",
}
item {
  name = "cockle rake", class = "keepsake", description = "Two hands have worn the handle smooth.",
}
item {
  name = "pound weight", class = "keepsake", description = "It feels a little short of a pound.",
}
item {
  name = "muster book", class = "keepsake", description = "The crew list of the whaler Patience.",
  text = "Thirty hands shipped. Thirty hands got ashore, thanks to the purser, who stayed to pump.",
}

item {
  name = "calling conch", article = "the", class = "keepsake",
  description = "Its lip is worn by three hundred years of mornings.",
  verbs = {
    blow = {
      { "The long note goes out over the sand. She is awake already.", needs = "woken" },
      {
        "One long note goes out over the sand, and someone very large yawns.",
        sets = "woken", done = "call",
        quest = { tide = "Talk to the tide, south across the fog flats." },
        goal = "Talk to the tide, at the south end of the fog flats.",
      },
    },
  },
}
