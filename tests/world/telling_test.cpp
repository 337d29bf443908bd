// Turns and places that were once told wrongly, each with its right words.

#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

const std::string wands = R"(
  status { name = "dazed" }
  item { name = "arrow" }
  item { name = "quiver", use = { effects = { { "give", name = "arrow", amount = 8 } } } }
  item { name = "rod", use = { shape = "bolt", effects = { "heal", amount = 3 } } }
  item { name = "ruby" })";

size_t words_in(const std::string& reply) { return split_words(reply).size(); }

}  // namespace

TEST_CASE("a gift is told by what the hero now has", "[prose]") {
  Play play(wands + arena("@.", "", "'quiver', { 'arrow', count = 10 }"));
  CHECK_HAS(play("use quiver"), "You now have 18 arrows.");
}

TEST_CASE("a wand that does nothing says why", "[prose]") {
  Play play(wands + arena("@..m\n....", "behavior = 'still'", "'rod'"));
  CHECK(play("use rod south") == "You use the rod. It reaches no one that you can see.");
  CHECK(play("use rod east") == "You use the rod. The beast is unaffected.");
}

TEST_CASE("a walk that is not safe names what bars it", "[prose]") {
  Play play(wands + arena("@.L.r\n..L.>", "", "", "L = 'lava', r = 'ruby'"));
  const std::string barred = " The way is barred by lava, 20 feet to the ";
  CHECK_HAS(play("down"), "You know no safe way there." + barred);
  CHECK_HAS(play("route stairs"), "You know no safe way there." + barred);
  CHECK_HAS(play("take ruby"), "You know no safe way to the ruby." + barred);
}

TEST_CASE("look tells who is asleep, and a friend leaves a room a bucket", "[prose]") {
  Play play(arena("@..m..\n.....m", "behavior = 'sleeps'"));
  CHECK(play("look").ends_with("They are all asleep."));
  play.monster().mood = Mood::idle;
  play("set prompt off");
  CHECK(play.reloaded()("look").ends_with("The beast 50 feet to the east is asleep."));
  CHECK(Play(wands + arena("@m\n.r", "behavior = 'peaceful'", "", "r = 'ruby'"))("look").ends_with(
      "You see a beast, meaning no harm. The room contains a ruby."));
}

TEST_CASE("scenery waits until it is quiet, and is then told once", "[prose]") {
  Play play(wands +
            arena("@.#..r\n..+..m\n###...", "health = 1, behavior = 'still'", "", "r = 'ruby'"));
  const std::string entered = play.each({"go a", "go room 2", "go room 2"});
  CHECK_FALSE(has(entered, "ruby"));
  CHECK(play("fight") == "You kill the beast. All quiet. The room contains a ruby.");
  CHECK(play("wait") == "Time passes.");
}

TEST_CASE("it is not all quiet with an enemy just round the corner", "[prose]") {
  Play play(arena("@..m\n.###\n.###\n.###", "behavior = 'still'"));
  CHECK_HAS(play.each({"step south", "step south", "wait 6"}),
            "Quiet for now. You last saw a beast 30 feet to the northeast.");
}

TEST_CASE("what walks on the ceiling is counted in a retreat", "[prose]") {
  Play play("monster { name = 'spider', behavior = 'ceiling' }" +
            arena("####.......m\n.....@.....s\n.###.......m", "", "", "s = 'spider'"));
  CHECK_HAS(play("retreat"), "One enemy can reach you on foot, and a spider from above.");
}

TEST_CASE("a corridor is placed between its rooms, and a shared one is told once", "[prose]") {
  Play play(arena("@.#####..\n.........\n####.####\n####..###\n####..###"));
  play("reveal");
  CHECK_HAS(play("floor"), "One corridor joins rooms 1, 2 and 3.");
  CHECK_FALSE(has(play("floor"), "leads to"));
  Play pair(arena("@.#####..\n........."));
  pair("reveal; step south; step east; step east; step east; note here");
  CHECK(pair("where am i") == "You are in a corridor. It runs between rooms 1 and 2.");
  CHECK_HAS(pair("notes"), "in a corridor between rooms 1 and 2");
}

TEST_CASE("in a big room, where am i gives the walls and the corner", "[prose]") {
  const std::string row(12, '.');
  Play play(arena(row + "\n" + row + "\n...@........\n" + row));
  CHECK(play("where am i") ==
        "You are in room 1. The walls are 30 feet north, 90 feet east, 20 feet south and 40 feet "
        "west. You are 30 feet east and 20 feet south of the northwest corner.");
}

TEST_CASE("a secret door does not give itself away by its dent", "[prose]") {
  const auto look = [](const std::string& behind) {
    return Play(arena("#" + behind + "#\n#.#\n...\n.@.", "", "", "S = 'secret door'"))("look");
  };
  CHECK(look("S") == look("#"));
  CHECK_HAS(look("+"), "There is one door here, A.");
}

TEST_CASE("a cavern of many ways is divided at its narrows, with one door for each", "[prose]") {
  const std::string top = "#+#+#+######+#+#+#";
  const std::string sides = ".......####.......";
  const std::string neck = "..................";
  Play play(
      arena(join({top, sides, sides, "...@...####.......", neck, neck, sides, sides, top}, "\n")));
  play("reveal");
  CHECK_HAS(play("floor"), "Floor 1, 2 rooms known.");
  const std::string doors = play("doors");
  CHECK(doors.find("to room 2") == doors.rfind("to room 2"));
  CHECK_HAS(doors, "Door D, east, open doorway, to room 2.");
  CHECK_HAS(play("go d"), "You enter room 2.");
}

TEST_CASE("no answer about ragged ground runs much past 80 words", "[prose]") {
  for (int round = 0; round < seeds(20); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    const int rough = random.between(5, 30);
    Strings rows(60);
    for (std::string& row : rows) {
      for (int x = 0; x < 60; ++x)
        row += random.percent(rough) ? random.pick(std::string("###+w")) : '.';
    }
    rows[30][30] = '@';
    rows[58][58] = '>';
    Play play(arena(join(rows, "\n"), "", "", "w = 'water'"));
    for (int step = 0; step < 12; ++step) {
      for (const char* line : {step == 6 ? "reveal" : "explore", "look", "doors", "floor",
                               "route stairs", "where am i", "where door"}) {
        const std::string reply = play(line);
        INFO(line << " gave " << reply);
        REQUIRE(words_in(reply) <= 90);
      }
    }
  }
}

TEST_CASE("several statuses of one monster are told in one sentence", "[prose]") {
  Yard yard;
  yard.teach("garrote");
  yard.put("sleeper", 1);
  CHECK_HAS(yard("stab"), "The sleeper is reeling, mute, slowed and bleeding.");
}

TEST_CASE("in brief, peril names the new danger first", "[prose]") {
  Yard yard;
  yard("brief");
  yard.engage("brute", 1);
  yard.engage("runner", -1);
  const Creature& slugger = yard.engage("slugger", 0, 3);
  std::string reply;
  for (int turn = 0; turn < 60 && !slugger.windup; ++turn) {
    yard.hero().health = 40;
    reply = yard("wait");
  }
  INFO(reply);
  CHECK(reply.starts_with("Slugger and 2 more could kill."));
}

TEST_CASE("a shot that strikes no one is told, whatever it wakes", "[prose]") {
  Yard yard;
  yard.give("short bow");
  yard.give("arrow");
  yard.put("sleeper", 1, -3);
  CHECK_HAS(yard("shoot north"), "misses everything");
}

TEST_CASE("when monsters fight, the one that is hurt is named", "[prose]") {
  Yard yard;
  Creature& brute = yard.engage("brute", 4);
  Creature& runner = yard.engage("runner", 5);
  brute.grudge = runner.id;
  runner.grudge = brute.id;
  runner.health = (runner.max_health / 2) + 1;
  const std::string heard = yard.times(10, "wait");
  CHECK_HAS(heard, "The runner is badly hurt.");
  CHECK_FALSE(has(heard, "It is badly hurt."));
}

TEST_CASE("in a crowd, the blows of a brawl give way to a death", "[prose]") {
  Yard yard;
  int row = -2;
  for (const std::string kind : {"orc", "goblin", "skeleton", "brute", "runner"}) {
    const CreatureId victim = yard.put(kind == "runner" ? "gnat" : "post", 9, row).id;
    yard.engage(kind, 8, row++).grudge = victim;
  }
  yard.look_around();
  const std::string reply = yard("wait");
  CHECK_HAS(reply, "More in history.");
  CHECK_HAS(reply, "kills the gnat");
}

TEST_CASE("a monster's wounds are told, whatever else is harming it", "[telling]") {
  Play play(base_with_map(R"(item { name = "fang", class = "weapon", damage = "3d1",
      hit_effects = { { "status", name = "poisoned", amount = 30 } } })" +
                          arena("@m", "behavior = 'still'", "'fang'")),
            1, {});
  CHECK_HAS(play.times(5, "attack beast"), "It is badly hurt.");
  Play company(R"(monster { name = "pup", health = 20, damage = 0, behavior = "companion" })" +
               arena("@p...m", R"(behavior = { "stationary", "alert" }, powers = { shape = "burst",
      name = "wail", range = 6, cooldown = 1, effects = { { "damage", amount = 3 } } })",
                     "", "p = 'pup'"));
  CHECK_HAS(company.times(6, "wait"), "The pup is badly hurt.");
}

TEST_CASE("brief leaves all of a blow to the health, or none of it", "[telling]") {
  Play play(arena("@m", "behavior = 'alert', hit_effects = { { 'damage', amount = 1 } }"));
  play.each({"brief", "wait"});
  CHECK_FALSE(has(play.times(2, "attack beast"), "hurts"));
}

TEST_CASE("a second monster of one kind is called another", "[telling]") {
  Play play(arena("m@m", "behavior = 'alert'"));
  play.times(2, "wait");
  play.monster().energy = -1000;
  CHECK_HAS(play("attack west"), "Another beast hits you");
}

TEST_CASE("a step is told from the way that the hero faced", "[telling]") {
  Play play(arena("...\n.@.\n..."));
  play.each({"set bearings relative", "face north"});
  CHECK_HAS(play("step east"), "You step right.");
  CHECK_HAS(play("step north"), "You step left.");
}

TEST_CASE("a shot that strikes what cannot be seen is told", "[telling]") {
  Play play(
      base_with_map(arena("@...m", "behavior = 'still', traits = 'invisible'", "'sling', 'dart'")),
      1, {});
  for (const char* line : {"shoot east", "throw dart east"})
    CHECK_HAS(play(line), "You hit something unseen.");
}

TEST_CASE("odds allow for a monster's statuses, and armor is credited with no damage",
          "[telling]") {
  Play play(base_with_map(R"(item { name = "vest", class = "armor", armor = 1 }
    status { name = "bare", armor = -3, evasion = -25 }
    item { name = "charm", use = { shape = "burst", range = 6,
      effects = { { "status", name = "bare", amount = 50 } } } })" +
                          arena("@..m", "armor = 3, behavior = { 'alert', 'stationary' }",
                                "'charm', 'vest', 'dagger'")),
            1, {});
  CHECK_HAS(play("examine beast"), "7 times in 10");
  CHECK_HAS(play.each({"use charm", "examine beast"}), "9 times in 10");
  CHECK_FALSE(has(play("compare dagger with vest"), "against"));
}

}  // namespace earshot::test
