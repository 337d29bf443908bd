-- The lesson that the `tutorial` command plays. It defines its own monsters and items, with no
-- depth, so that they stay out of the real dungeon and its balance never changes the lesson.

game {
  name = "tutorial", floors = { "bell school", "playground" }, callings = "pupil",
  intro = "This is the tutorial. Type tutorial again to leave it at any time.",
  goal = "Explore, go down the stairs, and open the school gate.",
}

-- Hears the prefect from the porch, and is quiet enough that the stabs seldom fail.
calling {
  name = "pupil", health = 40, hearing = 16, stealth = 8, description = "You are here to learn.",
}

-- As the goal, it is told again to a pupil who comes back.
local function instruct(game, text)
  game:say(text)
  game:goal(text)
end

-- Tells a lesson once in the game.
local function teach(game, lesson, text)
  if game.memory[lesson] then return end
  game.memory[lesson] = true
  instruct(game, text)
end

-- A room's lesson is a hook, since brief leaves descriptions out.
local function on_first_entering(text)
  return function(self, game, first)
    if first then instruct(game, text) end
  end
end

-- Nobody dies at school.
local function matron(_, game)
  local hero = game:hero()
  if hero.health > 20 then return end
  game:say("The matron patches you up. Nobody will below.")
  game:heal(hero, hero.max_health)
end

local function remaining(game, name)
  local count = 0
  for _, creature in ipairs(game:creatures()) do
    if creature.name == name then count = count + 1 end
  end
  return count
end

item {
  name = "wooden sword", class = "weapon", damage = "1d2+2",
  description = "It is notched by many lessons.",
  on_take = function(self, game)
    teach(game, "sword", "Type wield sword, then explore, which walks to the nearest new place. "
      .. "When it stops for a sound, type sneak, and then stab.")
  end,
}

item { name = "glass marble", class = "gem", lure = true, description = "A pupil lost it." }

item {
  name = "potion of cocoa", plural = "potions of cocoa", class = "potion",
  description = "It mends wounds at once.",
  use = { effects = { { "heal", amount = 40 } } },
  on_use = function(self, game)
    teach(game, "potion", "Most potions below are unknown until you try them. Type take wand.")
  end,
}

item {
  name = "practice wand", class = "wand",
  description = "Its spark strikes everyone in line, and bounces off walls. It never runs out.",
  use = { shape = "ray", name = "spark", range = 6, effects = { { "damage", amount = 6 } } },
  on_take = function(self, game)
    teach(game, "wand", "Inventory tells what you carry. Type explore.")
  end,
}

-- Its blow is hard, or explore would not stop for the sound of it.
monster {
  name = "prefect", health = 12, damage = "1d8", verb = "cuff", experience = 0, voice = "ruffian",
  behavior = { "sleeps", "guard" }, sound = "a pen scratching",
  description = "It is a bolster in a gown, and is meant to be keeping watch.",
  trick = "Stab it in its sleep.",
  on_death = function(self, game)
    game:give("glass marble", 3)
    instruct(game, "The next one keeps watch, so a stab is long odds. "
      .. "Type explore, and at its door type lure, then stab. If it notices you, fight.")
  end,
}

monster {
  name = "clockwork porter", health = 12, damage = "1d8", verb = "cuff", experience = 0,
  sound = "a ticking", description = "It goes to see about every noise.",
  trick = "Lure it, and stab it when it comes.",
  on_death = function(self, game)
    instruct(game, "A stab strikes four times as hard. Type explore.")
  end,
  voice = "clank",
}

monster {
  name = "quintain", health = 6, damage = 0, experience = 0, voice = "clank",
  behavior = { "alert", "stationary" }, description = "It is a post, with a sandbag on its arm.",
  trick = "It announces its swing. Step clear, or brace and then strike.",
  powers = {
    shape = "touch", name = "sandbag", windup = true, cooldown = 2,
    effects = { { "damage", amount = 7 } },
  },
  on_death = function(self, game)
    instruct(game, "Dodge is the other answer. It steps clear, unhurt. Type explore.")
  end,
}

-- These become puppets only when the hero walks in, so that the fight always starts the same way.
terrain {
  name = "twitching sack", symbol = ",", sound = "a dry rustling",
  description = "Something in it wants to get up.",
}

monster {
  name = "straw puppet", health = 6, damage = 1, accuracy = 20, verb = "slap", voice = "clank",
  behavior = { "alert", "relentless" }, sound = "a dry rustling", experience = 0,
  description = "It is a sack of straw with mittens.",
  trick = "Puppets are weak alone. Meet them in a corridor.",
  on_death = function(self, game)
    if remaining(game, self.name) > 0 then
      teach(game, "first puppet", "One down. Type fight again, or just f.")
    else
      instruct(game, "Type rest, then explore. Below, rest costs precious time.")
    end
  end,
}

monster {
  name = "tin target", health = 6, behavior = "still", experience = 0, voice = "clank",
  description = "It is dented all over.",
  on_death = function(self, game)
    if remaining(game, self.name) > 0 then return end
    teach(game, "targets", "Well struck. Type explore.")
  end,
}

floor {
  name = "bell school", ambience = "undercroft",
  rooms = {
    {
      name = "porch", size = { 3, 3 }, doors = { east = "cloakroom" },
      on_enter = on_first_entering("You win by ear. Type listen, to hear what lies ahead. "
        .. "Doors have letters, so then type go a."),
    },
    {
      name = "cloakroom", size = { 3, 3 }, doors = { east = "gallery" },
      contents = "wooden sword",
      on_enter = on_first_entering("In a quiet room you need not walk to things. Type take sword."),
    },
    { name = "gallery", size = { 3, 3 }, doors = { east = "hall" }, contents = "prefect" },
    {
      name = "hall", size = { 7, 3 }, doors = { east = "gymnasium" },
      contents = { { "clockwork porter", duty = "watch", direction = "east" } },
      on_enter = on_first_entering("Type pickup all, and explore will gather things, "
        .. "in your real game too. Then explore."),
    },
    {
      name = "gymnasium", size = { 3, 3 }, doors = { east = "yard" },
      on_enter = function(self, game, first)
        if not first then return end
        game:spawn("quintain", game:offset(game:hero().place, "east", 2))
        instruct(game, "Type fight. When the quintain readies its sandbag, type brace. "
          .. "That leaves it reeling, so fight again.")
      end,
    },
    {
      name = "yard", size = { 5, 5 }, doors = { east = "kitchen" },
      contents = {
        { "twitching sack", direction = "northeast", distance = 1 },
        { "twitching sack", direction = "east", distance = 1 },
        { "twitching sack", direction = "southeast", distance = 1 },
      },
      on_enter = function(self, game, first)
        if not first then return end
        for _, place in ipairs(game:find_terrain("twitching sack")) do
          game:set_terrain(place, "ground")
          game:spawn("straw puppet", place)
        end
        instruct(game, "Time waits while you ask. Type examine puppet. "
          .. "Then type retreat, so that only one can reach you, and then fight.")
      end,
    },
    {
      name = "kitchen", was = "closet", size = { 3, 3 }, doors = { east = "range" },
      contents = "practice wand",
      on_enter = function(self, game, first)
        if not first then return end
        game:give("potion of cocoa")
        instruct(game, "The cook made it for you. Type drink potion.")
      end,
    },
    {
      name = "range", size = { 7, 3 }, doors = { east = "landing" },
      -- A spark sent northeast from the door strikes one, bounces, and strikes the other.
      on_enter = function(self, game, first)
        if not first then return end
        if game:carries("practice wand") == 0 then game:give("practice wand") end
        local here = game:hero().place
        game:spawn("tin target", game:offset(here, "northeast", 1))
        game:spawn("tin target", game:offset(here, "east", 3))
        instruct(game, "One spark can strike both. Type aim wand to hear the best way, "
          .. "then zap wand northeast.")
      end,
    },
    {
      name = "landing", size = { 3, 3 }, contents = "stairs down",
      on_enter = on_first_entering("Look tells where you are, and help tells the rest. "
        .. "Type down to take the stairs."),
    },
  },
  on_turn = matron,
}

monster {
  name = "bully", health = 9, damage = "1d4", verb = "shove", experience = 0, voice = "ruffian",
  sound = "cracking knuckles", description = "It is two bolsters in one blazer.",
  trick = "Stab it, lure it, fight it or sneak past.",
}
monster {
  name = "caretaker", health = 30, damage = 2, verb = "sweep", speed = 80, experience = 0,
  behavior = "relentless", sound = "a bunch of keys", voice = "ruffian",
  description = "School is out.", trick = "It always finds you. Take the stairs.",
}
feature {
  name = "school gate", description = "It is the way out.",
  verbs = { open = { effects = { { "win", text = "You are ready for the cellars." } } } },
}
encounter {
  name = "bike shed", part = "break time", depth = 2,
  contents = { { "bully", count = 2, asleep = true }, "potion of cocoa" },
}
encounter {
  name = "tuck shop", part = "break time", depth = 2,
  contents = { { "bully", duty = "watch" }, { "glass marble", count = 3 } },
}
floor {
  name = "playground", ambience = "undercroft", ways = 2, parts = "break time",
  contents = "school gate", clock = 300, rest_cost = 2, hunter = "caretaker", on_turn = matron,
  on_enter = function(self, game, first)
    if not first then return end
    instruct(game, "A real floor forks three ways, and you may take two. "
      .. "This one lets you take one. Listen tells a threat and a prize each way. "
      .. "Type go and a letter. At the door, sneak in, and then stab, lure, fight or sneak past. "
      .. "The Hush follows you all game, so spend time with care. Find the gate, and open it.")
  end,
}

--[[ transcript
> listen
Behind door A, snoring.
> go a
You enter room 2, the cloakroom. ... Type take sword.
> take sword
... Type wield sword, then explore...
> wield sword
> explore
Ahead, you hear snoring.
> sneak
A prefect lies asleep ... A stab at the prefect would be certain.
> stab
... You kill the prefect. ... type lure, ...
> explore
Ahead, you hear a ticking.
> lure
... You throw a glass marble. ... A stab at the clockwork porter would be certain. ...
> stab
You kill the clockwork porter. ... Type explore. ...
> explore
... Type pickup all...
> pickup all
> explore
... type brace. ...
> fight
... The quintain readies its sandbag. ...
> brace
... The quintain is reeling. ...
> fight
You kill the quintain. Dodge is the other answer. ...
> explore
... Type examine puppet. ...
> examine puppet
... Meet them in a corridor. ...
> retreat
... One straw puppet can reach you.
> fight
... Type fight again...
> fight
> fight
... Type rest, ...
> rest
You rest to full health...
> explore
... Type drink potion...
> drink potion
... Type take wand.
> take wand
... Type explore.
> explore
... Type aim wand ...
> aim wand
Northeast strikes 2 tin targets. ...
> zap wand northeast
... Well struck. ...
> explore
... Type down ...
> down
... Door A, snoring and a potion of cocoa. Door B, cracking knuckles and glass marbles. ...
> go a
Ahead, you hear snoring.
> sneak
... To sneak past, 10 in 10.
> sneak past
... The Hush walls up what you did not choose. ... The room contains a school gate.
> open gate
... You have won...
]]
