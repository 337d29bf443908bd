-- The Nightingale: a heist in three places. Play it with: earshot play --pack content/example
game {
  name = "the nightingale", manners = "story", floors = "Crake and Son",
  description = "A short heist, with a watchman to time and a safe to open.",
  intro = "Crake the auctioneer has a clockwork nightingale in his safe, and Mab will pay well "
    .. "for it. He is out at dinner. You have a satchel, eight coins and no scruples to speak of.",
  goal = "Steal the nightingale from Crake's office, and bring it out to the lane.",
  instead = { hint = {
    { "Mab will buy it. Or Mrs Pell has a letter box.", needs = { "nightingale", room = "lane" } },
    { "Shut it in the satchel, douse the lamp, and walk out.", needs = "nightingale" },
    { "Buy from Mab. A porter may go where a thief may not.", unless = { wearing = "apron" } },
    { "The office is dark. Douse your lamp before Dobbs looks in.", unless = "learned" },
    "The year in the letter opens the safe.",
  } },
}

item { name = "satchel", aliases = "bag", container = true, description = "It hides a good deal." }
item { name = "apron", slot = "armor", description = "Green baize, as Crake's porters wear." }
item { name = "lamp", description = "It has a wick to light, and to douse.", states = {
  lit = { light = 3, description = "It would show you to anyone who looked in." },
} }
item { name = "snuffbox", points = 5, description = "Lot nine. Mab would give something for it." }
item { name = "nightingale", aliases = "bird", article = "the", points = 20,
  description = "It is silver, and the size of a fist. One wing is scratched with the name Pell.",
  instead = { listen = "Deep inside, a spring is holding its breath." } }
item { name = "letter",
  text = "Dear Mr Crake, you said that you would only mend my bird. I have had it since my "
    .. "wedding, in 1874. Please send it home. Ada Pell. Someone has drawn a ring round the year.",
  after = { ["read, examine"] = { sets = "learned", points = 5 } } }

feature { name = "plinth", surface = true, holds = "snuffbox" }
feature { name = "desk", surface = true, holds = "drawer", description = "It is mostly ink." }
feature { name = "drawer", holds = "letter" }
feature { name = "safe", code = "1874", holds = "nightingale",
  description = "Its dial takes four figures.", after = { open = { points = 10 } } }
feature { name = "night bell", description = "It rings indoors.", verbs = {
  ["ring, pull"] = { "It jangles. That always fetches Dobbs.", walks = { Dobbs = "lane" } },
} }
feature { name = "letter box", container = true, closes = false,
  description = "It is in the door across the lane. The card says Mrs Pell.",
  after = { put = { noun = "nightingale", points = { ending = 10 },
    win = "It lands on the mat, and the jolt sets it singing. Upstairs, someone strikes a match. "
      .. "Mab says that you are no use to her, and blows her nose." } } }

monster {
  name = "Mab", aliases = "fence", article = "", pronoun = "she", behavior = "peaceful",
  description = "Everything on her barrow fell off another barrow.",
  sells = { apron = 5, lamp = 3 }, stock = { apron = 1, lamp = 1 }, buys = { snuffbox = 2 },
  dialogue = "The office is behind the saleroom, she says. You will want an apron and a lamp.",
  topics = {
    ["Dobbs, watchman"] = "Saleroom, office, saleroom. You will hear him coming, so keep it dark.",
    ["safe, code"] = "Crake has no head for numbers. He will have marked it somewhere.",
    ["Pell, letter"] = "Ada Pell, over the way. Crake calls on widows, and things go missing.",
    ["nightingale, bird"] = "Fifty coins, and no questions. Least of all from you.",
  },
  instead = { ["give, sell"] = { noun = "nightingale", points = { ending = 5 },
    win = "Mab counts out fifty coins, and most are real. Across the lane, a curtain closes." } },
}

local caught = "Dobbs takes you by the collar, almost kindly. The magistrate sits at ten."
monster {
  name = "Dobbs", aliases = "watchman", article = "", pronoun = "he", behavior = "peaceful",
  description = "He knows the porters by their aprons.", sound = "squeaking boots",
  dialogue = "Cannot stop, he says, stopping.",
  topics = { ["round, pipe"] = "Saleroom, office, and a pipe in the lane at nine. Man and boy." },
  instead = { put = { "Not under his nose.", witness = true, second = "letter box" } },
  route = { "saleroom", "office" }, linger = 5,
  schedule = {
    { "A clock strikes nine. Dobbs goes out for his pipe.", turn = 25, route = "lane" },
    { "Dobbs knocks out his pipe, and goes back to his round.", turn = 35,
      route = { "saleroom", "office" } },
    { "A clock strikes ten. Crake will be calling for the bill.", turn = 80 },
    { turn = 100, lose = "A cab draws up. Crake is home, and that is that." },
  },
  sees = {
    { "That is lot one, cries Dobbs.", needs = { holding = "nightingale" }, lose = caught },
    { "There is Dobbs. Nobody comes in here, he says.", needs = { room = "office" },
      lose = caught },
    { "Evening, porter, says Dobbs.", needs = { wearing = "apron", room = "saleroom" } },
    { "You again, says Dobbs.", needs = { "warned", room = "saleroom" }, lose = caught },
    { "Porters only, says Dobbs. Out, and do not let me see you again.",
      needs = { room = "saleroom" }, sets = "warned" },
  },
  owns = "plinth", theft = { "Porters do not pocket lots, says Dobbs.", lose = caught },
}

floor { name = "Crake and Son", hero = { carries = { "satchel", { "coin", count = 8 } } }, rooms = {
  { name = "lane", outdoors = true, contents = { "Mab", "night bell", "letter box" },
    description = "Rain ticks on Mab's barrow. Crake's saleroom is north.",
    scenery = { barrow = "It is all for sale. Type buy.", rain = "It keeps honest people in." },
    doors = { north = "saleroom" } },
  { name = "saleroom", contents = { "Dobbs", "plinth" }, doors = { north = "office" },
    description = "Tomorrow's lots stand about under dust sheets. The office is north.",
    scenery = { ["sheets, lots"] = "One of them is certainly a bear." },
    instead = { search = { "It is a bear. You put the sheet back.", noun = "sheets" } } },
  { name = "office", dark = true, contents = { "desk", "safe" },
    description = "It smells of cigars, and of other people's furniture." },
} }

--[[ transcript
> buy apron; buy lamp; wear apron; north
... Evening, porter, says Dobbs.
> wait 10
Dobbs leaves to the north.
> take snuffbox; wait 10
> wait; north; light lamp; open drawer; read letter; open safe with 1874; take bird
... You hear Dobbs coming from the south.
> douse lamp
You put out the lamp. Dobbs comes in from the south.
> put bird in satchel; south; south; put bird in letter box
... You have won, ... You have 50 of 50 points. ...
]]
