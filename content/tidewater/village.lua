-- Samphire, where the game starts: its places and fixtures.

terrain {
  name = "causeway", symbol = "O", stairs = "through",
  description = "A line of flat stones between the village and the flats. Type enter to cross.",
}

feature {
  name = "tide table", aliases = "board", description = "A board with raised letters, to read.",
  text = "Monday, low water. Tuesday, low water. Wednesday, see Tuesday.",
}
feature {
  name = "votive tablet", description = "The letters are cut deep enough to read by hand.",
  text = "Call her at morning, and thank her at night. She carries the water, and it is not light.",
}
feature {
  name = "hearth chair", aliases = "seat", sound = "a small fire",
  description = "The best seat in the inn. By custom it is kept for a guest who has never come.",
  verbs = {
    sit = { "You borrow it for a moment, and feel better.", effects = { { "heal", amount = 20 } } },
  },
}
feature {
  name = "ferry locker", description = "It is yours, and so is what is in it.",
  holds = { "bramble cordial", { "coin", count = 6 } },
}

floor {
  name = "saltings", outdoors = true, ambience = "shore",
  hero = { health = 60, carries = { "ferry oar", { "coin", count = 10 } } },
  scenery = {
    ["village, samphire"] = "Forty roofs, all facing the same way.",
    ["sea, tide, water"] = "There is none. The quiet keeps everyone awake.",
    ["sand, mud"] = "It has begun to crack.",
  },
  rooms = {
    {
      name = "dry quay", contents = { "Odile", "tide table" },
      description = "Boats lean in the mud, still tied up. The market is north, the slipway south.",
      scenery = { ["boats, boat, ferry"] = "Their owners still come down to check the knots." },
      instead = { search = { "One crab, waiting it out in the shade.", noun = "boats" } },
      doors = {
        north = "fish market", east = "net racks", south = "slipway", west = "smoking yard",
      },
    },
    {
      name = "fish market",
      description = "A cat patrols the bare stalls. The shop is west, and the inn east.",
      scenery = {
        cat = "It holds you responsible.", ["stalls, stall"] = "They are scrubbed daily, in hope.",
        shop = "Barnaby keeps it, to the west.", inn = "It is to the east, and always open.",
      },
      doors = {
        north = "thrift garden", west = { "chandler's shop", door = "open door" },
        east = { "Curlew Inn", door = "open door" },
      },
    },
    {
      name = "chandler's shop", was = "chandlery", outdoors = false, size = { 3, 3 },
      contents = "Barnaby",
      description = "It smells of tar and toffee. A pair of scales hangs crooked.",
      scenery = {
        scales = "One pan holds a potato, marked one pound.", tar = "It is sold out.",
        toffee = "It is kept next to the tar, and sometimes confused with it.",
      },
    },
    {
      name = "Curlew Inn", outdoors = false, size = { 3, 3 },
      contents = { "hearth chair", "green float" },
      description = "The fire is lit, and the benches are empty.",
      scenery = {
        fire = "It has not been out in living memory.",
        ["benches, bench"] = "No one has the heart to tell fish stories.",
      },
    },
    {
      name = "thrift garden", doors = { north = { "calling house", door = "open door" } },
      description = "Sea pinks grow among stones for the drowned. The calling house is north.",
      scenery = {
        ["pinks, flowers"] = "They miss the spray.",
        ["stones, stone"] = "One is for a Mister Quill, purser, and has no date.",
      },
    },
    {
      name = "calling house", outdoors = false, size = { 3, 3 },
      contents = { "Ezekiel", "votive tablet" },
      description = "One window faces the sea. Beside it is an empty hook.",
      scenery = { window = "The sill is worn by elbows.", hook = "A conch hung here once." },
    },
    {
      name = "net racks", contents = "Tamsin", doors = { east = "shingle bank" },
      description = "Nets tick in the wind. Every hole has been mended twice.",
      scenery = { ["nets, net, hole"] = "They have caught one hat since Sunday." },
    },
    {
      name = "shingle bank", contents = "driftwood bough", doors = { south = "wreck point" },
      description = "Pebbles slide underfoot. To the south, old timbers creak.",
      scenery = {
        ["pebbles, pebble"] = "The sea had nearly finished rounding them.",
        timbers = "They belong to the whaler, to the south.",
      },
    },
    {
      name = "wreck point", contents = { { "stairs down", to = "stranded whaler" } },
      description = "The whaler Patience sank here twenty years ago. Now you can walk aboard.",
      scenery = { ["ship, wreck, patience"] = "She is upright, and bearded with weed." },
    },
    {
      name = "smoking yard", contents = "Gudrun", doors = { west = "rock pools" },
      description = "A black kiln stands among empty barrels.",
      scenery = {
        kiln = "It would hold a thousand fish.", ["barrels, barrel"] = "They boom when kicked.",
      },
    },
    {
      name = "rock pools", contents = { "Wick", "green float" },
      description = "The pools are down to puddles. Someone tops them up with a teapot.",
      scenery = {
        ["puddles, puddle, shrimp"] = "Each puddle holds one anxious shrimp.",
        teapot = "It will be missed.",
      },
    },
    {
      name = "slipway", contents = { "ferry locker", { "causeway", to = "fog flats" } },
      description = "The ramp runs down into fog, where the water used to start.",
      scenery = { ramp = "The weed on it has gone crisp.", fog = "It came when the sea left." },
    },
  },
}
