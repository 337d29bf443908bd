-- Help on subjects. The help on each command and setting is among the phrases.

help {
  name = "space", aliases = { "rooms", "room", "directions", "distance", "corridors" },
  text = [[A step is 10 feet, and 10 feet is within reach. Rooms have numbers, and their doors
    have letters, clockwise from the northwest corner. A quiet room is told as a list of what it
    holds. With a monster in view, you hear each direction in turn, nearest danger first.]],
}

help {
  name = "tactics", aliases = { "combat", "fights", "strategy" },
  text = [[In the open, eight enemies can reach you. In a corridor, one can. Retreat takes you
    there, and fight lets them come. Examine tells a monster's trick. Sleepers take double damage.
    When a big attack is announced, step where you are told. Do not linger, for each floor has its
    hunter.]],
}

help {
  name = "typing", aliases = { "chains", "keys", "shortcuts", "abbreviations" },
  text = [[
The start of any word will do, in any case. Say second orc, all gems but ruby, or it. Join
commands with then, full stops or semicolons. A number repeats a move, as in 3f. An empty line
says where you are. Any command drops an open question, and nothing deadly happens without the
whole word yes.]],
}
help {
  name = "stealth", listed = false,
  aliases = { "sneak", "sneaking", "sleepers", "asleep", "hiding" },
  text = [[
A sleeper is less likely to wake the farther off you are, and your steps are heard within 20 feet.
Each point of stealth makes monsters slower to notice you, and so does the dark. Heavy armor costs
stealth. A blow on the unaware always lands, for double damage.]],
}
help {
  name = "noise", listed = false,
  aliases = { "sound", "sounds", "hearing", "ears" },
  text = [[
Fights, doors and splashing wake monsters and draw them. Sound follows the passages, and a closed
door muffles it. Listen tells what is beyond each door, and takes no time.]],
}
help {
  name = "warnings", listed = false,
  aliases = { "warning", "windup", "big attacks", "announced" },
  text = [[
A big attack is announced a turn before it lands, with the steps that get you clear. Take one, or
type dodge. Stunning the monster, or making it mute, stops the attack.]],
}
help {
  name = "armor", listed = false,
  aliases = { "armour", "damage", "accuracy", "evasion", "odds" },
  text = [[
A blow hits three times in four. Accuracy raises that, and evasion lowers it. Armor takes up to
its number off each blow or shot. Examine a monster for your odds, and examine me for your
numbers.]],
}
help {
  name = "healing", listed = false,
  aliases = { "heal", "wounds" },
  text = [[
After five turns unhurt, you regain a hundredth of your health each turn. Rest waits for that.
Monsters on a floor that you have left mend as fast.]],
}
help {
  name = "identifying", listed = false,
  aliases = {
    "identify", "identification", "unknown", "unidentified", "potions", "scrolls", "rings",
  },
  text = [[
Potions, scrolls, wands and rings go by their looks until you use one, and the looks change with
each game. Call gives one a nickname, and discoveries tells what you have learned.]],
}
help {
  name = "wands", listed = false,
  aliases = { "wand", "rays", "ray", "charges" },
  text = [[
A wand holds a few charges. A ray flies in one of the eight directions, strikes all in line, and
bounces off walls. Aim tells the best direction, and you are asked before a ray would come back.]],
}
help {
  name = "traps", listed = false,
  aliases = { "trap", "secrets", "secret doors", "hazards", "lava" },
  text = [[
Travel keeps off known traps and harmful ground, unless they cannot harm you. Search finds all
that is hidden in sight. A draft in a wall means a secret door.]],
}
help {
  name = "stairs", listed = false,
  aliases = { "floors" },
  text = [[
Down and up walk to the stairs, and take them. Enemies within reach follow you, but for those that
keep to their room.]],
}
help {
  name = "darkness", listed = false,
  aliases = { "dark", "light", "smoke", "sight" },
  text = [[
You see 120 feet in the light, and 20 in the dark. Smoke blocks sight both ways, so it is good
cover from archers.]],
}
help {
  name = "flight", listed = false,
  aliases = { "flying", "levitation", "ceiling", "hanging" },
  text = [[
In flight you cross lava, chasms, water and traps, and reach what hangs from the ceiling. It never
wears off over lava, and you are asked before anything that would end it there.]],
}
help {
  name = "hunter", listed = false,
  aliases = { "hunters", "clock", "bell", "hunger", "food" },
  text = [[
There is no hunger. But linger on a floor, and a bell warns you. A hundred turns later a hunter
comes, who always finds you. Take the stairs.]],
}
help {
  name = "guardians", listed = false,
  aliases = { "guardian", "boss", "bosses" },
  text = [[
A guardian waits in the farthest room of every third floor. It keeps to its room, and you need not
kill it.]],
}
help {
  name = "callings", listed = false,
  aliases = { "calling", "class", "classes" },
  text = [[
Your calling gives your health and your first gear. Choose one with new game and its name, as in
new game tuner. Help and its name tells of each.]],
}
help {
  name = "death", listed = false,
  aliases = { "dying", "die", "gentle", "permadeath", "difficulty" },
  text = [[
Death ends a game. If you set mode gentle, it only sends you back to the start of your deepest
floor, with what you had then.]],
}
help {
  name = "braille", listed = false,
  aliases = { "large print", "display" },
  text = [[
Set layout list gives each entry a short line of its own, which suits a braille display and large
print. Brief gives fewer words, and set wrap breaks long lines.]],
}
help {
  name = "speech", listed = false,
  aliases = { "screen reader", "voice", "nvda", "jaws", "voiceover", "orca" },
  text = [[
Your own screen reader speaks the replies. Brief says less, silence drops one kind of fact, and
repeat and history say things again. Set letters phonetic if door letters blur.]],
}
help {
  name = "dictation", listed = false,
  aliases = { "dictate", "dictating" },
  text = [[
Capitals and closing full stops do no harm, and numbers may be words. Door bee and room too are
understood. Say then between two commands.]],
}
help {
  name = "passwords", listed = false,
  aliases = { "password", "login", "account" },
  text = [[
A server that is open to others asks for a password when you make a name, and each time that you
come back. If you forget it, ask whoever runs the server to set a new one.]],
}
help {
  name = "saving", listed = false,
  aliases = { "saves" },
  text = [[
Every turn is saved as it is played. Give the same name to go on where you left off.]],
}
