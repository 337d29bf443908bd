-- The fog flats: open sand, a dial that is set by ear, and the tide herself.

monster {
  name = "wrack gull", health = 6, damage = "1d4", verb = "peck", traits = "flying",
  behavior = { "guard", "erratic" }, sound = "hoarse squabbling", voice = "screech",
  description = "It has had no fish for nine days, and is broadening its diet.",
  trick = "It flaps about aimlessly. Stand, and let it come.",
}
monster {
  name = "shellycoat", health = 14, damage = "1d6", verb = "cuff", armor = 1, behavior = "guard",
  sound = "a clatter of mussels", drops = "green float", voice = "skitter",
  description = "A bogle in a coat of shells. It loves to see people lost.",
  trick = "Its coat turns light blows. Bring a heavy blade, or a friend.",
}
monster {
  name = "grindylow", health = 12, damage = "1d5", verb = "clutch", behavior = "guard",
  sound = "long fingers in mud", drops = { { "coin", count = 3 } }, voice = "croak",
  description = "It is mostly arms. Mothers warn of it, and are right.",
  trick = "It holds your ankles so that you cannot run. Fight it where you stand.",
  hit_effects = { { "status", name = "stuck", amount = 2, chance = 20 } },
}
monster {
  name = "nuckelavee", aliases = "horse", article = "the", health = 32, damage = "2d4",
  verb = "trample", behavior = "guard", sound = "wet hoofbeats", voice = "croak",
  description = "Horse and rider in one hide. Only the tide ever kept it from the shore.",
  trick = "It draws a long breath before it blights you. Step aside when you are warned.",
  powers = {
    {
      name = "blight", shape = "cone", range = 2, windup = true, cooldown = 7,
      effects = { { "damage", amount = "2d5" } },
    },
  },
}

-- The three voices around the dial. No monster lives among them, to keep the listening clear.
feature {
  name = "sand blowhole", sound = "slow breathing",
  description = "Air goes in and out of it, in time with some far sleeper.",
}
feature {
  name = "whistling reed", sound = "thin singing", description = "It knows one note, and is proud.",
}
feature {
  name = "salt seep", sound = "soft weeping", description = "It runs down the rock, drop by drop.",
}

terrain {
  name = "fog bank", symbol = "+", door = "fogbound", solid = true, opaque = true, scripted = true,
  description = "Walk in, and you walk out where you began. The fog dial would clear it.",
}

local slipped = "The hands spin loose, and the fog stays. Listen along the paths, and try again."

-- Both hands are asked for even after a wrong first answer, so that guessing gives nothing away.
local function short_hand(south)
  return { { "East", say = slipped }, south, { "West", say = slipped } }
end

local astray = short_hand { "South", say = slipped }
local aright = short_hand {
  "South", say = "The dial hums, and a wind gets up. Beyond the south path, the fog rolls away.",
  opens = "fog bank", sets = "cleared", effects = { { "experience", amount = 20 } },
}

local turning = {
  { "The fog has lifted. Best leave it so.", needs = "cleared" },
  {
    "Where do you point the long hand?",
    choices = {
      { "East", say = "And the short hand?", choices = astray },
      { "South", say = "And the short hand?", choices = astray },
      { "West", say = "And the short hand?", choices = aright },
    },
  },
}

feature {
  name = "fog dial", aliases = "hands",
  description = "It has two hands to turn, and words to read around the rim.",
  text = "Long hand to what breathes. Short hand to what weeps. Trust your ears.",
  verbs = { ["turn, set"] = turning }, instead = { put = turning },
}

feature {
  name = "cockle cart", description = "It is sunk to the axles, but its box would still open.",
  holds = { "cockle rake", "bramble cordial" },
}

local homecoming = "She comes in behind you at a walking pace, and one by one the boats stand up. "
  .. "Now each morning someone blows the conch, and each night all Samphire says thank you."

local parley = {
  { "She sleeps on. Blow the conch.", needs = "chosen", unless = "woken" },
  {
    "She sleeps on. It would take the old conch to wake her.", unless = "woken",
    goal = "Find the conch at the bottom of the whaler, and blow it.",
  },
  {
    "It is a long time since anyone called me, she says. In and out, twice a day, and I only "
      .. "sat down for a minute. Well, child, what is to be done?",
    choices = {
      {
        "Come home. We miss you", say = "Do you? Say that now and then, and I will.",
        unless = "fed", done = "tide", win = homecoming,
      },
      {
        "Come home. Ezekiel is sorry", say = "That boy. Is he eating? Then I had better see.",
        needs = "fed", done = "tide",
        win = homecoming .. " Ezekiel and Gudrun say it together.",
      },
      {
        "Rest. I will carry the water",
        say = "It is forever, child, or until someone is as kind to you. Are you sure?",
        choices = {
          {
            "I am sure", say = "She lays the shawl on your shoulders. It is not light.",
            done = "tide",
            win = "You bring the sea in, gently, minding the shrimps. At the inn, an old "
              .. "woman has the best chair at last. Twice a day she comes down to the quay, "
              .. "and thanks you.",
          },
          { "Let me think", say = "Do. I wish I had." },
        },
      },
      { "I need more time", say = "So did I. Come back when you are ready." },
    },
  },
}

-- She is the sea, so she is a fixture: no blow can hurt or offend her.
feature {
  name = "Mother Brine", article = "", aliases = { "tide", "woman" }, sound = "a long, low hush",
  description = "An old woman the size of a hill, with the whole sea gathered in her shawl.",
  verbs = {
    listen = "You hear every wave there ever was, waiting its turn.",
    ["talk, wake"] = parley,
  },
  instead = { ["ask, tell, give, show"] = parley },
}

floor {
  name = "fog flats", outdoors = true, ambience = "shore",
  description = "This was the bottom of the bay. In the fog, ears are better than eyes.",
  scenery = { fog = "It tastes of salt.", ["sand, mud"] = "It keeps the shape of the last wave." },
  rooms = {
    {
      name = "first ripples", contents = "causeway", doors = { south = "cockle beds" },
      description = "Ribbed sand runs south. Behind you, the village has already gone quiet.",
    },
    {
      name = "cockle beds", contents = { { "wrack gull", count = 2 } },
      description = "Cockles crunch underfoot. Wheel ruts wander east.",
      scenery = { cockles = "They are shut tight, and waiting.", ruts = "They go only one way." },
      doors = { west = "old weir", east = "soft ground", south = "withy lane" },
    },
    {
      name = "old weir", contents = { "grindylow", "toy schooner" },
      description = "A wicker fence, built to keep what the ebb leaves.",
      scenery = { ["fence, wicker"] = "It holds eleven left boots." },
    },
    {
      name = "soft ground", contents = { "shellycoat", "cockle cart" },
      description = "The ruts end here. Someone unhitched the pony in time.",
      scenery = { ruts = "They are six years old, and the sea never smoothed them." },
    },
    {
      name = "withy lane", contents = { "grindylow", "wrack gull" },
      description = "Willow poles mark the firm way south.",
      scenery = { ["poles, pole, willow"] = "Each is notched, so that a hand can count them." },
      doors = { south = "parting stone" },
    },
    {
      name = "parting stone", size = { 3, 3 }, contents = "fog dial",
      description = "Three sounds come out of the fog, each by its own path. Listen.",
      doors = { west = "hollow bank", east = "green island", south = "black skerry" },
    },
    {
      name = "hollow bank", size = { 3, 3 }, contents = { "sand blowhole", "green float" },
      description = "The sand rises and falls a little, under your feet.",
    },
    {
      name = "green island", size = { 3, 3 }, contents = { "whistling reed", "bramble cordial" },
      description = "One tuft of grass, where somebody once had a picnic.",
      scenery = { ["grass, tuft"] = "It is the only dry seat for a mile." },
    },
    {
      name = "black skerry", size = { 3, 3 }, contents = "salt seep",
      description = "A wet rock, the last landmark. The south path opens by the fog dial.",
      scenery = { rock = "The limpets have climbed down to look for the water." },
      doors = { south = { "whale ribs", door = "fog bank" } },
    },
    {
      name = "whale ribs", size = { 6, 5 }, contents = "nuckelavee",
      description = "Old bones arch overhead, and the wind plays through them.",
      scenery = { ["bones, whale"] = "This is the one that the Patience missed." },
      doors = { east = "anchor field", south = "farthest bar" },
    },
    {
      name = "anchor field", contents = { "shellycoat", "scrimshaw tooth" },
      description = "Every anchor ever lost in the bay is here, set out by size.",
      scenery = { ["anchors, anchor"] = "She meant to give them back, when she had a moment." },
    },
    {
      name = "farthest bar", contents = "Mother Brine",
      description = "The sea stands here in a heap. Someone sits under it, with her shoes off.",
      scenery = {
        shoes = "They are worn right through.",
        ["sea, heap, shawl"] = "Herring turn slowly in the folds.",
      },
    },
  },
}
