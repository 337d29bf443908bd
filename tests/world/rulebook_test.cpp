// One set of rules for every creature and every floor.

#include "tests/support/yard.hpp"
#include "world/rules/actions/actions.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/state/perception.hpp"
#include "world/senses/senses.hpp"

namespace earshot::test {
namespace {

std::string feud(const std::string& map, const std::string& cat = "") {
  return "monster { name = 'cat', health = 30, damage = 4, accuracy = 100, faction = 'cats', hates "
         "= 'vermin', behavior = { 'alert', 'peaceful' }, " +
         cat +
         " }"
         "monster { name = 'rat', health = 12, damage = 1, accuracy = 100, faction = 'vermin', "
         "behavior = { 'alert', 'stationary' } }" +
         arena(map, "", "", "c = 'cat', r = 'rat'");
}

std::string two_floors(const std::string& top, const std::string& bottom,
                       const std::string& ogre = "") {
  return "item { name = 'ruby' } monster { name = 'ogre', health = 60, damage = 1, " + ogre +
         " } floor { name = 'top', hero = { health = 100, carries = 'ruby' }, legend = { o = "
         "'ogre', "
         "r = 'ruby' }, map = [[" +
         top +
         "]] } floor { name = 'bottom', legend = { o = 'ogre', L = "
         "'lava', r = 'ruby' }, map = [[" +
         bottom + "]] }";
}

int rubies_in(const World& world) {
  int count = 0;
  const auto add = [&](const std::vector<Item>& items) {
    for (const Item& item : items) count += item.count;
  };
  add(world.hero.pack);
  for (const auto& floor : world.floors) add(floor.second.things);
  return count;
}

}  // namespace

TEST_CASE("two factions fight each other, and are told by name", "[rulebook]") {
  Play play(feud("@....c..r\n........."));
  const std::string heard = play.times(12, "wait");
  CHECK_HAS(heard, "The cat hits the rat for 4.");
  CHECK_HAS(heard, "The rat hits the cat for 1.");
  CHECK_HAS(heard, "The cat kills the rat.");
  CHECK(play.hero().health == 100);
  CHECK(play.world().experience == 0);
  CHECK_FALSE(are_enemies(play.monster(), play.hero()));
}

TEST_CASE("a feud is told only as far as the hero perceives it", "[rulebook]") {
  Play hidden(feud("@+...c..r\n.#......."));
  const std::string heard = hidden.times(12, "wait");
  CHECK(hidden.monsters() == 1);
  CHECK_FALSE((has(heard, "cat") || has(heard, "rat") || has(heard, "omething")));
  Play half(feud("@....c..r\n.........", "traits = 'invisible'"));
  const std::string glimpsed = half.times(12, "wait");
  CHECK_HAS(glimpsed, "Something hits the rat for 4.");
  CHECK_FALSE(has(glimpsed, "cat"));
}

TEST_CASE("a monster turns to the nearer of its enemies", "[rulebook]") {
  Play play(
      "monster { name = 'cat', health = 99, damage = 0, behavior = { 'peaceful', 'stationary' } }" +
      arena("@......m.c\n..........", "hates = 'cat', behavior = 'alert'", "", "c = 'cat'"));
  play.times(4, "wait");
  CHECK(play.gap() == 8);
  CHECK_HAS(play("examine beast"), "fighting another");
}

TEST_CASE("a monster's blow sweeps, pierces and reaches as the hero's does", "[rulebook]") {
  const auto wounds_of_cat = [](const std::string& traits, const std::string& map) {
    Play play("monster { name = 'cat', health = 99, behavior = { 'peaceful', 'still' } }" +
              arena(map, "hates = 'cat', behavior = { 'alert', 'stationary' }, " + traits, "",
                    "c = 'cat'"));
    play.times(6, "wait");
    const Creature& cat = play.world().floor().monsters.at(map.find('c') < map.find('m') ? 0 : 1);
    return std::pair(Yard::wounds_of(cat), Yard::wounds_of(play.hero()));
  };
  CHECK(wounds_of_cat("", "@mc").first == 0);
  CHECK(wounds_of_cat("traits = 'sweeping'", "@mc").first > 0);
  CHECK(wounds_of_cat("", "c@m").first == 0);
  CHECK(wounds_of_cat("traits = 'piercing'", "c@m").first > 0);
  CHECK(wounds_of_cat("", "@.m...c").second == 0);
  CHECK(wounds_of_cat("traits = 'reaching'", "@.m...c").second > 0);
}

TEST_CASE("any creature can take an action, and each checks itself", "[rulebook]") {
  Yard yard;
  Creature& orc = yard.put("orc", 3);
  yard("spawn sword; spawn brick");
  World& world = yard.world();
  Knowledge knowledge = yard.game.view().knowledge();
  Senses senses(world, knowledge);
  Scene scene(world, senses);
  const ItemId sword = world.floor().things.front().id;
  const ItemId brick = world.floor().things.back().id;
  for (Creature* actor : {&orc, &world.hero}) {
    for (const Action& impossible :
         std::vector<Action>{action::Strike{actor == &orc ? hero_id : orc.id},
                             action::Open{yard.at(20)}, action::Close{yard.at(1)}, action::Climb{},
                             action::Drop{sword, 1}, action::Equip{sword}, action::Unequip{sword},
                             action::Use{sword, {}}, action::Throw{sword, {}}, action::Shoot{},
                             action::Use{Innate{}, {}}, action::Take{999, 1}})
      CHECK(perform(scene, *actor, impossible) == 0);
  }
  CHECK(Yard::wounds_of(orc) + Yard::wounds_of(world.hero) == 0);
  CHECK(perform(scene, orc, action::Take{sword, 1}) == 1);
  CHECK(perform(scene, orc, action::Equip{sword}) == 1);
  CHECK(perform(scene, orc, action::Take{brick, 1}) == 1);
  yard.afflict(world.hero, "stunned");
  CHECK(perform(scene, orc, action::Throw{brick, {Direction::west}}) == 1);
  CHECK(Yard::wounds_of(world.hero) > 0);
  CHECK(world.hero.pack.empty());
}

TEST_CASE("a monster wields, wears, shoots, zaps and drinks what it carries", "[rulebook]") {
  const auto facing = [](const std::string& gear, const std::string& map) {
    return Play(
        "item { name = 'gear', " + gear + " } item { name = 'bolt' }" +
        arena(map,
              "behavior = { 'alert', 'stationary' }, carries = { 'gear', { 'bolt', count = 2 } }"));
  };
  CHECK_HAS(
      facing("slot = 'weapon', damage = 7, hit_effects = { 'status', name = 'burning' }", "@m")
          .times(4, "wait"),
      "hits you for 7. You are burning.");
  CHECK_HAS(facing("slot = 'armor', hurt_effects = { 'status', name = 'burning' }", "@m")
                .times(6, "attack"),
            "You are burning.");
  const auto least_health = [](Play play) {
    int least = play.hero().health;
    for (int turn = 0; turn < 12; ++turn) {
      play("wait");
      least = std::min(least, play.hero().health);
    }
    return least;
  };
  CHECK(least_health(facing("slot = 'launcher', damage = 5, ammo = 'bolt'", "@...m")) == 90);
  CHECK(least_health(
            facing("charges = 3, use = { shape = 'beam', effects = { 'damage', amount = 4 } }",
                   "@...m")) == 88);
  Play healer = facing("consumed = true, use = { effects = { 'heal', amount = 9 } }", "@...m");
  healer.monster().health = 5;
  healer.times(6, "wait");
  CHECK(healer.monster().health == 14);
  healer.monster().health = 1;
  CHECK_HAS(healer.times(6, "attack"), "drops 2 bolts");
}

TEST_CASE("a companion's blows are heard, as the hero's are", "[rulebook]") {
  Play play(
      "monster { name = 'hound', behavior = 'companion', damage = 1, health = 500 } "
      "monster { name = 'sleeper', behavior = { 'sleeps', 'stationary' } }" +
      arena("@hm#s\n...'.", "behavior = { 'alert', 'stationary' }", "",
            "h = 'hound', s = 'sleeper'"));
  play.times(15, "wait");
  for (const Creature& monster : play.world().floor().monsters) CHECK(monster.mood != Mood::asleep);
}

TEST_CASE("smoke hides each side from the other, until it clears", "[rulebook]") {
  Yard yard;
  yard.give("smoke bomb");
  const Creature& archer = yard.put("archer", 6);
  yard("use bomb");
  CHECK_FALSE(perceives(yard.world(), archer, yard.hero()));
  yard.times(4, "wait");
  CHECK(Yard::wounds_of(yard.hero()) == 0);
  CHECK_HAS(yard.times(12, "wait"), "with its glare");
}

TEST_CASE("no shot, bolt or throw passes through rock", "[rulebook]") {
  const std::string things =
      "item { name = 'crown', traits = 'telepathic' } item { name = 'dart', thrown = 4 } item { "
      "name = "
      "'sling', slot = 'launcher', damage = 4 } item { name = 'rod', use = { shape = 'bolt', "
      "effects = "
      "'damage' } }";
  for (const char* command :
       {"shoot beast", "throw dart at beast", "use rod at beast", "shoot east"}) {
    Play play(things + arena("@#m\n.#.", "behavior = 'still'", "'crown', 'dart', 'sling', 'rod'"));
    play(command);
    CHECK(play.monster().health == 30);
  }
  // The hero does not know of this wall, so it is the rules that stop the shot.
  Play dark(things + arena("@....#m\n.....#.", "behavior = 'still'", "'crown', 'sling'"));
  for (const Point cell : dark.world().floor().map.marks.bounds())
    dark.world().floor().map.set_mark(cell, FloorMap::dark, true);
  dark("shoot beast");
  CHECK(dark.monster().health == 30);
}

TEST_CASE("whatever would end flight over lava takes a yes", "[rulebook]") {
  for (const char* command : {"wear storms", "use storms", "remove feathers", "drop feathers",
                              "remove all", "drop storms, feathers", "throw feathers north"}) {
    Yard yard;
    yard.hero().health = yard.hero().max_health = 100;
    for (const char* item : {"amulet of feathers", "amulet of storms"}) yard.give(item);
    yard.lay("lava", 1);
    yard("step east");
    INFO(command);
    CHECK_HAS(yard(command), "would kill you");
    CHECK(yard.world().turn == 2);
    CHECK_HAS(yard("yes"), "You are dead");
  }
}

TEST_CASE("a grenade that would reach the thrower takes a yes", "[rulebook]") {
  Yard yard;
  yard.give("grenade");
  yard.put("post", 1);
  CHECK_HAS(yard("throw grenade"), "would strike you too");
}

TEST_CASE("a hanging thing is never said not to be there", "[rulebook]") {
  for (const char* command : {"take", "take hanging", "examine", "where", "wield", "attack",
                              "fight", "shoot", "throw dart at", "use", "talk", "aim", "compare"}) {
    Play play(
        "item { name = 'axe', slot = 'weapon' } item { name = 'dart' } item { name = 'sling', slot "
        "= 'launcher' }" +
        arena("@.x\n...", "", "'dart', 'sling'", "x = { 'axe', hanging = true }"));
    const std::string reply = play(std::string(command) + " axe");
    INFO(command << ": " << reply);
    CHECK((has(reply, "axe") && !has(reply, " no ")));
  }
}

TEST_CASE("a script gives and takes by the count, and takes all or nothing", "[rulebook]") {
  Play play(R"(item { name = 'coin' } item { name = 'bell', cooldown = 1 }
    command { name = 'deal', run = function(self, game)
      game:give('coin', 5); game:give('bell', 3); game:give('coin', 0)
      assert(game:take('coin', 2) and game:take('bell', 2) and not game:take('coin', 4))
      game:say(game:carries('coin') .. ' and ' .. game:carries('bell'))
    end })" +
            arena("@."));
  CHECK_HAS(play("deal"), "3 and 1.");
}

TEST_CASE("enemies within reach follow by the stairs, and the rest stay", "[rulebook]") {
  const auto follows = [](const std::string& ogre, const std::string& bottom) {
    Play play(two_floors("@>\n..", bottom, ogre));
    play.each({"down", "wait"});
    const std::string heard = play("up");
    CHECK(has(heard, "The ogre follows you.") == (play.monsters() == 1));
    return play.monsters() == 1;
  };
  CHECK(follows("behavior = 'alert'", "<o\n.."));
  CHECK_FALSE(follows("behavior = 'alert'", "<.......o\n........."));
  CHECK_FALSE(follows("behavior = { 'alert', 'stationary' }", "<o\n.."));
  CHECK_FALSE(follows("behavior = { 'alert', 'guard' }", "<o\n.."));
}

TEST_CASE("a monster that is left behind mends", "[rulebook]") {
  Play play(two_floors("@>\n..", "<.o\n...", "behavior = 'stationary'"));
  play("down");
  play.monster().health = 6;
  play.each({"up", "wait 49"});
  Play resumed = play.reloaded();
  resumed("down");
  CHECK(resumed.monster().health == 36);
}

TEST_CASE("stairs lead back to where they were taken from", "[rulebook]") {
  for (const char* bottom : {"<.\n..", "<..<\n...."}) {
    Play play(two_floors(">..@....>\n.........", bottom));
    for (const char* way : {"west", "east", "west"}) {
      play.times(8, std::string("step ") + way);
      const Point foot = play.hero().at;
      play("down");
      play = play.reloaded();
      play("up");
      CHECK(play.hero().at == foot);
    }
  }
}

TEST_CASE("gentle mode neither copies nor loses a thing", "[rulebook]") {
  for (const char* errand :
       {"up; drop ruby", "up; take ruby", "take ruby; up; drop rubies", "up; throw ruby east"}) {
    Play play(two_floors("@>r\n...", "<L\nr."));
    play.each({"set mode gentle", "down"});
    REQUIRE(rubies_in(play.world()) == 3);
    play.each({errand, "down"});
    play = play.reloaded();
    play.hero().health = 1;
    CHECK_HAS(play.each({"step east", "yes"}), "You wake");
    INFO(errand);
    CHECK(rubies_in(play.reloaded().world()) == 3);
  }
}

TEST_CASE("a blow that sweeps ends when the hero falls", "[rulebook]") {
  Play play(
      base_with_map(R"(item { name = "scythe", slot = "weapon", damage = 50, traits = "sweeping" }
    monster { name = "pitling", behavior = "still", health = 1, death_effects = { { "fall" } } }
    monster { name = "hoarder", behavior = "still", health = 1, drops = "ruby" }
    floor { name = "top", hero = { carries = "scythe" }, map = "p@h>\n....",
      legend = { p = "pitling", h = "hoarder" } }
    floor { name = "low", map = "<@..\n...." }
    game { name = "pits", floors = { "top", "low" } })"),
      1, {});
  const std::string reply = play("attack pitling");
  CHECK_HAS(reply, "You fall.");
  CHECK_FALSE(has(reply, "ruby"));
}

TEST_CASE("a thrown potion does nothing that is for the hero alone", "[rulebook]") {
  Play play(base_with_map(arena("@..m", "behavior = 'still'", "'potion of memory'")), 1, {});
  CHECK_HAS(play("throw potion at beast"), "shatters");
  CHECK(play.world().level == 1);
}

}  // namespace earshot::test
