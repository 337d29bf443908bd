floor { name = "hall", map = [[
###########
#.........#
#.#.....#.#
#....@....#
#.........#
#.#..>..#.#
#.........#
###########]] }

--[[ transcript
> explore
> explore
> look
You are in room 1. It is about 90 by 60 feet. There are no doors here. ...
]]
