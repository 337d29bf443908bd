// Containers, surfaces, states and points.

#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

const std::string furniture = R"(
  item { name = "bag", container = true }
  item { name = "purse", container = true, holds = { "coin", count = 7 } }
  item { name = "casket", key = "pin", holds = "brooch" }
  item { name = "tray", surface = true }
  item { name = "pin" } item { name = "brooch", points = 3 } item { name = "deed" }
  item { name = "lamp", states = { lit = { light = 3, name = "burning lamp" } } }
  item { name = "mask", slot = "head" }
  feature { name = "desk", surface = true, holds = { "drawer", "pin" } }
  feature { name = "drawer", holds = "casket" }
  feature { name = "safe", code = "074", holds = "deed" }
  feature { name = "bin", container = true, closes = false }
  command { name = "survey", run = function(_, game)
    game:say(("%s %s %s %d %s."):format(game:wearing("mask"), game:holding("mask"),
      game:holder("mask"), #game:contents("bag"), game:state("lamp"))) end }
  floor { name = "f", hero = { carries = { "bag", "purse", "lamp", "tray" } }, rooms = {
    { name = "study", contents = { "desk", "safe", "bin", "mask" }, doors = { east = "cellar" } },
    { name = "cellar", dark = true, size = { 9, 3 }, points = 2 } } }
)";

Play in_the_study(const std::string& manners = "story") {
  return {
      base_with_map(furniture + "game { name = 'g', floors = 'f', manners = '" + manners + "' }"),
      1,
      {}};
}

void count_things(const std::vector<Item>& items, std::map<std::string, int>& counts) {
  for (const Item& item : items) {
    counts[item.kind->name] += item.count;
    counts["pin"] += item.has_key_in_lock ? 1 : 0;
    count_things(item.contents, counts);
  }
}

std::map<std::string, int> census(Play& play) {
  std::map<std::string, int> counts;
  count_things(play.hero().pack, counts);
  count_things(play.world().floor().things, counts);
  return counts;
}

}  // namespace

TEST_CASE("containers nest, and what is shut away cannot be named", "[things]") {
  Play play = in_the_study();
  CHECK(play("put purse in bag") == "You put the purse in the bag.");
  CHECK(play("put bag in purse") == "The bag cannot go inside itself.");
  CHECK_HAS(play("look in bag"), "In the purse are 7 coins.");
  play("close bag");
  play = play.reloaded();
  CHECK(play("look in bag") == "It is shut.");
  CHECK_HAS(play("drop purse"), "shut in the bag.");
  CHECK(play("take purse from bag").ends_with("You take the purse."));
  CHECK(play("take 2 coins from purse") == "You take 2 coins.");
  CHECK(play("put it on tray").starts_with("You put"));
  CHECK(play("close bin") == "You cannot close the bin.");
  CHECK(play("put lamp in mask") == "You cannot put things in or on the mask.");
  CHECK_FALSE(has(play("examine casket"), "locked"));
}

TEST_CASE("it stays the thing that was put, and is no door", "[things]") {
  Play play = in_the_study();
  CHECK(play("take mask; put it in bag") == "You take the mask. You put the mask in the bag.");
  CHECK(play("close it") == "You cannot close the mask.");
}

TEST_CASE("a thing that is to be put somewhere is taken first", "[things]") {
  Play play = in_the_study();
  CHECK_HAS(play("look"), "On the desk is a pin. The desk has a drawer.");
  CHECK(play("put pin on desk") == "The pin is there already.");
  CHECK(play("put pin in bag") == "You take the pin. You put the pin in the bag.");
  CHECK(play("wear mask") == "You take the mask. You put on the mask.");
  CHECK(play("take mask") == "You have the mask already.");
  CHECK(play("open mask") == "You cannot do that with the mask.");
}

TEST_CASE("a key opens its lock, and locks it again", "[things]") {
  Play play = in_the_study(GENERATE("story", "dungeon"));
  play("open drawer; take casket");
  CHECK(play("open casket") == "It is locked. You need a pin.");
  CHECK_HAS(play("open casket with lamp"), "lamp will not");
  CHECK_HAS(play("take pin; unlock casket with pin"), "Inside is a brooch.");
  CHECK_HAS(play("lock casket"), "You lock the casket.");
  CHECK_HAS(play("inventory"), "pin");
  CHECK(play.reloaded()("look in casket") == "It is locked.");
}

TEST_CASE("a code opens its lock, however it is offered", "[things]") {
  for (const Strings& lines : {Strings{"open safe with 074"},
                               {"dial 074"},
                               {"dial 0 7 4"},
                               {"open safe", "074"},
                               {"unlock safe with zero seven four"}}) {
    INFO(lines[0]);
    CHECK_HAS(in_the_study().each(lines), "Inside is a deed.");
  }
  Play play = in_the_study();
  CHECK(play("dial 74") == "That is not the code.");
  CHECK_FALSE(has(play.each({"take deed", "take all from safe", "put lamp in safe"}), "You take"));
}

TEST_CASE("a state changes a thing's name and its qualities", "[things]") {
  Play play = in_the_study();
  CHECK_HAS(play("east"), "It is too dark to see.");
  CHECK_FALSE(has(play("light lamp"), "too dark"));
  play = play.reloaded();
  CHECK_HAS(play("inventory"), "a burning lamp");
  CHECK(play("light lamp") == "The lamp is lit already.");
  play("put burning lamp in bag; close bag");
  CHECK_HAS(play("look"), "It is too dark to see.");
}

TEST_CASE("hooks can ask what is worn, held and inside what", "[things]") {
  Play play = in_the_study();
  CHECK(play("survey") == "false false nil 0 plain.");
  CHECK(play("take mask; survey").ends_with("false true nil 0 plain."));
  CHECK(play("wear mask; light lamp; survey").ends_with("true true nil 0 lit."));
  CHECK(play("put mask in bag; survey").ends_with("false false bag 1 lit."));
}

TEST_CASE("points are earned once, and told by score and scores", "[things]") {
  Play play = in_the_study();
  CHECK(play("score") == "You have 0 of 5 points.");
  CHECK_HAS(play("east"), "You gain 2 points.");
  CHECK_HAS(play("west; take pin; open drawer; open casket; take brooch"), "You gain 3 points.");
  CHECK_FALSE(has(play.reloaded()("drop brooch; take brooch; east"), "gain"));
  play.each({"new game", "yes"});
  CHECK_HAS(play("scores"), "5 of 5 points.");
}

TEST_CASE("no handling makes or loses a thing, with or without reconnecting", "[things]") {
  const Strings verbs{"take", "drop", "open", "close", "lock", "wear", "light", "look in", "throw"};
  const Strings nouns{"bag",  "purse",  "casket", "tray", "pin",  "brooch",  "lamp", "mask",
                      "desk", "drawer", "safe",   "bin",  "coin", "3 coins", "all"};
  for (int round = 0; round < seeds(60); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    Play steady = in_the_study(round % 2 == 0 ? "story" : "dungeon");
    Play restless = steady.reloaded();
    const auto before = census(steady);
    for (int step = 0; step < 120; ++step) {
      const std::string noun = random.pick(nouns);
      const std::string line = random.pick(
          Strings{random.pick(verbs) + " " + noun, "put " + noun + " in " + random.pick(nouns),
                  "take " + noun + " from " + random.pick(nouns), random.pick(verbs) + " " + noun});
      INFO("seed " << round << ", step " << step << ": " << line);
      if (random.percent(30)) restless = restless.reloaded();
      REQUIRE(restless(line) == steady(line));
      REQUIRE(census(steady) == before);
    }
  }
}

TEST_CASE("a box is no key to itself", "[things]") {
  Play play("item { name = 'casket', key = 'casket' }" + arena("@.", "", "'casket'"));
  play("open casket");
  CHECK(play.hero().pack.at(0).lid == Lid::locked);
}

TEST_CASE("history keeps the name of a thing's state", "[things]") {
  Play play(R"(item { name = "wood", state = "lit",
    states = { lit = { name = "embers", plural = "embers", article = "some" } } })" +
            arena("@.", "", "'wood'"));
  play("drop embers");
  CHECK_HAS(play.reloaded()("history"), "You drop some embers.");
}

}  // namespace earshot::test
