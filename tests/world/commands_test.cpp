#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

const std::string three_rooms = "...###...###...\n.@.+...r..'...>\n...###...###...";

Play among_rubies(const std::string& map = three_rooms, const std::string& beast = "") {
  return Play("item { name = 'ruby', class = 'gem' } item { name = 'opal', class = 'gem' }" +
              arena(map, beast, "", "r = 'ruby', o = 'opal', L = 'lava'"));
}

}  // namespace

TEST_CASE("a quiet room costs three turns to enter, once, and one turn for each thing",
          "[commands]") {
  Play play = among_rubies("###...\n..@..r\n###..o");
  play("step east");
  CHECK(play("turn") == "It is turn 4.");
  const Point stood = play.hero().at;
  CHECK(play("take all") == "You take a ruby and an opal.");
  CHECK(play.hero().at == stood);
  play("step west; step east");
  CHECK(play("turn") == "It is turn 8.");
}

TEST_CASE("a thing answers to the end of its name, and to its old look", "[commands]") {
  Play play("item { name = 'quarterstaff' }" + arena("@.", "", "'quarterstaff'"));
  CHECK(play("drop staff") == "You drop a quarterstaff.");
  Play base(1, 1);
  const std::string look = base.world().lore.at("potion of healing").look;
  CHECK_HAS(base("examine " + look), "potion of healing");
}

TEST_CASE("travel goes round a cobweb, and why tells a death", "[commands]") {
  Play play(
      "status { name = 'stuck', traits = 'rooted' } item { name = 'ruby' } terrain { name = 'web', "
      "effects = { 'status', name = 'stuck', amount = 2 } }" +
      arena("@.w.rL\n......", "", "", "w = 'web', r = 'ruby', L = 'lava'"));
  CHECK_FALSE(has(play("go ruby"), "stuck"));
  play.each({"step east", "yes"});
  CHECK_HAS(play("why"), "killed by lava");
}

TEST_CASE("a game with no introduction opens with its goal", "[commands]") {
  Play play(
      "floor { name = 'yard', map = '@.' } game { name = 'g', floors = 'yard', goal = 'Get out.' "
      "}");
  CHECK_HAS(play.each({"new game", "yes"}), "Get out.");
}

TEST_CASE("picking a calling does not tell the story again", "[commands]") {
  Play play(base_content(), 1, {});
  const std::string story = play.content->campaign().game->intro;
  CHECK_HAS(play.each({"new game", "yes"}), story);
  CHECK(play("2").starts_with("You are a poacher."));
}

TEST_CASE("places are named, found, routed to and gone to, across floors", "[commands]") {
  Play play = among_rubies();
  play("name room armory; pickup gems");
  CHECK_HAS(play("explore"), "doors here, A, B. Not yet entered, room 3. You take a ruby.");
  play("note Mind the step");
  play.times(2, "explore");
  CHECK(play("explore") == "There is nothing left to explore. The stairs down are in room 3.");
  CHECK(play("route armory") == "Door A, room 2, door B, room 1. It is 100 feet.");
  CHECK_HAS(play("floor"), "Room 1, the armory, leads to room 2. Room 2 leads to room 3.");
  CHECK_HAS(play("down"), "You reach floor 2.");
  CHECK_FALSE(has(play("find stairs"), "floor 1"));
  CHECK_HAS(play("find all stairs"), "Stairs down, in room 3 on floor 1.");
  CHECK_HAS(play("recap"), "Your last note says, Mind the step.");
  CHECK_HAS(play("go room 2 on floor 1"), "You are in room 2.");
  CHECK_HAS(play("go armory"), "You enter room 1, the armory.");
  CHECK_HAS(play("back"), "You enter room 2.");
  CHECK(play("why") == "You stopped because you had arrived.");
}

TEST_CASE("explore refuses an enemy, unless it is ignored or cut off", "[commands]") {
  Play play = among_rubies("@..m.\n.....+.", "traits = 'calm'");
  CHECK(play("explore") == "Not with a beast 30 feet to the east. Fight, or type ignore.");
  play("ignore beast");
  CHECK_HAS(play("explore"), "nothing left to explore");
  CHECK_HAS(among_rubies(".+.@L.m\n##..L..").times(2, "explore"), "nothing left to explore");
}

TEST_CASE("attack stops early only for another monster or a wound", "[commands]") {
  Play play = among_rubies("@.......m\n####.####\n####.####\n####m####", "behavior = 'still'");
  CHECK_HAS(play("attack beast"), "Another beast appears 30 feet due south.");
  CHECK(play("why") == "You stopped because a monster appeared.");
  CHECK_HAS(play("attack second beast"), "You hit the beast");
}

TEST_CASE("threats, retreat and fight handle a crowd and an archer", "[commands]") {
  Play play(
      "monster { name = 'archer', behavior = 'stationary', powers = { shape = 'bolt', range = 12, "
      "effects = { 'damage', amount = 30 } } }" +
      arena("####.......m\n.....@.....a\n.###.......m\n.###########\n.###########", "", "",
            "a = 'archer'"));
  CHECK(play("threats") ==
        "The archer can shoot you now, from 60 feet to the east. You can stand 3 of its blows. 2 "
        "beasts can reach you in 6 turns. You can stand 49 of their blows.");
  play.world().floor().monsters.at(1).conditions.push_back(
      {&play.content->statuses.named("levitating"), 99});
  play.world().floor().monsters.at(1).ready_turns = {99};
  CHECK_HAS(play("retreat"), "One beast can reach you. The archer has no shot.");
  const Point held = play.hero().at;
  play("set caution off");
  CHECK_HAS(play.times(2, "fight"), "You kill it.");
  CHECK(play.hero().at == held);
}

TEST_CASE("fight stops at the caution setting, flee does not, and rest heals", "[commands]") {
  Play play = among_rubies("m@...............+<", "");
  play.monster().health = play.monster().max_health = 999;
  play("set caution 80");
  play("fight");
  CHECK(play.hero().health == 80);
  CHECK_HAS(play("rest"), "You cannot rest with a beast");
  CHECK_HAS(play("flee"), "You flee east.");
  play.world().floor().monsters = {};
  play("wait");
  CHECK_HAS(play("rest"), "You rest to full health.");
  CHECK(play.hero().health == 100);
}

TEST_CASE("typing is forgiven", "[commands]") {
  Play play = among_rubies("@.r.r\n.o...");
  CHECK(play("take gem") == "Which? 1, opal. 2, ruby.");
  CHECK(play("two") == "You take a ruby.");
  CHECK(play("DROP  it!") == "You drop a ruby.");
  CHECK(play("get 2.ruby") == "You take a ruby.");
  CHECK(play("pick up the rubies, please") == "You take a ruby.");
  CHECK(play("tak opla") == "You see no opla. Did you mean opal?");
  CHECK(play("tak gem") == "You take an opal.");
  CHECK(play("drop gem") == "Which? 1, ruby. 2, opal.");
  CHECK(play("op") == "You drop an opal.");
  CHECK(play("") == "You are in room 1.");
  CHECK(play("invent") == "You carry 2 rubies.");
  CHECK(play("repeat") == "You carry 2 rubies.");
  CHECK(play("history 2") == "You take an opal. You drop an opal.");
}

TEST_CASE("no slip of the fingers kills", "[commands]") {
  Play play = among_rubies("L.\n@.");
  const std::string question = "That is lava, and it would kill you. Step in anyway?";
  for (const auto& [slip, reply] : {std::pair{"n", "Never mind."},
                                    {"y", "Type the whole word yes to go ahead, or no."},
                                    {"8", "Type the whole word yes to go ahead, or no."},
                                    {"turn", "It is turn 1."}}) {
    CHECK(play("step north") == question);
    CHECK(play(slip) == reply);
  }
  play("wait");
  CHECK(play("yes") == "No question is open.");
  CHECK(play("step north; yes") == question);
  CHECK(play("again") == question);
  CHECK(play.game.respond("yes", true).lines == Strings{"Skipped."});
  for (const char* slip : {"ne game", "nwe game", "new"}) CHECK_FALSE(has(play(slip), "game"));
  CHECK(play.hero().alive());
  play("north");
  CHECK_HAS(play("yes"), "You are dead, killed by lava on floor 1");
  CHECK(play("wait") == "This game is over. Type new game to play again.");
  CHECK_HAS(play("scores"), "killed by lava");
  CHECK_HAS(play("new game"), "You are in room 1.");
  CHECK_HAS(play("new game"), "Are you sure?");
}

TEST_CASE("the gentle mode restarts the floor", "[commands]") {
  Play play = among_rubies("Lr\n@.");
  play("set mode gentle; take ruby; step north");
  CHECK_HAS(play("yes"), "You wake, whole again, at the start of floor 1.");
  Play resumed = play.reloaded();
  CHECK(resumed("i") == "You carry nothing.");
  CHECK(resumed("take ruby") == "You take a ruby.");
}

TEST_CASE("new game offers the callings, and a seed can be replayed", "[commands]") {
  Play play(base_content(), 5, {});
  const std::string first_look = play("look");
  play("new game seed 77");
  CHECK_HAS(play("yes"), "Type a number to change your calling");
  play("2");
  CHECK(play.world().calling->name == play.content->campaign().game->callings[1]);
  CHECK(play("seed") == "This game's seed is 77.");
  play("new game 5");
  play("yes");
  CHECK(play("look") == first_look);
}

TEST_CASE("aliases and chains run, within limits, and stop at new danger", "[commands]") {
  Play play = among_rubies("@...+.m", "behavior = 'still'");
  play("alias w2 wait; wait");
  play("w2; w2");
  play("wait");
  play("again");
  CHECK(play("turn") == "It is turn 7.");
  play("alias loop loop");
  CHECK(play("loop") == "Aliases may call each other 5 deep at most.");
  CHECK(play("alias n quit") == "The word n is taken by the game.");
  CHECK_HAS(play("open; wait; wait"), "The rest is skipped.");
  CHECK(play.game.respond("wait", true).lines == Strings{"Skipped."});
  CHECK(play.game.respond("health", true).lines == Strings{"Health 100 of 100."});
}

TEST_CASE("aim names the best direction, and the step that lines a target up", "[commands]") {
  Play play("item { name = 'wand', use = { shape = 'beam', name = 'spark', effects = 'damage' } }" +
            arena("@.....\n...mm.\n......", "behavior = 'still'", "'wand'"));
  CHECK(play("aim wand") ==
        "No enemy is lined up. Step southeast, and then east strikes 2 beasts.");
  CHECK_HAS(play("zap wand at beast"), "The beast is not lined up. Step ");
  play("step south");
  CHECK(play("aim wand") == "East strikes 2 beasts.");
  CHECK_HAS(play("zap wand at beast"), "The spark hits 2 beasts for 2.");
}

TEST_CASE("a ring of corridor is walked once, and a door that loops is no dead end", "[commands]") {
  CHECK_HAS(among_rubies("@..\n.#.\n...")("go east"), "You come round to where you started.");
  Play play = among_rubies("@.#\n...\n.#.\n.#.\n.#.\n...");
  play.times(3, "explore");
  play("go room 1");
  CHECK_HAS(play("doors"), "Door A, east, open doorway, round to this room.");
}

TEST_CASE("natural phrasings work, and where tells the others too", "[commands]") {
  Play play = among_rubies("@.r.r+\n.o...#");
  CHECK(play("where rubies") ==
        "The nearest ruby is 20 feet to the east. You also see a ruby 40 feet to the east.");
  CHECK(play("where door") == "Door A, 50 feet to the east.");
  CHECK(play("take opal and ruby") == "You take an opal and a ruby.");
  CHECK(play("find opal") == "You carry an opal.");
  CHECK(play("put the opal down") == "You drop an opal.");
  CHECK(play("take ring of fire") == "You see no ring of fire.");
  CHECK(play("open 1alpha") == "You open door A.");
}

TEST_CASE("in brief, danger opens the reply", "[commands]") {
  Play play = among_rubies("@m\n.r");
  play("set verbosity brief");
  CHECK(play("look").starts_with("In reach, a beast."));
  Play corner = among_rubies("@.+m", "behavior = 'still'");
  corner("brief; step east");
  CHECK(corner("open east") == "Beast 20 due east. You open the door.");
}

TEST_CASE("a shooter in the dark gives itself away, and can no longer be ignored", "[commands]") {
  Play play(
      "monster { name = 'archer', behavior = { 'alert', 'stationary' }, powers = { shape = 'bolt', "
      "effects = 'damage' } }"
      "floor { name = 'f', dark = true, map = '@....a', legend = { a = 'archer' } }");
  CHECK(play("where archer") == "You see no archer.");
  CHECK_HAS(play.times(2, "wait"), "You sense an archer 50 feet due east.");
  play.each({"ignore archer", "wait 6"});
  CHECK_HAS(play("rest"), "You cannot rest with an archer");
}

TEST_CASE("a thing that was left behind is told by its room", "[commands]") {
  Play play(R"(item { name = "pump" } floor { name = "ship", rooms = {
    { name = "well", contents = "pump", doors = { east = "hold" } }, { name = "hold", doors = { north = "deck" } },
    { name = "deck" } } })");
  play.each({"go east", "enter", "go north", "enter"});
  for (const char* line : {"examine pump", "open pump", "where pump"})
    CHECK_HAS(play(line), "room 1");
}

TEST_CASE("what was peeked at is not another thing once it is known", "[commands]") {
  Play play(
      base_with_map(arena("..###..\n@.+.+!.\n..###..", "", "", "['!'] = 'potion of healing'")), 1,
      {});
  play.each({"open door", "go east", "peek", "enter", "take potion", "drink potion"});
  CHECK_HAS(play("examine potion"), "healing");
}

TEST_CASE("to listen one way is to listen at the door on that side", "[commands]") {
  Play play(
      arena("####@..\n####...\n####...\n.m.'...", "sound = 'a hum', behavior = 'stationary'"));
  CHECK_HAS(play("listen"), "door A");
  CHECK(play("listen west") == play("listen"));
}

}  // namespace earshot::test
