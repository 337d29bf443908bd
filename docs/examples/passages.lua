-- A corridor with side passages and a bend.

floor {
  name = "passages",
  map = [[
    #.# #.#
    #.# #.#
#####.###.#
#@........#
###.###.###
  #.# #.#
  ### ###]],
}
