// The game in Spanish: all of it, in agreement, and the same game.

#include <fmt/core.h>

#include "server/library/library.hpp"
#include "server/tools/translate.hpp"
#include "tests/support/play.hpp"
#include "world/commands/nouns/nouns.hpp"
#include "world/content/translation/po.hpp"

namespace earshot::test {
namespace {

std::vector<const Content*> bundled_contents() {
  std::vector contents{&base_library().find(tutorial_name)->content()};
  for (const Library::Entry* game : base_library().offered()) contents.push_back(&game->content());
  return contents;
}

Strings letters_in(std::string text) {
  text = folded(text);
  std::ranges::replace_if(text, std::not_fn(is_letter), ' ');
  return split_words(text);
}

/// Finds English, and articles that do not fit the noun after them.
class Proofreader {
 public:
  Proofreader() {
    std::set<std::string> spanish;
    for (const Content* content : bundled_contents()) {
      for (const Source& source : content->sources) {
        if (source.path.find("lang/es/") == std::string::npos) continue;
        for (const PoEntry& entry :
             source.translations ? source.translations->entries : std::vector<PoEntry>{}) {
          for (const std::string& word : letters_in(entry.original)) english_.insert(word);
          for (const std::string& word : letters_in(without_slots(entry.translation)))
            spanish.insert(word);
        }
      }
      const Tongue& tongue = content->tongue("es");
      for (const auto& [key, phrase] : tongue.phrases) {
        for (const auto& entry : tongue.vocabulary.list(key)) {
          for (const std::string& word : letters_in(entry.word)) spanish.insert(word);
        }
      }
      for (const auto& [original, noun] : tongue.translations[static_cast<size_t>(Use::noun)])
        learn(noun.text);
    }
    std::erase_if(english_, [&](const std::string& word) {
      return word.size() < 3 || spanish.contains(word);
    });
  }

  Strings faults_in(const std::string& line) const {
    Strings faults;
    for (const std::string& word : letters_in(line)) {
      if (english_.contains(word)) faults.push_back("English: " + word);
    }
    const Strings words = split_words(lowercase(line));
    for (size_t at = 0; at + 1 < words.size(); ++at) {
      const auto fitting =
          articles_.find(words[at + 1].substr(0, words[at + 1].find_first_of(",.:?")));
      if (fitting != articles_.end() && contains(all_articles, words[at]) &&
          !fitting->second.contains(words[at]))
        faults.push_back("disagrees: " + words[at] + " " + words[at + 1]);
    }
    return faults;
  }

 private:
  /// Without those that are pronouns too.
  static constexpr auto all_articles =
      words_of("el", "un", "una", "unos", "unas", "del", "otro", "otra");

  static std::string without_slots(const std::string& text) {
    std::string kept;
    bool is_a_name = false;
    for (const char c : text) {
      is_a_name = c == '{' || (is_a_name && c != ':' && c != '}');
      kept += is_a_name ? ' ' : c;
    }
    return kept;
  }

  void learn(const Template& noun) {
    const Tags& tags = noun.tags();
    REQUIRE((tags.has("m") != tags.has("f")));
    const auto& forms = noun.pieces().front().forms;
    for (size_t form = 0; form < forms.size() && !tags.has("proper"); ++form) {
      const bool is_plural = form == 1 || tags.has("plural");
      auto& fitting = articles_[split_words(forms[form].text).front()];
      if (is_plural)
        fitting.insert(tags.has("f") && !forms[form].text.starts_with("pares") ? "unas" : "unos");
      if (!is_plural && tags.has("f")) fitting.insert({"una", "otra"});
      if (!is_plural && (tags.has("m") || tags.has("stressed")))
        fitting.insert({"el", "un", "del", "otro"});
    }
  }

  std::set<std::string> english_;
  std::map<std::string, std::set<std::string>> articles_;
};

std::string random_spanish(Random& random, Play& play) {
  const Language& spanish = play.game.language();
  const View view = play.game.view();
  const Content& content = view.content();
  const auto word_for = [&](const std::string& key) {
    return random.pick(spanish.tongue().vocabulary.list(key)).word;
  };
  if (random.percent(30)) return random.pick(play.game.choices()).line;
  if (random.percent(25))
    return view.enemies().empty()
               ? random.pick(Strings{"explorar", "acechar", "tomar todo", "bajar", "1", "sí"})
               : "luchar";
  if (random.percent(5) && !view.is_story()) {
    const Named& kind = random.percent(60)
                            ? static_cast<const Named&>(random.pick(content.items.all()))
                            : random.pick(content.monsters.all());
    return "crear " + spanish.word(Noun::of(kind).bare());
  }
  const auto forms = command_forms(false);
  std::string line =
      word_for("command." +
               std::string(forms[static_cast<size_t>(random.between(0, count_of(forms) - 1))].id));
  const std::vector<Noun> names = names_in_scope(Voice(view, play.game.settings(), spanish));
  for (int nouns = random.between(0, 2); nouns > 0; --nouns) {
    const Noun noun = names.empty() ? Noun{} : random.pick(names);
    const auto* alias = noun.name.as<std::string>();
    const std::string name = spanish.word(noun.bare());
    const bool is_spanish = alias == nullptr || *alias != name;
    if (random.percent(30))
      line += " " + random.pick(Strings{"a", "con", "de", "en", "sobre", "y"});
    line += " " + (random.percent(60) && is_spanish
                       ? name
                       : random.pick(Strings{
                             word_for("direction." + std::string(name_of(random.pick(compass)))),
                             "todo", "eso", "ella", "2", "puerta B", "sala 2", "escalera", "yo",
                             "niño", "poción"}));
  }
  return line;
}

/// What the rules keep, and no language may touch.
std::string state_of(Play& play) {
  std::string state = fmt::format("turn {}", play.world().turn);
  const auto add = [&](const Creature& one) {
    state += fmt::format(", {} at {} {} with {}", one.health, one.at.x, one.at.y, one.pack.size());
  };
  add(play.hero());
  for (const Creature& monster : play.world().floor().monsters) add(monster);
  return state;
}

}  // namespace

TEST_CASE("all that comes with the program has its Spanish", "[spanish]") {
  Assembly assembly = assemble(read_packs({}));
  for (const Pack& pack : assembly.packs()) {
    for (const Fault& fault : untranslated(*assembly.content_of(pack).content, pack, "es"))
      FAIL_CHECK(fault.text());
  }
  CHECK(assembly.packs().size() == 6);
}

TEST_CASE("the proofreader finds English and disagreement", "[spanish]") {
  const Proofreader reader;
  CHECK(reader.faults_in("Ves una poción y un pergamino.").empty());
  for (const char* line : {"Ves un poción.", "Ves una pergamino.", "Ves una potion."})
    CHECK(reader.faults_in(line).size() == 1);
}

TEST_CASE("random commands in Spanish are answered in Spanish that agrees", "[spanish]") {
  const Proofreader reader;
  std::map<std::string, std::string> faults;
  const Strings games{"", "", "", "tidewater", "", "", "", "nightingale", "", "tutorial"};
  for (int round = 0; round < seeds(40); ++round) {
    Random random{static_cast<std::uint64_t>(round) + 7000};
    Play play(static_cast<std::uint64_t>(round) + 7000, (round % 12) + 1);
    play.game.set_client({.plays_sound = true});
    const std::string& game = games[static_cast<size_t>(round) % games.size()];
    if (!game.empty()) play = Play(base_library(), 1, {});
    play.each({game == "tutorial" || game.empty() ? game : "play " + game, "set language es",
               round % 3 == 0 ? "breve" : ""});
    if (round % 7 == 0) play("ajustar rumbos relativos");
    for (int step = 0; step < 500; ++step) {
      const std::string line = play.world().ending ? "nueva partida" : random_spanish(random, play);
      Strings heard = play.game.respond(line).lines;
      if (play.game.language().tongue().code != "es")
        heard = play.game.respond("set language es").lines;
      std::erase_if(heard, [&](const std::string& row) { return play.game.is_drawn(row); });
      for (const std::string& said : heard) {
        Strings found = reader.faults_in(said);
        if (!play.game.settings().chose("layout", "list"))
          append(found, play.game.language().faults_in(said));
        for (const std::string& fault : found)
          faults.try_emplace(fault, fmt::format("{}: {}", line, said));
      }
    }
  }
  for (const auto& [fault, example] : faults) FAIL_CHECK(fault << " in " << example);
  CHECK(faults.empty());
}

TEST_CASE("a seed is the same game in each language, with the same choices", "[spanish]") {
  for (int round = 0; round < seeds(12); ++round) {
    const auto seed = static_cast<std::uint64_t>(round) + 8000;
    Random random{seed};
    Play english(seed, round + 1 - (round / 12 * 12));
    Play spanish(seed, round + 1 - (round / 12 * 12));
    spanish("set language es");
    english("set language en");
    for (int step = 0; step < 250 && !english.world().ending; ++step) {
      const std::vector<Choice> mine = english.game.choices();
      const std::vector<Choice> theirs = spanish.game.choices();
      std::string lines;
      for (const auto* some : {&mine, &theirs}) {
        for (const Choice& choice : *some) lines += choice.line + "; ";
      }
      INFO("seed " << seed << ", step " << step << ": " << lines);
      REQUIRE(mine.size() == theirs.size());
      const auto picked =
          static_cast<size_t>(random.percent(40) ? 0 : random.between(0, count_of(mine) - 1));
      if (mine[picked].line == "actions game") continue;
      INFO(mine[picked].line << ": " << english(mine[picked].line));
      INFO(theirs[picked].line << ": " << spanish(theirs[picked].line));
      REQUIRE(state_of(english) == state_of(spanish));
    }
  }
}

}  // namespace earshot::test
