-- The monster once, and no length of the walk, and no doors.
monster { name = "ogre", behavior = "still" }
floor { name = "two rooms", legend = { o = "ogre" }, map = [[
####################
#@..#########......#
#...'.......+...o..#
#...#########......#
####################]] }

--[[ transcript
> explore
An ogre appears 50 feet due east.
]]
