#include <fmt/core.h>

#include "world/content/readers/readers.hpp"
#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

Phrase read_forms(const std::string& key, const Value& value, Report& report) {
  Phrase phrase{.origin = report.origin()};
  Fields fields(value, report);
  for (size_t form = 0; form < phrase.forms.size(); ++form) {
    const bool plain = form == 0 && value.is(Value::Kind::text);
    if (!plain && !fields.has(verbosity_names.at(form))) continue;
    try {
      const Template& text = phrase.forms.at(form).emplace(
          printable(plain ? value.text : fields.text(verbosity_names.at(form))));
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

/// A replacement may not ask for more than the engine gives, nor drop a fact that it told.
void check_against(const Phrase& old, const Phrase& phrase, const std::string& key,
                   Report& report) {
  for (const std::string& slot : phrase.slots) {
    if (!contains(old.slots, slot))
      report.error(key,
                   fmt::format("it has no slot called {}.{}", slot, suggestion(slot, old.slots)));
  }
  const Template& was = old.at(Verbosity::normal);
  const Template& now = phrase.at(Verbosity::normal);
  for (const std::string& slot : was.slots()) {
    // A phrase may be left unsaid altogether, but not told with a fact missing.
    if (was.says(slot) && !now.says(slot) && !now.pieces().empty())
      report.error(key, fmt::format("it is missing the slot {}.", slot));
  }
  const Strings excused = speech_faults(was.sample());
  const bool sentence = excused.empty();
  for (const auto& form : phrase.forms) {
    if (!form || form->pieces().empty()) continue;
    for (const std::string& fault :
         sentence ? speech_faults(form->sample()) : fragment_faults(form->sample())) {
      if (!contains(excused, fault)) report.warn(key, fmt::format("its text {}.", fault));
    }
  }
}

}  // namespace

void read_phrases(const Value& table, Report& report, Content& content) {
  const int layer = content.source_of(report.origin()).layer;
  for (size_t i = 0; i < table.keys.size(); ++i) {
    const std::string& key = table.keys[i].text;
    report.set_title("Phrase " + printable(key));
    Phrase phrase = read_forms(key, table.values[i], report);
    if (!phrase.forms[0]) continue;
    const bool is_list = Vocabulary::is_key(key);
    if (is_list) {
      content.vocabulary.learn(key, phrase.at(Verbosity::normal).sample());
      // Of a list, the first is the one that is said.
      const auto& entries = content.vocabulary.list(key);
      phrase.forms = {Template(entries.empty() ? "" : entries.front().word)};
    }
    const auto old = content.phrases.find(key);
    if (old == content.phrases.end() && layer > 0) {
      Strings keys;
      for (const auto& known : content.phrases) keys.push_back(known.first);
      std::ranges::sort(keys);
      report.error(key, "the game has no such phrase." + suggestion(key, keys));
    } else if (old == content.phrases.end()) {
      content.phrases.emplace(key, std::move(phrase));
    } else if (content.source_of(old->second.origin).layer == layer) {
      report.error(key, fmt::format("this is a duplicate of the one in {}.",
                                    content.source_of(old->second.origin).path));
    } else {
      if (!is_list) check_against(old->second, phrase, key, report);
      phrase.slots = old->second.slots;
      old->second = std::move(phrase);
    }
  }
}

}  // namespace earshot
