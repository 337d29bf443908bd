// The prose is true and whole, over generated games played at random.

#include <cmath>
#include <numbers>

#include "tests/support/play.hpp"
#include "world/rules/queries.hpp"
#include "world/text/speech.hpp"

namespace earshot::test {
namespace {

template <class Check>
void at_random_moments(int games, int steps, Check check) {
  for (int round = 0; round < seeds(games); ++round) {
    Random random{static_cast<std::uint64_t>(round) + 5000};
    Play play(static_cast<std::uint64_t>(round) + 5000, (round % 12) + 1);
    for (int step = 0; step < steps && !play.world().ending; ++step) {
      const std::string command = random_command(random, play.game.view());
      INFO("game " << round << ", step " << step << ": " << command);
      check(play, random, command);
    }
  }
}

/// Each heading of `look` with its monsters, one name for each, worked out from the true world.
using Lines = std::vector<std::pair<std::string, Strings>>;

Lines expected_lines(const World& world) {
  std::map<int, std::vector<std::pair<int, std::string>>> arcs;
  for (const Creature& monster : world.floor().monsters) {
    const Point away = monster.at - world.hero.at;
    const int eighth =
        static_cast<int>(std::lround(std::atan2(away.x, -away.y) / (std::numbers::pi / 4)) + 8) % 8;
    if (hero_perceives(world, monster))
      arcs[away == Point{} ? -1 : eighth].emplace_back(distance(away, {}), monster.kind->name);
  }
  std::multimap<int, Lines::value_type> by_nearest;
  for (auto& [eighth, monsters] : arcs) {
    std::ranges::sort(monsters);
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
      if (line != "- " + Noun::of(kind).counted(count).text) continue;
      if (lines.empty() || lines.back().first != heading) lines.emplace_back(heading, Strings{});
      lines.back().second.insert(lines.back().second.end(), static_cast<size_t>(count), kind.name);
    }
  }
  return lines;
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
    if (!hero_perceives(world, monster)) monster.health = 0;
  }
  floor.monsters.remove_dead();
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
    if (!play.world().ending) REQUIRE(heard == expected_lines(play.world()));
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

TEST_CASE("no question changes the game", "[truth]") {
  at_random_moments(40, 20, [](Play& play, Random& /*random*/, const std::string& command) {
    play(command);
    play("set prompt off");
    play.game.take_changes();
    for (const std::string& question : questions()) play(question);
    // This stores the game, so that anything a question had touched would show.
    play("set prompt off");
    REQUIRE(play.game.take_changes().empty());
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
        REQUIRE(speech_faults(heard).empty());
        REQUIRE((heard == capitalized(heard) && !has(heard, "  ") && !has(heard, " .")));
      }
    }
  });
}

TEST_CASE("any jumble of words gets an answer that can be spoken", "[truth]") {
  Strings words = reserved_words();
  for (const char* leaves : {"quit", "exit", "logout", "bye", "switch", "map", "set", "settings",
                             "note", "notes", "alias", "reload", "check", "record"})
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
        reply.errand.kind != Errand::Kind::none || has(join(reply.lines, ""), "@");
    REQUIRE((draws_or_leaves || !reply.lines.empty()));
    for (const std::string& heard : draws_or_leaves ? Strings{} : reply.lines) {
      INFO(heard);
      REQUIRE(speech_faults(heard).empty());
    }
  });
}

}  // namespace earshot::test
