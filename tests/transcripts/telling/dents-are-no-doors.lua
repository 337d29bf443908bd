floor { name = "cave", map = [[
#############
##.#.#.#.#.##
#...........#
##....@....##
#...........#
##.........##
#...........#
##.#.#.#.#>##
#############]] }

--[[ transcript
> explore
> explore
> look
You are in room 1. It is about 110 by 70 feet. There are no doors here.
There appear to be no monsters in the room.
Stairs lead down.
]]
