// What is asked before an act, and that what is foretold is what happens.

#include "world/senses/foresight.hpp"

#include "tests/support/yard.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot::test {
namespace {

constexpr const char* friends_and_dummies = R"(
  monster { name = 'hound', behavior = { 'companion', 'still' }, health = 900 }
  monster { name = 'monk', behavior = { 'peaceful', 'still' }, health = 900, dialogue = 'Peace.', sells = { pebble = 1 } }
  monster { name = 'dummy', behavior = 'still', health = 900 } )";

Play with_company(const std::string& map, const std::string& carries, std::uint64_t seed = 1) {
  return {base_with_map(std::string(friends_and_dummies) + "floor { name = 'f', map = [[" + map +
                        "]], legend = { h = 'hound', m = 'monk', d = 'dummy', L = 'lava', B = "
                        "'bars' }, hero = { health = 900, carries = { " +
                        carries + " } } }"),
          seed,
          {}};
}

}  // namespace

TEST_CASE("whoever an act harms was foreseen, and a beam strikes all that it was said to",
          "[foresight]") {
  Strings things;
  for (const ItemKind& kind : base_content()->items.all()) {
    if (base_content()->source_of(kind.origin).pack == "base" && !kind.hooks.any() && !kind.fixed &&
        (kind.use || kind.thrown.most() > 0))
      things.push_back(kind.name);
  }
  const auto content =
      with_company(".......\n.......\n..hmdd.\n...@...\n.......\n.......", "").content;
  int asked = 0;
  for (int round = 0; round < seeds(3000); ++round) {
    Random random{static_cast<std::uint64_t>(round) + 23000};
    Play play(content, static_cast<std::uint64_t>(round), {});
    const ItemKind& kind = content->items.named(random.pick(things));
    play.each({"spawn " + kind.name, "take all"});
    play.world().lore_to_change(kind).known = true;
    for (Creature& other : play.world().floor().monsters) {
      const Point cell =
          play.hero().at + Point{random.between(-3, 3), 0} + Point{0, random.between(-3, 2)};
      if (creatures_at(play.world(), cell).empty()) play.world().floor().monsters.move(other, cell);
    }
    play("wait");
    const std::string target =
        random.percent(50) ? "dummy" : std::string(name_of(random.pick(compass)));
    const bool is_thrown = !kind.use || random.percent(40);
    const std::string line = (is_thrown ? "throw " : "use ") + kind.name +
                             (is_thrown || kind.use->aimed() ? " at " + target : "");
    const std::string aimed = play("aim " + kind.name + " at " + target);
    const std::string reply = play(line);
    INFO("round " << round << ", " << line << ": " << reply);
    asked += reply.ends_with("anyway?") ? 1 : 0;
    const auto is_whole = [](const Creature& one) { return one.health >= one.max_health; };
    for (const Creature& other : play.world().floor().monsters) {
      if (other.kind->name == "hound" || other.kind->name == "monk")
        CHECK((is_whole(other) && !other.provoked));
    }
    // What works on its user alone may have a price that its description states.
    if ((is_thrown || kind.use->shape != Shape::self) && !has(reply, "changes shape"))
      CHECK(is_whole(play.hero()));
    if (!is_thrown && kind.use->straight() && kind.use->most_damage() > 0 &&
        play.world().turn > 3 && reply.starts_with("You "))
      CHECK(has(aimed, "dumm") == has(reply, "dumm"));
  }
  CHECK(asked > 0);
}

TEST_CASE("a stab that is called certain lands, and a step that is called clear is",
          "[foresight]") {
  int stabs = 0;
  int steps = 0;
  for (int round = 0; round < seeds(400); ++round) {
    Yard yard(static_cast<std::uint64_t>(round) + 23000);
    const bool is_asleep = round % 2 == 0;
    const Creature& foe =
        is_asleep ? yard.put("sleeper", 1 + (round / 2 % 3)) : yard.engage("slugger", 1);
    yard.look_around();
    const std::string told = is_asleep ? yard("examine sleeper") : yard.await_windup(foe);
    INFO("round " << round << ": " << told);
    if (has(told, "would be certain")) {
      ++stabs;
      CHECK_HAS(yard("stab"), "unaware");
    } else if (has(told, "To get clear")) {
      ++steps;
      const int health = yard.hero().health;
      yard("dodge");
      CHECK(yard.hero().health >= health);
    }
  }
  CHECK((stabs > 0 && steps > 0));
}

TEST_CASE("a flask thrown at a neighbor takes a yes", "[foresight]") {
  Play play = with_company("@d.\n...", "'potion of flame'");
  CHECK(play("throw flame at dummy") ==
        "The potion of flame would strike you too. Go ahead anyway?");
  CHECK_HAS(play("yes"), "You throw");
}

TEST_CASE("a yes holds only for the question that it was given to", "[foresight]") {
  Play play = with_company("@dh\n...", "'potion of flame'");
  play("throw flame at dummy");
  CHECK(play("yes") == "The potion of flame would strike the hound. Go ahead anyway?");
  CHECK(play.world().turn == 1);
}

TEST_CASE("travel never puts a companion in lava", "[foresight]") {
  Play play = with_company("@Lh....", "'amulet of feathers'");
  for (const char* line : {"go east", "explore", "go east"}) {
    play(line);
    CHECK(play.monsters() == 1);
  }
  CHECK(play("step east") == "That would put the hound in lava. Change places anyway?");
}

TEST_CASE("all that would be lost is named", "[foresight]") {
  Play play = with_company("@L.\n...", "'amulet of feathers', 'ruby', { 'coin', count = 40 }");
  play("step east");
  CHECK(play("drop all") == "The ruby and 40 coins would be lost in lava. Go ahead anyway?");
  CHECK_HAS(play("yes"), "40 coins are lost in lava.");
}

TEST_CASE("things change hands only where there is a way, and within reach of a counter",
          "[foresight]") {
  const std::string purse = "{ 'coin', count = 9 }";
  CHECK_HAS(with_company("@...B...m\n....B....", purse)("buy pebble"),
            "You know no safe way there.");
  CHECK_HAS(with_company("@...Bm\n....B.", purse)("buy pebble"), "You buy a pebble");
}

TEST_CASE("a warning says that no brace helps only if none does", "[foresight]") {
  const std::string floor = arena(
      "@m",
      "behavior = 'alert', powers = { name = 'slam', shape = 'touch', range = 1, windup = true, "
      "aim = 'tracking', crushing = true, effects = { 'damage', amount = 9 } }",
      "'charm'");
  CHECK_HAS(Play("item { name = 'charm' }" + floor).times(6, "wait"),
            "Neither a step nor a brace helps.");
  const std::string heard =
      Play("item { name = 'charm', traits = 'steadfast' }" + floor).times(6, "wait");
  CHECK_HAS(heard, "It follows you, so no step helps.");
}

}  // namespace earshot::test
