// Each gamble takes the price that it names, gives its prize once, and can be refused.

#include <fmt/core.h>

#include "tests/support/yard.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot::test {
namespace {

struct Gamble {
  std::string name;
  std::string command;
  std::string refusal;
};

const std::vector<Gamble> gambles{
    {"reliquary", "open reliquary", "4"},  {"altar", "pray altar", "3"},
    {"locked kennel", "open kennel", "2"}, {"locked cage", "open cage", "2"},
    {"pedlar", "talk to pedlar", "3"},     {"speaking tube", "speak tube", "2"},
    {"font", "bathe font", "2"},           {"sarcophagus", "open sarcophagus", "2"},
};

bool is_chest(const std::string& name) { return name.ends_with("bell chest"); }

/// A yard with a gamble in it, and two sleepers behind the door.
struct Casino : Yard {
  explicit Casino(const std::string& name, std::uint64_t seed = 1)
      : Yard(seed), gamble(*std::ranges::find(gambles, name, &Gamble::name)) {
    hero().max_health = greatest;
    hero().health = greatest / 2;
    // Nothing but the gamble is to mend the hero.
    world().last_hurt = 1000;
    for (const int south : {1, 2}) afflict(put("sleeper", 22, south), "stunned");
    if (content->monsters.find(name) != nullptr) {
      put(name, 1);
    } else {
      for (Item& fixture : make_items(world(), world().random, {.name = name}))
        lay_down(world(), std::move(fixture), at(1));
    }
    look_around();
  }

  /// Returns the question that was asked.
  std::string choose(const std::string& choice) {
    const std::string question = (*this)(gamble.command);
    (*this)(choice);
    return question;
  }
  int count(const std::function<bool(const Creature&)>& test) {
    return static_cast<int>(std::ranges::count_if(world().floor().monsters, test));
  }
  int hunters() {
    return count([](const Creature& one) {
      return one.mood == Mood::hunting && one.target == hero_id && !one.is_companion();
    });
  }
  int things_carried() {
    int things = 0;
    for (const Item& item : hero().pack) things += item.count;
    return things;
  }
  /// All that any gamble gives or takes, but for wounds.
  std::string stakes() {
    return fmt::format("{} health, {} might, {} things, {} monsters, {} quarrels, {} turns lost",
                       hero().max_health, hero().might, things_carried(), monsters(),
                       count([](const Creature& one) { return one.grudge != nobody; }),
                       time_lost());
  }

  static constexpr int greatest = 500;
  Gamble gamble;
};

}  // namespace

TEST_CASE("a gamble that is refused costs nothing, and can still be taken", "[promises]") {
  for (const Gamble& gamble : gambles) {
    INFO(gamble.name);
    Casino casino(gamble.name);
    const std::string before = casino.stakes();
    casino.choose(gamble.refusal);
    CHECK(casino.stakes() == before);
    CHECK(casino.hero().health == Casino::greatest / 2);
    CHECK_HAS(casino.choose("1"), gamble.refusal + ", ");
    CHECK(casino.stakes() != before);
  }
}

TEST_CASE("a gamble that is taken is spent", "[promises]") {
  for (const Gamble& gamble : gambles) {
    for (int choice = 1; std::to_string(choice) != gamble.refusal; ++choice) {
      INFO(gamble.name << ", choice " << choice);
      Casino casino(gamble.name);
      casino.choose(std::to_string(choice));
      for (Creature& monster : casino.world().floor().monsters) casino.afflict(monster, "stunned");
      const std::string after = casino.stakes();
      CHECK_FALSE(has(casino.choose("1"), "1, "));
      CHECK(casino.stakes() == after);
    }
  }
}

TEST_CASE("the reliquary gives the one thing that is chosen, and its keeper comes", "[promises]") {
  int choice = 0;
  for (const char* prize : {"enchanting stone", "wand", "ring"}) {
    Casino casino("reliquary");
    casino.choose(std::to_string(++choice));
    REQUIRE(casino.things_carried() == 1);
    CHECK(casino.hero().pack.front().kind->class_name == prize);
    CHECK(casino.carried("enchanting stone") == (choice == 1 ? 1 : 0));
    CHECK(casino.hunters() == 1);
  }
}

TEST_CASE("a bell chest gives the one thing that is chosen, and then no more", "[promises]") {
  for (const Placement& chest : base_content()->floors.named("cellars").recipe.gambles) {
    for (const char* choice : {"1", "2", "3"}) {
      INFO(chest.name << ", choice " << choice);
      Yard yard;
      for (Item& fixture : make_items(yard.world(), yard.world().random, chest))
        lay_down(yard.world(), std::move(fixture), yard.at(1));
      yard.look_around();
      const std::string offer = lowercase(yard("open chest"));
      yard.each({choice, "open chest"});
      yard("1");
      REQUIRE(yard.hero().pack.size() == 1);
      const size_t named = offer.find(yard.hero().pack.front().kind->name);
      REQUIRE(named != std::string::npos);
      CHECK(offer[offer.find_last_of("123", named)] == *choice);
    }
  }
}

TEST_CASE("the altar takes the health that it asks, for strength or for stones", "[promises]") {
  const bool strength = GENERATE(true, false);
  Casino casino("altar");
  const int might = casino.hero().might;
  const std::string question = casino.choose(strength ? "1" : "2");
  CHECK_HAS(question, fmt::format("asks {} of", Casino::greatest - casino.hero().max_health));
  CHECK((casino.hero().might > might) == strength);
  CHECK(casino.carried("enchanting stone") == (strength ? 0 : 2));
}

TEST_CASE("a captive fights for the hero, whose breaking of the lock is slow and loud",
          "[promises]") {
  const bool is_dog = GENERATE(true, false);
  Casino casino(is_dog ? "locked kennel" : "locked cage");
  Creature& sleeper = casino.put("sleeper", 7, 3);
  casino.afflict(sleeper, "stunned");
  casino.choose("1");
  CHECK(casino.time_lost() > 0);
  CHECK(sleeper.mood != Mood::asleep);
  CHECK(casino.count([&](const Creature& one) {
    return one.is_companion() && one.kind->name == (is_dog ? "mastiff" : "bell ringer");
  }) == 1);
  const Creature& foe = casino.engage("partner", -1);
  casino.times(15, "wait");
  CHECK(Yard::wounds_of(foe) + Yard::wounds_of(sleeper) > 0);
}

TEST_CASE("the pedlar takes the time that he asks, for potions or for stones", "[promises]") {
  const bool potions = GENERATE(true, false);
  Casino casino("pedlar");
  const std::string question = casino.choose(potions ? "1" : "2");
  CHECK_HAS(question, fmt::format("for {} turns", casino.time_lost()));
  CHECK(casino.carried(potions ? "potion of healing" : "enchanting stone") == 2);
  CHECK(casino.things_carried() == 2);
}

TEST_CASE("a rumor in the speaking tube wakes neighbors, and sets them fighting", "[promises]") {
  Casino casino("speaking tube");
  Creature& one = casino.put("runner", 21, -3);
  Creature& other = casino.put("runner", 22, -3);
  one.mood = other.mood = Mood::asleep;
  casino.choose("1");
  CHECK((one.mood == Mood::hunting || other.mood == Mood::hunting));
  casino.times(15, "wait");
  CHECK(casino.count([](const Creature& any) { return Yard::wounds_of(any) > 0; }) >= 2);
}

TEST_CASE("the font heals and adds the health that it says, and may take more", "[promises]") {
  std::map<int, int> outcomes;
  std::string question;
  for (std::uint64_t seed = 1; seed <= 60 && outcomes.size() < 2; ++seed) {
    Casino casino("font", seed);
    question = casino.choose("1");
    CHECK(Yard::wounds_of(casino.hero()) == 0);
    ++outcomes[casino.hero().max_health - Casino::greatest];
  }
  REQUIRE(outcomes.size() == 2);
  const int unlucky = outcomes.begin()->first;
  const int lucky = outcomes.rbegin()->first;
  CHECK(unlucky < 0);
  CHECK_HAS(question, fmt::format("adds {} to", lucky));
  CHECK_HAS(question, fmt::format("takes {}.", lucky - unlucky));
}

TEST_CASE("the sarcophagus holds riches, and two monsters", "[promises]") {
  // Some kinds that are drawn, such as eels, cannot live here.
  Casino casino("sarcophagus", GENERATE(1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U));
  casino.choose("1");
  CHECK(casino.hunters() == 2);
  for (const char* prize : {"potion of vigor", "potion of healing", "enchanting stone"})
    CHECK(casino.carried(prize) == 1);
}

TEST_CASE("no gamble of the base game goes untried", "[promises]") {
  for (const FloorKind& floor : base_content()->floors.all()) {
    for (const Placement& gamble : floor.recipe.gambles) {
      INFO(gamble.name);
      CHECK(
          (std::ranges::count(gambles, gamble.name, &Gamble::name) == 1 || is_chest(gamble.name)));
    }
  }
}

TEST_CASE("each of the twelve floors has a gamble that can be walked to", "[promises]") {
  for (int seed = 1; seed <= seeds(12); ++seed) {
    Play play(static_cast<std::uint64_t>(seed), 1);
    for (int depth = 1; depth <= 12; ++depth) {
      INFO("seed " << seed << ", floor " << depth);
      if (depth > 1) play(fmt::format("jump {}", depth));
      REQUIRE(play.world().depth() == depth);
      const Floor& floor = play.world().floor();
      const Mask reached = easily_reached(*play.content, floor.map);
      const auto is_gamble = [&](const auto& one) {
        return (std::ranges::count(gambles, one.kind->name, &Gamble::name) > 0 ||
                is_chest(one.kind->name)) &&
               reached.at(one.at) != 0;
      };
      CHECK(std::ranges::count_if(floor.things, is_gamble) +
                std::ranges::count_if(floor.monsters, is_gamble) ==
            1);
    }
  }
}

}  // namespace earshot::test
