-- Spring Is Late: a short story in five rooms, with a kettle, a letter and two endings.
local function hint(_, game)
  local known, kettle = game.memory, game:state("kettle")
  local water = kettle == "empty" and "Fill the kettle, and heat it."
    or kettle ~= "hot" and "Put the kettle on the stove."
  game:say(not (known.briefed or known.found) and "Talk to Autumn, in the kitchen."
    or not known.found and "Read the postcard in the parlor. Then look under a hat."
    or not known.thawed and (water or "Hide the kettle in your mailbag. Pour it on the birdbath.")
    or not known.thanked and "Give Winter his spectacles, and then the letter."
    or game:state("teapot") == "iced" and "Put the teapot on the stove."
    or known.brewed and "Give the tea to Spring. Or to somebody colder."
    or game:holder("mint") == "teapot" and (water or "Pour the hot water into the teapot.")
    or "Open the kitchen drawer, and then the caddy. Put the mint in the teapot.")
end
game { name = "spring is late", manners = "story", floors = "house", goal = "Wake Spring.",
  description = "The seasons share a house, and one of them has overslept.",
  intro = "It is the fortieth of February, and you are tired of carrying mail through snow. "
    .. "Your last letter is for the house where the seasons live. While you are here, "
    .. "you mean to get Spring out of bed.",
  instead = { hint = hint, ["sit, sleep"] = "That is how Spring got started.",
    attack = "The post office has a rule about that.", thank = "It means more in writing.",
    ["make, brew"] = "Tea takes mint in the teapot, and hot water poured on top." } }

local find = { "Something small drops out of the lining, and you catch it.", unless = "found",
  sets = "found", gives = "tin key", points = { key = 10 } }
item { name = "letter", text = "It is addressed in crayon, to whoever draws on my window.",
  aliases = "mail", instead = { open = "Twenty years in the job, and you have never peeked." } }
item { name = "mailbag", aliases = "bag", container = true, holds = "letter",
  description = "It is lined with wool. It can keep a secret, and keep it warm." }
item { name = "postcard", aliases = "card", text = "Dear all, I left the caddy key with the "
  .. "stout gentleman outside. He promised to keep it under his hat. Love, Summer." }
item { name = "top hat", slot = "head", description = "It has seen better heads.",
  instead = { ["search, lift, shake"] = { find, "Only frost is left." } }, after = { take = find } }
item { name = "tin key", description = "It is sticky with ice cream." }
item { name = "caddy", key = "tin key", holds = "mint", description = "It has a tiny keyhole.",
  instead = { put = { "The caddy is very small, and very particular.", second = "caddy" } } }
item { name = "mint", article = "some", aliases = "leaves", description = "It smells like May." }
item { name = "pair of spectacles", id = "spectacles", aliases = "glasses",
  description = "The lenses are cut from a frozen pond. They can only be Winter's." }

local function whistle(_, game)
  if game.memory.thanked then return end
  game:say("An old man calls out. Is that too hot? Bring it here, and I will blow on it.")
  game:walk("Winter", "hall")
end
local scoop = { "You pack the kettle with snow.", becomes = { kettle = "frozen" }, noun = "snow",
  needs = { "kettle", room = "garden", state = { kettle = "empty" } } }
local cold = { "You need hot water in the kettle first.", unless = { state = "hot" } }
local thaw = { "You pour, and the ice sighs and lets go.", second = "birdbath", unless = "thawed",
  sets = "thawed", becomes = { kettle = "empty", birdbath = "thawed" }, gives = "spectacles",
  points = 10 }
local brew = { "You pour. The mint swirls, and the tea smells like the first warm day.",
  second = "teapot", needs = { inside = { mint = "teapot" } }, removes = "mint", sets = "brewed",
  becomes = { teapot = "steaming", kettle = "empty" }, points = 10 }
item { name = "kettle", aliases = "water", state = "empty", description = "It is dented copper.",
  states = { empty = {}, frozen = {}, hot = {} },
  instead = { ["boil, heat, light"] = "Once it is full, put the kettle on the stove.",
    wear = "The stove is the place for it. Put the kettle on the stove.",
    fill = { { "The kettle is full already.", unless = { state = "empty" } },
      { scoop[1], needs = scoop.needs, becomes = "frozen" },
      "The tap is frozen solid. There is plenty of water outside, in flakes." },
    ["pour, empty, use"] = { cold, thaw, brew,
      { "The tea is already made.", second = "teapot", needs = "brewed" },
      { "Put the mint in the teapot first.", second = "teapot" },
      "Say where to pour it. Something must need hot water." } },
  after = { put = { "The kettle mutters, and then it whistles.", second = "stove",
    needs = { state = "frozen" }, becomes = "hot", run = whistle } } }
item { name = "teapot", aliases = { "pot", "tea" }, container = true, closes = false,
  states = { steaming = { name = "pot of hot tea" }, iced = { name = "pot of iced tea" } },
  description = "It is round and brown.", instead = { ["drink, pour"] = "Save it for the house.",
    fill = "Pour hot water from the kettle into the teapot.",
    put = { { "Try pouring it.", noun = "kettle" },
      { "Nobody wants that in their tea.", second = "teapot", except = "mint" } } },
  after = { put = { "The tea steams again.", second = "stove", needs = { state = "iced" },
    becomes = "steaming" } } }

feature { name = "stove", surface = true, holds = "kettle", description = "It is always lit." }
feature { name = "dresser", surface = true, holds = { "teapot", "drawer" } }
feature { name = "drawer", holds = "caddy" }
feature { name = "mantel", aliases = "mantelpiece", surface = true, holds = "postcard" }
feature { name = "snowman", aliases = "gentleman", surface = true, holds = "top hat",
  description = "He is stout, and knows something.", instead = { talk = "He is a good listener." } }
feature { name = "birdbath", aliases = "bath", state = "icy",
  instead = { ["break, melt, thaw, take"] = { "The ice is too hard. Hot water might help.",
    unless = "thawed" } },
  states = { icy = { aliases = { "ice", "spectacles", "glasses" },
      description = "Somebody's spectacles are frozen deep in the ice." },
    thawed = { name = "birdbath", description = "A robin is testing the water." } } }

local hot = { state = { teapot = "steaming" } }
monster { name = "Autumn", article = "", pronoun = "she", behavior = "peaceful", sound = "knitting",
  description = "She is mostly cardigan. Now and then she drops a leaf.",
  dialogue = { "Spring only gets up for hot mint tea, says Autumn. And not until Winter stops "
    .. "work. Keep hot things out of his sight, dear. He likes to help.", sets = "briefed" },
  topics = { ["tea, mint, caddy"] = "The mint is in the caddy, and the caddy lives in the drawer.",
    ["key, summer"] = "Summer had the key last. She sent a postcard. Try the parlor.",
    ["kettle, water, snow"] = "The pipes froze in December. We have been melting the garden.",
    ["winter, letter"] = "He draws on every window in town, and nobody ever writes to thank him.",
    spring = "She asked for five more minutes. That was twelve days ago." } }
monster { name = "Winter", article = "", pronoun = "he", behavior = "peaceful", sound = "slippers",
  description = "He is long and thin, with frost on his cuffs.", aliases = "old man",
  route = { "hall", "garden", "hall", "parlor" }, linger = 5,
  dialogue = { { "A horse, he murmurs. I must practice the legs.", needs = "thanked" },
    { "I cannot stop yet, says Winter. Nobody has noticed my work.", needs = "sighted" },
    "Good morning, Winter tells the air beside you. I lost my spectacles feeding the birds." },
  topics = { ["spectacles, glasses"] = "I took them off by the birdbath. Then I sneezed.",
    ["ferns, window, work, letter"] = "I draw on every window in town. People scrape it off.",
    ["tea, spring"] = "Spring gets tea in bed. I have never had it hot. I always blow on it." },
  sees = { { "Winter notices the steam. He kindly blows on the kettle, and it freezes solid.",
      needs = { holding = "kettle", state = { kettle = "hot" } }, unless = "thanked",
      becomes = { kettle = "frozen" } },
    { "Allow me, says Winter. He blows on the tea, and it clinks.", unless = "thanked",
      needs = { holding = "teapot", state = hot.state }, becomes = { teapot = "iced" } } },
  instead = { ["give, show"] = {
    { "He squints. Not without my spectacles, he says.", noun = "letter", unless = "sighted" },
    { "Not while I am working, he says.", noun = "teapot", unless = "thanked" },
    { "I get plenty of cold things, he says.", noun = "teapot", unless = hot } } },
  after = { show = { "Might I have that, he asks.", noun = { "letter", "spectacles" } } },
  wants = { spectacles = { "He puts them on. Oh, he says. Is there any mail?", sets = "sighted" },
    letter = { "He reads aloud. Dear Sir, I like your ferns best. Please do a horse. Love, Ivy, "
      .. "aged six. He reads it twice more. Somebody noticed, he says. Now I can go and sit down.",
      sets = "thanked", route = "parlor", points = 10 },
    teapot = { "For me? He does not blow on it. He drinks, and slowly turns pink.",
      points = { ending = 10 }, win = "Spring sleeps one more day. It is the best snow day in "
        .. "history, and there is a horse on every window in town." } } }
monster { name = "Spring", article = "", pronoun = "she", behavior = "peaceful", sound = "snoring",
  description = "She is a lump in the quilt, with one muddy foot showing.",
  dialogue = "Five more minutes, says the quilt.",
  instead = { ["wake, shake, kiss, tickle, push, ask, tell"] = "She mumbles about hot mint tea.",
    give = { { "Hot mint tea or nothing, says the quilt.", unless = hot },
      { "One eye opens. Is Winter still at work? Then I am still in bed.", noun = "teapot",
        unless = "thanked" } } },
  wants = { teapot = { "Spring drinks it all, yawns, and throws the window wide.",
    win = "Every gutter in town starts to sing. You walk home with your coat over your arm.",
    points = { ending = 10 } } } }

floor { name = "house", hero = { carries = "mailbag" }, rooms = {
  { name = "hall", contents = "Winter",
    doors = { up = "bedroom", east = "kitchen", south = "garden", west = "parlor" },
    description = "Someone has drawn ferns of frost on the window. Snores come from upstairs. "
      .. "The kitchen is east, the garden south, and the parlor west.",
    scenery = { ["window, ferns, frost"] = "Each fern is signed by Winter, very small." } },
  { name = "kitchen", contents = { "Autumn", "stove", "dresser" },
    description = "It smells of apples and toast. An icicle hangs from the tap.",
    scenery = { ["tap, icicle"] = "That drip set out in December." } },
  { name = "parlor", contents = "mantel", description = "Four armchairs face the fireplace.",
    scenery = { ["armchairs, chairs"] = "One is muddy, one sandy, one leafy and one white.",
      fireplace = "Winter sat too close, and the fire caught cold." } },
  { name = "garden", outdoors = true, contents = { "snowman", "birdbath" },
    description = "Clean snow lies over everything.", scenery = { snow = "It is very well made." },
    instead = { ["take, put"] = { scoop, { "You need an empty kettle.", noun = "snow" } } } },
  { name = "bedroom", contents = "Spring", description = "Daisies grow through the alarm clock.",
    scenery = { ["clock, daisies"] = "It rang twelve days ago.", ["bed, quilt"] = "It snores." } },
} }

--[[ transcript
> give letter to winter
He squints. ...
> east; talk to autumn; take kettle; open drawer; open caddy
... It is locked. ...
> west; west; read postcard
... under his hat. ...
> east; south; fill kettle; look under hat
... You gain 10 points....
> north; east; put kettle on stove; take kettle; west
... it freezes solid....
> east; put kettle on stove; take kettle; put kettle in mailbag; west; south
! freezes
> pour water on birdbath; fill kettle; north
... the ice sighs ...
> give spectacles to winter; give letter to winter
... Please do a horse. ...
> east; open caddy; take mint; put mint in teapot; put kettle on stove; pour water into teapot
... the first warm day. ...
> take teapot; west; west
> give tea to winter
... a horse on every window ... 50 of 50 points...
> undo
> east; up; give tea to spring
... Every gutter in town ... 50 of 50 points...
]]
