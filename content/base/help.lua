-- Help on subjects. The help on each command is in the command table.

help {
  name = "space",
  text = [[A step is 10 feet, and 10 feet is within reach. Rooms have numbers, and their doors
    have letters, clockwise from the northwest corner. A quiet room is told as a list of what it
    holds. With a monster in view, you hear each direction in turn, nearest danger first.]],
}

help {
  name = "tactics",
  text = [[In the open, eight enemies can reach you. In a corridor, one can. Retreat takes you
    there, and fight lets them come. Examine tells a monster's trick. Sleepers take double damage.
    When a big attack is announced, step where you are told. Do not linger, for each floor has its
    hunter.]],
}

help {
  name = "typing",
  text = [[The start of any word will do, in any case. Say second orc, all gems, or it. Join
    commands with semicolons. An empty line says where you are. Any command drops an open
    question, and nothing deadly happens without the whole word yes.]],
}
