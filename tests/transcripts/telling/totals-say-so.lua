monster { name = "ogre", health = 900, damage = 9, accuracy = 100, behavior = "alert" }
floor { name = "ring", hero = { health = 50 }, legend = { o = "ogre" }, map = [[
@o.
...]] }

--[[ transcript
> fight
You hit the ogre 3 times for 8.
It hits you 4 times for 36. Health 14 of 50. That is half or less.
You break off.
> wait
The ogre could kill you. Health 5 of 50. ...
]]
