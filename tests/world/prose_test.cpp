#include "tests/support/play.hpp"
#include "world/text/speech.hpp"

namespace earshot::test {

TEST_CASE("each setting changes what it says it does", "[prose]") {
  Play quiet(arena("#+#\n...\n.@.+\n..."));
  quiet("set verbosity brief");
  CHECK_HAS(quiet("look"), "Room 1, 30 by 30 feet. No monsters. Doors A, B.");
  quiet("set verb normal; set letters phonetic; set units metres");
  CHECK_HAS(quiet("look"), "It is 9 by 9 meters. There are two doors here, Alpha, Bravo.");
  CHECK_HAS(quiet("open bravo"), "You open door Bravo.");
  Play play(arena("@m..m.\n......", "behavior = 'still'"));
  play("set units steps; set distances on; set bearings relative; face south");
  CHECK(play("look left") == "To the left, you see 2 beasts from 1 step.");
  CHECK(play("range four") == "At 4 steps, you see a beast to the left.");
  CHECK(play("set units furlongs") == "Units, steps. The choices are feet, meters or steps.");
}

TEST_CASE("odd spaces are told truthfully", "[prose]") {
  CHECK_HAS(Play(arena("#...#\n..@..\n.....\n#...#"))("look"), "It is about 50 by 40 feet.");
  const std::string wide(30, '.');
  Play plain("item { name = 'ruby' }" +
             arena(wide + "\n@.r" + wide.substr(3) + "\n" + wide, "", "", "r = 'ruby'"));
  CHECK(plain("look") ==
        "You are in room 1. To the east, you see a ruby. You see no monsters. Some of it is out of "
        "sight.");
  CHECK_HAS(Play(arena("@mm\n...", "behavior = 'still'"))("look"),
            "It is 30 by 20 feet. It is crowded.");
}

TEST_CASE("captions tell forks, doors, long runs and wide passages", "[prose]") {
  const auto facing_east = [](const std::string& map) {
    Play play(arena(map));
    play("face east");
    return play("ahead");
  };
  CHECK(facing_east("###.\n@...\n###.") ==
        "The corridor stretches 30 feet to the east, then forks north and south.");
  CHECK(facing_east("#+###\n@...+") ==
        "The corridor stretches 40 feet to the east, to a closed door. To the north there's a "
        "closed door after 10 feet.");
  CHECK(facing_east("@" + std::string(20, '.')) ==
        "The corridor stretches at least 120 feet to the east.");
  CHECK(facing_east("######..\n######..\n@.......\n........\n##..####\n##..####") ==
        "The corridor stretches 70 feet to the east, then turns north. To the south there's a "
        "passage after 20 feet.");
}

TEST_CASE("a door found later takes the next letter", "[prose]") {
  Play play(arena("#S###\n.....\n...@.+\n.....", "", "", "S = 'secret door'"));
  play("search");
  CHECK(play("doors") == "Door A, east, closed, unexplored. Door B, north, closed, unexplored.");
}

TEST_CASE("repeats are folded, and low health is warned of", "[prose]") {
  Play play(arena("mm.\nm@.\n..."));
  play("wait");
  play.hero().health = 54;
  CHECK(play("wait") == "3 beasts hit you for 6. Health 48 of 100. That is half or less.");
  play.hero().health = 13;
  CHECK(play("wait") == "3 beasts hit you for 6. Health 7 of 100.");
  play.hero().health = 12;
  CHECK(play("wait") == "3 beasts could kill you. Health 6 of 100. 3 beasts hit you for 6.");
}

TEST_CASE("a turn in a packed room is told in two sentences", "[prose]") {
  std::string kinds;
  for (const std::string name : {"a", "b", "c", "d"})
    kinds += "monster { name = '" + name + "', accuracy = 100 }";
  Play play(kinds + arena("abcdm\nbabdm\ncc@dm\nmmmmm\nabcdm", "", "",
                          "a = 'a', b = 'b', c = 'c', d = 'd'"));
  CHECK(play("wait") == "24 monsters notice you.");
  const std::string blows = play("wait");
  CHECK_HAS(blows, " monsters hit you for ");
  CHECK(std::ranges::count(blows, '.') == 2);
}

TEST_CASE("a known room is told in a few words, but for what still matters", "[prose]") {
  Play play("item { name = 'ruby' }" +
            arena("r.L#..\n@..+..\n.w>#..\n#+####", "", "", "r = 'ruby', L = 'lava', w = 'water'"));
  CHECK_HAS(play("go a"), "You enter room 2. It is 20 by 30 feet. There is one door here, A.");
  CHECK(
      play("back") ==
      "You enter room 1. The room contains a ruby. Stairs lead down. There is lava 10 feet to the "
      "north. New door, B.");
  CHECK(play("back") == "You enter room 2.");
  play("set verbosity full");
  CHECK_HAS(play("back"), "It is 30 by 30 feet.");
}

TEST_CASE("a stop tells only the news, and water all round is told once", "[prose]") {
  Play play(arena("######www\n@....+wwm\n######www", "behavior = 'still'", "", "w = 'water'"));
  CHECK(play("explore") == "A beast appears 40 feet due east.");
  CHECK(play("go room 1") == "You enter room 1. The beast is 20 feet due east.");
  const std::string look = play("look");
  CHECK_HAS(look, "There is water on most sides, the nearest 10 feet to the north.");
  CHECK_FALSE(has(look, "To the north"));
  CHECK(play("look north") == "To the north, you see water.");
}

TEST_CASE("a fight is folded into its outcome", "[prose]") {
  Play play(arena("@..m\n....", "behavior = 'still', health = 1"));
  CHECK(play("fight") == "You kill the beast. All quiet.");

  Play shot(arena("@...m\n.....",
                  "behavior = 'stationary', accuracy = 100, powers = { { name = 'dart', shape = "
                  "'bolt', range = 8, cooldown = 1, effects = { 'damage', amount = 3 } } }"));
  CHECK_HAS(shot.times(3, "wait"), "The beast hits you for 3 with its dart. Health 97 of 100.");
}

TEST_CASE("brief tells how a fight ended, and a room by what is new", "[prose]") {
  Play play(arena("@m#..#\n..+..+", "accuracy = 100, health = 30"));
  play("set verbosity brief");
  CHECK(play("fight") == "Beast dead. Health 74.");
  CHECK(play("go a") == "All quiet. Room 2. New A.");
}

TEST_CASE("a dodge, a chase out of a room and a thing not reached are all told", "[prose]") {
  Play dodge(arena("m..@\n....",
                   "behavior = 'stationary', powers = { { name = 'howl', shape = 'ray', range = 3, "
                   "windup = true, effects = { 'damage', amount = 3 } } }"));
  dodge.times(2, "wait");
  CHECK(dodge("step south") == "You step south. The beast misses with its howl.");

  CHECK(Play(arena("..####\n@....m", "behavior = 'still', health = 1"))("fight") ==
        "You kill the beast. You are in a corridor. All quiet.");

  Play fetch("item { name = 'ruby' }" +
             arena("##m###\n##.###\n##.###\n@....r", "behavior = 'still'", "", "r = 'ruby'"));
  CHECK(fetch("take ruby") == "A beast appears 30 feet due north. You stop short of the ruby.");
}

TEST_CASE("big attacks of one kind are announced once, with one way out", "[prose]") {
  Play play(arena("......\nm..@.m\n......",
                  "behavior = 'stationary', powers = { { name = 'howl', shape = 'ray', range = 3, "
                  "windup = true, effects = { 'damage', amount = 3 } } }"));
  play("wait");
  CHECK(play("wait") == "2 beasts ready their howl. To get clear, step any way but east or west.");
}

TEST_CASE("a dozen monsters are still told by direction on entering", "[prose]") {
  Play play(arena("##.mmmm\n##.mmmm\n@+.mmmm\n##.....\n##.....\n###+###", "behavior = 'still'"));
  const std::string reply = play.each({"open east", "step east", "enter"});
  CHECK_HAS(reply, "You enter room 1. It is 50 by 50 feet.");
  CHECK_HAS(reply, "To the northeast, you see");
}

TEST_CASE("a turn in any crowd is short, tells the health, and is whole in history", "[prose]") {
  int cut_short = 0;
  // However few seeds are asked for, some turn must be cut short.
  for (int round = 0; round < (cut_short > 0 ? seeds(40) : 40); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    Play play(static_cast<std::uint64_t>(round), 1);
    for (int kind = 0; kind < 5; ++kind)
      play("spawn 8 " + random.pick(play.content->monsters.all()).name);
    for (int turn = 0; turn < 6 && play.game.view().monsters().size() >= 8; ++turn) {
      const int health = play.hero().health;
      const std::string reply = play("wait");
      INFO(reply);
      // No real hero has a health of thousands to be told.
      const std::string as_for_a_mortal =
          replace_all(reply, std::to_string(play.hero().health), "45");
      CHECK(milliseconds_to_say(as_for_a_mortal, base_content()->base_tongue().pace) <= 12'000);
      CHECK((play.hero().health >= health || has(reply, "Health ")));
      if (!has(reply, "More in history.")) continue;
      ++cut_short;
      CHECK_FALSE(has(play("history 1"), "More in history."));
    }
  }
  CHECK(cut_short > 0);
}

TEST_CASE("a monster that leaves is remembered, and the end of danger is told", "[prose]") {
  Play play(arena("....###\n@.m.'..\n....##.\n######.", "behavior = 'coward'"));
  play.monster().health = 1;
  const std::string replies = play.times(16, "wait");
  CHECK_HAS(replies, "You lose sight of a beast.");
  CHECK_HAS(replies, "All quiet.");
  CHECK_HAS(play("where beast"), "turns ago, going through door A.");
}

TEST_CASE("a large pack is counted by class, and compare says which is better", "[prose]") {
  std::string items =
      "item { name = 'axe', slot = 'weapon', damage = '1d8' } item { name = 'club', slot = "
      "'weapon', damage = '1d4' }";
  std::string carried = "'club', 'axe'";
  for (const std::string color : {"red", "blue", "green", "pink", "gray", "teal", "black"}) {
    items += "item { name = '" + color + " potion', class = 'potion' }";
    carried += ", '" + color + " potion'";
  }
  Play play(items + arena("@.", "", carried));
  CHECK(play("i") == "You are wielding a club. You carry 7 potions and an axe.");
  CHECK_HAS(play("i potions"), "a red potion, a blue potion");
  CHECK(play("compare axe") ==
        "The axe is better than the club. The axe gives damage of 1 to 8 against 1 to 4.");
  CHECK(play("call red potion lucky") == "It is now a red potion called lucky.");
  CHECK(play("drop lucky") == "You drop a red potion called lucky.");
}

}  // namespace earshot::test
