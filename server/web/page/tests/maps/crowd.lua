-- One of each kind of thing that the map draws, in a room too long for the view to hold.
monster { name = "orc", health = 500, behavior = "still" }
monster { name = "ogre", health = 500, behavior = "still" }
monster { name = "oracle", health = 500, behavior = "peaceful" }

floor {
  name = "crowd",
  map = [[
####+###################
#.<.......g............#
#..,,.....>............#
#.........@...o........+
#...*....p.............#
#...=..................#
########################]],
  legend = {
    o = { "orc", asleep = false }, g = { "ogre", asleep = true }, p = "oracle",
    ["*"] = "ruby", [","] = "straw", ["="] = "lava",
  },
  hero = { health = 20 },
}
