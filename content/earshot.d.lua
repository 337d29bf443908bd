---@meta
-- Earshot's Lua interface, for editors that use the Lua language server. The game never loads this
-- file. docs/lua-reference.md explains it all. Distances are in steps of 10 feet.
-- scripts/annotate writes the lists of traits, behaviors, shapes and effects.

---A number, or a text such as "2d6+1".
---@alias earshot.Dice integer|string

---@alias earshot.Direction
---| "north"
---| "northeast"
---| "east"
---| "southeast"
---| "south"
---| "southwest"
---| "west"
---| "northwest"

---@alias earshot.Slot "weapon"|"launcher"|"armor"|"shield"|"head"|"feet"|"amulet"|"ring"

---@alias earshot.RoomShape "rectangle"|"round"|"pillared"|"cave"

---@alias earshot.Trait
---Avoids terrain and traps, and reaches the ceiling. Flight never ends over deadly terrain.
---| "flying"
---| "swimming" # Is untouched by liquid.
---| "blind" # Senses only within reach. A monster hunts by ear.
---| "telepathic" # Senses minds within 120 feet, through rock.
---| "mindless" # Escapes telepathy.
---| "invisible" # Is sensed only within reach.
---| "sees_invisible" # Sees the invisible.
---| "glowing" # Is seen in the dark.
---| "silent" # Is never heard moving, or by `listen`.
---| "keen" # Sees hidden doors and traps.
---| "confused" # Half its moves stray, never into known danger.
---| "helpless" # Cannot act, is always hit, and loses an announced attack.
---| "rooted" # Cannot move or take stairs.
---| "afraid" # A monster runs away.
---| "calm" # A monster does not attack.
---| "mute" # Cannot read. A monster cannot shout or use powers, even announced ones.
---| "reflecting" # Is unharmed by rays and beams.
---| "sweeping" # Strikes every enemy within reach.
---| "piercing" # Also strikes the enemy behind.
---| "reaching" # Strikes 20 feet in a straight line.
---| "slow" # Its blow takes two turns.
---| "backstab" # Stabs sixfold, not fourfold, and hits the unaware fourfold, not double.
---| "prowling" # Sneaks at full pace.
---| "steadfast" # Its brace stops all of any announced attack.
---| "unguarded" # Takes double harm from blows and shots.

---@alias earshot.Behavior
---| "still" # Never acts, and is always hit.
---| "peaceful" # Is no enemy until struck.
---| "wanders" # Roams the floor.
---| "sleeps" # Starts asleep, as half of other generated monsters do.
---| "alert" # Never sleeps, and at once notices a hero who is not sneaking or hidden.
---| "stationary" # Never moves.
---| "erratic" # A third of its moves are random.
---| "coward" # Runs when badly hurt.
---| "skirmish" # Keeps its distance, to use powers.
---| "hit_and_run" # Backs off after each blow.
---| "ambush" # Lies unseen until an enemy is within 20 feet.
---| "pack" # Does 1 more damage for each fellow beside its target.
---| "guard" # Keeps to its room.
---| "shouts" # Raises the alarm on noticing an enemy.
---| "relentless" # Always knows where the hero is.
---| "shy" # Will not follow into corridors.
---| "ceiling" # Attacks from overhead, and blocks no one.
---| "aquatic" # Keeps to liquid.
---| "handless" # Cannot open doors.
---| "smashes" # Breaks doors for good.
---Follows the hero once seen, takes orders, fights what is awake, mends at rest and grows at each
---level. Its kills count as the hero's experience.
---| "companion"
---Is heard all over its floor, never sleeps, and bars the way down. A surprise blow takes at most a
---third of its health.
---| "guardian"

---@alias earshot.Duty
---| "post" # Returns to its place when idle, as everyone in a fork's way does.
---| "watch" # Notices as if `alert`, and then raises the alarm.
---| "patrol" # Walks to and fro across its room.

---@alias earshot.Shape
---| "self" # The user.
---| "touch" # One neighbor.
---| "bolt" # The first creature toward a target. Armor counts, and unannounced it can miss.
---| "beam" # Everyone in one of eight directions.
---| "ray" # The same, bouncing off walls.
---| "cone" # A quarter circle.
---| "burst" # Everyone else in sight within `range`.
---| "blast" # Everyone within `radius` of a target.

---@alias earshot.EffectKind
---| "damage" # Does `amount` harm of an `element`, ignoring armor.
---| "heal" # Restores `amount` health.
---| "drain" # Moves `amount` health to the source.
---| "status" # Gives the status `name` for `amount` turns.
---| "cure" # Ends the status `name`, or all harmful ones.
---| "vigor" # Raises or lowers greatest health by `amount`.
---| "wither" # Raises or lowers greatest health by `amount`.
---| "strength" # Raises might by `amount`.
---| "experience" # Gives the hero `amount` experience.
---| "teleport" # Sends the target to far, safe ground.
---| "blink" # Moves the target up to `amount` steps from its enemies.
---| "push" # Moves the target `amount` steps, but never the hero into deadly terrain.
---| "pull" # Moves the target `amount` steps, but never the hero into deadly terrain.
---| "swap" # Source and target change places.
---Swallows the hero, for `amount` harm a turn, until the source loses a third of its health.
---| "swallow"
---| "steal" # The source takes an unused thing and runs. It drops it on death.
---| "summon" # Brings `amount` monsters, random or by `name`, worth no experience.
---| "split" # The target divides its health with a copy.
---| "transform" # Turns a monster into another, random or by `name`.
---| "vanish" # Removes a monster, for no experience.
---Sounds `text` for `amount` steps, up to 40. Each step to spare wakes a sleeper 12 times in 100.
---| "noise"
---| "cloud" # Spreads the cloud `name` for `amount` steps.
---| "terrain" # Turns plain ground to `name`.
---| "dig" # Opens `amount` steps of rock.
---| "light" # Lights or darkens the surroundings for good.
---| "darken" # Lights or darkens the surroundings for good.
---| "map" # Reveals the floor's layout.
---| "detect" # Reveals the floor's things.
---| "search" # Reveals the floor's hidden doors and traps.
---| "identify" # Names all that the hero carries.
---Adds `amount` to the damage or armor in the slot `name`. With `chosen = true`, an item's user
---picks, and a wand gains 3 charges a point.
---| "enchant"
---| "corrode" # Takes 1 from the slot `name`, down to 2 below new.
---| "recharge" # Adds `amount` charges to each wand.
---| "give" # Gives the hero `amount` of the item `name`.
---| "fall" # Drops the hero a floor, or removes a monster.
---| "delay" # Lengthens or shortens the lead on the Hush by `amount`.
---| "hurry" # Lengthens or shortens the lead on the Hush by `amount`.
---| "strike" # Deals a blow within reach, for `amount` percent damage, 100 by default.
---| "shoot" # Is like `strike`, with the launcher or for 1d4, and spends no ammunition.
---| "charge" # The source rushes up to the target.
---| "interrupt" # Stops an announced attack.
---| "lull" # Puts a monster to sleep.
---| "forget" # A monster stops hunting, and loses an action.
---| "feud" # Turns a monster on the nearest other enemy that it perceives.
---| "hide" # The hero hides, even while watched.
---| "refresh" # Readies abilities `amount` turns sooner, 1,000 by default.
---| "say" # Tells `text`, if the hero perceives the target.
---| "win" # Wins the game, with `text`.

---What the parser looks for: something carried, a thing in view, or a creature.
---@alias earshot.Target "carried"|"thing"|"creature"

---@class earshot.Definition
---@field was? string|string[] Its former ids, so that saved games follow.
---@field replace? boolean It is meant to replace another pack's definition whole.

---What anything with hooks may also have.
---@class earshot.Hooked
---Given the option picked, after `game:ask`.
---@field on_answer? fun(self: earshot.Self, game: earshot.Game, option: string)
---Given the timer's name, after `game:after`. It runs on whichever floor the hero is.
---@field on_timer? fun(self: earshot.Self, game: earshot.Game, name: string)

---@class earshot.Naming: earshot.Definition
---@field name string What the player hears and types.
---What saves, legends, other definitions and hooks call it. The default is its `name`.
---@field id? string
---Needed only if it is irregular. "Potion of healing" and "ruby" come out right by rule.
---@field plural? string
---@field tags? string Its gender and the like, in a language that has them.
---`"a"`, `"an"`, `"some"`, `"the"` for someone unique, or `""` for a proper name or a mass such as
---lava.
---@field article? "a"|"an"|"some"|"the"|""
---@field description? string Told by `examine`.

---@class earshot.Occurrence
---@field depth? integer|integer[] A floor, or the first and last: `{ 3, 6 }`.
---@field rarity? integer 1 by default. At 4 it is a quarter as likely. Up to 100.

---@class earshot.Qualities
---Takes from 0 to this much off each blow or shot. A hit always does at least 1.
---@field armor? integer
---A blow hits 75 times in 100, plus the striker's accuracy, less the target's evasion, kept between
---15 and 95.
---@field accuracy? integer
---A blow hits 75 times in 100, plus the striker's accuracy, less the target's evasion, kept between
---15 and 95.
---@field evasion? integer
---@field might? integer Added to the damage of blows.
---@field haste? integer Percent added to speed. It may be negative.
---@field stealth? integer Each point makes monsters slower to notice, and footsteps quieter.
---@field light? integer Added to how far the hero sees in the dark, which is 2 steps.
---@field hearing? integer Added to how far the hero hears, which is 20 steps.
---Health regained every 10 turns. Besides this, the hero mends 1 percent a turn after 5 turns
---unhurt, but only at rest on a floor with a `rest_cost`.
---@field regeneration? integer
---Elements that do no harm, and statuses and kinds of effect, such as `push`, that do not take. An
---element is any word.
---@field resists? string|string[]
---@field weak_to? string|string[] Elements that do double harm.
---A list of reflexes, which its bearer does unbidden.
---@field reflexes? earshot.Reflex|earshot.Reflex[]
---@field traits? earshot.Trait|earshot.Trait[]

---@class earshot.Effect
---@field [1] earshot.EffectKind
---@field amount? earshot.Dice How much, how far or how many turns.
---@field name? string The status, monster, item, cloud, terrain or slot that it is about.
---@field element? string Any word, for `resists` and `weak_to`.
---@field text? string What is heard or told.
---@field chance? integer In percent.
---@field self? boolean It falls on its source rather than its target.
---@field per_level? integer Added to `amount` for each level, when the source is the hero.
---@field chosen? boolean For `enchant`: the player picks the thing.

---@class earshot.Power
---@field shape? earshot.Shape The default is `self`.
---What flies or happens, as a singular noun that follows "the": "lightning", "roar".
---@field name? string
---@field range? integer How far it reaches. The default is 6.
---@field radius? integer The size of a `blast`. The default is 1.
---What it does to each creature, or for `cloud`, `terrain` and `light`, each cell.
---@field effects? earshot.Effect|earshot.Effect[]
---@field cooldown? integer For monsters and abilities: turns between uses. The default is 5.
---For monsters: `true` announces it a turn early, with where it is safe to step.
---@field windup? boolean
---With `windup`: `"fixed"`, the default, falls where it was pointed. `"tracking"` follows its foe.
---`"leading"` strikes only a foe who has moved, and otherwise leaves its maker reeling.
---@field aim? "fixed"|"tracking"|"leading"
---With `windup`: `"jab"`, the default, lets `interrupt` stop it. With `"harm"`, any wound does too.
---With `"nothing"`, neither does.
---@field stopped_by? "jab"|"harm"|"nothing"
---With `windup`: `true` makes a brace no help. Otherwise a brace takes 30 percent of the damage,
---and no other effect.
---@field crushing? boolean
---@field when? "always"|"hurt" For monsters: `"hurt"` keeps it until health is at half.
---@field allies? boolean For monsters: `true` aims a `burst` at its friends.

---@alias earshot.Occasion
---| "hit" # Its blow lands. The other is the target.
---| "hurt" # Someone wounds it. The other is the attacker.
---| "kill" # It kills. The other is the victim.
---| "stab" # Its stab lands. The other is the target.
---| "shot" # What it shoots or throws hits. The other is the target.
---| "cast" # Its power that does damage falls on someone, who is the other.
---| "evade" # A blow misses it. The other is the attacker.
---| "dodge" # The hero steps clear of an announced attack. The other is its maker.
---| "brace" # A blow or an announced attack meets its brace. The other is the attacker.
---| "interrupt" # Its jab stops an announced attack. The other is its maker.
---| "hide" # The hero hides, by the command.
---| "noise" # A monster hears a lure, or a noise that has a `text`.

---With no `shape`, it falls on the other party, or on its bearer if there is none.
---@class earshot.Reflex: earshot.Power
---@field on earshot.Occasion What sets it off.

---@class earshot.Placement
---@field count? earshot.Dice Dice.
---@field chance? integer In percent.
---From the middle of the room. With no distance, it is by the wall.
---@field direction? earshot.Direction
---@field distance? integer From the middle of the room. With no distance, it is by the wall.
---@field asleep? boolean For a monster: `true` or `false`.
---@field duty? earshot.Duty For a monster: what it was put there to do.
---@field hanging? boolean For an item: it hangs from the ceiling.
---@field to? string For stairs or a portal: the floor that it leads to.
---@field scripted? boolean For terrain: tells the checker that a script will clear it.
---A monster, an item, a feature, a terrain, "any monster", "any item", or "any" and a class.
---@field [1] string

---@alias earshot.Placements string|earshot.Placement|(string|earshot.Placement)[]

---@alias earshot.Hook fun(self: earshot.Self, game: earshot.Game, other?: any): boolean?

---Its fields take effect in this order.
---Names of flags, quests and things, and beside them these.
---@class earshot.Tests
---@field [integer] string
---@field wearing? string The hero wears or wields that item.
---@field holding? string The hero has it in plain sight, and not in a container.
---@field room? string The hero is in that room.
---@field state? string|table<string, string> Of the owner, or of each thing named.
---@field inside? string|table<string, string> What the owner, or each thing named, is in or on.

---Earned once. Of those that share a name, as in `{ ending = 10 }`, only the first counts.
---@alias earshot.Points integer|table<string, integer>

---@class earshot.Passage
---@field [1]? string Its text. For a choice, the player's words.
---@field name? string For `next`. In `dialogue`, one with a name is reached only so.
---It applies only if each of these is a flag that is set, a finished quest or a thing carried.
---@field needs? string|earshot.Tests
---@field unless? string|earshot.Tests It applies only if none of these holds.
---@field noun? string|string[] In a reaction to a verb, what it must be done to.
---@field second? string|string[] The same, for its second noun.
---@field except? string|string[] What its first noun must not be.
---@field witness? boolean Its owner reacts whenever it is in the room, though it is not named.
---@field turn? integer In a `schedule`, when it is played.
---@field during? string|string[] It applies only while these quests are open.
---@field takes? earshot.Placements It applies only if the hero has these, and takes them.
---@field say? string Its text, if it does not open with it. For a choice, the reply.
---@field sets? string|string[] Flags to set. They are kept in `game.memory`.
---@field clears? string|string[] Flags to clear.
---@field opens? string|string[] Terrain. All of it on this floor opens, or becomes ground.
---@field gives? earshot.Placements Items for the hero.
---@field done? string|string[] Quests to finish.
---@field quest? table<string, string> Quests to begin or reword: `{ gear = "Fetch the gear." }`.
---@field goal? string What `recap` and `goal` tell from now on.
---@field after? table<string, integer> Timers to set, with their turns: `{ dusk = 30 }`.
---@field becomes? string|table<string, string> A state for its owner, or for each thing named.
---@field route? string|string[] A new route for its owner.
---@field walks? string|table<string, string> A room for its owner, or for each monster named.
---@field angers? boolean Makes its owner the hero's enemy.
---@field points? earshot.Points
---@field win? string Ends the game in victory, with this text.
---@field lose? string Ends the game in defeat, with this text.
---@field joins? boolean Makes the speaker a companion. It should not be `stationary`.
---@field effects? earshot.Effect|earshot.Effect[] Fall on the hero.
---@field run? earshot.Hook
---@field removes? string|string[] Things that are then gone.
---@field spends? boolean `true` removes its owner: a fixture, a monster, or one of a carried item.
---A numbered question. Only the choices that apply are offered.
---@field choices? string|earshot.Passage|(string|earshot.Passage)[]
---@field next? string The `name` of a passage to go on with.

---@alias earshot.AnyPassage string|earshot.Hook|earshot.Passage

---A passage, or a list of them, of which the first that applies is played.
---@alias earshot.Reaction earshot.AnyPassage|earshot.AnyPassage[]

---@class earshot.Verb: earshot.Passage
---@field target? earshot.Target Asks the parser for a second noun: `offer ruby on altar`.

---A key with commas, such as `["pull, push"]`, is several words for one entry.
---Each has a reaction for each verb, or for `any`.
---@class earshot.Reacting
---@field before? table<string, earshot.Reaction> Plays, and the act goes on.
---@field instead? table<string, earshot.Reaction> Plays in place of the act.
---@field after? table<string, earshot.Reaction> Plays once the act has been done.
---@field timers? table<string, earshot.Reaction> A reaction for each timer that it sets, by name.

---@class earshot.State: earshot.Qualities
---@field name? string The default is the state and the thing's name: "lit lamp".
---@field plural? string
---@field tags? string Its gender and the like, in a language that has them.
---@field article? "a"|"an"|"some"|"the"|""
---@field description? string

---@class earshot.Holder
---@field container? boolean Things can be put in it. `holds`, `key` and `code` each imply it.
---@field surface? boolean Things can be put on it.
---@field holds? earshot.Placements What it starts with. A feature may hold features.
---@field closes? boolean `false` gives a container no lid.
---@field key? string The item that unlocks it.
---@field code? string|integer The number or word that unlocks it.
---@field states? table<string, earshot.State> `light` and `douse` go to and from `lit`.
---@field state? string How it starts: one of its states, or "open", "shut" or "locked".

---@class earshot.Reactive: earshot.Hooked, earshot.Reacting
---@field aliases? string|string[] Other names that it answers to.
---A reaction for each verb. `examine` lists them, and `use` means the only one.
---@field verbs? table<string, earshot.Reaction|earshot.Verb>

---@class earshot.Prop: earshot.Reactive, earshot.Holder

---@class earshot.Person: earshot.Reactive
---@field dialogue? earshot.Reaction A reaction to `talk`.
---A reaction for each topic of `ask`. Only those that apply now are listed.
---@field topics? table<string, earshot.Reaction>
---A reaction for each item or class that `give` may offer. One is handed over, unless the passage
---`takes` something itself.
---@field wants? table<string, earshot.Reaction>
---@field sells? table<string, integer> A price in coins for each item.
---@field stock? table<string, integer> How many of each ware. One that is not listed has no end.
---@field route? string|string[] Rooms of its floor, which it walks to in turn, over and over.
---@field linger? integer How many turns it stays in each. The default is 3.
---@field schedule? earshot.Passage|earshot.Passage[] Each is played once, at its `turn`.
---@field sees? earshot.Reaction A reaction to seeing the hero.
---@field theft? earshot.Reaction A reaction to seeing the hero take what it owns.
---@field owns? string|string[] Things, and containers of things. The default is all.
---What it pays for each item or class. For what it sells, the default is half.
---@field buys? table<string, integer>

---@class earshot.Monster: earshot.Naming, earshot.Occurrence, earshot.Qualities, earshot.Person
---@field health? integer The default is 8.
---@field damage? earshot.Dice Dice for its blow. The default is `"1d3"`. With 0 it has no blow.
---@field speed? integer In percent. The default is 100.
---@field verb? string For its blow, in the plain form: "bite". The default is "hit".
---@field pronoun? "it"|"he"|"she" The default is "it".
---@field sound? string What `listen` hears: "a muffled clanking".
---@field voice? string The sound that is played for it, such as "growl".
---@field mimics? string Another monster, which it is taken for when it is heard.
---@field trick? string A sentence for `examine`, on what it does and how to beat it.
---@field group? earshot.Dice Dice for how many come together.
---@field experience? integer The default is its health.
---@field behavior? earshot.Behavior|earshot.Behavior[] With none, it notices, chases and hits.
---@field faction? string Any word, for the side that it is on.
---Factions, and monsters by name. It fights them, and they fight back.
---@field hates? string|string[]
---A list of powers. It uses the first that is ready and would strike.
---@field powers? earshot.Power|earshot.Power[]
---@field hit_effects? earshot.Effect|earshot.Effect[] Fall on whoever it hits.
---Fall on whoever hits it with a blow, if it survives.
---@field hurt_effects? earshot.Effect|earshot.Effect[]
---Fall on its own cell, and all within reach, when it dies.
---@field death_effects? earshot.Effect|earshot.Effect[]
---@field carries? earshot.Placements Items that it has, and uses as the hero would.
---@field drops? earshot.Placements Items left when it dies, as placements.
---@field says? string|string[] Lines for `talk`, told in turn.
---Runs while it is awake, and makes each such turn slower. Return true to spend the monster's turn.
---@field on_turn? fun(self: earshot.CreatureSelf, game: earshot.Game): boolean?
---@field on_hit? fun(self: earshot.CreatureSelf, game: earshot.Game, target: earshot.Creature)
---@field on_hurt? fun(self: earshot.CreatureSelf, game: earshot.Game, attacker?: earshot.Creature)
---@field on_death? fun(self: earshot.CreatureSelf, game: earshot.Game, attacker?: earshot.Creature)
---@field on_talk? fun(self: earshot.CreatureSelf, game: earshot.Game, hero: earshot.Creature)
---Return true to keep the thing.
---@field on_give? fun(self: earshot.CreatureSelf, game: earshot.Game, thing: earshot.Thing): any

---Defines a monster.
---@param definition earshot.Monster
function monster(definition) end

---@class earshot.Item: earshot.Naming, earshot.Occurrence, earshot.Qualities, earshot.Prop
---@field points? earshot.Points For first having it.
---@field cue? string The sound of its blow.
---@field class? string How it is bundled: "gem". The default is "thing".
---`true` hides its name behind one of its class's `looks` until it is used.
---@field unidentified? boolean
---`weapon`, `launcher`, `armor`, `shield`, `head`, `feet`, `amulet` or `ring`. The hero has two
---rings. The default is its class's.
---@field slot? earshot.Slot
---@field damage? earshot.Dice Dice for a weapon's blow, or a launcher's shot.
---@field lure? boolean The `lure` command throws it, and it lands too softly to wake anyone.
---@field thrown? earshot.Dice Dice for its damage when thrown.
---@field ammo? string The item that a launcher shoots. Without it, the launcher needs none.
---@field count? earshot.Dice Dice for how many lie together.
---@field use? earshot.Power A power.
---@field charges? earshot.Dice Dice for how many uses it holds.
---@field cooldown? integer Turns before it can be used again.
---@field consumed? boolean `true` if using it uses it up. The default is its class's.
---Fall on whoever it hits, wielded, worn, shot or thrown.
---@field hit_effects? earshot.Effect|earshot.Effect[]
---@field hurt_effects? earshot.Effect|earshot.Effect[] Fall on whoever hits its wearer with a blow.
---Fall on the hero on taking it. `explore` never picks up an item that has these or `on_take`.
---@field take_effects? earshot.Effect|earshot.Effect[]
---@field text? string What `read` tells, as of a letter.
---Return false to say that nothing was used up and no time passed.
---@field on_use? fun(self: earshot.Self, game: earshot.Game, target?: earshot.Creature): boolean?
---@field on_take? fun(self: earshot.Self, game: earshot.Game)
---@field on_hit? fun(self: earshot.Self, game: earshot.Game, target: earshot.Creature)
---@field on_hurt? fun(self: earshot.Self, game: earshot.Game, attacker?: earshot.Creature)
---@field on_turn? fun(self: earshot.Self, game: earshot.Game)

---Defines an item.
---@param definition earshot.Item
function item(definition) end

---@class earshot.Feature: earshot.Naming, earshot.Prop
---@field text? string What `read` tells.
---@field sound? string What `listen` hears.
---@field cue? string The sound that `listen` plays.

---Defines a fixture, such as a chest, a lever or a sign. It blocks no one, and cannot be taken.
---@param definition earshot.Feature
function feature(definition) end

---@class earshot.Class: earshot.Naming
---`drink`, `read` or `zap`: the command that suits it. `use` always works.
---@field verb? "drink"|"read"|"zap"
---@field slot? earshot.Slot Defaults for its items.
---@field consumed? boolean Defaults for its items.
---@field shatters? boolean `true` if throwing one breaks it, and its `use` falls on the target.
---Names for unidentified items, such as "fizzing potion", dealt anew in each game.
---@field looks? string|string[]
---@field cue? string The sound of taking one.

---Defines how a class of items is bundled and used.
---@param definition earshot.Class
function class(definition) end

---@class earshot.Terrain: earshot.Naming, earshot.Hooked
---@field symbol? string One character for the `map` command.
---@field solid? boolean It blocks movement.
---@field opaque? boolean It blocks sight.
---@field door? string Makes it a door, and is the word for its state: "closed".
---@field opens_to? string The terrain that it becomes when opened.
---@field closes_to? string The terrain that it becomes when closed.
---@field bars_to? string The terrain that `bar` makes of it.
---`true` makes an enemy batter it down. Each try breaks it 3 times in 100, or 20 for one that
---`smashes`.
---@field barred? boolean
---@field key? string The item that opening it uses up.
---@field stairs? "up"|"down"|"through" `"through"` is a portal, which `enter` takes.
---@field scripted? boolean Tells the checker that a script will clear it.
---@field hidden? boolean It passes for rock or ground until it is found.
---`"harmful"` or `"deadly"`. Travel avoids both, and a step into either asks first.
---@field danger? "harmful"|"deadly"
---Fall on whoever enters it, or stays in it for a turn. A trap fires only on entering.
---@field effects? earshot.Effect|earshot.Effect[]
---@field once? boolean It becomes ground after that.
---@field liquid? boolean It can be swum.
---@field scenery? boolean `true` leaves it out of descriptions.
---@field sound? string What `listen` hears.
---@field cue? string The sound that `listen` plays.
---@field burns_to? string Fire spreads over it, and leaves this.
---@field lasts? integer For a cloud: how many turns. The default is 6.
---@field fiery? boolean For a cloud: it sets fire to what burns.
---@field on_enter? fun(self: earshot.Self, game: earshot.Game) Runs when the hero steps onto it.

---Defines a kind of ground, wall or door.
---@param definition earshot.Terrain
function terrain(definition) end

---@class earshot.Trap: earshot.Terrain, earshot.Occurrence

---Defines terrain that is hidden and harmful by default.
---@param definition earshot.Trap
function trap(definition) end

---Defines a cloud, such as fire or gas.
---@param definition earshot.Terrain
function cloud(definition) end

---@class earshot.Status: earshot.Definition, earshot.Hooked, earshot.Qualities
---@field effects? earshot.Effect|earshot.Effect[] Fall on its bearer each turn.
---@field harmful? boolean `cure` ends it.
---@field fragile? boolean Being hurt ends it.
---@field fleeting? boolean `true` leaves its end untold.
---@field name string It follows "You are": "poisoned".
---@field id? string What saves, other definitions and hooks call it. The default is its `name`.
---@field description? string
---@field on_turn? fun(self: earshot.CreatureSelf, game: earshot.Game)

---Defines a status.
---@param definition earshot.Status
function status(definition) end

---@class earshot.Setting
---@field ambience? string The sound that loops there.
---@field outdoors? boolean It has paths for doors, and `go north` follows one to the next place.
---Nouns that need no cell, for `examine`: `{ ["elm, tree"] = "It is old." }`.
---@field scenery? table<string, string>

---@class earshot.AnyRoom: earshot.Setting, earshot.Hooked, earshot.Reacting
---@field points? earshot.Points For first entering it.
---East to west, then north to south: `{ 5, 4 }`. At most 11 by 9 on a generated floor.
---@field size? integer[]
---@field shape? earshot.RoomShape `rectangle`, `round`, `pillared` or `cave`.
---@field contents? earshot.Placements Placements.
---@field dark? boolean It has no light.
---@field name string
---@field description? string Told once, with no enemy in view. Brief leaves it out.
---@field on_enter? fun(self: earshot.Self, game: earshot.Game, first: boolean)

---@class earshot.Room: earshot.Definition, earshot.AnyRoom, earshot.Occurrence
---@field id? string What saves, other definitions and hooks call it. The default is its `name`.
---A drawing, in place of size and shape. Leave out the doors, and keep some plain ground on each
---side for them.
---@field map? string
---@field legend? table<string, earshot.Placements> A placement for each other character of the map.
---Gives it one door only, of this terrain. For a door with a key, the key is left elsewhere on the
---floor.
---@field door? string
---@field parts? string|string[] The parts of an encounter that are added when it is a fork's way.

---Defines a named room that generated floors may hold.
---@param definition earshot.Room
function room(definition) end

---@class earshot.Encounter: earshot.Definition, earshot.Occurrence
---@field name string
---@field part? string Any word. The default is "foes".
---@field description? string Told at the way's door.
---@field contents? earshot.Placements Placements.
---@field dark? boolean It puts out the room's light.

---Defines one part of what waits down a fork's way.
---@param definition earshot.Encounter
function encounter(definition) end

---@class earshot.Door
---@field [1] string The room that it leads to.
---@field door? string Its terrain, such as "locked door".
---@field scripted? boolean Tells the checker that a script will clear it.

---@class earshot.DescribedRoom: earshot.AnyRoom
---@field doors? table<"north"|"east"|"south"|"west"|"up"|"down", string|earshot.Door>
---@field was? string|string[] Its former names, so that saved games follow.

---@class earshot.Hero
---@field health? integer
---@field carries? earshot.Placements What is carried is identified.
---@field knows? string|string[] The abilities that it starts with.

---@class earshot.Acoustics
---@field carry? integer How far a noise carries, in percent. The default is 100.
---How loud the hero's steps are, with no stealth. The default is 2. Opening a door is 1 louder.
---@field steps? integer
---The steps that a closed door takes off a noise, for monsters that might hear it. The default is
---3.
---@field doors? integer
---@field hearing? integer Added to the hero's hearing. It may be negative.
---The turns that a noise puts on the clock, as a percent of its loudness. Footsteps are free. The
---default is 0.
---@field toll? integer
---@field forewarns? string
---The status of a monster that hears another raise the alarm.
---@field alarms? string
---@field text? string What the `noise` command tells of it.

---@class earshot.Floor: earshot.Definition, earshot.Setting, earshot.Hooked
---@field id? string What saves, other definitions and hooks call it. The default is its `name`.
---@field description? string Told on first arriving, except in brief.
---Whose monsters, things and traps it has, and its number when it is played with `--map`.
---@field depth? integer
---The floor that it is put in after. It is as hard as that one, and later floors stay as hard as
---they were.
---@field after? string
---For a game that starts here: `health`, `carries` and `knows`. It replaces the calling.
---@field hero? earshot.Hero
---@field dark? integer|boolean Percent of rooms with no light, or `true` for the whole floor.
---@field clock? integer The turns that reaching it adds to the hero's lead on the Hush.
---@field hunter? string The monster that comes when the lead runs out, and every 50 turns after.
---Above 0, the hero mends only at `rest`, and each turn of that counts as this many on the clock.
---The default is 0.
---@field rest_cost? integer
---@field acoustics? earshot.Acoustics A table of how sound behaves here.
---@field ways? integer Makes it a fork, of 2 or 3 ways.
---@field parts? string|string[] Each way has one encounter for each.
---@field room_count? integer|integer[] The fewest and most rooms, within `{ 6, 12 }`.
---How likely each is: `{ rectangle = 6, round = 1, pillared = 1, cave = 1, plain = 1 }`.
---@field shapes? table<earshot.RoomShape|"plain", integer>
---@field monsters? earshot.Dice Dice for how many. A group counts as one monster.
---@field items? earshot.Dice Dice for how many.
---@field traps? earshot.Dice Dice for how many.
---@field named_rooms? earshot.Dice Dice for how many.
---Terrain to lay in patches, each name once: `{ "water", "water", "dry grass" }`.
---@field patches? string|string[]
---@field secret_doors? integer Percent of the doors on loops that are secret.
---@field contents? earshot.Placements Placements that are always somewhere on the floor.
---Placements in the room farthest from the start, where the stairs down are.
---@field lair? earshot.Placements
---Placements, of which one is placed. Floors that share a list take its entries in turn.
---@field gambles? earshot.Placements
---@field name string
---@field map? string Makes it a drawn floor. North is up.
---@field legend? table<string, earshot.Placements> For each other character of the map.
---@field rooms? earshot.DescribedRoom[] Makes it a described floor. The hero starts in the first.
---@field on_enter? fun(self: earshot.Self, game: earshot.Game, first: boolean)
---@field on_turn? fun(self: earshot.Self, game: earshot.Game)

---Defines a floor: drawn, described or generated.
---@param definition earshot.Floor
function floor(definition) end

---@class earshot.Rung
---@field description? string
---@field clock? integer Added to each floor's clock.
---@field hero? earshot.Qualities
---@field enemies? earshot.Qualities

---@class earshot.Campaign: earshot.Definition, earshot.Reacting
---@field manners? "dungeon"|"story" A story goes room to room, with no measures, and has `undo`.
---@field points? integer The most that can be earned, if that is not their sum.
---@field description? string A sentence for when it is offered.
---Floor names, from the top. Going down from the last one wins. A generated last floor has no
---stairs down.
---@field floors? string|string[]
---@field intro? string Told at the start.
---Told by `recap`, and at the start if there is no `intro`. `{last}` in it is the number of the
---last floor.
---@field goal? string
---@field callings? string|string[] Calling names. A first game takes the first.
---@field levels? integer|integer[] The experience needed for level 2, 3 and so on.
---@field ladder? earshot.Rung[] The harder runs that wins open, in order.
---@field level_health? integer Gained at each level.
---@field level_accuracy? integer Gained at each level. Might goes up by 1 at every third.
---The schools whose abilities it offers. With none, a level brings no ability.
---@field schools? string|string[]
---@field name string

---Defines a game. New players start in the last that is loaded, and `games` lists the others.
---@param definition earshot.Campaign
function game(definition) end

---@class earshot.Pack
---@field name string What it is installed and required by.
---@field version? string Numbers with dots between.
---@field author? string
---@field license? string
---@field requires? string|string[] The packs that it needs, which load first.
---@field language? string The code of the language that it is written in.
---@field engine? string The least version of Earshot that it runs on.

---The manifest, in pack.lua.
---@param definition earshot.Pack
function pack(definition) end

---@class earshot.Calling: earshot.Definition, earshot.Hero, earshot.Qualities
---@field offered? boolean It joins the callings of the game that new players start in.
---@field schools? string|string[] Those that it draws on. The default is the game's.
---@field name string
---@field description? string

---Defines a kind of hero.
---@param definition earshot.Calling
function calling(definition) end

---@class earshot.Ability: earshot.Definition, earshot.Qualities
---@field name string
---@field description? string Told by `learn` and `help`.
---@field school? string Any word. A game or a calling offers it by naming that in `schools`.
---@field rank? integer How many others of its school must be known first. The default is 0.
---A power, which spares all but enemies. The ability's name is then a command, and must be one word
---in small letters.
---@field use? earshot.Power

---Defines an ability, which a level may offer.
---@param definition earshot.Ability
function ability(definition) end

---Times are in milliseconds, and pitches in hertz.
---@class earshot.SoundPart
---@field [1] "sine"|"soft"|"hollow"|"reed"|"pluck"|"bell"|"wood"|"noise"
---@field at? integer
---@field length? integer
---@field pitch? integer
---@field to? integer The pitch that it slides to.
---@field level? integer Its loudness beside the other parts. The default is 100.
---@field rise? integer How long it swells.
---@field damping? integer How fast it dies, from 0 to 20.
---@field width? integer The band of a noise, in percent of its pitch.
---@field formant? integer A pitch to strengthen, as a throat does.
---@field flutter? integer How often in a second its loudness beats.
---@field waver? integer How often in a second its pitch wobbles.
---@field times? integer
---@field every? integer
---@field scatter? integer By what percent each repeat may stray.

---@class earshot.Sound: earshot.Definition
---@field name string
---@field description? string What it means, for `sounds`.
---@field group? string Its lesson in `sounds`.
---@field file? string WAV, FLAC, Ogg or MP3, from the folder of this Lua file.
---@field parts? earshot.SoundPart|earshot.SoundPart[]
---@field loops? boolean It is a bed, for `ambience`.
---@field volume? integer In percent of the usual.

---Defines a sound, by a file or a recipe.
---@param definition earshot.Sound
function sound(definition) end

---@class earshot.Command: earshot.Definition, earshot.Hooked
---@field name string It cannot be a short form, or the name of most built-in commands.
---@field usage? string How it is typed.
---@field words? string|string[] Those that its hook looks for, to be translated.
---@field help? string A sentence for `help`.
---@field takes_turn? boolean
---@field target? earshot.Target The parser finds such a noun, and `run` is given it.
---Return false to take no turn.
---@field run? fun(self: earshot.Self, game: earshot.Game, what: string|earshot.Found): boolean?

---Defines a command. Its hook is given the text typed after its name, or its `target`.
---@param definition earshot.Command
function command(definition) end

---@class earshot.Help: earshot.Definition
---@field name string
---@field text string Told by `help NAME`.
---@field aliases? string|string[] Other words that find it.
---@field listed? boolean With `false`, only `help subjects` names it.

---Defines a subject for `help`.
---@param definition earshot.Help
function help(definition) end

---Replaces phrases, by key. A template must use the slots of the one that it replaces.
---@param definition table<string, string|{ normal: string, brief?: string, full?: string }>
function phrases(definition) end

---@class earshot.Amendment
---@field name string The definition to change.
---@field add? table<string, any> Adds to each list or table named, and takes nothing away.

---@class earshot.RoomAmendment: earshot.Room, earshot.DescribedRoom
---@field floor? string Its described floor, if two have a room of this name.

---Changes only the fields given, of a definition that is already loaded.
amend = {}

---@param changes earshot.Monster|earshot.Amendment
function amend.monster(changes) end

---@param changes earshot.Item|earshot.Amendment
function amend.item(changes) end

---@param changes earshot.Feature|earshot.Amendment
function amend.feature(changes) end

---@param changes earshot.Class|earshot.Amendment
function amend.class(changes) end

---@param changes earshot.Terrain|earshot.Amendment
function amend.terrain(changes) end

---@param changes earshot.Trap|earshot.Amendment
function amend.trap(changes) end

---@param changes earshot.Terrain|earshot.Amendment
function amend.cloud(changes) end

---@param changes earshot.Status|earshot.Amendment
function amend.status(changes) end

---@param changes earshot.RoomAmendment|earshot.Amendment
function amend.room(changes) end

---@param changes earshot.Floor|earshot.Amendment
function amend.floor(changes) end

---@param changes earshot.Campaign|earshot.Amendment
function amend.game(changes) end

---@param changes earshot.Calling|earshot.Amendment
function amend.calling(changes) end

---@param changes earshot.Ability|earshot.Amendment
function amend.ability(changes) end

---@param changes earshot.Encounter|earshot.Amendment
function amend.encounter(changes) end

---@param changes earshot.Sound|earshot.Amendment
function amend.sound(changes) end

---@param changes earshot.Command|earshot.Amendment
function amend.command(changes) end

---@param changes earshot.Help|earshot.Amendment
function amend.help(changes) end

---@class earshot.Place
---@field x integer
---@field y integer

---Saved with the game. It holds booleans, numbers, texts and tables of those, up to 16 KB.
---@alias earshot.Memory table<string|integer, any>

---What a hook belongs to.
---@class earshot.Self
---@field name string Its `id`, if it has one.
---@field place earshot.Place
---@field memory earshot.Memory

---A copy. Change the creature itself through `game`.
---@class earshot.Creature
---@field name string Its `id`, if it has one.
---@field place earshot.Place
---@field health integer
---@field max_health integer
---@field hero boolean
---@field companion boolean
---@field hostile boolean
---@field hunting boolean It is after someone.
---@field id integer Tells it from other creatures.

---@class earshot.CreatureSelf: earshot.Self, earshot.Creature

---@class earshot.Thing
---@field name string Its `id`, if it has one.
---@field place earshot.Place
---@field class string
---@field count integer
---@field state string

---What the parser found for a `target`.
---@alias earshot.Found earshot.Thing|earshot.Creature

---A place, or anything that has one.
---@alias earshot.Where earshot.Place|earshot.Self|earshot.Creature|earshot.Thing

---@class earshot.Game
---@field memory earshot.Memory Shared by every hook.
local Game = {}

---Tells the player.
---@param text string
function Game:say(text) end

---Plays a sound.
---@param name string
function Game:play(name) end

---Rolls the game's dice.
---@param dice earshot.Dice
---@return integer
function Game:roll(dice) end

---The hero, as a creature.
---@return earshot.Creature
function Game:hero() end

---The monsters within that distance, nearest first. With no arguments, all on the floor.
---@param place? earshot.Where
---@param steps? integer
---@return earshot.Creature[]
function Game:creatures(place, steps) end

---The things on the ground within that distance, nearest first.
---@param place? earshot.Where
---@param steps? integer
---@return earshot.Thing[]
function Game:things(place, steps) end

---Whether the hero sees that place.
---@param place earshot.Where
---@return boolean
function Game:sees(place) end

---The name of the room there, if it has one.
---@param place? earshot.Where
---@return string?
function Game:room(place) end

---The name of the terrain there.
---@param place earshot.Where
---@return string
function Game:terrain(place) end

---The places that have that terrain.
---@param name string
---@return earshot.Place[]
function Game:find_terrain(name) end

---The steps from one place to another.
---@param a earshot.Where
---@param b earshot.Where
---@return integer
function Game:distance(a, b) end

---The direction from one place to another.
---@param a earshot.Where
---@param b earshot.Where
---@return string
function Game:direction(a, b) end

---The place that many steps away, or one step.
---@param place earshot.Where
---@param direction earshot.Direction
---@param steps? integer
---@return earshot.Place
function Game:offset(place, direction, steps) end

---The turn.
---@return integer
function Game:turn() end

---The floor's number.
---@return integer
function Game:depth() end

---How many of that item the hero has.
---@param name string
---@return integer
function Game:carries(name) end

---Whether the hero wears or wields that item.
---@param name string
---@return boolean
function Game:wearing(name) end

---Whether the hero has that item in plain sight, and not in a container.
---@param name string
---@return boolean
function Game:holding(name) end

---The name of what that thing is in or on, if anything.
---@param name string
---@return string?
function Game:holder(name) end

---The things directly in or on that one.
---@param name string
---@return earshot.Thing[]
function Game:contents(name) end

---The state of that thing. For a container in none of its own, that is open, shut or locked.
---@param name string
---@return string?
function Game:state(name) end

---Changes the state of that thing.
---@param name string
---@param state string
function Game:set_state(name, state) end

---Sends a creature, or a monster by name, to a room of this floor.
---@param who earshot.Creature|string
---@param room string
function Game:walk(who, room) end

---Gives points, once for each name.
---@param points integer
---@param name string
function Game:score(points, name) end

---Whether it has that status.
---@param creature earshot.Creature
---@param name string
---@return boolean
function Game:has_status(creature, name) end

---Makes a noise that carries that far.
---@param place earshot.Where
---@param steps integer
---@param text? string
function Game:noise(place, steps, text) end

---Harms a creature.
---@param creature earshot.Creature
---@param amount earshot.Dice
---@param cause? string
function Game:harm(creature, amount, cause) end

---Heals a creature.
---@param creature earshot.Creature
---@param amount earshot.Dice
function Game:heal(creature, amount) end

---Gives a status, for 10 turns by default. With 0 turns, ends it.
---@param creature earshot.Creature
---@param name string
---@param turns? earshot.Dice
function Game:status(creature, name, turns) end

---Turns one enemy of the hero on another, which fights back.
---@param one earshot.Creature
---@param other earshot.Creature
function Game:quarrel(one, other) end

---Moves it there, if there is room, and returns whether there was.
---@param creature earshot.Creature
---@param place earshot.Where
---@return boolean
function Game:move(creature, place) end

---Makes a monster or an item, at or near the place. Returns the monster.
---@param name string
---@param place? earshot.Where
---@return earshot.Creature?
function Game:spawn(name, place) end

---Takes a monster out of the game.
---@param creature earshot.Creature
function Game:remove(creature) end

---Adds an item to the hero's things.
---@param name string
---@param count? earshot.Dice
function Game:give(name, count) end

---Takes that many from the hero, or one. If there are too few it takes none, and returns false.
---@param name string
---@param count? earshot.Dice
---@return boolean
function Game:take(name, count) end

---Changes terrain, and returns whether it could.
---@param place earshot.Where
---@param name string
---@return boolean
function Game:set_terrain(place, name) end

---Opens all of that terrain on this floor, or makes it ground.
---@param name string
function Game:open(name) end

---Asks a numbered question, for `on_answer`.
---@param text string
---@param options string[]
function Game:ask(text, options) end

---Sets a timer for `on_timer`, or starts it afresh.
---@param turns integer
---@param name string
function Game:after(turns, name) end

---Sets what `recap` tells. With no text, it is the game's own again.
---@param text? string
function Game:goal(text) end

---Begins or rewords a quest.
---@param name string
---@param text string
function Game:quest(name, text) end

---Finishes a quest.
---@param name string
function Game:done(name) end

---How that quest stands, or nothing if it has not begun.
---@param name string
---@return "open"|"done"|nil
function Game:quest_state(name) end

---Makes it a companion.
---@param creature earshot.Creature
function Game:join(creature) end

---Lets a companion go.
---@param creature earshot.Creature
function Game:part(creature) end

---Runs a built-in command once this one is over, even one whose word a pack has taken. Only a
---command, a verb or an answer may.
---@param line string
function Game:run(line) end

---Ends the game in victory.
---@param text? string
function Game:win(text) end

---Ends the game in defeat.
---@param text? string
function Game:lose(text) end
