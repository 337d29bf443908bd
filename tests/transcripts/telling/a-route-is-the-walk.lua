floor { name = "horseshoe", hero = { health = 20, carries = "scroll of magic mapping" }, map = [[
##################
#@...............#
#................#
###############..#
###############..#
#>...............#
#................#
##################]] }

--[[ transcript
> read scroll
> route stairs
140 feet east, 30 feet south, 140 feet west. It is 310 feet.
]]
