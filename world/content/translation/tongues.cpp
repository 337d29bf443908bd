#include "world/content/translation/tongues.hpp"

#include <fmt/core.h>

#include "world/content/readers/phrases.hpp"
#include "world/content/translation/po.hpp"
#include "world/content/translation/wordings.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// What is wrong with a text's slots, in this language. It is empty if nothing is.
std::string fault_in(const Tongue& tongue, const Template& text, const Strings& slots) {
  for (const auto& [literal, slot, forms, ask] : text.pieces()) {
    if (!forms.empty() && !forms.front().when && !tongue.form_orders.contains(forms.size()))
      return fmt::format("its text has {} forms, which rule.forms does not allow.", forms.size());
    const Template* form = tongue.form_named(ask);
    if (ask.empty() || form != nullptr) continue;
    if (slot.empty() || !(tongue.cases.has(ask) || contains(slots, ask) || ask == "head"))
      return fmt::format(
          "its text asks for {}, which is no form, case or slot. A singular and a plural need a "
          "vertical bar between them.",
          ask);
  }
  return "";
}

/// "[f] rata|ratas / roedor", where the bars need no braces.
Translation read_translation(const std::string& written) {
  const size_t slash = std::min(written.find(" / "), written.size());
  std::string text = written.substr(0, slash);
  if (text.find('|') != std::string::npos && text.find('{') == std::string::npos)
    text = text.insert(text.starts_with('[') ? text.find("] ") + 2 : 0, "{:") + "}";
  Strings aliases = split(written.substr(std::min(slash + 3, written.size())), ',');
  for (std::string& alias : aliases) alias = trim(alias);
  std::erase(aliases, "");
  return {Template(text), aliases};
}

class Finisher {
 public:
  Finisher(Content& content, Faults& faults) : content_(content), faults_(faults) {}

  void run() {
    for (Tongue& tongue : content_.tongues) read_grammar(tongue);
    for (int index = 0; index < count_of(content_.sources); ++index) {
      const Source& source = content_.sources[static_cast<size_t>(index)];
      if (source.translations) {
        Tongue& tongue = tongue_for(source.translations->language);
        for (const PoEntry& entry : source.translations->entries) take_in(entry, tongue, index);
      } else if (!source.language.empty() && source.language != base_language) {
        note_language_of(index);
      }
    }
    for (Tongue& tongue : content_.tongues) index_words(tongue);
  }

 private:
  /// What a file only amends or refers to stays in the language of whoever wrote it first.
  void note_language_of(int source) {
    const std::string& language = content_.sources[static_cast<size_t>(source)].language;
    for (const Wording& wording : wordings_in(content_, source)) {
      const auto first = std::ranges::find(content_.wordings, wording.text, &Wording::text);
      if (first == content_.wordings.end() ||
          content_.source_of(first->origin).language == language)
        content_.written_in[wording.text] = language;
    }
  }

  /// Editors add a country, as in es_ES. That is the language itself, unless a pack has just that
  /// one.
  Tongue& tongue_for(const std::string& code) {
    const std::string plain = split(code, '-').front();
    const bool is_plain =
        content_.tongue(code).code != code && content_.tongue(plain).code == plain;
    return content_.open_tongue(is_plain ? plain : code);
  }

  void report(const Tongue& tongue, const std::string& key, const std::string& message) {
    const auto own = tongue.phrases.find(key);
    const Origin origin =
        (own != tongue.phrases.end() ? own->second : content_.base_tongue().phrases.at(key)).origin;
    faults_.push_back(content_.fault_at(origin, fmt::format("Phrase {}: {}", key, message)));
  }

  void read_grammar(Tongue& tongue) {
    const Vocabulary& rules = tongue.vocabulary;
    for (const std::string_view name : plural_classes) {
      const auto rule = tongue.phrases.find(std::string("plural.").append(name));
      try {
        if (rule != tongue.phrases.end())
          tongue.plural_rules.emplace_back(name, rule->second.at(Verbosity::normal)->sample());
      } catch (const std::invalid_argument& error) {
        report(tongue, rule->first, fmt::format("its text {}.", error.what()));
      }
    }
    for (const auto& order : rules.list("rule.forms")) {
      const Strings places = split(order.word, '/');
      for (const std::string& place :
           tongue.form_orders.contains(places.size()) ? Strings{} : places)
        tongue.form_orders[places.size()].emplace_back(place);
    }
    for (const auto& name : rules.list("rule.cases")) tongue.cases.add(name.word);
    for (const auto& tag : rules.list("rule.hero")) tongue.hero.add(tag.word);
    for (const auto& tag : rules.list("rule.heroine")) tongue.heroine.add(tag.word);
    tongue.pace = content_.base_tongue().pace;
    for (const auto& [name, field] : {std::pair("letter", &Pace::letter),
                                      {"digit", &Pace::digit},
                                      {"stop", &Pace::stop},
                                      {"comma", &Pace::comma}}) {
      for (const auto& rate : rules.list("rule.pace")) {
        if (rate.word == name)
          tongue.pace.*field = std::clamp(parse_int(rate.becomes).value_or(0), 0, 1000);
      }
    }
    for (const auto& [key, phrase] : tongue.phrases) {
      const auto asks_more = [](const Template::Piece& piece) {
        return !piece.slot.empty() || !piece.ask.empty();
      };
      if (key.starts_with("form.") &&
          std::ranges::any_of(phrase.at(Verbosity::normal)->pieces(), asks_more))
        report(tongue, key, "a form may have no slot, and ask for no other form.");
      for (const auto& form : phrase.forms) {
        if (std::string fault = form ? fault_in(tongue, *form, phrase.slots) : ""; !fault.empty())
          report(tongue, key, fault);
      }
    }
  }

  /// A faulty translation is only warned of, and its original is told in its place.
  void take_in(const PoEntry& entry, Tongue& tongue, int source) {
    if (entry.is_fuzzy || entry.translation.empty()) return;
    Faults faults;
    std::vector<Mention> none;
    const Strings no_lines;
    const Origin origin{source, entry.line};
    Report report(content_.source_of(origin), no_lines, origin, faults, none);
    report.set_title("Translation");
    try {
      const auto use = std::ranges::find(use_names, entry.context.empty() ? "text" : entry.context);
      if (use == use_names.end()) {
        take_phrase(entry, tongue, report, faults);
      } else {
        take_text(entry, tongue, static_cast<Use>(use - use_names.begin()), report);
      }
    } catch (const std::invalid_argument& error) {
      report.error("", fmt::format("its text {}.", error.what()));
    }
    for (Fault& fault : faults) {
      fault.warning = true;
      faults_.push_back(std::move(fault));
    }
  }

  static void take_text(const PoEntry& entry, Tongue& tongue, Use use, Report& report) {
    Translation translation = read_translation(on_one_line(entry.translation));
    const Strings slots = use == Use::page ? Template(entry.original).slots() : Strings{};
    if (!std::ranges::is_permutation(slots, translation.text.slots()))
      return report.error("", "it must have the same slots as its original.");
    if (const std::string fault = fault_in(tongue, translation.text, {}); !fault.empty())
      return report.error("", fault);
    const std::string sample = replace_all(translation.text.sample(), "#", "2");
    const bool is_sentence = contains(std::string_view(".?!"), entry.original.back());
    Strings faults = is_sentence ? speech_faults(sample) : fragment_faults(sample);
    append(faults, tongue.vocabulary.faults_in(sample));
    for (const std::string& fault : faults) report.warn("", fmt::format("its text {}.", fault));
    tongue.translations.at(static_cast<size_t>(use))
        .insert_or_assign(entry.original, std::move(translation));
  }

  void take_phrase(const PoEntry& entry, Tongue& tongue, Report& report, const Faults& faults) {
    const Strings words = split(entry.context, ' ');
    const std::string& key = words.front();
    const auto level = std::ranges::find(verbosity_names, words.size() > 1 ? words[1] : "normal");
    const auto form = static_cast<size_t>(level - verbosity_names.begin());
    const auto first = content_.base_tongue().phrases.find(key);
    // One that is stale may no longer be true.
    if (first == content_.base_tongue().phrases.end() || level == verbosity_names.end() ||
        first->second.original.at(form) != entry.original || is_own_to_a_language(key))
      return;
    const auto old = tongue.phrases.find(key);
    Phrase phrase =
        old != tongue.phrases.end() ? old->second : Phrase{.slots = first->second.slots};
    if (old != tongue.phrases.end() &&
        content_.source_of(phrase.origin).layer > content_.source_of(report.origin()).layer)
      return;
    const Template& text = phrase.forms.at(form).emplace(printable(entry.translation));
    check_form(content_, tongue, key, static_cast<Verbosity>(form), text, report);
    if (const std::string fault = fault_in(tongue, text, phrase.slots); !fault.empty())
      report.error("", fault);
    phrase.origin = report.origin();
    if (!has_errors(faults)) put_phrase(tongue, key, std::move(phrase));
  }

  void index_words(Tongue& tongue) {
    Vocabulary& vocabulary = tongue.vocabulary;
    if (tongue.code != base_language) vocabulary.borrow_from(content_.base_tongue().vocabulary);
    for (const auto& clash : vocabulary.index())
      report(tongue, clash.word,
             fmt::format("{} is a short form of another command.", clash.becomes));
    const auto add = [&](const std::string& own, Use use) {
      const Translation* translation = tongue.translation_of(own, use);
      if (translation == nullptr) return;
      vocabulary.add_meaning(translation->text.sample(), own);
      for (const std::string& alias : translation->aliases) vocabulary.add_meaning(alias, own);
    };
    for (const std::string& verb : content_.verbs) add(verb, Use::command);
    for (const ScriptedCommand& command : content_.commands.all()) add(command.name, Use::command);
    for (const Ability& ability : content_.abilities.all()) add(ability.name, Use::noun);
  }

  Content& content_;
  Faults& faults_;
};

}  // namespace

void finish_tongues(Content& content, Faults& faults) { Finisher(content, faults).run(); }

std::string context_of(const std::string& key, Verbosity verbosity) {
  return verbosity == Verbosity::normal
             ? key
             : fmt::format("{} {}", key, name_in(verbosity_names, verbosity));
}

std::string context_of(Use use) {
  return use == Use::text ? "" : std::string(name_in(use_names, use));
}

}  // namespace earshot
