// A turn is told in order, once and truly, over generated games played at random.

#include <regex>
#include <set>

#include "server/library/library.hpp"
#include "tests/support/play.hpp"
#include "world/rules/actions/turns.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/senses.hpp"
#include "world/telling/narrator.hpp"

namespace earshot::test {
namespace {

/// At random moments of games, plays a copy for a few turns as one command, among new monsters.
template <class Check>
void at_random_turns(Check check) {
  at_random_moments(100, 12, [&](Play& play, Random& random, const std::string& command) {
    play(command);
    Play copy = play.reloaded();
    for (int kinds = random.between(0, 2); kinds > 0; --kinds)
      copy("spawn " + std::to_string(random.between(1, 2)) + " " +
           random.pick(play.content->monsters.all()).name);
    World& world = copy.world();
    Knowledge knowledge = copy.game.view().knowledge();
    const View view(world, knowledge);
    const Heard heard(view);
    Senses senses(world, knowledge);
    Scene scene(world, senses);
    for (int turns = random.between(1, 8); turns > 0 && !world.ending; --turns) {
      const Sightings enemies = view.enemies();
      if (!enemies.empty() && distance(enemies[0]->at, view.here()) <= 1 && random.percent(80)) {
        play_turn(scene, action::Strike{enemies[0]->id});
      } else {
        play_turn(scene, action::Step{random.pick(compass)});
      }
    }
    senses.look_around();
    const Settings settings;
    const Voice voice(view, settings, play.game.language());
    const Trip trip;
    const Turn turn(view, senses.news(), trip, heard, voice.style);
    const TurnReport report = tell_turn(voice, turn);
    INFO(play.game.language().word(report.speech.line()));
    if (!world.ending) check(turn, plan_turn(turn, [](const Fact&) { return 0; }).told, report);
  });
}

Sightings placed_by(const Fact& told) {
  if (const auto* appearance = std::get_if<fact::Appearance>(&told.topic))
    return appearance->monsters;
  if (const auto* position = std::get_if<fact::Position>(&told.topic)) return {position->enemy};
  if (const auto* reach = std::get_if<fact::Reach>(&told.topic)) return reach->enemies;
  if (const auto* gone = std::get_if<fact::Departure>(&told.topic)) return gone->enemies;
  const auto* company = std::get_if<fact::Company>(&told.topic);
  return company != nullptr ? company->friends : Sightings{};
}

std::set<CreatureId> monsters_of(const fact::Happening& happening) {
  std::set<CreatureId> ids;
  for (const Cast& cast : {happening.subjects, happening.objects}) {
    for (const auto& [id, actor] : cast) {
      if (actor.kind != nullptr) ids.insert(id);
    }
  }
  return ids;
}

/// The first event from `first` on that is of its sort and is about the monster.
const Event* own_event(const Turn& turn, const Event* first, CreatureId id) {
  const auto is_about = [id](const auto& event) {
    if constexpr (requires { event.attacker; }) {
      if (event.attacker.id == id) return true;
    }
    if constexpr (requires { event.source; }) {
      if (event.source.id == id) return true;
    }
    if constexpr (requires { event.target; }) return event.target.id == id;
    if constexpr (requires { event.user; }) return event.user.id == id;
    if constexpr (requires { event.who; }) return event.who.id == id || event.whom.id == id;
    return false;
  };
  const auto from = turn.news.events.begin() + (first - turn.news.events.data());
  const auto found = std::find_if(from, turn.news.events.end(), [&](const Event& event) {
    return event.index() == first->index() && std::visit(is_about, event);
  });
  return found == turn.news.events.end() ? first : &*found;
}

template <class Visit>
void each_match(const std::string& text, const std::regex& pattern, Visit visit) {
  for (auto match = std::sregex_iterator(text.begin(), text.end(), pattern);
       match != std::sregex_iterator(); ++match)
    visit(*match);
}

}  // namespace

TEST_CASE("the facts about one creature are told in the order that they happened", "[narration]") {
  int pairs = 0;
  at_random_turns([&](const Turn& turn, const Facts& facts, const TurnReport& /*report*/) {
    std::map<CreatureId, const Event*> latest_news;
    std::set<CreatureId> mentioned;
    std::set<CreatureId> dead;
    bool warned = false;
    for (const Fact& told : facts) {
      warned = warned || told.is<fact::Warning>();
      if (told.is<fact::Appearance>()) {
        for (const Sighting* monster : placed_by(told))
          REQUIRE((!mentioned.contains(monster->id) || turn.heard.monsters.contains(monster->id)));
      }
      const auto* happening = std::get_if<fact::Happening>(&told.topic);
      if (happening == nullptr) continue;
      REQUIRE_FALSE(warned);
      const bool blow = victim_of(*happening->first) != nullptr ||
                        std::holds_alternative<Miss>(*happening->first);
      for (const CreatureId id : monsters_of(*happening)) {
        const Event* own = own_event(turn, happening->first, id);
        pairs += mentioned.insert(id).second ? 0 : 1;
        if (latest_news.contains(id)) REQUIRE(latest_news[id] <= own);
        if (std::holds_alternative<Hit>(*own)) REQUIRE_FALSE(dead.contains(id));
        if (happening->fatal && happening->objects.contains(id)) dead.insert(id);
        if (!blow && happening->subjects.size() == 1) latest_news[id] = own;
      }
    }
  });
  CHECK(pairs > 0);
}

TEST_CASE("no monster is placed twice in a reply", "[narration]") {
  size_t placed = 0;
  at_random_turns([&](const Turn& /*turn*/, const Facts& facts, const TurnReport& /*report*/) {
    std::set<const Sighting*> told;
    for (const Fact& each : facts) {
      for (const Sighting* monster : placed_by(each)) REQUIRE(told.insert(monster).second);
    }
    placed += told.size();
  });
  CHECK(placed > 0);
}

TEST_CASE("the damage, the blows and the health that are spoken are the true ones", "[narration]") {
  const std::regex wound(R"((?:you (?:(\d+) times )?|You are hurt )for (\d+))");
  const std::regex health(R"(Health (\d+) of (\d+))");
  int totals = 0;
  at_random_turns([&](const Turn& turn, const Facts& /*facts*/, const TurnReport& report) {
    int damage = 0;
    int wounds = 0;
    for (const Event& event : turn.news.events) {
      if (victim_of(event) == nullptr || !victim_of(event)->is_hero()) continue;
      ++wounds;
      const auto* hit = std::get_if<Hit>(&event);
      damage += hit != nullptr ? hit->damage : std::get<Harm>(event).damage;
    }
    const std::string reply = Language(turn.view.content()).word(report.speech.line());
    each_match(reply, wound, [&](const std::smatch& match) {
      damage -= std::stoi(match[2]);
      wounds -= match[1].matched ? std::stoi(match[1]) : 1;
      totals += match[1].matched ? 1 : 0;
    });
    REQUIRE(damage == 0);
    REQUIRE(wounds >= 0);
    each_match(reply, health, [&](const std::smatch& match) {
      REQUIRE(std::stoi(match[1]) == turn.view.hero().health);
      REQUIRE(std::stoi(match[2]) == turn.view.hero().max_health);
    });
  });
  CHECK(totals > 0);
}

TEST_CASE("a monster is where a turn says, and in line only if it is", "[narration]") {
  const std::regex bearing(
      R"((?:appears?|asleep|spots? you,| is|sense [a-z ]+?) (\d+)(?: to \d+)? feet (due )?((?:north|south|east|west)+)\b)");
  int bearings = 0;
  at_random_moments(100, 60, [&](Play& play, Random& /*random*/, const std::string& command) {
    const std::string reply = play(command);
    INFO(reply);
    const Point hero = play.hero().at;
    each_match(reply, bearing, [&](const std::smatch& match) {
      ++bearings;
      REQUIRE(std::ranges::any_of(play.world().floor().monsters, [&](const Creature& monster) {
        return 10 * distance(hero, monster.at) == std::stoi(match[1]) &&
               name_of(arc(hero, monster.at)) == match[3].str() &&
               (!match[2].matched || lined_up(hero, monster.at));
      }));
    });
  });
  CHECK(bearings > 0);
}

TEST_CASE("no turn contradicts look, doors or threats", "[narration]") {
  const std::regex unexplored(R"((?:Unexplored|New) doors?, ([A-Z, ]+)\.)");
  const std::regex as_in_look(
      R"(There (?:is one door|are \w+ doors) here[^.]*\.|There appear to be no monsters in the room\.|It is (?:about )?\d+ by \d+ feet\.|The room contains [^.]+\.)");
  int checked = 0;
  at_random_moments(100, 60, [&](Play& play, Random& /*random*/, const std::string& command) {
    const std::string reply = play(command);
    if (play.world().ending || has(reply, "?")) return;
    INFO(reply);
    each_match(reply, as_in_look, [&](const std::smatch& match) {
      ++checked;
      // What is remembered of a room too large or dark to take in is told by direction in look.
      const std::string look = play("look");
      if (!match.str().starts_with("The room") || has(look, " here")) CHECK_HAS(look, match.str());
    });
    each_match(reply, unexplored, [&](const std::smatch& match) {
      for (const std::string& letter : split(match[1].str(), ','))
        CHECK_HAS(play("examine door " + letter), "unexplored.");
    });
    if (has(reply, "All quiet.")) CHECK(play("threats") == "Nothing in view threatens you.");
    if (has(reply, " is within reach, to the")) CHECK_HAS(play("look"), "You are within reach of");
  });
  CHECK(checked > 0);
}

TEST_CASE("no phrase that a pack leaves unsaid can crash the game", "[narration]") {
  for (int round = 0; round < seeds(12); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    std::set<std::string> keys;
    for (const auto& phrase : base_content()->base_tongue().phrases) keys.insert(phrase.first);
    // Without these, the pack is refused.
    for (const char* key : {"rule.forms", "plural.one"}) keys.erase(key);
    std::string lua = "phrases {";
    for (const std::string& key : keys)
      lua += round == 0 || random.percent(50) ? "['" + key + "'] = ''," : "";
    std::vector<Source> sources = read_packs({}).front().sources;
    sources.push_back({.path = "mute.lua", .pack = "mute", .text = lua + "}", .layer = 3});
    const auto content = load_content(std::move(sources), script_methods()).content;
    REQUIRE(content != nullptr);
    Play play(content, static_cast<std::uint64_t>(round), {});
    play(round % 2 == 0 ? "set layout list" : "brief");
    for (int step = 0; step < 300; ++step) {
      const std::string line = random.percent(10) ? random.pick(command_words())
                                                  : random_command(random, play.game.view());
      for (const std::string& typed : {line, random.pick(questions())})
        REQUIRE_FALSE(contains(play.game.respond(typed).lines, ""));
    }
  }
}

}  // namespace earshot::test
