#include "tests/support/play.hpp"

#include <fmt/core.h>

#include "server/library/library.hpp"
#include "server/library/pack_files.hpp"
#include "world/rules/scripting/script_api.hpp"

namespace earshot::test {
namespace {

constexpr const char* test_pack = R"(
  floor { name = "one" } floor { name = "two" }
  game { name = "test", floors = { "one", "two" }, levels = { 100 } }
  status { name = "burning", harmful = true, effects = { "damage", amount = 1, element = "fire" } }
  status { name = "levitating", traits = "flying" }
)";

std::shared_ptr<const Content> loaded_or_fail(const Loaded& loaded) {
  for (const Fault& fault : loaded.faults) {
    if (!fault.warning) FAIL(fault.text());
  }
  return loaded.content;
}

/// Each of these paths in the program's own content is a layer.
std::vector<Source> bundled_sources(const Strings& paths) {
  std::vector<Source> sources;
  for (const std::string& path : paths) {
    for (Source& source : read_pack(bundled_content() / path, Pack::Standing::base).sources) {
      source.layer = static_cast<int>(&path - paths.data());
      source.is_bundled = true;
      sources.push_back(std::move(source));
    }
  }
  return sources;
}

}  // namespace

const Library& base_library() {
  static const Library library = load_or_refuse({}).library.value();
  return library;
}

std::shared_ptr<const Content> base_content() { return base_library().start().edition->content(); }

Loaded load_map(const std::string& lua) {
  std::vector<Source> sources = bundled_sources({"base/lang/en", "base/terrain.lua"});
  sources.push_back(
      {.path = "test.lua", .pack = "test", .text = test_pack, .layer = 2, .is_bundled = true});
  sources.push_back(
      {.path = "map.lua", .pack = "map.lua", .text = lua, .layer = 3, .is_map = true});
  return load_content(std::move(sources), script_methods());
}

std::shared_ptr<const Content> base_with_map(const std::string& lua) {
  std::vector<Source> sources = bundled_sources({"base"});
  sources.push_back(
      {.path = "map.lua", .pack = "map.lua", .text = lua, .layer = 3, .is_map = true});
  return loaded_or_fail(load_content(std::move(sources), script_methods()));
}

Loaded load_packs(const Strings& packs) {
  std::vector<Source> sources = bundled_sources({"base"});
  int layer = 0;
  for (const std::string& text : packs) {
    const std::string pack =
        Language(*base_content()).word(message_of(form::Number{++layer, true}));
    sources.push_back({.path = pack + "/main.lua", .pack = pack, .layer = layer, .folder = pack});
    for (const std::string& line : split(text, '\n')) {
      if (line.starts_with("-- ") && line.ends_with(".lua"))
        sources.push_back(
            {.path = pack + "/" + line.substr(3), .pack = pack, .layer = layer, .folder = pack});
      sources.back().text += line + "\n";
    }
  }
  return load_content(std::move(sources), script_methods());
}

std::string faults_of(const Strings& packs) {
  Strings texts;
  for (const Fault& fault : load_packs(packs).faults) texts.push_back(fault.text());
  return join(texts, " ");
}

Strings faults_by_ear(std::string_view line) { return Language(*base_content()).faults_in(line); }

int seeds(int usual) {
  const char* percent = std::getenv("EARSHOT_SEEDS_PERCENT");
  return std::max(2, usual * (percent != nullptr ? parse_int(percent).value_or(100) : 100) / 100);
}

Play::Play(Library games, std::uint64_t seed, SaveParts parts)
    : library(std::move(games)),
      content(library.start().edition->content()),
      game(library, {[seed] { return seed; }, true}, std::move(parts)) {
  game.open();
}

Play::Play(const std::string& lua, std::uint64_t seed)
    : Play(loaded_or_fail(load_map(lua)), seed, {}) {}

Play::Play(std::uint64_t seed, int depth) : Play(base_content(), seed, {}) {
  hero().health = hero().max_health = 5000;
  (*this)(fmt::format("jump {}", depth));
}

std::string Play::operator()(const std::string& line) {
  const std::string reply = join(game.respond(line).lines, " ");
  return is_reckless && reply.ends_with("anyway?") ? (*this)("yes") : reply;
}

std::string Play::times(int count, const std::string& line) {
  return each(Strings(static_cast<size_t>(count), line));
}

std::string Play::each(const Strings& lines) {
  std::string replies;
  for (const std::string& line : lines) replies += (*this)(line) + " ";
  return replies;
}

std::string arena(const std::string& map, const std::string& beast, const std::string& carries,
                  const std::string& legend) {
  return fmt::format(R"(monster {{ name = "beast", health = 30, damage = 2, accuracy = 100, {} }}
    floor {{ name = "arena", map = [[{}]], legend = {{ m = "beast", {} }}, hero = {{ health = 100, carries = {{ {} }} }} }} )",
                     beast, map, legend, carries);
}

Strings command_words() {
  Strings words;
  const auto add = [&](const std::string& key) {
    for (const auto& entry : base_content()->base_tongue().vocabulary.list(key))
      words.push_back(entry.word);
  };
  for (const CommandForm& command : command_forms(true)) {
    for (const char* prefix : {"command.", "also."}) add(prefix + std::string(command.id));
  }
  for (const std::string_view way : direction_names) add("direction." + std::string(way));
  return words;
}

const Strings& questions() {
  static const Strings asked{"look",
                             "look east",
                             "noise",
                             "abilities",
                             "lore",
                             "look below",
                             "doors",
                             "ahead",
                             "where monster",
                             "where stairs",
                             "range 20",
                             "aim north",
                             "aim wand",
                             "floor",
                             "find all",
                             "find stairs",
                             "route stairs",
                             "route room 2",
                             "threats",
                             "status",
                             "recap",
                             "history",
                             "why",
                             "inventory",
                             "examine monster",
                             "examine me",
                             "compare",
                             "turn",
                             "help",
                             "map",
                             "listen",
                             "scan",
                             "items",
                             "ammo",
                             "discoveries",
                             ""};
  return asked;
}

std::string random_command(Random& random, const View& view) {
  static const Strings any{"explore",
                           "explore",
                           "explore",
                           "take all",
                           "wait",
                           "search",
                           "rest",
                           "enter",
                           "back",
                           "down",
                           "go a",
                           "go b",
                           "go room 2",
                           "close",
                           "open",
                           "drop all",
                           "drink",
                           "read",
                           "wear",
                           "wield",
                           "1",
                           "2",
                           "yes",
                           "pickup all",
                           "note here",
                           "talk",
                           "zap",
                           "up",
                           "avoid room 2",
                           "unavoid",
                           "sneak",
                           "peek",
                           "hide",
                           "bar",
                           "learn 1",
                           "study",
                           "enchant",
                           "throw pebble north"};
  static const Strings fighting{"fight", "fight",     "fight", "attack",     "retreat",   "flee",
                                "zap",   "throw",     "shoot", "ignore all", "1",         "wait",
                                "dodge", "fight all", "stab",  "brace",      "interrupt", "hide"};
  const std::string way(name_of(random.pick(compass)));
  if (random.percent(15)) return (random.percent(50) ? "step " : "go ") + way;
  if (random.percent(10) && !view.hero().talents.empty())
    return random.pick(view.hero().talents).kind->name + (random.percent(50) ? " " + way : "");
  if (random.percent(8)) return "spawn " + random.pick(view.content().items.all()).name;
  if (random.percent(10) && !view.hero().pack.empty()) {
    const Settings plain;
    const Language language(view.content());
    const std::string verb = random.percent(80) ? "use" : "throw";
    const std::string thing =
        language.word(Voice(view, plain, language).noun_for(random.pick(view.hero().pack)).bare());
    return fmt::format("{} {} at {}", verb, thing, name_of(random.pick(compass)));
  }
  return random.pick(view.enemies().empty() ? any : fighting);
}

}  // namespace earshot::test
