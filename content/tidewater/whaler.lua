-- The wreck of the Patience: two cramped decks, a knock to answer, and a pump on a clock.

monster {
  name = "biscuit weevil", health = 6, damage = "1d3", verb = "nip", voice = "skitter",
  behavior = { "pack", "guard", "handless" }, sound = "busy crunching",
  description = "Twenty years alone with the stores have made it the size of a dog.",
  trick = "They bite harder together. Meet them in a doorway.",
}
monster {
  name = "empty oilskin", aliases = "coat", health = 11, damage = "1d6", verb = "slap",
  behavior = "guard", traits = "mindless", sound = "wet sleeves flapping", voice = "wail",
  description = "It kept standing its watch after the sailor left.",
  trick = "Its wet cuffs can slow you. Finish it before you move on.",
  hit_effects = { { "status", name = "slowed", amount = 3, chance = 15 } },
  drops = { { "coin", count = 4 } },
}
monster {
  name = "barnacle bosun", health = 22, damage = "1d8", verb = "scrape", armor = 2, speed = 70,
  behavior = "guard", sound = "a gritty tread", drops = "scrimshaw tooth", voice = "ruffian",
  description = "Ten thousand barnacles, who agreed on a shape.",
  trick = "It is hard but slow. You can always walk away and rest.",
}
monster {
  name = "ballast conger", aliases = "eel", health = 28, damage = "2d4", verb = "bite",
  behavior = { "guard", "handless" }, sound = "something long, sliding", voice = "hiss",
  description = "It swam in through a knothole, and ate until it could not leave.",
  trick = "It coils before it lashes. Step where the warning says.",
  powers = {
    {
      name = "lash", shape = "beam", range = 3, windup = true, cooldown = 7,
      effects = { { "damage", amount = "2d4" } },
    },
  },
}

monster {
  name = "Mister Quill", aliases = { "purser", "ghost" }, article = "", pronoun = "he",
  behavior = "peaceful", health = 30, description = "The purser. He is dead, but up to date.",
  dialogue = {
    { "All thirty. I shall go myself, once the water is back.", needs = "mustered" },
    { "It will be below, in the oil store. Mind the eel.", during = "muster" },
    {
      "I was below when she sank, and I never heard. Did the men get ashore?",
      choices = {
        { "I do not know", say = "The muster book would say.", next = "errand" },
        { "Surely they did", say = "Kind of you. I should like it in writing.", next = "errand" },
      },
    },
    { name = "errand", quest = { muster = "Bring Mister Quill the muster book from the bilge." } },
  },
  topics = {
    ["knocking, knock, pipe"] = "That is the ship asking who goes there. Say her knock back to "
      .. "her, but backward.",
    weight = "One pound, on loan, and an ounce short. It went below, to the cable tier.",
    ["pump, water, bilge"] = "A good pull keeps the shell cabinet dry for a little while. You "
      .. "can always pump again. I did.",
  },
  wants = {
    ["muster book"] = {
      "He counts down the page twice. Thirty. Oh, well done, lads. Here, have my wages.",
      gives = { { "coin", count = 14 } }, done = "muster", sets = "mustered",
    },
  },
  voice = "guardian",
}

terrain {
  name = "dogged hatch", symbol = "+", door = "bolted", solid = true, opaque = true,
  scripted = true, description = "It is bolted from within. The voice pipe runs through it.",
}

local knocks = "three knocks, a rest, then one knock"
local refused = "The pipe spits cold water at you, and starts its knocking over. Listen again."

feature {
  name = "voice pipe", sound = knocks,
  description = "Someone taps on it from below. You can listen, and knock back.",
  verbs = {
    listen = "You hear " .. knocks .. ".",
    ["knock, tap"] = {
      { "The ship knows you now.", needs = "answered" },
      {
        "How do you knock?",
        choices = {
          { "Three, then one", say = refused },
          { "Two, then two", say = refused },
          {
            "One, then three", say = "The ship sighs. To the south, the bolts slide back.",
            opens = "dogged hatch", sets = "answered", effects = { { "experience", amount = 15 } },
          },
          { "Four together", say = refused },
        },
      },
    },
  },
}

-- The water only hides the shells, and the pump never wears out, so lateness costs a walk.
feature {
  name = "chain pump", aliases = "handle", description = "Its handle is worn bright.",
  verbs = {
    ["pump, pull, work"] = {
      { "You have what you came for. Let the old pump rest.", needs = "chosen" },
      {
        "The pump clanks on by itself, and the water drains from the shell cabinet, two rooms "
          .. "south. It will run for about 90 turns.",
        sets = "drained", after = { slowing = 60, stopped = 90 },
      },
    },
  },
  timers = {
    slowing = {
      "The clank of the pump is slowing. It has 30 turns left.",
      needs = "drained", unless = "chosen",
    },
    stopped = {
      "The pump stops, and water covers the shells. You can pump again.",
      needs = "drained", unless = "chosen", clears = "drained",
    },
  },
}

local sunk = {
  "It is deep under black water. Work the pump, two rooms north.", unless = { "drained", "chosen" },
}
-- A wrong guess costs a second pumping, so that listening is the quicker way.
local wrong = {
  sunk,
  { "A hermit crab lives in it. You leave it be.", needs = "chosen" },
  {
    "A hermit crab pinches you, and you drop its house in the drain. The water rises again.",
    clears = "drained",
  },
}
local lift = "take, lift, get"

feature {
  name = "spiny shell", description = "It has more points than it needs.",
  verbs = { listen = { sunk, "You hear surf on a long beach." }, [lift] = wrong },
}
feature {
  name = "rosy shell", description = "It is the handsomest of the three.",
  verbs = { listen = { sunk, "You hear a gale, far out at sea." }, [lift] = wrong },
}
feature {
  name = "chalky shell", description = "It is a dull crust of lime, as big as a loaf.",
  verbs = {
    listen = {
      sunk, { "Only the crust is left.", needs = "chosen" },
      "You hear a gate, a kettle, and someone calling a child to supper.",
    },
    [lift] = {
      sunk, { "Only the crust is left.", needs = "chosen" },
      {
        "The crust falls away, and you are holding the conch of Samphire.",
        gives = "calling conch", sets = "chosen", quest = { call = "Blow the conch." },
        goal = "Blow the conch.", effects = { { "experience", amount = 20 } },
      },
    },
  },
}

feature {
  name = "slop chest", description = "It held whatever the crew might buy.",
  holds = { "bramble cordial", "scrimshaw tooth" },
}

local timbers = { ["ship, timbers, planks"] = "The oak is black, and still sweating salt." }

floor {
  name = "stranded whaler", scenery = timbers, ambience = "timbers",
  description = "Everything drips. The ship creaks, as if she knew you were aboard.",
  rooms = {
    {
      name = "deckhouse", size = { 3, 3 }, contents = "stairs up",
      description = "The wheel is lashed for home.",
      scenery = { wheel = "It was only half a mile out." },
      doors = { east = "galley", south = "mess deck" },
    },
    {
      name = "galley", size = { 4, 3 },
      contents = { { "biscuit weevil", count = 3 }, "green float" },
      description = "Crumbs lie ankle deep around the stove.",
      scenery = { crumbs = "The sea could not soften them.", stove = "A starfish has the oven." },
    },
    {
      name = "mess deck", size = { 5, 3 }, contents = "empty oilskin",
      description = "Thirty hammocks swing, though the ship is still.",
      scenery = { ["hammocks, hammock"] = "Every one was left in a hurry." },
      doors = { west = "pay cabin", east = "sail loft", south = "knocking alley" },
    },
    {
      name = "pay cabin", size = { 3, 3 }, contents = "Mister Quill",
      description = "A dry pen scratches at a tidy desk.",
      scenery = { pen = "It ran out of ink long ago.", desk = "Even the limpets are in rows." },
    },
    {
      name = "sail loft", size = { 4, 3 }, contents = { "empty oilskin", "slop chest" },
      description = "Wet canvas hangs in folds, and swallows your footsteps.",
      scenery = { ["canvas, sails"] = "It still smells faintly of wind." },
    },
    {
      name = "knocking alley", size = { 3, 3 }, contents = "voice pipe",
      description = "A pipe runs through the south hatch, and something is tapping on it. Listen.",
      doors = { south = { "ladder head", door = "dogged hatch" } },
    },
    {
      name = "ladder head", size = { 3, 3 }, contents = "stairs down",
      description = "No one is here. A mallet swings against the pipe.",
      scenery = { ["mallet, pipe"] = "It hangs on a string, and there is no draft." },
    },
  },
}

floor {
  name = "whaler bilge", after = "stranded whaler", scenery = timbers, ambience = "timbers",
  description = "The last of the sea is down here, and it has gone sour.",
  rooms = {
    {
      name = "orlop", size = { 3, 3 }, contents = "stairs up",
      description = "The beams are so low that you go bowing.",
      scenery = { ["beams, beam"] = "Each has a dent at the height of a forehead." },
      doors = { west = "cable tier", east = "pump well" },
    },
    {
      name = "cable tier", size = { 4, 4 }, contents = { "barnacle bosun", "pound weight" },
      description = "The anchor cable lies coiled, as thick as your waist.",
      scenery = { cable = "The anchor was never let go." },
    },
    {
      name = "pump well", size = { 3, 3 }, contents = "chain pump",
      description = "A pair of spectacles lies folded by the pump.",
      scenery = { spectacles = "Someone took them off to work." },
      doors = { south = "keel walk" },
    },
    {
      name = "keel walk", size = { 5, 4 }, contents = "ballast conger",
      description = "Slick stones shift along the spine of the ship.",
      scenery = { ["stones, ballast"] = "They came from a beach on the other side of the world." },
      doors = { east = "oil store", south = "shell cabinet" },
    },
    {
      name = "oil store", size = { 4, 3 },
      contents = { { "biscuit weevil", count = 2 }, "muster book", "bramble cordial" },
      description = "The casks have leaked, and oil has kept everything from rotting.",
      scenery = { ["casks, cask, oil"] = "Three years of work, and it never lit a lamp." },
    },
    {
      name = "shell cabinet", size = { 3, 3 },
      contents = { "spiny shell", "chalky shell", "rosy shell" },
      description = "Three great shells lie in a sump. Listen to each before you take one.",
      scenery = { sump = "It is the lowest place in the ship. The pump drains it." },
    },
  },
}
