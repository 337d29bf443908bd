-- A pack may leave any phrase unsaid.
phrases {
  ["room.in.sized"] = { normal = "You are in {room}. It is {width} by {height}.", brief = "" },
}
floor { name = "cell", map = "@.\n.." }

--[[ transcript
> set verbosity brief
> look
No monsters. No doors.
> turn
It is turn 1.
]]
