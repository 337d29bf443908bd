-- The people of Samphire. Each errand can be finished without having been asked for.

local dial_hint = "Long hand to what breathes, short hand to what weeps. Stand at the dial and "
  .. "listen, and you will hear which path is which."
local knock_hint = "Whalers answer a knock backward. Listen to the pipe, and give the last part "
  .. "first."

monster {
  name = "Odile", aliases = "harbormaster", article = "", pronoun = "she", behavior = "peaceful",
  health = 30, description = "The harbormaster. She still goes down to measure the water.",
  dialogue = {
    { "We all heard that. Go south and talk to her. Be polite.", needs = "woken" },
    { "Ezekiel is north, past the market. Tamsin is east, and knows the flats.", during = "tide" },
    {
      "I am master of a harbor with no water in it. Will you go and look for the tide?",
      choices = {
        { "I will go", next = "sent" },
        {
          "What does it pay?", say = "Five coins, and a job to come back to.",
          gives = { { "coin", count = 5 } }, next = "sent",
        },
        { "Not yet", say = "I will be here. So will the boats." },
      },
    },
    {
      name = "sent", say = "See Ezekiel first, north past the market. He used to call her in.",
      quest = { tide = "Find the tide, and bring her home." },
      goal = "Find the tide. Ezekiel, in the calling house, knows how to call her.",
    },
  },
  topics = {
    ["tide, sea"] = "Twice a day, all my life. I cannot say I ever thought about her.",
    ["village, people"] = "Gudrun and Wick are west, Tamsin east, and Barnaby by the market. "
      .. "They all want something. Ask them about things.",
    ["ezekiel, caller"] = "North, past the market. He will not come to the door, so go in.",
    ["conch, shell"] = "Ezekiel used to blow one. I set the harbor clock by it.",
    ["whaler, wreck"] = "East to the shingle, then south. Things live in her. Dress warmly.",
  },
}

monster {
  name = "Ezekiel", aliases = "caller", article = "", pronoun = "he", behavior = "peaceful",
  health = 30, description = "The last tide caller. He is thin, and sits facing the window.",
  dialogue = {
    { "A little flat, but she heard it. Tell her I am sorry.", needs = "woken" },
    { "That is the one. Go on, blow the conch.", needs = "chosen" },
    { "The conch is at the bottom of the whaler. Ask me about the shells.", during = "call" },
    {
      "Every morning I blew the conch, and she came in. Then one year I stopped, and she came "
        .. "anyway. So I never started again.",
      choices = {
        { "Where is the conch now?", next = "confession" },
        {
          "That was unkind", say = "It was. Twenty years she came, with no one asking her to.",
          next = "confession",
        },
      },
    },
    {
      name = "confession",
      say = "I sold it to the captain of the Patience, and it sank with his other shells.",
      quest = { call = "Find the conch at the bottom of the whaler, and blow it." },
      goal = "Find the conch in the whaler, east and south of the quay, and blow it.",
    },
  },
  topics = {
    ["shells, shell, conch"] = "Any shell has the sea in it. Ours was made for the sea to hear, "
      .. "so it has the village in it. Listen to each.",
    ["tide, sea"] = "Her name is Mother Brine. I think she just sat down.",
    ["quill, purser"] = "He stayed at the pump. I put up the stone, and did not know the date.",
    ["knocking, knock, pipe"] = knock_hint,
    ["dial, fog"] = dial_hint,
  },
  wants = {
    ["last kipper"] = {
      "He eats it slowly. So someone still cooks for me. Take my cap, it has never drowned yet.",
      gives = "lucky cap", done = "supper", sets = "fed",
    },
  },
}

monster {
  name = "Barnaby", aliases = { "chandler", "shopkeeper" }, article = "", pronoun = "he",
  behavior = "peaceful", health = 30, description = "The chandler. He hums when he adds.",
  sells = { ["bramble cordial"] = 5, ["tarred gansey"] = 12, ["flensing blade"] = 24 },
  stock = { ["tarred gansey"] = 1, ["flensing blade"] = 1 },
  buys = { ["green float"] = 4, ["scrimshaw tooth"] = 8 },
  dialogue = {
    { "Honest measure again, or near it. What will you have?", needs = "weighed" },
    { "No sign of my weight? The potato is sprouting.", during = "scales" },
    {
      "Buying, selling, or doing me a favor?",
      choices = {
        { "Trading", say = "I pay for glass floats and scrimshaw." },
        {
          "What favor?", say = "I lent the whaler my pound weight. I have used a potato since.",
          quest = { scales = "Bring Barnaby his pound weight from the whaler." },
        },
      },
    },
  },
  topics = {
    toffee = "The last piece turned out to be tar. The customer has not said a word.",
    ["weight, potato"] = "It is somewhere in the whaler. The potato gains an ounce a week.",
    ["gansey, armor"] = "Buy one before you leave the village. Then wear it. People forget that.",
    ["tide, sea"] = "She brought me wreckage free of charge. I never sent so much as a card.",
  },
  wants = {
    ["pound weight"] = {
      "Fifteen ounces, just as I remember. Here is a coin for each.",
      gives = { { "coin", count = 15 } }, done = "scales", sets = "weighed",
    },
  },
}

monster {
  name = "Gudrun", article = "", pronoun = "she", behavior = "peaceful", health = 30,
  description = "She smokes the herring, and is fairly well preserved herself.",
  dialogue = {
    { "He ate it? Good. I may take the next one up myself.", needs = "fed" },
    { "Take it to Ezekiel. Do not say who sent it.", during = "supper" },
    {
      "Done to a turn. It is for Ezekiel, who forgets to eat.", needs = "smoked",
      gives = "last kipper", done = "kiln", quest = { supper = "Take the kipper to Ezekiel." },
    },
    { "It cannot be hurried. Take a walk, and I will bang the pan.", needs = "smoking" },
    {
      "One herring left in Samphire, and no wood to smoke it. There is driftwood east, past the "
        .. "nets.",
      quest = { kiln = "Bring Gudrun driftwood from the shingle bank." },
    },
  },
  topics = {
    ["ezekiel, caller"] = "He asked me to a dance once. I am still thinking it over.",
    ["tide, sea"] = "She brought the herring, and I smoked them. We never needed to talk.",
    ["chair, inn"] = "That chair is kept for the tide. She has never had time to sit in it.",
  },
  wants = {
    ["driftwood bough"] = {
      "That will do. Take a walk, and I will bang the pan when the fish is ready.",
      sets = "smoking", after = { kipper = 60 },
      quest = { kiln = "Talk to Gudrun once she bangs her pan." },
    },
  },
  timers = {
    kipper = { "Gudrun bangs her pan, loud enough for miles. The fish is ready.", sets = "smoked" },
  },
}

monster {
  name = "Wick", aliases = { "boy", "child" }, article = "", pronoun = "he", behavior = "peaceful",
  health = 30, description = "He is seven, and in charge of the shrimps.",
  dialogue = {
    { "She is ready to sail. I only need the sea now.", needs = "launched" },
    { "Try the old weir. Everything sticks there.", during = "toy" },
    {
      "The tide took my schooner when she went. Is that stealing?",
      choices = {
        { "Only borrowing", say = "Then she will not mind if you fetch it.", next = "errand" },
        { "Yes", say = "I thought so. Do not tell her I said.", next = "errand" },
      },
    },
    { name = "errand", quest = { toy = "Find the toy schooner on the fog flats, for Wick." } },
  },
  topics = {
    ["tide, sea"] = "I saw her go. She was rubbing her back, like Granny.",
    ["schooner, toy"] = "She is the fastest in Samphire. She was, when there was water.",
    ["shrimps, shrimp, teapot"] = "I put salt in it first. I am not silly.",
    ["dial, rhyme"] = "We skip to it. Long hand breathing, short hand weeping, blow the fog from "
      .. "where she is sleeping.",
  },
  wants = {
    ["toy schooner"] = {
      "Not even sunk. You can have my best tooth. It is not one of mine.",
      gives = "scrimshaw tooth", done = "toy", sets = "launched",
    },
  },
}

monster {
  name = "Tamsin", article = "", pronoun = "she", behavior = "peaceful",
  health = 45, damage = "1d6", armor = 2, verb = "clout",
  description = "A cockle picker, with forearms to match.",
  dialogue = {
    { "Lead on. If you are stuck, ask me about it.", needs = "partnered" },
    {
      "You are going out there? Not alone, I hope.",
      choices = {
        {
          "Come with me", say = "Gladly. My father left his rake out there, on his cart.",
          joins = true, sets = "partnered", next = "errand",
        },
        { "I work alone", say = "So did my father. Ask again when you have been bitten." },
      },
    },
    {
      name = "errand", unless = "raked",
      quest = { heirloom = "Find the cockle rake on the fog flats, for Tamsin." },
    },
  },
  topics = {
    ["dial, fog, flats"] = dial_hint,
    ["knocking, knock, pipe"] = knock_hint,
    ["father, rake"] = {
      { "She carried him home afterward, right to our step. I had forgotten.", needs = "raked" },
      "He stayed out for one more basket. I have been angry with the sea for six years.",
    },
  },
  wants = {
    ["cockle rake"] = {
      "She fits her hands where his went. Well, she says. Well. Let me show you how he swung it.",
      done = "heirloom", sets = "raked", effects = { { "strength", amount = 1 } },
    },
  },
}
