// The choices that make a hero: abilities, gear, and what time is spent on.

#include "tests/support/yard.hpp"

namespace earshot::test {

TEST_CASE("each level offers three abilities, and the offer waits unchanged", "[building]") {
  for (int seed = 1; seed <= seeds(10); ++seed) {
    Play play(static_cast<std::uint64_t>(seed), 1);
    CHECK_HAS(play("learn"), "nothing to learn");
    play.world().level = 12;
    for (size_t known = 0; known < 11; ++known) {
      const std::string offer = play("learn");
      CHECK_HAS(offer, "3, ");
      CHECK_FALSE(has(offer, "4, "));
      play("wait");
      CHECK(play("learn") == offer);
      const int turn = play.world().turn;
      CHECK_HAS(play(std::to_string((known % 3) + 1)), "You learn");
      CHECK(play.world().turn == turn);
      CHECK(play.hero().talents.size() == known + 1);
    }
    CHECK_HAS(play("learn"), "nothing to learn");
  }
}

TEST_CASE("an ability waits between uses, and its school makes it wait less", "[building]") {
  const auto wait_with = [](const Strings& others) {
    Yard yard;
    yard.teach("whirl");
    for (const std::string& other : others) yard.teach(other);
    const Creature& dummy = yard.dummy(1);
    yard("whirl");
    const int wounds = Yard::wounds_of(dummy);
    CHECK_HAS(yard("whirl"), "ready in");
    CHECK(Yard::wounds_of(dummy) == wounds);
    return yard.hero().talents.front().ready_turn;
  };
  CHECK(wait_with({"charge", "hurl"}) < wait_with({}));
  CHECK(wait_with({"bash", "haul"}) == wait_with({}));
}

TEST_CASE("the player chooses what to enchant", "[building]") {
  Yard yard;
  for (const char* item : {"sword", "leather jerkin", "enchanting stone"}) yard.give(item);
  CHECK_HAS(yard("enchant"), "2, ");
  CHECK(yard.carried("enchanting stone") == 1);
  yard("enchant jerkin");
  CHECK(yard.carried("enchanting stone") == 0);
  for (const Item& item : yard.hero().pack)
    CHECK(item.enchantment == (item.kind->name == "leather jerkin" ? 1 : 0));
}

TEST_CASE("study names a thing without using it, and takes its time", "[building]") {
  Yard yard;
  yard.give("potion of healing");
  const ItemKind& kind = yard.content->items.named("potion of healing");
  yard.world().lore_to_change(kind).known = false;
  CHECK_FALSE(has(yard("inventory potions"), "healing"));
  CHECK_HAS(yard("study potion"), "healing");
  CHECK(yard.carried("potion of healing") == 1);
  CHECK(yard.world().turn - 1 == 40);
}

TEST_CASE("pickup leaves gear that is no better than what is in use", "[building]") {
  Play play(base_with_map(R"(floor { name = "armory", hero = { carries = { "mail shirt" } },
    map = "@..#####...\n..........j\n...#####..p",
    legend = { j = "leather jerkin", p = "breastplate" } })"),
            1, {});
  play.each({"pickup all", "explore", "explore"});
  const std::string carried = play("inventory all");
  CHECK_HAS(carried, "breastplate");
  CHECK_FALSE(has(carried, "jerkin"));
  CHECK_HAS(play("take jerkin"), "You take");
}

TEST_CASE("wounds mend only in rest, which spends the clock faster than time", "[building]") {
  Play play(1, 1);
  for (Creature& monster : play.world().floor().monsters) monster.health = 0;
  play.hero().max_health = 100;
  play.hero().health = 70;
  play("explore");
  CHECK(play.hero().health == 70);
  const int turn = play.world().turn;
  const int lead = play.world().time_left;
  play("rest");
  CHECK(play.hero().health == 100);
  CHECK(lead - play.world().time_left >= (2 * (play.world().turn - turn)) - 1);
}

TEST_CASE("a death is accounted for, and lore outlives the game", "[building]") {
  Play play(1, 1);
  play.each({"spawn potion of healing", "take all", "spawn troll"});
  play.hero().health = play.hero().max_health = 30;
  std::string heard;
  for (int turn = 0; turn < 100 && !play.world().ending; ++turn) heard = play("attack troll");
  CHECK_HAS(heard, "In the last fight you lost");
  CHECK_HAS(heard, "You still had");
  play("new game ringer");
  REQUIRE_FALSE(play.world().ending);
  CHECK_HAS(play("lore troll"), "killed you once");
}

}  // namespace earshot::test
