monster {
  name = "ogre", health = 90, damage = 0, behavior = { "alert", "stationary" },
  powers = {
    {
      name = "boulder", shape = "blast", radius = 0, range = 9, windup = true,
      effects = { { "damage", amount = 3 } },
    },
  },
}
terrain { name = "lava", article = "", danger = "deadly" }
floor { name = "hall", hero = { health = 500 }, legend = { o = "ogre", l = "lava" }, map = [[
.l.....
.@...o.
.......]] }

--[[ transcript
> wait
> wait
The ogre readies its boulder. To get clear, step any way but north.
]]
