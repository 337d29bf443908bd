-- Help on subjects. The help on each command and setting is among the phrases.

help {
  name = "space", aliases = { "rooms", "room", "directions", "distance", "corridors" },
  text = [[One step is ten feet, or three meters, and is within reach. Rooms have numbers, and
    their doors have letters, clockwise from the northwest corner. A quiet room is told as a list of
    what it holds. With a monster in view, you hear each direction in turn, nearest danger first.]],
}

help {
  name = "tactics", aliases = { "combat", "fights", "strategy" },
  text = [[
At a door, sneak in and hear your odds. Then stab, lure, fight or sneak past. In the open, eight
enemies can reach you. In a corridor, one can. Retreat takes you there, and fight lets them come.
Examine tells a monster's trick. When a big attack is announced, dodge, brace or interrupt. Do not
linger, for the Hush is behind you.]],
}

help {
  name = "forks", aliases = { "fork", "ways", "way", "landing", "branch", "branches", "deadly" },
  text = [[A floor opens with three ways, and you hear a threat and a prize down each. Type go and
    a letter, or explore for the nearest. They meet again at the stairs, where you may go back for
    a second, if you have the time. The Hush takes the last. You hear only one kind down each way,
    and a keener ear hears more. Deadly ones belong far deeper, or could kill you twice over in a
    round. A branch is a dead end off the landing, with a prize of its own.]],
}

help {
  name = "typing", aliases = { "chains", "keys", "shortcuts", "abbreviations" },
  text = [[
The start of any word will do, in any case. Say second orc, all gems but ruby, or it. Join
commands with then, full stops or semicolons. A number repeats a move, as in 3f. An empty line
says where you are. A command that takes time drops an open question, and nothing deadly happens
without the whole word yes.]],
}
help {
  name = "stealth", listed = false,
  aliases = { "sleepers", "asleep", "hiding", "stabbing" },
  text = [[
Walking wakes sleepers, and sneak seldom does. Stab always lands on one that has not noticed you,
for fourfold damage, and a sleeper dies quietly. Distance, the dark and each point of stealth help.
Heavy armor and watchers spoil the odds. Out of sight, hide throws off a chase. Whoever finds a body
raises the alarm, which wakes the whole floor and turns its patrols toward you.]],
}
help {
  name = "lures", listed = false,
  aliases = { "luring", "distraction", "quarrels" },
  text = [[
Lure hides you and spends a pebble. Whoever is awake comes to look, and can be stabbed. Name a
place, as in lure chasm, to send them there. They do not watch their feet, and two of different
kinds that meet there fall to fighting.]],
}
help {
  name = "sound", listed = false,
  aliases = { "hearing", "ears" },
  text = [[
Fights, doors and splashing wake monsters and draw them. Sound follows the passages, and a closed
door muffles it. Listen takes no time, and explore stops when it hears danger. A monster that you
have met is named by its sound. Some make none, so peek.]],
}
help {
  name = "regions", listed = false,
  aliases = { "region", "acoustics", "undercroft", "cisterns", "foundry", "convent" },
  text = [[
Sound changes every three floors. In the Undercroft, a shut door stops noise. In the Cisterns, sound
carries far. In the Foundry, hammers drown it. In the Convent, noise brings the Hush nearer, and
voices lie. Noise tells the rule where you are.]],
}
help {
  name = "warnings", listed = false,
  aliases = { "warning", "windup", "big attacks", "announced", "announced attacks" },
  text = [[
A big attack is announced a turn early. Dodge steps clear, and it may strike another monster. Brace
takes under a third of it, and its maker reels. Interrupt stops it if you hit. Heed the words, for
some attacks follow you, and some strike only if you move.]],
}
help {
  name = "schools", listed = false,
  aliases = {
    "school", "ability", "builds", "fury", "guard", "shadow", "archery", "resonance", "mischief",
  },
  text = [[
Each level offers one of three abilities. Type learn to choose. Fury strikes crowds, guard
answers blows, shadow stabs, archery shoots, resonance harms by sound, and mischief turns enemies
on each other. Each ability strengthens the rest of its school. To use one, type its name.]],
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
  aliases = { "heal", "wounds", "resting" },
  text = [[
Wounds do not mend as you walk. Rest mends them, but each turn of it brings the Hush two
turns nearer. Monsters on a floor that you have left mend too.]],
}
help {
  name = "identifying", listed = false,
  aliases = {
    "identify", "identification", "unknown", "unidentified", "potions", "scrolls", "rings",
  },
  text = [[
Potions, scrolls, wands and rings go by their looks until you use one, and the looks change with
each game. Some do lasting harm. Study is safe, but takes time. Call gives one a nickname, and
discoveries tells what you have learned.]],
}
help {
  name = "runes", listed = false,
  aliases = { "rune", "enchanting" },
  text = [[
Gear with a rune has a gift and a price, and examine tells both. With an enchanting stone, type
enchant to improve the weapon or armor that you choose, or to add charges to a wand.]],
}
help {
  name = "gambles", listed = false,
  aliases = { "gamble", "temptations" },
  text = [[
Each floor has one gamble by its stairs, such as an altar or a pedlar. Use the thing, or talk to the
person, to hear what it asks and what it gives. You can always refuse.]],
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
  aliases = { "dark", "smoke", "sight" },
  text = [[
You see 120 feet in the light, and 20 feet in the dark. Smoke blocks sight both ways, so it is good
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
  name = "hush", listed = false,
  aliases = { "hunter", "hunters", "hunt", "clock", "bell", "hunger", "food" },
  text = [[
The Hush follows you all the way down, and status tells how far behind it is. Each new floor adds to
your lead, and what you spare is kept. Sneaking, rest, study and branches all spend it. If it
catches up, it sends hunters, until you take the stairs. There is no hunger.]],
}
help {
  name = "guardians", listed = false,
  aliases = { "guardian", "boss", "bosses" },
  text = [[
A guardian holds the stairs of every third floor, and is heard all over it. There are several ways
to be rid of one, and each leaves you its power.]],
}
help {
  name = "callings", listed = false,
  aliases = { "calling", "class", "classes" },
  text = [[
Your calling gives your health, your first gear and your schools of abilities. Choose one with new
game and its name, as in new game tuner. Help and its name tells of each.]],
}
help {
  name = "death", listed = false,
  aliases = { "dying", "die", "gentle", "permadeath", "difficulty" },
  text = [[
Death ends a game, but lore keeps what you learned of monsters. If you set mode gentle, death only
sends you back to the start of your deepest floor, with what you had then.]],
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
  aliases = { "login", "account" },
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
