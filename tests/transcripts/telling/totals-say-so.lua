monster { name = "ogre", health = 900, damage = 9, accuracy = 100, behavior = "alert" }
floor { name = "ring", hero = { health = 50 }, legend = { o = "ogre" }, map = [[
@o.
...]] }

--[[ transcript
> fight
You hit the ogre 2 times for 5.
It hits you 3 times for 27. Health 23 of 50. That is half or less.
You break off, for your health.
> wait
> wait
The ogre could kill you. Health 5 of 50. ...
]]
