monster { name = "orc", health = 8, damage = "1d3" }
item { name = "sword", slot = "weapon", damage = "1d8" }

floor {
  name = "ambush",
  map = [[
######..........o
@...............o
######..........o]],
  legend = { o = "orc" },
  hero = { health = 60, carries = "sword" },
}

--[[ transcript
> go east
... To the east, you see a doorway and 3 orcs. ...
> enter
... You enter room 1. ...
> threats
3 orcs can reach you in ... turns. ...
> retreat
... One orc can reach you. ...
> fight
... You kill the orc. ...
! 2 orcs hit
! 3 orcs hit
> fight
The orc hits you 3 times for 8. You kill it. ...
! 2 orcs hit
> fight
The orc hits you 3 times for 7. You kill it. ...
> look
You are in a corridor. ...
! orc
]]
