// Hearing and being heard: what the player is told is what then happens.

#include <cmath>

#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

/// A room with a shut door, and a beast behind it.
std::string lair(const std::string& beast) {
  return arena("...#.......\n.@.+......m\n...#.......", beast);
}

int number_after(const std::string& reply, const std::string& words) {
  const size_t at = reply.find(words);
  REQUIRE(at != std::string::npos);
  return std::stoi(reply.substr(at + words.size()));
}

}  // namespace

TEST_CASE("explore stops once for a sound that matters, and names a maker once met", "[stealth]") {
  Play play(lair("damage = 30, sound = 'a rasp', behavior = 'stationary'"));
  const std::string stop = play("explore");
  CHECK_HAS(stop, "Ahead, you hear a rasp.");
  CHECK_FALSE(has(stop, "beast"));
  CHECK_HAS(play("why"), "heard something ahead");
  CHECK_HAS(play("peek"), "a beast");
  CHECK(play.monster().mood != Mood::hunting);
  CHECK_HAS(play("listen"), "a beast");
  CHECK_HAS(play("lore rasp"), "You know the beast by a rasp.");
  CHECK_HAS(play("explore"), "You open");
}

TEST_CASE("explore does not stop for what could do little harm", "[stealth]") {
  Play play(lair("damage = 1, sound = 'a rasp', behavior = 'stationary'"));
  CHECK_FALSE(has(play("explore"), "you hear"));
}

TEST_CASE("the odds that are told of a stab are the odds that it has", "[stealth]") {
  const std::string monster = GENERATE(as<std::string>{}, "sleeper", "partner");
  const int games = std::max(20, seeds(200));
  int told = 0;
  int unnoticed = 0;
  for (int seed = 1; seed <= games; ++seed) {
    Yard yard(static_cast<std::uint64_t>(seed));
    yard.put(monster, monster == "sleeper" ? 9 : 2);
    told += number_after(yard("examine " + monster), "odds of ");
    unnoticed += has(yard("stab"), "unaware") ? 1 : 0;
  }
  INFO(monster << ": told " << told << " tenths, and " << unnoticed << " of " << games);
  // Half a tenth is lost to rounding, and three standard deviations to chance.
  CHECK(std::abs((told / 10.0) - unnoticed) < (0.05 * games) + (1.5 * std::sqrt(games)));
}

TEST_CASE("sneaking past a sleeper wakes it less often than walking", "[stealth]") {
  const auto wakings = [](const std::string& command) {
    int woke = 0;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
      Yard yard(seed);
      const Creature& sleeper = yard.put("sleeper", 6);
      yard(command);
      woke += Yard::wounds_of(sleeper) == 0 || !has(yard("history 1"), "unaware") ? 1 : 0;
    }
    return woke;
  };
  CHECK(wakings("stab") < wakings("attack"));
}

TEST_CASE("a stab is fourfold, leaves its victim reeling, and is refused once seen", "[stealth]") {
  Yard yard;
  yard.hero().might = 100;
  const Creature& sleeper = yard.put("sleeper", 1);
  yard("stab");
  CHECK(Yard::wounds_of(sleeper) / 100 == 4);
  CHECK(Yard::is(sleeper, "reeling"));

  Yard seen;
  seen.engage("brute", 1);
  CHECK_HAS(seen("stab"), "has noticed you");
  CHECK_HAS(seen("hide"), "watched");
  CHECK(seen.world().turn == 1);
}

TEST_CASE("noise tells how far steps carry, and names the armor that is loud", "[stealth]") {
  Yard yard;
  const int bare = number_after(yard("noise"), "steps carry ");
  yard.give("breastplate");
  const std::string armored = yard("noise");
  CHECK(number_after(armored, "steps carry ") > bare);
  CHECK_HAS(armored, "the louder for the breastplate");
}

TEST_CASE("in the Convent, what hears the hero walk is forewarned, and quicker", "[stealth]") {
  const auto meeting = [](const std::string& command) {
    Play play(base_with_map(R"(monster { name = "beast", health = 900, damage = 1, accuracy = 100 }
      floor { name = "f", map = "...#....\n.@.+...m\n...#....", legend = { m = "beast" },
              hero = { health = 900, carries = { "dark cloak" } },
              acoustics = { steps = 8, forewarns = "forewarned" } })"),
              1, {});
    const std::string heard = play.times(2, command);
    const bool is_forewarned = Yard::is(play.monster(), "forewarned");
    CHECK(has(heard, "has heard you") == is_forewarned);
    play.times(20, "attack");
    return std::pair(is_forewarned, Yard::wounds_of(play.hero()));
  };
  const auto [is_ready_for_walker, walker_wounds] = meeting("go a");
  const auto [is_ready_for_sneak, sneak_wounds] = meeting("sneak a");
  CHECK(is_ready_for_walker);
  CHECK_FALSE(is_ready_for_sneak);
  CHECK(walker_wounds > sneak_wounds);
  for (const int depth : {3, 4, 7, 10})
    CHECK(has(Play(1, depth)("noise"), "faster") == (depth > 9));
}

TEST_CASE("brief tells of being noticed only to a hero who tried not to be", "[stealth]") {
  const auto heard = [](const std::string& command) {
    std::string replies;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
      Yard yard(seed);
      yard("brief");
      yard.put("brute", 4).mood = Mood::idle;
      yard.look_around();
      replies += yard.times(6, command);
    }
    return replies;
  };
  CHECK_HAS(heard("sneak east"), "notices you.");
  CHECK_FALSE(has(heard("step east"), "notices you."));
}

TEST_CASE("a dreamer can be stabbed, and threats tells that it dreams", "[stealth]") {
  Yard yard;
  yard.afflict(yard.engage("brute", 1), "dreaming");
  yard.look_around();
  CHECK_HAS(yard("threats"), "The brute is dreaming for now");
  CHECK_HAS(yard("stab"), "unaware");
}

TEST_CASE("what is put to sleep sleeps on beside a hero who keeps still", "[stealth]") {
  int sleepers = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Yard yard(seed);
    yard.give("nightcap");
    const Creature& runner = yard.engage("runner", 1);
    yard("use nightcap");
    sleepers += runner.mood == Mood::asleep ? 1 : 0;
  }
  CHECK(sleepers == 20);
}

TEST_CASE("to fetch a thing does not end a sneak", "[stealth]") {
  Play play(arena("@..r......m", "behavior = 'sleeps'", "", "r = 'dart'") +
            "item { name = 'dart' }");
  play.hero().posture = Posture::sneaking;
  CHECK_HAS(play("take dart"), "You take");
  CHECK(play.hero().posture == Posture::sneaking);
}

TEST_CASE("travel stops short of the reach of an enemy that keeps its place", "[stealth]") {
  Play play(arena("######m#######\n@.............", "behavior = { 'alert', 'stationary' }"));
  play.times(4, "go east");
  play.times(3, "explore");
  CHECK(play.gap() > 1);
  CHECK(play.hero().health == 100);
}

TEST_CASE("a listener loses track of the hero at a clatter", "[stealth]") {
  Yard yard;
  yard.give("pebble");
  const Creature& listener = yard.engage("listener", 5);
  yard("throw pebble north");
  CHECK(listener.mood != Mood::hunting);
}

TEST_CASE("a monster that goes to look at a lure walks into a chasm", "[stealth]") {
  Yard yard;
  yard.give("pebble");
  yard.lay("chasm", 8);
  Creature& runner = yard.put("runner", 12, 2);
  yard.afflict(runner, "blind");
  yard.insist("throw pebble at chasm");
  yard.times(8, "wait");
  CHECK(yard.monsters() == 0);
}

TEST_CASE("two kinds that come to one lure fall to fighting", "[stealth]") {
  Yard yard;
  yard.give("pebble");
  for (const auto& [kind, south] : {std::pair("orc", -3), std::pair("runner", 3)}) {
    Creature& monster = yard.put(kind, 12, south);
    monster.mood = Mood::idle;
    yard.afflict(monster, "blind");
  }
  yard.insist("throw pebble east");
  yard.times(8, "wait");
  CHECK(std::ranges::any_of(yard.world().floor().monsters,
                            [](const Creature& monster) { return monster.grudge != nobody; }));
}

TEST_CASE("a barred door holds a monster for longer than a shut one", "[stealth]") {
  const auto turns_held = [](const std::string& command) {
    Yard yard;
    yard.hero().at = yard.at(19);
    yard.lay("open door", 1);
    yard.engage("usher", 4);
    yard(command);
    while (yard.gap() > 1 && yard.world().turn < 300) yard("wait");
    return yard.world().turn;
  };
  CHECK(turns_held("bar door") > turns_held("close door") + 3);
  CHECK(turns_held("bar door") < 300);
}

TEST_CASE("each region bends sound in its own way", "[stealth]") {
  const auto carry_of = [](int depth, const std::string& what) {
    Play play(1, depth);
    return number_after(play("noise"), what);
  };
  CHECK(carry_of(4, "blows ") > carry_of(1, "blows "));
  CHECK(carry_of(7, "blows ") < carry_of(1, "blows "));
  CHECK(carry_of(7, "steps carry ") > carry_of(1, "steps carry "));

  const auto cost_of_a_clatter = [](int depth) {
    Play play(1, depth);
    play.each({"spawn dagger", "take dagger"});
    const int before = play.world().time_left;
    play("throw dagger below");
    return before - play.world().time_left;
  };
  CHECK(cost_of_a_clatter(1) == 1);
  CHECK(cost_of_a_clatter(10) > 1);
}

TEST_CASE("to lure a monster by name does not strike it", "[stealth]") {
  Yard yard;
  const Creature& sleeper = yard.put("sleeper", 4);
  yard.give("pebble", 2);
  yard("lure sleeper");
  CHECK(yard.carried("pebble") == 1);
  CHECK(Yard::wounds_of(sleeper) == 0);
}

}  // namespace earshot::test
