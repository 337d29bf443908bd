#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

/// A beast that announces a beam of so much damage, and never moves.
std::string beamer(int damage) {
  return "behavior = { 'alert', 'stationary' }, powers = { shape = 'beam', name = 'spark', windup "
         "= true, cooldown = 50, effects = { 'damage', amount = " +
         std::to_string(damage) + " } }";
}

void wait_for_warning(Play& play) {
  for (int turn = 0; turn < 5 && !play.monster().windup; ++turn) play("wait");
  REQUIRE(play.monster().windup.has_value());
}

}  // namespace

TEST_CASE("a monster is called by its own pronoun", "[fighting]") {
  Play play(arena("@m", "pronoun = 'she'"));
  const std::string examined = play("examine beast");
  for (const char* part : {"She is ", "You hit her ", "She hits you ", "of her blows."})
    CHECK_HAS(examined, part);
  CHECK_HAS(Play(arena("@m"))("examine beast"), "of its blows.");
}

TEST_CASE("a newcomer of a kind in view is another", "[fighting]") {
  CHECK_HAS(Play(arena("m.@+.m", "behavior = 'still'"))("open east"), "Another beast appears");
  CHECK_HAS(Play(arena("m.@+.mm", "behavior = 'still'"))("open east"), "2 more beasts appear");
}

TEST_CASE("threats tells the blows of a kind once", "[fighting]") {
  CHECK(Play(arena("m@...mm"))("threats") ==
        "A beast can hit you now. You can stand 49 of its blows. 2 more beasts can reach you in 4 "
        "turns.");
}

TEST_CASE("the blows that can be stood allow for a pack, and for the hero's weakness",
          "[fighting]") {
  CHECK_HAS(Play(arena("m@m", "behavior = 'pack'"))("threats"), "You can stand 33 of");
  const auto burned_in = [](const std::string& quality) {
    return Play("item { name = 'cloak', " + quality + " = 'fire' }" +
                arena("@m", "hit_effects = { 'damage', amount = 9, element = 'fire' }", "'cloak'"))(
        "threats");
  };
  CHECK_HAS(burned_in("weak_to"), "You can stand 4 of");
  CHECK_HAS(burned_in("resists"), "You can stand 49 of");
}

TEST_CASE("fight steps clear of an announced attack only if it is grave", "[fighting]") {
  Play deadly(arena("......\n@m....\n......", beamer(100)));
  wait_for_warning(deadly);
  CHECK_HAS(deadly("fight"), "Staying could have killed you.");
  CHECK(deadly.hero().alive());
  CHECK(deadly.gap() == 1);
  Play grave(arena("......\n@m....\n......", beamer(70)));
  wait_for_warning(grave);
  CHECK_HAS(grave("fight"), "You step ");
  CHECK(grave.hero().health > 90);
  Play mild(arena("......\n@m....\n......", beamer(10)));
  wait_for_warning(mild);
  CHECK_HAS(mild("fight"), "You kill it.");
}

TEST_CASE("travel lets an announced attack fall before it crosses there", "[fighting]") {
  Play play("item { name = 'ruby' }" +
            arena("##r##\n#...#\n#.@.m\n#...#", beamer(100), "", "r = 'ruby'"));
  wait_for_warning(play);
  play.hero().at = play.hero().at + Direction::south;
  play.each({"look", "go ruby"});
  CHECK(play.hero().health == 100);
}

TEST_CASE("a helpless monster loses the attack that it announced", "[fighting]") {
  Play play("status { name = 'dazed', traits = 'helpless' }" + arena("@...m\n.....", beamer(50)));
  wait_for_warning(play);
  play.monster().conditions.push_back({&play.content->statuses.named("dazed"), 2});
  play.times(4, "wait");
  CHECK(play.hero().health == 100);
}

TEST_CASE("a hero who cannot move is offered no step", "[fighting]") {
  Play play("status { name = 'stuck', traits = 'rooted' }" + arena("@...m\n.....", beamer(50)));
  wait_for_warning(play);
  play.hero().conditions.push_back({&play.content->statuses.named("stuck"), 9});
  CHECK_HAS(play("threats"), "No step gets you clear.");
}

TEST_CASE("fight leaves cover for several enemies only when it is typed again", "[fighting]") {
  Play play(arena("###.m.\n@.....\n###.m.", "behavior = { 'alert', 'skirmish' }"));
  play("wait");
  const Point cover = play.hero().at;
  CHECK_HAS(play("fight"), "They hang back. Fight again to go to them.");
  CHECK(play.hero().at == cover);
  Play resumed = play.reloaded();
  resumed("fight");
  CHECK(resumed.hero().at != cover);
}

TEST_CASE("fight leaves what cannot attack until last", "[fighting]") {
  Play play("monster { name = 'fungus', damage = 0, behavior = 'stationary' }" +
            arena("f@.m", "", "", "f = 'fungus'"));
  const auto health_of = [&](std::string_view name) {
    for (const Creature& monster : play.world().floor().monsters) {
      if (monster.kind->name == name) return monster.health;
    }
    return 0;
  };
  play("fight");
  CHECK(health_of("fungus") == 8);
  CHECK(health_of("beast") < 30);
}

TEST_CASE("a miss ends the ignoring of a monster", "[fighting]") {
  Play play("monster { name = 'gnat', accuracy = -100, behavior = 'alert' }" +
            arena("@g+.", "", "", "g = 'gnat'"));
  play.each({"wait", "ignore gnat"});
  REQUIRE(play("wait") == "The gnat misses.");
  CHECK_HAS(play("explore"), "Fight, or type ignore.");
}

}  // namespace earshot::test
