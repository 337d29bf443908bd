-- The fee book sets the dead on the sexton.
floor {
  name = "yard", hero = { health = 900 },
  map = [[
    .......
    @b....s
    .......]],
  legend = { s = "sexton", b = "fee book" },
}

--[[ transcript
> step east
> recite book
...who has been sharing...on the sexton...
]]
