-- A monster that never moves is in view to the east, for the panel to draw.
monster { name = "orc", health = 500, behavior = "still" }

floor {
  name = "hall",
  map = [[
#####+####
#........#
#.....>..#
#.@...o..+
#...*....#
#........#
##########]],
  legend = { o = "orc", ["*"] = "ruby" },
  hero = { health = 20 },
}
