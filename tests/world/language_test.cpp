// The grammar engine, and that nothing but the language's own data has any words.

#include <fmt/core.h>

#include <regex>

#include "tests/support/yard.hpp"
#include "world/rules/scripting/script_api.hpp"

namespace earshot::test {
namespace {

/// Each Latin letter becomes a Cyrillic one.
std::string foreign(std::string_view text) {
  constexpr std::u32string_view small = U"абцдефгхижклмнопчрстувшщыз";
  std::u32string codes = decode_utf8(text);
  for (char32_t& code : codes) {
    if (code >= U'a' && code <= U'z') code = small[code - U'a'];
    if (code >= U'A' && code <= U'Z') code = small[code - U'A'] - 0x20;
  }
  return encode_utf8(codes);
}

std::string foreign(const Template& english) {
  std::string text;
  for (const Template::Piece& piece : english.pieces()) {
    Strings forms;
    for (const Template::Form& form : piece.forms) forms.push_back(foreign(form.text));
    const std::string rest = piece.ask + join(forms, "|");
    text += piece.slot.empty()
                ? foreign(piece.literal)
                : fmt::format("{{{}{}{}}}", piece.slot, rest.empty() ? "" : ":", rest);
  }
  return text;
}

std::string foreign_phrases() {
  const Tongue& english = base_content()->base_tongue();
  std::string lua = R"(phrases {
    ["plural.one"] = "n = 1", ["rule.forms"] = "/ plural", ["rule.hero"] = "you, plural",
    ["form.they"] = "{:оно|они}", ["form.them"] = "{:его|их}", ["form.their"] = "{:итс|их}",
  )";
  for (const auto& [key, phrase] : english.phrases) {
    if (key.starts_with("form.") || key == "plural.one" || key == "rule.forms" ||
        key == "rule.hero")
      continue;
    Strings entries;
    const bool has_commas = !key.starts_with("also.") && !key.starts_with("idle.");
    for (const auto& [word, becomes, plain] : english.vocabulary.list(key))
      entries.push_back(
          foreign(key.starts_with("rule.") ? fmt::format("{}>{}", word, becomes) : word));
    lua += fmt::format("['{}'] = {{ ", key);
    for (size_t form = 0; form < phrase.forms.size(); ++form) {
      const auto& text = phrase.forms.at(form);
      if (text)
        lua += fmt::format(
            "{} = [[{}]], ", verbosity_names.at(form),
            Vocabulary::is_key(key) ? join(entries, has_commas ? "," : " ") : foreign(*text));
    }
    lua += "},\n";
  }
  return lua + "}";
}

/// What an author would write in the language is between angle brackets.
constexpr const char* small_game = R"(
  terrain { id = "rock", name = "<rock>", solid = true, opaque = true, scenery = true }
  terrain { id = "ground", name = "<ground>", scenery = true }
  terrain { id = "closed door", name = "<closed door>", door = "<closed>", solid = true, opaque = true, opens_to = "open door" }
  terrain { id = "open door", name = "<open door>", door = "<open>", closes_to = "closed door" }
  terrain { id = "broken door", name = "<broken door>", door = "<broken>" }
  terrain { id = "secret door", name = "<secret door>", door = "<closed>", solid = true, opaque = true, hidden = true, opens_to = "open door" }
  terrain { id = "stairs up", name = "<stairs up>", stairs = "up" }
  terrain { id = "stairs down", name = "<stairs down>", stairs = "down" }
  terrain { name = "<lava>", danger = "deadly", effects = { "damage", amount = 90 } }
  status { name = "<dazed>", harmful = true, traits = "confused" }
  class { name = "<potion>", verb = "drink", consumed = true, shatters = true, looks = { "<red potion>" } }
  class { name = "<gear>" }
  class { id = "thing", name = "<thing>" }
  item { id = "coin", name = "<coin>", class = "<gear>" }
  item { name = "<potion of healing>", class = "<potion>", unidentified = true, use = { effects = { "heal", amount = 9 } } }
  item { name = "<wand>", class = "<gear>", charges = 9, use = { name = "<ray>", shape = "ray", effects = { "damage", amount = 3 } } }
  item { name = "<sword>", class = "<gear>", slot = "weapon", damage = "1d6" }
  item { name = "<axe>", class = "<gear>", slot = "weapon", damage = "1d8", armor = 1 }
  feature { name = "<chest>", holds = { "<axe>" } }
  monster { name = "<cave orc>", health = 9, damage = 2, sound = "<grunts>", hit_effects = { "status", name = "<dazed>", chance = 20 },
    powers = { name = "<slam>", shape = "touch", range = 1, windup = true, effects = { "damage", amount = 4 } } }
  monster { name = "<hound>", behavior = "companion", damage = 1 }
  monster { name = "<Mira>", article = "", pronoun = "she", behavior = "peaceful", health = 90,
    sells = { ["<sword>"] = 3 }, topics = { ["<rain>"] = "<It is wet.>" } }
  ability { name = "<bash>", school = "<fury>", use = { shape = "touch", range = 1, effects = { "damage", amount = 2 } } }
  sound { name = "<bell>", group = "<signals>", description = "<It rings.>", parts = { { "sine", pitch = 440, length = 50 } } }
  calling { name = "<monk>", health = 40, carries = { "<sword>", "<wand>", { "coin", count = 9 } } }
  floor { name = "<cellar>", legend = { o = "<cave orc>", h = "<hound>", m = "<Mira>", L = "<lava>", c = "<chest>", p = "<potion of healing>" },
    map = [[
      #.m..L####...o..#
      #@h.p.+..+.o...~#
      #c....#.##......#
      #######.#########]] }
  game { name = "<trial>", floors = { "<cellar>" }, callings = { "<monk>" }, levels = { 5, 10 }, schools = { "<fury>" } }
)";

std::shared_ptr<const Content> foreign_content() {
  std::string game;
  const Strings parts = split(replace_all(small_game, ">", "<"), '<');
  for (size_t index = 0; index < parts.size(); ++index)
    game += index % 2 == 1 ? foreign(parts[index]) : parts[index];
  const Loaded loaded =
      load_content({{.path = "words.lua", .text = foreign_phrases(), .is_bundled = true},
                    {.path = "game.lua", .text = replace_all(game, "~", ">"), .is_bundled = true}},
                   script_methods());
  for (const Fault& fault : loaded.faults) UNSCOPED_INFO(fault.text());
  REQUIRE(loaded.content != nullptr);
  return loaded.content;
}

std::string english(const Message& message) { return Language(*base_content()).word(message); }
Noun called(const std::string& name) { return Noun::of(name); }

}  // namespace

TEST_CASE("articles, plurals, verbs and lists", "[language]") {
  for (const auto& [name, one] : {std::pair{"orc", "an orc"},
                                  {"unicorn", "a unicorn"},
                                  {"hourglass", "an hourglass"},
                                  {"épée", "an épée"}})
    CHECK(english(called(name).counted()) == one);
  for (const auto& [name, many] : {std::pair{"ruby", "rubies"},
                                   {"key", "keys"},
                                   {"wolf", "wolves"},
                                   {"torch", "torches"},
                                   {"potion of speed", "potions of speed"}})
    CHECK(english(called(name).plural()) == many);
  CHECK(english(message_of(form::Verb{std::string("lash at"), called("eel").definite()})) ==
        "lashes at");
  CHECK(english(message_of(form::Verb{std::string("lash at"), called("eel").definite(2)})) ==
        "lash at");
  const Message door = phrase("door.lettered", {{"letter", message_of(form::Letter{22})}});
  CHECK(english(list_of({called("orc").counted(), door, called("bat").counted(2)})) ==
        "an orc, door AA, and 2 bats");
}

TEST_CASE("a verb agrees with a name that is always plural", "[language]") {
  Yard yard;
  for (const char* item : {"felt slippers", "iron clogs"}) yard.give(item);
  CHECK_HAS(yard("compare clogs with slippers"), "The iron clogs give");
  CHECK_HAS(yard("examine clogs"), "They give");
}

TEST_CASE("no phrase leaves a verb to disagree with the noun before it", "[language]") {
  const std::regex bare_verb("^ (is|was|has|does|[a-z]+[^siu]s)[ .,].*");
  for (const auto& [key, phrase] : base_content()->base_tongue().phrases) {
    const auto& pieces = phrase.at(Verbosity::normal)->pieces();
    for (size_t index = 0; index + 1 < pieces.size(); ++index) {
      if (!contains(words_of("who", "whom", "thing", "things", "what", "list", "look"),
                    pieces[index].slot) ||
          !pieces[index].forms.empty() || pieces[index].ask == "their" ||
          (index > 0 && pieces[index - 1].literal.ends_with("with ")))
        continue;
      INFO(key);
      CHECK_FALSE(std::regex_match(pieces[index + 1].literal, bare_verb));
    }
  }
}

TEST_CASE("a game in a made-up language has no English word", "[language]") {
  const auto content = foreign_content();
  const Strings nouns{"orc",
                      "hound",
                      "mira",
                      "her",
                      "it",
                      "potion",
                      "wand",
                      "sword",
                      "axe",
                      "chest",
                      "all",
                      "lava",
                      "east",
                      "door a",
                      "room 2",
                      "stairs",
                      "2",
                      "xyzzy",
                      "mira about rain",
                      "wand at orc",
                      "game",
                      "units meters",
                      "layout list",
                      "me"};
  std::string whole;
  for (int round = 0; round < std::max(seeds(40), 20); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    Play play(content, static_cast<std::uint64_t>(round), {});
    play.game.set_client({.plays_sound = true});
    whole += play.each({foreign("buy sword"), foreign("open chest; take all")});
    for (int step = 0; step < 250; ++step) {
      std::string line = random.percent(50) ? random.pick(command_words())
                                            : random.pick(Strings{"explore", "fight", "yes", "1"});
      if (random.percent(50)) line += " " + random.pick(nouns);
      const std::vector<Choice> choices = play.game.choices();
      line = random.percent(15) ? random.pick(choices).line : foreign(line);
      Strings heard = play.game.respond(line).lines;
      std::erase_if(heard, [&](const std::string& row) { return play.game.is_drawn(row); });
      for (const Choice& choice : choices) heard.insert(heard.end(), {choice.label, choice.line});
      const std::string reply = join(heard, " ");
      INFO(line << ": " << reply);
      REQUIRE(std::ranges::none_of(reply, is_letter));
      whole += reply;
    }
  }
  // It is understood, and not only refused.
  for (const char* sentence : {"You buy a sword for 3", "You take", "You kill the cave orc",
                               "readies its slam", "Door A"}) {
    INFO(sentence);
    CHECK(has(whole, foreign(sentence)));
  }
}

TEST_CASE("history and scores are kept as facts, and told by today's phrases", "[language]") {
  const std::string floor = arena("@m", "behavior = 'alert', might = 200");
  Play play(floor);
  play.times(4, "wait");
  Play reworded(load_map("phrases { ['fate.killed'] = 'slain by {cause}' } " + floor).content, 1,
                play.game.parts());
  CHECK_HAS(reworded("scores"), "slain by a beast");
  CHECK_HAS(reworded("history"), "slain by a beast");
}

}  // namespace earshot::test
