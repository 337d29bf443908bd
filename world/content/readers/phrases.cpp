#include "world/content/readers/phrases.hpp"

#include <fmt/core.h>

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

Phrase read_forms(const std::string& key, const Value& value, Report& report) {
  Phrase phrase{.origin = report.origin()};
  Fields fields(value, report);
  for (size_t form = 0; form < phrase.forms.size(); ++form) {
    const bool plain = form == 0 && value.is(Value::Kind::text);
    if (!plain && !fields.has(verbosity_names.at(form))) continue;
    phrase.original.at(form) =
        printable(plain ? value.text : fields.text(verbosity_names.at(form)));
    try {
      const Template& text = phrase.forms.at(form).emplace(phrase.original.at(form));
      for (const std::string& slot : text.slots()) add_once(phrase.slots, slot);
    } catch (const std::invalid_argument& error) {
      report.error(key, fmt::format("its text {}.", error.what()));
      return {};
    }
  }
  fields.finish();
  if (!phrase.forms[0]) report.error(key, "it needs a text, or a table with a normal text.");
  return phrase;
}

bool may_be_new(const Content& content, const std::string& key) {
  const std::string kind = key.substr(0, key.find('.'));
  const std::string name = key.substr(std::min(key.size(), kind.size() + 1));
  return kind == "form" || (kind == "plural" && contains(plural_classes, name)) ||
         ((kind == "also" || kind == "idle") &&
          content.base_tongue().phrases.contains("command." + name));
}

void read_phrase(const std::string& key, const Value& value, Tongue& tongue, Report& report,
                 Content& content) {
  Phrase phrase = read_forms(key, value, report);
  if (!phrase.forms[0]) return;
  const int layer = content.source_of(report.origin()).layer;
  const Phrasebook& known = content.base_tongue().phrases;
  const auto first = known.find(key);
  const auto old = tongue.phrases.find(key);
  if (old != tongue.phrases.end() && content.source_of(old->second.origin).layer == layer)
    return report.error(key, fmt::format("this is a duplicate of the one in {}.",
                                         content.source_of(old->second.origin).path));
  if (first != known.end()) {
    for (size_t form = 0; form < phrase.forms.size(); ++form) {
      if (const auto& text = phrase.forms.at(form))
        check_form(content, tongue, key, static_cast<Verbosity>(form), *text, report);
    }
    phrase.slots = first->second.slots;
    phrase.original = first->second.original;
    phrase.origin.line = report.line_of(key);
  } else if ((layer > 0 || tongue.code != base_language) && !may_be_new(content, key)) {
    Strings keys;
    for (const auto& other : known) keys.push_back(other.first);
    std::ranges::sort(keys);
    return report.error(key, "the game has no such phrase." + suggestion(key, keys));
  }
  put_phrase(tongue, key, std::move(phrase));
}

}  // namespace

bool is_own_to_a_language(std::string_view key) {
  return contains(words_of("rule", "form", "plural", "also", "idle"), key.substr(0, key.find('.')));
}

void check_form(const Content& content, const Tongue& tongue, const std::string& key,
                Verbosity verbosity, const Template& text, Report& report) {
  if (Vocabulary::is_key(key) || is_own_to_a_language(key)) return;
  const Phrase& first = content.base_tongue().phrases.at(key);
  for (const std::string& slot : text.slots()) {
    if (!contains(first.slots, slot))
      report.error(key,
                   fmt::format("it has no slot called {}.{}", slot, suggestion(slot, first.slots)));
  }
  // A phrase may be left unsaid altogether, but not told with a fact missing.
  if (text.pieces().empty()) return;
  const Template was(first.original[0]);
  for (const std::string& slot : verbosity == Verbosity::normal ? was.slots() : Strings{}) {
    // A language may have no use for the article that the rules chose.
    if (content.base_tongue().says(was, slot) && !tongue.says(text, slot) && slot != "article")
      report.error(key, fmt::format("it is missing the slot {}.", slot));
  }
  const Strings excused = speech_faults(was.sample());
  Strings faults = excused.empty() ? speech_faults(text.sample()) : fragment_faults(text.sample());
  append(faults, tongue.vocabulary.faults_in(text.sample()));
  for (const std::string& fault : faults) {
    if (!contains(excused, fault)) report.warn(key, fmt::format("its text {}.", fault));
  }
}

void put_phrase(Tongue& tongue, const std::string& key, Phrase phrase) {
  if (const Template* text = phrase.at(Verbosity::normal);
      text != nullptr && Vocabulary::is_key(key)) {
    tongue.vocabulary.learn(key, text->sample());
    // Of a list, the first is the one that is said.
    const auto& entries = tongue.vocabulary.list(key);
    phrase.forms = {Template(entries.empty() ? "" : entries.front().word)};
  }
  tongue.phrases.insert_or_assign(key, std::move(phrase));
}

void read_phrases(const Value& table, Report& report, Content& content) {
  const Value& named = table["language"];
  std::string code = named.truthy() ? named.text : content.source_of(report.origin()).language;
  if (code.empty() && !named.truthy()) code = base_language;
  if (!is_language_code(code)) {
    report.set_title("Phrases");
    return report.error("language", "language must be a code in small letters, such as es.");
  }
  for (size_t index = 0; index < table.keys.size(); ++index) {
    const std::string& key = table.keys[index].text;
    report.set_title("Phrase " + printable(key));
    if (key != "language")
      read_phrase(key, table.values[index], content.open_tongue(code), report, content);
  }
}

}  // namespace earshot
