// The approaches to an encounter, and how a failure spreads.

#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

/// Behind a door, `w` keeps watch and `z` sleeps. The far door leads on.
Play camp(const std::string& room, std::uint64_t seed = 1, const std::string& gear = "'knife'") {
  return {base_with_map(R"(
    monster { name = "guard", health = 4, damage = 1, experience = 0 }
    monster { name = "ogre", health = 200, damage = 1, experience = 0 }
    item { name = "knife", class = "weapon", damage = 5 }
    item { name = "plate", class = "armor", stealth = -3 }
    item { name = "stone", class = "missile", thrown = 1, lure = true }
    floor { name = "camp", acoustics = { alarms = "roused" },
      hero = { health = 500, carries = { )" +
                        gear + R"(, { "stone", count = 2 } } },
      legend = { w = { "guard", duty = "watch", asleep = false },
                 g = { "guard", duty = "post", asleep = true },
                 z = { "ogre", duty = "post", asleep = true } },
      map = [[
####........####
.@.+)" + room + R"(+...
####........####]] })"),
          seed,
          {}};
}

int odds_in(const std::string& reply) {
  const size_t at = reply.find("odds of ");
  INFO(reply);
  REQUIRE(at != std::string::npos);
  return std::stoi(reply.substr(at + 8));
}

const Creature& ogre_of(Play& play) {
  const auto& monsters = play.world().floor().monsters;
  return *std::ranges::find_if(monsters,
                               [](const Creature& one) { return one.kind->name == "ogre"; });
}

}  // namespace

TEST_CASE("a watcher and loud armor each spoil a stab's odds", "[stealth]") {
  const int alone = odds_in(camp(".....g..")("sneak"));
  CHECK(odds_in(camp(".....g..", 1, "'knife', 'plate'")("sneak")) <= alone - 2);
  CHECK(odds_in(camp(".....gw.")("sneak")) <= alone - 3);
}

TEST_CASE("odds name their target, and say when a stab may not kill", "[stealth]") {
  CHECK(camp(".....g..")("sneak").find("wound") == std::string::npos);
  const std::string reply = camp(".....z..")("sneak");
  CHECK_HAS(reply, "A stab at the ogre has odds of");
  CHECK_HAS(reply, "and may only wound.");
}

TEST_CASE("a watcher's alarm wakes the sleepers, and quickens them", "[stealth]") {
  Play play = camp("....w..z");
  const std::string heard = play.each({"go east", "enter", "wait", "wait", "wait"});
  CHECK_HAS(heard, "The guard raises the alarm.");
  CHECK(ogre_of(play).mood == Mood::hunting);
  REQUIRE(ogre_of(play).conditions.size() == 1);
  CHECK(ogre_of(play).conditions.front().kind->name == "roused");
}

TEST_CASE("a body that is found raises the alarm", "[stealth]") {
  int found = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Play play = camp("g...w..z", seed);
    const std::string heard = play.each({"sneak", "stab nearest guard", "wait"});
    if (!has(heard, "finds a body")) continue;
    ++found;
    CHECK(ogre_of(play).mood != Mood::asleep);
  }
  CHECK(found >= 3);
}

TEST_CASE("a lure draws the watcher out alone, far more often than a stab gets to it",
          "[stealth]") {
  const auto quiet_kills = [](const Strings& approach) {
    int kills = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
      Play play = camp("......wz", seed);
      play.each(approach);
      kills += play.monsters() == 1 && ogre_of(play).mood == Mood::asleep ? 1 : 0;
    }
    return kills;
  };
  CHECK(quiet_kills({"sneak", "lure", "stab guard"}) >= quiet_kills({"sneak", "stab guard"}) + 12);
}

TEST_CASE("sneak past gets by about as often as its odds say", "[stealth]") {
  constexpr int games = 100;
  int odds = 0;
  int passed = 0;
  for (std::uint64_t seed = 1; seed <= games; ++seed) {
    Play play = camp("...z....", seed);
    const std::string reply = play("sneak");
    const size_t at = reply.find("To sneak past, ");
    INFO(reply);
    REQUIRE(at != std::string::npos);
    odds = std::stoi(reply.substr(at + 15));
    play("sneak past");
    passed += ogre_of(play).mood == Mood::asleep && play.hero().at.x >= 12 ? 1 : 0;
  }
  CHECK(std::abs(passed - (odds * games / 10)) <= 15);
}

TEST_CASE("a hide in which nothing came, and a spoiled stab, are told as such", "[stealth]") {
  CHECK_HAS(camp(".....z..")("hide"), "Nothing comes.");
  std::string heard;
  for (std::uint64_t seed = 1; seed <= 5; ++seed)
    heard += camp(".......w", seed, "'plate'").each({"sneak", "stab"});
  CHECK_HAS(heard, "The guard notices you. Your stab is spoiled.");
}

}  // namespace earshot::test
