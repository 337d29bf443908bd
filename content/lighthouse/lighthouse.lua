-- The Dark Lighthouse: a whole adventure in one file, written with hooks.

game {
  name = "the dark lighthouse", floors = "lighthouse",
  description = "Five minutes with a keeper, a parrot and one match.",
  intro = "The mail boat is due, and the lighthouse is dark. Type help lighthouse for a hint.",
  goal = "Light the great lamp.",
}

help {
  name = "lighthouse",
  text = "Talk to the keeper, more than once. Listen at doors. You can whistle here, "
    .. "as in whistle low.",
}

-- The puzzle: the parrot has the key, and trades it for its own tune, whistled back.
local tune = "low high low"

item { name = "tower key", class = "key", description = "It has beak marks on it." }

terrain {
  name = "tower door", symbol = "&", door = "locked", solid = true, opaque = true,
  opens_to = "open door", key = "tower key", description = "It takes the tower key.",
}

monster {
  name = "keeper", article = "the", behavior = { "peaceful", "stationary" }, health = 30,
  damage = 0, pronoun = "she", sound = "someone grumbling",
  description = "Her foot is in a bucket of ice.",
  on_talk = function(self, game)
    if not self.memory.met then
      self.memory.met = true
      game:say("I cannot climb on this foot, she says. Take my matches, and light the lamp.")
      game:give("box of matches")
    elseif game.memory.traded then
      game:say("Up you go, she says. You must use the matches in the lamp room.")
    else
      game:say("The parrot stole the tower key, she says. Whistle its tune back to it.")
    end
  end,
  on_death = function(self, game) game:lose("With the keeper gone, the light stays dark.") end,
}

monster {
  name = "parrot", behavior = { "peaceful", "stationary" }, health = 30, damage = 0,
  sound = "a whistled tune", description = "It looks pleased with itself.",
  says = "The parrot whistles three notes. Low, high, low.",
  on_death = function(self, game) game:lose("Only the parrot knew where the key was.") end,
}

local function parrot_in_sight(game)
  for _, creature in ipairs(game:creatures()) do
    if creature.name == "parrot" and game:sees(creature.place) then return true end
  end
  return false
end

command {
  name = "whistle", usage = "whistle NOTES", words = { "low", "high" }, takes_turn = true,
  help = "Whistles some notes, each low or high.",
  run = function(self, game, text)
    local notes = {}
    for word in text:lower():gmatch("%a+") do notes[#notes + 1] = word end
    if not parrot_in_sight(game) then
      game:say("You whistle. Only the wind answers.")
    elseif table.concat(notes, " ") ~= tune then
      game:say("The parrot winces, and corrects you. Low, high, low.")
    elseif game.memory.traded then
      game:say("The parrot nods.")
    else
      game.memory.traded = true
      game:say("The parrot nods, and digs something out of the nets.")
      game:give("tower key")
    end
  end,
}

item {
  name = "box of matches", plural = "boxes of matches", class = "tool",
  description = "One match is left.",
  on_use = function(self, game)
    if game:room(game:hero().place) ~= "lamp room" then
      game:say("Only one match is left. Save it for the lamp.")
      return false
    end
    game:win("The lamp roars alight. Far out, the mail boat turns from the rocks.")
  end,
}

floor {
  name = "lighthouse",
  rooms = {
    {
      name = "jetty", size = { 5, 3 }, doors = { north = "kitchen" },
      description = "Waves slap the boards. A ship's horn sounds, a long way off.",
    },
    {
      name = "kitchen", size = { 4, 4 }, contents = { { "keeper", direction = "west" } },
      doors = { east = "net loft", north = { "lamp room", door = "tower door" } },
      description = "It smells of kippers.",
    },
    {
      name = "net loft", size = { 3, 3 }, contents = { { "parrot", direction = "east" } },
      description = "Old nets hang from every beam, and things glint in them.",
    },
    {
      name = "lamp room", size = { 5, 5 }, shape = "round",
      description = "The great lamp stands full of oil, and cold.",
    },
  },
}

--[[ transcript
> help lighthouse
Talk to the keeper...
> listen
Behind door A, someone grumbling.
> go a
> go room 2
> talk to the keeper
... Take my matches...
> use matches
... Save it for the lamp.
> talk keeper
The parrot stole the tower key...
> go b
> go room 3
> talk parrot
The parrot whistles three notes. Low, high, low.
> whistle high
The parrot winces...
> whistle low, high, low
The parrot nods... tower key...
@crash
> go kitchen
> talk keeper
Up you go...
> go a
... the lamp room...
> use matches
... The lamp roars alight. ... You have won...
]]
