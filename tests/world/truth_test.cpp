// The prose is true and whole, over generated games played at random.

#include <cmath>
#include <numbers>

#include "tests/support/play.hpp"
#include "world/rules/actions/ground.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"
#include "world/text/speech.hpp"

namespace earshot::test {
namespace {

/// Each heading of `look` with its monsters, one name for each, worked out from the true world.
using Lines = std::vector<std::pair<std::string, Strings>>;

Lines expected_lines(const World& world) {
  std::map<int, std::vector<std::pair<int, std::string>>> arcs;
  for (const Creature& monster : world.floor().monsters) {
    const Point away = monster.at - world.hero.at;
    const int eighth =
        static_cast<int>(std::lround(std::atan2(away.x, -away.y) / (std::numbers::pi / 4)) + 8) % 8;
    if (perceives(world, world.hero, monster))
      arcs[away == Point{} ? -1 : eighth].emplace_back(distance(away, {}), monster.kind->name);
  }
  std::multimap<int, Lines::value_type> by_nearest;
  for (auto& [eighth, monsters] : arcs) {
    std::ranges::sort(monsters, {}, [&](const auto& one) {
      return std::pair(one.first, lowercase(world.content->monsters.named(one.second).spoken()));
    });
    const std::string own_cell = world.swallowed ? "Around you" : "Above you";
    Lines::value_type line{
        eighth < 0 ? own_cell
                   : "To the " + std::string(direction_names.at(static_cast<size_t>(eighth))),
        {}};
    for (const auto& monster : monsters) line.second.push_back(monster.second);
    by_nearest.emplace(monsters.front().first, line);
  }
  Lines lines;
  for (const auto& entry : by_nearest) lines.push_back(entry.second);
  return lines;
}

Lines heard_lines(const Content& content, const Strings& reply) {
  Lines lines;
  std::string heading;
  for (const std::string& line : reply) {
    if (line.ends_with(':')) heading = line.substr(0, line.find(','));
    if (!line.starts_with("- ")) continue;
    const int count = parse_int(split_words(line)[1]).value_or(1);
    for (const MonsterKind& kind : content.monsters.all()) {
      if (line != "- " + Language(content).word(Noun::of(kind).counted(count))) continue;
      if (lines.empty() || lines.back().first != heading) lines.emplace_back(heading, Strings{});
      lines.back().second.insert(lines.back().second.end(), static_cast<size_t>(count), kind.name);
    }
  }
  return lines;
}

std::string in_words(const Lines& lines) {
  std::string words;
  for (const auto& [heading, names] : lines) words += heading + ": " + join(names, ", ") + ". ";
  return words;
}

void change_the_unperceived(World& world, const View& view, Random& random) {
  Floor& floor = world.floor();
  for (const Point cell : floor.map.terrain.bounds().grown(-1)) {
    // Beyond what could come into view without a step.
    const bool remote = !view.cell(cell).known() && distance(cell, world.hero.at) > sight_range + 1;
    if (remote)
      floor.map.terrain[cell] = static_cast<TerrainId>(random.between(0, terrain_id::stairs_down));
  }
  std::erase_if(floor.things, [&](const Item& item) { return !view.sees(item.at); });
  for (Creature& monster : floor.monsters) {
    if (!perceives(world, world.hero, monster)) monster.health = 0;
  }
  floor.monsters.remove_dead();
}

bool is_anywhere(const World& world, const ItemKind& kind) {
  const auto holds = [&](const std::vector<Item>& items) {
    return std::ranges::count(items, &kind, &Item::kind) > 0;
  };
  return holds(world.hero.pack) || std::ranges::any_of(world.floors, [&](const auto& floor) {
           return holds(floor.second.things);
         });
}

}  // namespace

TEST_CASE("each monster perceived is in look once, in its right direction and order", "[truth]") {
  int monsters_heard = 0;
  at_random_moments(120, 40, [&](Play& play, Random& random, const std::string& command) {
    play("set layout list");
    play(random.percent(15) ? "spawn 3 " + random.pick(play.content->monsters.all()).name
                            : command);
    const Strings look = play.game.respond("look").lines;
    INFO(join(look, "\n"));
    const Lines heard = heard_lines(*play.content, look);
    // Friends alone leave a room a bucket, and are named in one line.
    if (!play.game.view().sees_hostile() && !play.game.view().monsters().empty()) return;
    if (!play.world().ending) REQUIRE(in_words(heard) == in_words(expected_lines(play.world())));
    monsters_heard += count_of(heard);
  });
  CHECK(monsters_heard > 0);
}

TEST_CASE("what the hero has not perceived changes no answer", "[truth]") {
  at_random_moments(60, 25, [](Play& play, Random& random, const std::string& command) {
    play(command);
    if (!random.percent(25)) return;
    Play original = play.reloaded();
    Play altered = play.reloaded();
    change_the_unperceived(altered.world(), altered.game.view(), random);
    // Setting something stores the altered world, and loading it makes the senses look again.
    altered("set prompt off");
    altered = altered.reloaded();
    for (const std::string& question : questions()) {
      // Listening is perceiving.
      if (question != "listen") REQUIRE(altered(question) == original(question));
    }
  });
}

TEST_CASE("a hidden trap nearby changes no answer", "[truth]") {
  int laid = 0;
  at_random_moments(60, 25, [&](Play& play, Random& random, const std::string& command) {
    play(command);
    const Point cell = play.hero().at + Point{random.between(-2, 2), random.between(-2, 2)};
    if (play.world().floor().map.terrain.at(cell) != terrain_id::ground) return;
    const TerrainKind* trap =
        random.weighted(play.content->terrains.all(),
                        [](const TerrainKind& kind) { return kind.trap && kind.hidden ? 1 : 0; });
    Play original = play.reloaded();
    Play altered = play.reloaded();
    set_terrain(altered.world(), cell, play.content->terrain_named(trap->name));
    altered("set prompt off");
    altered = altered.reloaded();
    ++laid;
    for (const std::string& question : questions())
      REQUIRE(altered(question) == original(question));
  });
  CHECK(laid > 0);
}

TEST_CASE("the true kind of an unknown item changes no word", "[truth]") {
  int compared = 0;
  at_random_moments(150, 6, [&](Play& play, Random& random, const std::string& command) {
    play(command);
    const auto pick = [&](const ItemKind* like) {
      return random.weighted(play.content->items.all(), [&](const ItemKind& kind) {
        const bool alike =
            like == nullptr || (&kind != like && kind.class_name == like->class_name);
        return alike && !is_known(play.world(), kind) && !is_anywhere(play.world(), kind) ? 1 : 0;
      });
    };
    const ItemKind* one = pick(nullptr);
    const ItemKind* other = one != nullptr ? pick(one) : nullptr;
    if (other == nullptr) return;
    const std::string look = play.world().lore.at(one->name).look;
    std::vector<Play> twins;
    for (const ItemKind* kind : {one, other}) {
      World& world = twins.emplace_back(play.reloaded()).world();
      std::swap(world.lore_to_change(*kind).look, world.lore_to_change(*one).look);
      add_to_pack(world.hero,
                  {.id = ++world.last_id, .kind = kind, .charges = kind->charges.most()});
    }
    Strings lines = questions();
    for (const char* verb :
         {"examine ", "compare ", "aim ", "find ", "inventory ", "drop ", "take "})
      lines.push_back(verb + look);
    for (const std::string& line : lines) {
      INFO(line << ", of " << one->name << " and " << other->name);
      REQUIRE(twins[0](line) == twins[1](line));
    }
    ++compared;
  });
  CHECK(compared > 0);
}

TEST_CASE("no question changes the game", "[truth]") {
  at_random_moments(40, 20, [](Play& play, Random& /*random*/, const std::string& command) {
    play(command);
    // This drops whatever is open and stores the game, so that anything that was touched would
    // show.
    const Strings settle{"no", "no", "no", "new game", "no", "set prompt off"};
    play.each(settle);
    const SaveParts before = play.game.parts();
    for (const std::string& question : questions()) play(question);
    play.each(settle);
    REQUIRE((play.game.parts() == before));
  });
}

TEST_CASE("every reply can be spoken, at every verbosity and with every setting", "[truth]") {
  at_random_moments(240, 60, [](Play& play, Random& random, const std::string& command) {
    const SettingKind& setting = random.pick(setting_kinds());
    if (setting.name != "layout" && !setting.values.empty() && random.percent(50))
      play("set " + std::string(setting.name) + " " + std::string(random.pick(setting.values)));
    if (random.percent(10)) play("spawn " + random.pick(play.content->monsters.all()).name);
    for (const std::string& line : {command, random.pick(questions())}) {
      const Reply reply = play.game.respond(line);
      REQUIRE(join(reply.script_errors, " ").empty());
      REQUIRE_FALSE(reply.lines.empty());
      for (const std::string& heard : line == "map" ? Strings{} : reply.lines) {
        INFO(line << " gave " << heard);
        REQUIRE(faults_by_ear(heard).empty());
        REQUIRE((heard == capitalized(heard) && !has(heard, "  ") && !has(heard, " .")));
      }
    }
  });
}

TEST_CASE("any jumble of words gets an answer that can be spoken", "[truth]") {
  Strings words = command_words();
  for (const char* leaves : {"quit", "exit", "logout", "bye", "switch", "map", "set", "settings",
                             "note", "notes", "alias", "aliases", "reload", "check", "record"})
    std::erase(words, leaves);
  words.insert(words.end(), {"room", "door", "a",  "b",   "2",     "0",      "99999999999", "-1",
                             "all",  "it",   "at", "on",  "floor", "potion", "second",      "2.rat",
                             ";",    "/",    "é",  "{x}", "the",   "stairs", "1a",          "3x3"});
  at_random_moments(60, 150, [&](Play& play, Random& random, const std::string& command) {
    Strings typed;
    for (int count = random.between(1, 4); count > 0; --count) typed.push_back(random.pick(words));
    const std::string line = random.percent(10) ? command : join(typed, " ");
    INFO(line);
    const Reply reply = play.game.respond(line);
    const bool draws_or_leaves =
        reply.handoff.kind != Handoff::Kind::none || has(join(reply.lines, ""), "@");
    REQUIRE((draws_or_leaves || !reply.lines.empty()));
    for (const std::string& heard : draws_or_leaves ? Strings{} : reply.lines) {
      INFO(heard);
      REQUIRE(faults_by_ear(heard).empty());
    }
  });
}

}  // namespace earshot::test
