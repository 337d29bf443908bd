"""Floors that several tests share. They use nothing of the base pack that may be rebalanced."""

# A quiet room with a ruby, and behind its one door an orc that never acts.
HALL = """\
monster { name = "orc", health = 400, behavior = "still" }
item { name = "ruby", plural = "rubies", class = "gem" }
floor {
  name = "hall",
  map = [[
###########
#@..#.....#
#...+...o.#
#r..#....>#
###########]],
  legend = { o = "orc", r = "ruby" },
  hero = { health = 500 },
}
"""
FIRST_ROOM = "You are in room 1. It is 30 by 30 feet. There is one door here, A."

# The hero starts within reach of a wolf.
DEN = """\
monster { name = "wolf", health = 5000, damage = 10, accuracy = 100, behavior = "alert" }
floor { name = "den", map = "@w\\n..", legend = { w = "wolf" }, hero = { health = 100 } }
"""
