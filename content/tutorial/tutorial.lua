-- The lesson that the `tutorial` command plays. It defines its own monsters and items, with no
-- depth, so that they stay out of the real dungeon and its balance never changes the lesson.

game {
  name = "tutorial", floors = "bell school", callings = "pupil",
  intro = "This is the tutorial. Type tutorial again to leave it at any time.",
  goal = "Type explore until you find the stairs, then down.",
}

calling { name = "pupil", health = 40, hearing = 10, description = "You are here to learn." }

-- Tells a lesson once in the game.
local function teach(game, lesson, text)
  if game.memory[lesson] then return end
  game.memory[lesson] = true
  game:say(text)
end

-- A room's lesson is a hook, since brief leaves descriptions out.
local function on_first_entering(text)
  return function(self, game, first)
    if first then game:say(text) end
  end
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
    teach(game, "sword", "Type inventory to hear what you carry, and wield sword to use it. "
      .. "Then type explore, which walks to the nearest new place.")
  end,
}

item { name = "glass marble", class = "gem", description = "A pupil lost it." }

item {
  name = "potion of cocoa", plural = "potions of cocoa", class = "potion",
  description = "It mends wounds at once.",
  use = { effects = { { "heal", amount = 40 } } },
  on_use = function(self, game)
    game:say("Cocoa heals at once. Most potions below are unknown until you try them. "
      .. "Type explore.")
  end,
}

item {
  name = "practice wand", class = "wand",
  description = "Its spark strikes everyone in line, and bounces off walls. It never runs out.",
  use = { shape = "ray", name = "spark", range = 6, effects = { { "damage", amount = 6 } } },
  on_take = function(self, game)
    teach(game, "wand", "Its spark bounces off walls. Type explore to find something to zap.")
  end,
}

-- Listen finds these from the hall. They become puppets only when the hero walks in, so that the
-- fight always starts the same way.
terrain {
  name = "twitching sack", symbol = ",", sound = "a dry rustling",
  description = "Something in it wants to get up.",
}

monster {
  name = "straw puppet", health = 6, damage = 1, accuracy = 20, verb = "slap",
  behavior = { "alert", "relentless" }, sound = "a dry rustling", experience = 0,
  description = "It is a sack of straw with mittens.",
  trick = "Puppets are weak alone. Meet them in a corridor.",
  on_death = function(self, game)
    if remaining(game, self.name) > 0 then
      teach(game, "first puppet", "One down. Type fight again, or just f.")
    else
      game:say("That was the last. Type rest to mend, then explore.")
    end
  end,
}

monster {
  name = "tin target", health = 6, behavior = "still", experience = 0,
  description = "It is dented all over.",
  on_death = function(self, game)
    if remaining(game, self.name) > 0 then return end
    teach(game, "targets", "Well struck. Type explore.")
  end,
}

floor {
  name = "bell school",
  rooms = {
    {
      name = "porch", size = { 3, 3 }, doors = { east = "cloakroom" },
      description = "Type look to hear the room again, and doors to hear the ways out. "
        .. "Doors have letters. To leave, type go a.",
    },
    {
      name = "cloakroom", size = { 3, 3 }, doors = { east = "gallery" },
      contents = "wooden sword",
      on_enter = on_first_entering("In a quiet room you need not walk to things. Type take sword."),
    },
    {
      name = "gallery", size = { 5, 3 }, doors = { east = "hall" },
      on_enter = on_first_entering("Type pickup all, and explore will gather things for you, "
        .. "in your real game too. Pickup none stops that. Then explore."),
    },
    {
      name = "hall", size = { 3, 3 }, doors = { east = "yard" },
      contents = { { "glass marble", count = 3 } },
      on_enter = on_first_entering("Type listen to hear what is behind each door. Then explore."),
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
        game:say("Time waits while you ask. Type examine puppet, then threats. "
          .. "Then type retreat, so that only one can reach you, and then fight.")
      end,
    },
    {
      name = "kitchen", size = { 3, 3 }, doors = { east = "closet" },
      on_enter = function(self, game, first)
        if not first then return end
        game:give("potion of cocoa")
        game:say("The cook made it for you. Type drink potion.")
      end,
    },
    {
      name = "closet", size = { 3, 3 }, doors = { east = "range" },
      contents = "practice wand",
      on_enter = on_first_entering("Type take wand."),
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
        game:say("One spark can strike both. Type aim wand to hear the best way, "
          .. "then zap wand northeast.")
      end,
    },
    {
      name = "landing", size = { 3, 3 }, contents = "stairs down",
      on_enter = on_first_entering("Type floor to sum up where you have been. "
        .. "Help tells the rest. Type down to take the stairs, and end the lesson."),
    },
  },
  -- Nobody dies at school.
  on_turn = function(self, game)
    local hero = game:hero()
    if hero.health > 20 then return end
    game:say("The matron patches you up. Nobody will below.")
    game:heal(hero, hero.max_health)
  end,
}

--[[ transcript
> look
You are in room 1, the porch. ...
> doors
Door A, east, closed, unexplored.
> go a
You enter room 2, the cloakroom. ... Type take sword.
> take sword
... Type inventory ...
> inventory
... wooden sword...
> wield sword
> explore
You enter room 3, the gallery. ... Type pickup all...
> pickup all
> explore
... Type listen ...
> listen
Behind door A, a dry rustling.
> explore
... Type examine puppet, then threats. ...
> examine puppet
... Meet them in a corridor. ...
> threats
3 straw puppets can reach you ...
> retreat
... One straw puppet can reach you.
> fight
... Type fight again...
> fight
> fight
... Type rest to mend...
> rest
You rest to full health...
> explore
... Type drink potion...
> drink potion
... Type explore...
> explore
... Type take wand...
> take wand
... Type explore ...
> explore
... Type aim wand ...
> aim wand northeast
... 2 tin targets...
> zap wand northeast
... Well struck. ...
> explore
... Type down ...
> down
... You have won...
]]
