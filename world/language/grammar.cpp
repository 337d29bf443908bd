#include "world/language/grammar.hpp"

#include "world/content/translation/wordings.hpp"

namespace earshot {

Strings Language::word(const Speech& speech) const {
  Strings lines;
  for (const Message& line : speech.lines) lines.push_back(word(line));
  std::erase(lines, "");
  return lines;
}

int Language::milliseconds_for(const Message& message) const {
  return milliseconds_to_say(word(message), tongue_->pace);
}

Strings Language::faults_in(std::string_view line) const {
  Strings faults = speech_faults(line);
  append(faults, vocabulary().faults_in(line));
  return faults;
}

Language::Worded Language::whole(const Message& message, const Tags& asked) const {
  Worded said = render(message, asked);
  if (said.foreign != nullptr)
    said = Language(*content_, said.foreign->code, listener_).render(message, {});
  said.foreign = nullptr;
  return said;
}

Language::Worded Language::render(const Message& message, const Tags& asked) const {
  if (message.empty()) return {};
  return std::visit([&](const auto& form) { return this->render(form, asked); },
                    message.node().form);
}

Language::Worded Language::translate(const std::string& text, std::initializer_list<Use> uses,
                                     const Tags& asked) const {
  for (const Use use : uses) {
    if (const Translation* found = tongue_->translation_of(text, use)) {
      Worded said = fill(found->text, asked, {});
      said.is_translated = true;
      return said;
    }
  }
  Strings numbers;
  const std::string pattern =
      std::ranges::any_of(text, is_digit) ? without_numbers(text, &numbers) : "";
  if (const Translation* found = tongue_->translation_of(pattern, Use::text)) {
    Worded said = fill(found->text, tongue_->tags_of(parse_int(numbers.front()).value_or(0)), {});
    for (const std::string& number : numbers) {
      if (const size_t at = said.text.find('#'); at != std::string::npos)
        said.text.replace(at, 1, number);
    }
    return said;
  }
  const Tongue& own = content_->tongue_of(content_->written_in.contains(pattern) ? pattern : text);
  return {.text = text, .foreign = &own == tongue_ ? nullptr : &own};
}

void Language::convert_distances(std::string& text) const {
  constexpr std::string_view digits = "0123456789";
  // The last of "10 to 20 feet" must stay as the first does.
  constexpr size_t near = 6;
  size_t last_end = 0;
  for (size_t at = 0; (at = text.find_first_of(digits, last_end)) != std::string::npos;) {
    const bool is_alone = last_end == 0 || at > last_end + near;
    last_end = std::min(text.find_first_not_of(digits, at), text.size());
    const int feet = parse_int(text.substr(at, last_end - at)).value_or(1);
    const std::string written = say("length.feet", {{"number", feet}});
    if (!is_alone || feet % feet_per_step != 0 || !text.substr(at).starts_with(written)) continue;
    const std::string told =
        say("length." + listener_.units, {{"number", feet / feet_per_step * listener_.per_step}});
    text.replace(at, written.size(), told);
    last_end = at + told.size();
  }
}

Language::Worded Language::render(const form::Words& words, const Tags& asked) const {
  using enum form::Words::Kind;
  if (words.kind == command) {
    // A verb with no translation may be a built-in command's.
    const std::string& id = content_->tongue_of(words.text).vocabulary.gloss(words.text).command;
    Worded said = translate(words.text, {Use::command, Use::noun}, asked);
    return said.foreign != nullptr && !id.empty() ? render(phrase("command." + id), asked) : said;
  }
  if (words.kind == echo && !vocabulary().faults_in(words.text + " .").empty())
    return render(phrase("none.unspeakable"), asked);
  return {words.text};
}

Language::Worded Language::render(const form::Number& number, const Tags& /*asked*/) const {
  const auto index = static_cast<size_t>(number.value);
  const auto* words = number.spelled && tongue_->phrases.contains("word.numbers")
                          ? &vocabulary().list("word.numbers")
                          : nullptr;
  return {words != nullptr && index < words->size() ? words->at(index).word
                                                    : std::to_string(number.value),
          tongue_->tags_of(number.value)};
}

Language::Worded Language::render(const form::Phrase& phrase, const Tags& asked,
                                  const Worded* blank) const {
  const auto text_in = [&](const Tongue& tongue) {
    const auto found = tongue.phrases.find(phrase.key);
    return found != tongue.phrases.end() ? found->second.at(phrase.verbosity) : nullptr;
  };
  const Tongue& base = content_->base_tongue();
  const Template* original = text_in(base);
  if (original == nullptr) throw std::logic_error("the phrasebook has no " + phrase.key);
  // What is left unsaid is so in every language.
  const Template* own =
      tongue_ == &base || original->pieces().empty() ? original : text_in(*tongue_);
  const Filling filling{phrase.slots, blank, phrase.as_heading};
  Worded said = own != nullptr
                    ? fill(*own, asked, filling)
                    : Language(*content_, base_language, listener_).fill(*original, {}, filling);
  if (own == nullptr) said.foreign = &base;
  if (said.foreign == nullptr || !is_sentence(*original)) return said;
  // No sentence is told half in one language and half in another.
  if (const Template* other = text_in(*said.foreign))
    said = Language(*content_, said.foreign->code, listener_).fill(*other, {}, filling);
  said.foreign = nullptr;
  return said;
}

Language::Worded Language::render(const form::List& list, const Tags& asked) const {
  constexpr auto gaps = words_of(", ", ", ", ", ", " ", "");
  const bool is_of_things = list.joint <= Joint::commas;
  const Tags each = is_of_things ? Tags(asked).add("listed") : asked;
  Worded said;
  for (const Message& message : list.entries) {
    const Worded entry = list.joint == Joint::spaces ? whole(message, each) : render(message, each);
    if (entry.foreign != nullptr) said.foreign = entry.foreign;
    if (entry.text.empty()) continue;
    // Its gender is one that all of them have.
    said.tags = said.text.empty() ? entry.tags : said.tags.shared_with(entry.tags);
    if (said.text.empty()) {
      said.text = entry.text;
    } else if (&message == &list.entries.back() && list.joint <= Joint::any) {
      const Worded both =
          render(form::Phrase{list.joint == Joint::all ? "list.all" : "list.any",
                              {{"rest", verbatim(said.text + (said.ends_in_letter ? "," : ""))},
                               {"last", verbatim(entry.text)}}},
                 {});
      said.text = both.text;
      if (both.foreign != nullptr) said.foreign = both.foreign;
    } else {
      said.text.append(name_in(gaps, list.joint)).append(entry.text);
    }
    said.ends_in_letter = entry.ends_in_letter;
  }
  said.tags = is_of_things ? said.tags.add("plural") : Tags{};
  return said;
}

Language::Worded Language::render(const form::Anaphor& anaphor, const Tags& asked) const {
  Worded said = render(anaphor.of, asked);
  if (const Template* form = tongue_->form_named(name_in(case_names, anaphor.form))) {
    said.tags.add("pronoun");
    said.text = fill(*form, said.tags, {.blank = &said}).text;
  }
  return said;
}

Language::Worded Language::render(const form::Verb& verb, const Tags& /*asked*/) const {
  const Tags subject = render(verb.subject, {}).tags;
  const auto* own = verb.verb.as<std::string>();
  Worded said = own != nullptr ? translate(*own, {Use::verb}, subject) : render(verb.verb, subject);
  if (said.text.empty() || said.is_inflected) return said;
  const std::string_view rule = subject.has("plural") ? "rule.verb_plural" : "rule.third_person";
  const size_t head = std::min(said.text.find(' '), said.text.size());
  said.text.replace(0, head, with_ending(rule, said.text.substr(0, head)));
  return said;
}

Language::Worded Language::render(const form::Letter& letter, const Tags& /*asked*/) const {
  const auto& alphabet = vocabulary().list(letter.phonetic ? "word.spelling" : "word.letters");
  Strings letters;
  for (size_t rest = letter.index + 1; rest > 0 && alphabet.size() > 1;
       rest = (rest - 1) / alphabet.size())
    letters.insert(letters.begin(), alphabet[(rest - 1) % alphabet.size()].word);
  return {.text = join(letters, letter.phonetic ? " " : ""), .ends_in_letter = true};
}

Language::Worded Language::render(form::Hero /*hero*/, const Tags& asked) const {
  Worded said = render(form::Phrase{"actor.you"}, asked);
  if (listener_.is_heroine) said.tags.add(tongue_->heroine);
  said.tags.add(tongue_->hero).add(asked.shared_with(tongue_->cases));
  return said;
}

}  // namespace earshot
