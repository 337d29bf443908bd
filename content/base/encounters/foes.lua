-- Who waits down a way. Each kind of company has its own weak point.

local function company(name, depth, contents, description)
  encounter {
    name = name, depth = depth, rarity = 3, contents = contents, description = description,
  }
end

-- The watcher is hard to creep up on, and raises the alarm. A lure draws it out alone.
local function watched(depth, watcher, sleeper, count)
  company(watcher .. " over " .. sleeper, depth,
    { { watcher, duty = "watch" }, { sleeper, count = count, asleep = true } })
end

-- The patrol comes by the door in its own time, finds bodies, and answers alarms from afar.
local function patrolled(depth, walker, sleeper, count)
  company(walker .. " round " .. sleeper, depth,
    { { walker, duty = "patrol" }, { sleeper, count = count, asleep = true } })
end

-- Two kinds that come to one noise fall to fighting.
local function feud(depth, one, other, count)
  company(one .. " against " .. other, depth,
    { { one, asleep = false }, { other, count = count, asleep = false } },
    "A lure would set them fighting.")
end

-- No lure stirs them. They are for the quiet, or for one blow that takes them all.
local function den(depth, one, other, count)
  company(one .. " beside " .. other, depth,
    { { one, asleep = true }, { other, count = count, asleep = true } })
end

-- All awake, and best met in the doorway.
local function band(depth, one, count, other)
  company("band of " .. one, depth, { { one, count = count, asleep = false }, other })
end

watched(1, "goblin", "skeleton", 2)
watched(1, "deathwatch beetle", "cellar rat", 3)
patrolled(1, "mole", "bat", 2)
patrolled(1, "skeleton", "goblin", 2)
feud(1, "mole", "cellar rat", 3)
den(1, "orc", "cellar rat", 1)
band(1, "cellar rat", 4)

watched(2, "deathwatch beetle", "orc", 1)
watched(3, "goblin", "orc", 1)
watched({ 2, 3 }, "black dog", "skeleton", 1)
patrolled({ 2, 3 }, "orc", "goblin", 1)
patrolled({ 2, 3 }, "grave robber", "black dog", 1)
feud({ 2, 3 }, "orc", "black dog", 1)
den({ 2, 3 }, "orc", "skeleton", 1)
band({ 2, 3 }, "spider", 2)
band(3, "skeleton", 3)
patrolled(3, "coffin bearer", "skeleton", 1)

watched({ 4, 6 }, "smuggler", "orc", 1)
watched({ 4, 6 }, "nixie", "giant toad", 1)
watched({ 5, 6 }, "bog hag", "troll", 1)
patrolled({ 4, 6 }, "crab", "leech", 2)
patrolled({ 4, 6 }, "coffin bearer", "smuggler", 1)
patrolled({ 5, 6 }, "kelpy", "nixie", 1)
feud({ 4, 6 }, "giant toad", "crab", 1)
feud({ 4, 6 }, "slime", "rust snail", 1)
den({ 4, 6 }, "troll", "giant toad", 1)
band({ 4, 6 }, "wisp", 2)
band({ 4, 6 }, "leech", 3)

watched({ 7, 9 }, "overseer", "stoker", 1)
watched({ 7, 9 }, "knocker", "salamander", 1)
watched({ 8, 9 }, "brass sentry", "slag hound", 1)
patrolled({ 7, 9 }, "clay golem", "powder monkey", 1)
patrolled({ 7, 9 }, "imp", "knocker", 1)
patrolled({ 8, 9 }, "boiler", "stoker", 1)
feud({ 7, 9 }, "salamander", "slag hound", 1)
feud({ 7, 9 }, "stoker", "imp", 1)
den({ 7, 9 }, "clay golem", "salamander", 1)
band({ 7, 9 }, "slag hound", 3)
band({ 7, 9 }, "powder monkey", 2, "anvil")

watched({ 10, 12 }, "banshee", "monk", 1)
watched({ 10, 12 }, "mourner", "basilisk", 1)
watched({ 11, 12 }, "white owl", "vampire", 1)
patrolled({ 10, 12 }, "listener", "snuffer", 1)
patrolled({ 10, 12 }, "shade", "mourner", 1)
patrolled({ 11, 12 }, "pale worm", "cocoon", 1)
feud({ 10, 12 }, "snuffer", "white owl", 1)
feud({ 10, 12 }, "banshee", "listener", 1)
den({ 10, 12 }, "basilisk", "echo", 1)
den({ 11, 12 }, "vampire", "gray moth", 1)
band({ 10, 12 }, "mourner", 2)

-- These draw on every monster that has a depth, so that no two runs meet quite the same.
company("strangers under watch", { 1, 12 },
  { { "any monster", duty = "watch" }, { "any monster", asleep = true } })
company("strangers on patrol", { 1, 12 }, { { "any monster", duty = "patrol" }, "any monster" })

-- Up from the region below, and best left to a hero with a plan. They are worth a level. A fork
-- repeats no part and each depth has two of these, so one way of the three is always milder.
local function dire(depth, awake, sleeper, count)
  encounter {
    name = "dire " .. awake .. " and " .. sleeper, depth = depth, rarity = 2,
    contents = {
      { awake, duty = "watch" }, { sleeper, count = count, asleep = true }, "enchanting stone",
    },
  }
end

dire(1, "orc", "coffin bearer", 1)
dire(1, "black dog", "ghoul", 1)
dire(2, "smuggler", "orc", 2)
dire({ 2, 3 }, "orc", "troll", 1)
dire(3, "kelpy", "giant toad", 1)
dire({ 4, 5 }, "slag hound", "slag hound", 3)
dire(4, "knocker", "clay golem", 1)
dire({ 5, 6 }, "overseer", "stoker", 2)
dire(6, "imp", "salamander", 2)
dire({ 7, 8 }, "mourner", "snuffer", 2)
dire(7, "shade", "pale worm", 1)
dire({ 8, 9 }, "banshee", "basilisk", 2)
dire(9, "snuffer", "gray moth", 2)
dire({ 10, 12 }, "banshee", "pale worm", 3)
dire({ 10, 12 }, "shade", "gray moth", 3)
