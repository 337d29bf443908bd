-- A dodge freezes the attacker.
floor {
  name = "yard", hero = { health = 900, carries = { "cold shoulder" } },
  map = [[
    ....
    .@c.
    ....]],
  legend = { c = "coffin bearer" },
}

--[[ transcript
> wait
> wait
> wait
...lid...
> dodge
...stunned...
]]
