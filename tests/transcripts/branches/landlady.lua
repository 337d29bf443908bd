-- The landlady spares a drunk, until the drunk starts it.
item { name = "pin", use = { shape = "blast", radius = 0, effects = { "damage", amount = 1 } } }
floor {
  name = "yard", hero = { health = 900, carries = { "pin" } },
  map = [[
    ....
    b@l.
    ....]],
  legend = { l = "landlady", b = "beer tap" },
}

--[[ transcript
> step west
> drink tap
...tipsy...
> wait
! landlady misses
! wallops
> wait
! landlady misses
! wallops
> use pin at landlady
> wait
> wait
...The landlady...you...
]]
