// The answer that `examine` gives to a monster's trick works, and those that it warns off do not.

#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

/// A monster has announced its attack, and the hero has answered and seen it out.
struct Exchange {
  Exchange(const std::string& monster, int east, const std::string& answer, std::uint64_t seed = 1)
      : yard(seed) {
    for (const char* item : {"pin", "pebble"}) yard.give(item);
    if (monster == "eel") yard.lay("water", east);
    const Creature& foe = yard.engage(monster, east);
    yard.await_windup(foe);
    const int before = yard.hero().health;
    heard = yard.insist(answer);
    for (int turn = 0; turn < 3 && foe.windup && !has(heard, "breaks off"); ++turn)
      heard += yard.insist(answer == "brace" ? answer : "wait");
    harm = before - yard.hero().health;
  }
  bool landed() {
    return harm > 0 || has(heard, "You are stunned") || yard.world().swallowed.has_value();
  }

  Yard yard;
  std::string heard;
  int harm = 0;
};

struct Dilemma {
  std::string monster;
  int east;
  /// After these, the attack does nothing to the hero.
  Strings escapes;
  /// After these, it lands.
  Strings failures;
};

const std::string prick = "use pin east";
const std::string clatter = "throw pebble north";

const std::vector<Dilemma> dilemmas{
    {"coffin bearer", 1, {"step west"}, {"wait", "brace"}},
    {"heron", 2, {"wait"}, {"step north", "step west"}},
    {"eel", 2, {"step west"}, {"step north", "brace"}},
    {"nixie", 3, {prick}, {"step north", "brace"}},
    {"salamander", 1, {"dodge"}, {"wait", prick, "interrupt"}},
    {"bellows pump", 8, {"step north"}, {"step east", "brace", prick}},
    {"knocker", 5, {clatter}, {"wait", "brace"}},
    {"boiler", 1, {}, {"step north", prick, "interrupt"}},
    {"kobold", 5, {}, {"step north", "step west"}},
    {"banshee", 2, {}, {"step north", "brace"}},
    {"basilisk", 4, {}, {"step north", "brace"}},
    {"pale worm", 1, {"brace"}, {"wait"}},
    {"usher", 1, {}, {"wait", "step north"}},
    {"drowned miller", 5, {"dodge"}, {"wait", "brace"}},
    {"founder", 5, {"wait"}, {"step north"}},
    {"founder", 1, {clatter}, {"wait", "brace"}},
    {"prioress", 2, {prick}, {"wait", "brace"}},
};

/// Whether a monster is left in a state by a pebble that lands near it, and was not by waiting.
void check_clatter_leaves(const std::string& monster, const std::string& status) {
  INFO(monster);
  Yard yard;
  yard.give("pebble");
  const Creature& hearer = yard.engage(monster, 5);
  yard("wait");
  CHECK_FALSE(Yard::is(hearer, status));
  yard(clatter);
  CHECK(Yard::is(hearer, status));
}

}  // namespace

TEST_CASE("each announced attack has its own right and wrong answers", "[promises]") {
  for (const Dilemma& dilemma : dilemmas) {
    for (const bool lands : {false, true}) {
      for (const std::string& answer : lands ? dilemma.failures : dilemma.escapes) {
        Exchange exchange(dilemma.monster, dilemma.east, answer);
        INFO(dilemma.monster << ", " << answer << ": " << exchange.heard);
        CHECK(exchange.landed() == lands);
      }
    }
  }
}

TEST_CASE("a brace is the answer where a trick says so", "[promises]") {
  const std::string monster =
      GENERATE(as<std::string>{}, "boiler", "kobold", "banshee", "usher", "sexton");
  Exchange braced(monster, 1, "brace");
  const Exchange unready(monster, 1, "wait");
  INFO(monster << ": " << braced.heard << unready.heard);
  CHECK(braced.harm < unready.harm);
  CHECK(Yard::is(braced.yard.monster(), "reeling"));
  CHECK_FALSE(has(braced.heard, "flung"));
}

TEST_CASE("an interruption is an answer where a trick says so, and may fail", "[promises]") {
  const std::string monster = GENERATE(as<std::string>{}, "coffin bearer", "banshee", "basilisk");
  bool stopped = false;
  bool failed = false;
  for (std::uint64_t seed = 1; seed <= 40 && !(stopped && failed); ++seed) {
    Exchange exchange(monster, 1, "interrupt", seed);
    INFO(monster << ": " << exchange.heard);
    CHECK(has(exchange.heard, "breaks off") != exchange.landed());
    (exchange.landed() ? failed : stopped) = true;
  }
  INFO(monster);
  CHECK(stopped);
  CHECK(failed);
}

TEST_CASE("the eel and the salamander strike their neighbors too", "[promises]") {
  const std::string monster = GENERATE(as<std::string>{}, "eel", "salamander");
  Yard yard;
  yard.lay(monster == "eel" ? "water" : "ground", 2);
  const Creature& neighbor = yard.put("post", 1);
  yard.await_windup(yard.engage(monster, 2));
  INFO(monster << ": " << yard("dodge"));
  CHECK(Yard::wounds_of(neighbor) > 0);
  CHECK(Yard::wounds_of(yard.hero()) == 0);
}

TEST_CASE("the basilisk's gaze is lost on a hero out of its sight", "[promises]") {
  Yard yard;
  yard.hero().at = yard.at(19);
  yard.lay("open door", 1);
  yard.await_windup(yard.engage("basilisk", 4));
  const std::string heard = yard.each({"close door", "wait", "wait"});
  CHECK_HAS(heard, "You close");
  CHECK_FALSE(yard.monster().windup.has_value());
  CHECK_FALSE(has(heard, "You are stunned"));
}

TEST_CASE("the kobold can be reached before it has reloaded", "[promises]") {
  Exchange exchange("kobold", 4, "brace");
  std::string heard;
  for (int turn = 0; turn < 6 && exchange.yard.gap() > 1; ++turn) {
    const Point kobold = exchange.yard.monster().at;
    heard += exchange.yard("step " + std::string(name_of(arc(exchange.yard.hero().at, kobold))));
  }
  INFO(heard);
  CHECK(Yard::wounds_of(exchange.yard.monster()) + exchange.harm > 0);
  CHECK_FALSE(has(heard, "readies"));
}

TEST_CASE("a clatter scatters mice, stops the timekeeper and silences a mourner", "[promises]") {
  check_clatter_leaves("church mouse", "afraid");
  check_clatter_leaves("timekeeper", "stunned");
  check_clatter_leaves("mourner", "mute");
}

TEST_CASE("a mourner does not lament after a clatter", "[promises]") {
  const bool thrown = GENERATE(false, true);
  Yard yard;
  yard.give("pebble");
  yard.engage("mourner", 5);
  std::string heard = yard(thrown ? clatter : "wait");
  heard += yard.times(6, "wait");
  INFO(heard);
  CHECK(has(heard, "lament") != thrown);
}

TEST_CASE("a goblin runs from the wound of a pebble", "[promises]") {
  Yard yard;
  yard.give("pebble", 20);
  Creature& goblin = yard.engage("goblin", 4);
  goblin.health = goblin.max_health = 100;
  for (int thrown = 0; thrown < 20 && Yard::wounds_of(goblin) == 0; ++thrown) {
    CHECK_FALSE(Yard::is(goblin, "afraid"));
    yard("throw pebble at goblin");
  }
  const int gap = yard.gap();
  CHECK_FALSE(has(yard.times(3, "wait"), "pebble"));
  CHECK(yard.gap() > gap);
}

TEST_CASE("a wounded smuggler drops smoke", "[promises]") {
  Yard yard;
  yard.give("pin");
  Creature& smuggler = yard.engage("smuggler", 5);
  smuggler.health = smuggler.max_health = 100;
  yard.times(5, "wait");
  CHECK(yard.world().floor().clouds.empty());
  CHECK_HAS(yard.times(15, "use pin at smuggler"), "Smoke ");
}

TEST_CASE("a gem buys off the smuggler and the bailiff", "[promises]") {
  const std::string monster = GENERATE(as<std::string>{}, "smuggler", "bailiff");
  Yard yard;
  for (const char* item : {"opal", "pebble"}) yard.give(item);
  yard.afflict(yard.engage(monster, 1), "stuck");
  yard("give pebble to " + monster);
  CHECK(yard.monsters() == 1);
  INFO(yard("give opal to " + monster));
  CHECK(yard.monsters() == 0);
  CHECK(yard.carried("opal") == 0);
}

TEST_CASE("the dredger finds a hero who neither hides nor shuts a door", "[promises]") {
  const std::string way = GENERATE(as<std::string>{}, "open", "hidden", "shut");
  Yard yard;
  if (way != "shut") yard.lay("open door", 20);
  if (way == "hidden") yard("hide");
  yard.put("dredger", 22);
  const std::string heard = yard.insist("wait", 50);
  INFO(way << ": " << heard);
  CHECK(has(heard, "hook") == (way == "open"));
}

TEST_CASE("a cricket sees nothing, and its death wakes those far off", "[promises]") {
  Yard yard;
  yard.give("pin");
  Creature& sleeper = yard.put("sleeper", 13, 3);
  yard.afflict(sleeper, "stunned");
  Creature& cricket = yard.put("cricket", 6);
  cricket.health = 1;
  yard.times(10, "wait");
  CHECK(cricket.mood != Mood::hunting);
  CHECK(sleeper.mood == Mood::asleep);
  yard("use pin at cricket");
  CHECK(sleeper.mood != Mood::asleep);
}

TEST_CASE("the death of a novice puts those beside it to sleep", "[promises]") {
  Yard yard;
  yard.give("pin");
  Creature& near = yard.engage("novice", 5, 1);
  Creature& apart = yard.engage("novice", 8, 1);
  for (Creature* novice : {&near, &apart}) yard.afflict(*novice, "stunned");
  yard.engage("novice", 4).health = 1;
  yard(prick);
  CHECK(Yard::is(near, "dreaming"));
  CHECK_FALSE(Yard::is(apart, "dreaming"));

  Yard close;
  close.give("pin");
  close.engage("novice", 1).health = 1;
  CHECK_FALSE(has(close.insist(prick), "You are dreaming"));
}

}  // namespace earshot::test
