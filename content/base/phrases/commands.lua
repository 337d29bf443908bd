-- What help says of each built-in command.

phrases {
  ["group.looking"] = "looking",
  ["group.finding"] = "finding",
  ["group.moving"] = "moving",
  ["group.fighting"] = "fighting",
  ["group.people"] = "people",
  ["group.things"] = "things",
  ["group.using"] = "using",
  ["group.yourself"] = "yourself",
  ["group.game"] = "game",
  ["group.wizard"] = "wizard",
  ["group.extras"] = "extras",

  ["usage.look"] = "look",
  ["about.look"] =
    "Tells where you are and what is here. Try also look east, look below and look gems.",
  ["usage.examine"] = "examine thing",
  ["about.examine"] =
    "Tells about a monster, its trick and your odds, or about a thing, a door or the ground.",
  ["usage.where"] = "where monster",
  ["about.where"] =
    "Tells how far away the nearest monster or thing of a kind is, or where it was last seen."
    .. " Where am I tells your place, and in a big room how far the walls are.",
  ["usage.range"] = "range distance",
  ["about.range"] = "Tells which monsters are exactly that far away.",
  ["usage.doors"] = "doors",
  ["about.doors"] = "Tells each door of this room, its wall, its state and where it leads.",
  ["usage.ahead"] = "ahead",
  ["about.ahead"] = "Tells how the corridor runs, the way that you face.",
  ["usage.face"] = "face direction",
  ["about.face"] = "Turns you, for ahead and for relative bearings. It takes no time.",
  ["usage.listen"] = "listen",
  ["about.listen"] =
    "Tells what can be heard behind each door and down each passage, or one that you name.",
  ["usage.map"] = "map",
  ["about.map"] =
    "Draws what you know of your surroundings in characters, for players with some sight.",
  ["usage.floor"] = "floor",
  ["about.floor"] =
    "Sums up this floor, or the one that you number: its rooms, how they connect, unexplored "
    .. "doors and stairs.",
  ["usage.find"] = "find thing",
  ["about.find"] =
    "Searches all that you have seen, on every floor, as in find potion or find stairs.",
  ["usage.route"] = "route place",
  ["about.route"] = "Tells the way to a place by doors and rooms, without walking it.",
  ["usage.name"] = "name room name",
  ["about.name"] = "Names this room, so that go finds it. The name nothing takes it away.",
  ["usage.note"] = "note text",
  ["about.note"] = "Leaves a note where you stand. Alone, it reads your notes.",
  ["usage.go"] = "go direction, door or place",
  ["about.go"] =
    "Travels until something matters. Try go north, go b, go 6b, go room 3, go room 3 on "
    .. "floor 2, go stairs, go ruby, or the name of a room.",
  ["usage.step"] = "step direction",
  ["about.step"] =
    "Moves one step. A direction alone, such as north, n or 8, is step in danger and go "
    .. "otherwise.",
  ["usage.explore"] = "explore",
  ["about.explore"] =
    "Goes to the nearest place that is new, and stops if it hears danger. When none is left, it "
    .. "tells where the stairs are, or what bars the way.",
  ["usage.enter"] = "enter",
  ["about.enter"] = "Goes into the room whose doorway is ahead, or through a portal.",
  ["usage.back"] = "back",
  ["about.back"] = "Returns to the room that you were in before.",
  ["usage.down"] = "down",
  ["about.down"] = "Walks to the stairs down, and takes them.",
  ["usage.up"] = "up",
  ["about.up"] = "Walks to the stairs up, and takes them.",
  ["usage.open"] = "open door",
  ["about.open"] = "Opens a container, or a door by its letter or direction, or the nearest.",
  ["usage.close"] = "close door",
  ["about.close"] = "Closes a door, by its letter or direction, or the nearest.",
  ["usage.search"] = "search",
  ["about.search"] = "Takes one turn, and finds every hidden door and trap in sight.",
  ["usage.wait"] = "wait",
  ["about.wait"] = "Lets one turn pass, or as many as you say.",
  ["usage.rest"] = "rest",
  ["about.rest"] = "Waits until you are healed or disturbed. It brings the hunt nearer fast.",
  ["usage.attack"] = "attack monster",
  ["about.attack"] = "Walks to the nearest monster of that name, and strikes once.",
  ["usage.fight"] = "fight",
  ["about.fight"] =
    "Fights the nearest enemy until it is dead, something changes, or the next round could "
    .. "take you below your caution setting. In a corridor you hold your ground. Fight all "
    .. "clears a crowd.",
  ["usage.threats"] = "threats",
  ["about.threats"] =
    "Tells who can reach or shoot you, how soon, and how many blows you can stand, worst "
    .. "first.",
  ["usage.retreat"] = "retreat",
  ["about.retreat"] =
    "Goes to the nearest spot where only one enemy can reach you, out of the line of fire if "
    .. "it can be.",
  ["usage.flee"] = "flee",
  ["about.flee"] =
    "Runs for the safest way out, and dodges as it goes. It does not stop for wounds.",
  ["usage.ignore"] = "ignore monster",
  ["about.ignore"] =
    "Lets you explore and rest with those monsters in view, until one attacks you.",
  ["usage.talk"] = "talk monster",
  ["about.talk"] = "Speaks to someone in view.",
  ["usage.ask"] = "ask someone about topic",
  ["about.ask"] = "Asks what someone knows. Alone, it lists the topics.",
  ["usage.give"] = "give thing to someone",
  ["about.give"] = "Offers a thing. You keep what is not wanted.",
  ["usage.journal"] = "journal",
  ["about.journal"] = "Tells your quests, the latest first. Journal all tells the finished too.",
  ["usage.buy"] = "buy thing",
  ["about.buy"] = "Buys a thing, or a number of them. Alone, it tells the prices.",
  ["usage.sell"] = "sell thing",
  ["about.sell"] = "Sells a thing. Alone, it tells what you would get for each.",
  ["usage.stay"] = "stay",
  ["about.stay"] = "Has your companions wait here, or the one that you name. It takes no time.",
  ["usage.come"] = "come",
  ["about.come"] = "Has your companions follow you again. It takes no time.",
  ["usage.tell"] = "tell companion to attack monster",
  ["about.tell"] = "Orders a companion to attack, stay or come. It takes no time.",
  ["usage.take"] = "take thing",
  ["about.take"] =
    "Takes a thing, a list, a class such as gems, all, or all but something. In a quiet room "
    .. "each costs one turn, wherever it lies.",
  ["usage.drop"] = "drop thing",
  ["about.drop"] = "Puts down one thing, a number of them, or all that is not in use.",
  ["usage.inventory"] = "inventory",
  ["about.inventory"] =
    "Tells what is in use, and counts the rest by class. Name a class to open it, as in i "
    .. "potions.",
  ["usage.wield"] = "wield thing",
  ["about.wield"] = "Takes a weapon or a launcher in hand.",
  ["usage.wear"] = "wear thing",
  ["about.wear"] = "Puts on armor, a ring or the like.",
  ["usage.remove"] = "remove thing",
  ["about.remove"] = "Stops wearing or wielding a thing.",
  ["usage.compare"] = "compare thing",
  ["about.compare"] =
    "Tells whether a thing is better than the one that you use, and how. Or name two, as in "
    .. "compare axe with sword.",
  ["usage.call"] = "call thing nickname",
  ["about.call"] = "Gives a kind of thing a nickname. The nickname nothing takes it away.",
  ["usage.pickup"] = "pickup classes",
  ["about.pickup"] =
    "Chooses what explore picks up: all, none, or classes such as potions and scrolls. It leaves "
    .. "gear that is no better than yours.",
  ["usage.use"] = "use thing",
  ["about.use"] = "Uses anything in its own way. Add a direction or a monster if it needs one.",
  ["usage.drink"] = "drink potion",
  ["about.drink"] = "Drinks a potion. An unknown one is learned by this.",
  ["usage.read"] = "read scroll",
  ["about.read"] = "Reads a sign, a letter or a scroll. An unknown scroll is learned by this.",
  ["usage.zap"] = "zap wand at target",
  ["about.zap"] =
    "Uses a wand in a direction or at a monster, as in zap wand east. With no target, at the "
    .. "nearest enemy.",
  ["usage.throw"] = "throw thing at target",
  ["about.throw"] =
    "Throws a thing up to 100 feet, in a direction or at a monster. Monsters go to look "
    .. "where it lands. A potion breaks on what it hits.",
  ["usage.shoot"] = "shoot target",
  ["about.shoot"] =
    "Shoots the launcher that you wield, up to 100 feet. With no target, at the nearest "
    .. "enemy.",
  ["usage.aim"] = "aim direction, or aim wand",
  ["about.aim"] =
    "Tells what is in line. With a wand, it names the best directions, and aim wand east "
    .. "tells whom it would strike and where it would bounce.",
  ["usage.health"] = "health",
  ["about.health"] = "Tells your health.",
  ["usage.status"] = "status",
  ["about.status"] =
    "Tells your health and all that affects you, in one line. For your strengths, type "
    .. "examine me.",
  ["usage.recap"] = "recap",
  ["about.recap"] =
    "Tells any danger, your health, floor and goal, your last note and the unexplored doors.",
  ["usage.repeat"] = "repeat",
  ["about.repeat"] = "Says the last reply again.",
  ["usage.history"] = "history",
  ["about.history"] =
    "Tells the last five things that happened, in order, or as many as you say, up to 30.",
  ["usage.why"] = "why",
  ["about.why"] = "Explains why your last long command stopped.",
  ["usage.turn"] = "turn",
  ["about.turn"] = "Tells which turn it is.",
  ["usage.seed"] = "seed",
  ["about.seed"] = "Tells the number that this dungeon was made from.",
  ["usage.scores"] = "scores",
  ["about.scores"] = "Tells your best finished games.",
  ["usage.help"] = "help word",
  ["about.help"] =
    "Explains a command, a setting, a calling, a monster that you have met, or a subject. "
    .. "Type help commands or help subjects for them all.",
  ["usage.set"] = "set name value",
  ["about.set"] =
    "Changes a setting. With no value it tells the choices, and alone it tells every setting.",
  ["usage.again"] = "again",
  ["about.again"] = "Does your last command again. It never repeats a yes.",
  ["usage.alias"] = "alias word commands",
  ["about.alias"] =
    "Makes a word stand for a command, or for several with semicolons between. Alone, it "
    .. "lists yours.",
  ["usage.unalias"] = "unalias word",
  ["about.unalias"] = "Forgets an alias.",
  ["usage.tutorial"] = "tutorial",
  ["about.tutorial"] = "Starts a short guided floor, or leaves it. Your real game waits untouched.",
  ["usage.new"] = "new game",
  ["about.new"] =
    "Gives up this game and starts another. You may add a calling, and seed with a number. "
    .. "Name another game to play that, and keep this one.",
  ["usage.save"] = "save",
  ["about.save"] = "Is never needed, since every turn is saved.",
  ["usage.resume"] = "resume",
  ["about.resume"] =
    "Swaps this game for the other one that you have left waiting longest.",
  ["usage.switch"] = "switch",
  ["about.switch"] = "Asks for your name again, to play as someone else.",
  ["usage.quit"] = "quit",
  ["about.quit"] = "Leaves. Every turn is saved already.",
  ["usage.yes"] = "yes",
  ["about.yes"] =
    "Goes ahead with a dangerous act that you were asked about. It takes the whole word.",
  ["usage.no"] = "no",
  ["about.no"] = "Drops a question. So does any other command.",
  ["usage.reload"] = "reload",
  ["about.reload"] =
    "Reads the content again, and keeps your game. After a bad edit it keeps the old content.",
  ["usage.check"] = "check",
  ["about.check"] = "Reports the faults in the content on disk, and plays its transcripts.",
  ["usage.record"] = "record name",
  ["about.record"] =
    "Starts writing what you play as a transcript, in the data folder. Type record again to "
    .. "stop.",
  ["usage.spawn"] = "spawn name",
  ["about.spawn"] =
    "Makes a monster or an item beside you, or terrain ahead of you. A number may come first.",
  ["usage.reveal"] = "reveal",
  ["about.reveal"] = "Maps this floor and its things.",
  ["usage.jump"] = "jump floor",
  ["about.jump"] = "Goes straight to a floor.",
  ["usage.continue"] = "continue",
  ["about.continue"] = "Goes on with the last walk that was interrupted.",
  ["usage.mark"] = "mark name",
  ["about.mark"] =
    "Marks the spot where you stand, so that go and where find it. The name may be left out.",
  ["usage.brief"] = "brief",
  ["about.brief"] = "Tells everything in the fewest words.",
  ["usage.verbose"] = "verbose",
  ["about.verbose"] = "Tells more: normal after brief, and full after normal.",
  ["usage.silence"] = "silence kind",
  ["about.silence"] =
    "Stops telling misses, blows, sounds, steps, finds or descriptions. Danger is always "
    .. "told.",
  ["usage.unsilence"] = "unsilence kind",
  ["about.unsilence"] = "Tells a silenced kind again, or all of them.",
  ["usage.sounds"] = "sounds",
  ["about.sounds"] =
    "Plays the next sound, and tells what it means. You may name one, or a group, and a direction."
    .. " For what monsters hear, type help hearing.",
  ["usage.actions"] = "actions",
  ["about.actions"] =
    "Tells by number what it makes sense to do now. Or name an enemy, a person, a door or a thing.",
  ["usage.scan"] = "scan",
  ["about.scan"] = "Tells each monster in view, nearest first.",
  ["usage.items"] = "items",
  ["about.items"] = "Names the things that lie here.",
  ["usage.dodge"] = "dodge",
  ["about.dodge"] = "Takes the best step clear of an announced attack, or out of a harmful cloud.",
  ["usage.avoid"] = "avoid room",
  ["about.avoid"] =
    "Keeps explore, go and flee out of a room, as in avoid room 3. Alone, it tells those that"
    .. " you avoid.",
  ["usage.unavoid"] = "unavoid room",
  ["about.unavoid"] = "Lets travel into that room again, or into all of them.",
  ["usage.level"] = "level",
  ["about.level"] = "Tells your level, and how far off the next is.",
  ["usage.goal"] = "goal",
  ["about.goal"] = "Tells what you are here to do.",
  ["usage.ammo"] = "ammo",
  ["about.ammo"] = "Counts your missiles, and the charges of your wands.",
  ["usage.discoveries"] = "discoveries",
  ["about.discoveries"] = "Tells which potions, scrolls, wands and rings you have identified.",
  ["usage.restart"] = "restart",
  ["about.restart"] = "Tells how to give up this game. Once it is over, starts another.",
  ["usage.undo"] = "undo",
  ["about.undo"] = "Nothing can be undone. It tells of gentle mode, which forgives a death.",
}
