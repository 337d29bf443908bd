// A noun's form, its article, and what agrees with it.
#include "world/language/grammar.hpp"

namespace earshot {

Language::Worded Language::render(const form::Mention& mention, const Tags& asked) const {
  const Tags cases = asked.shared_with(tongue_->cases);
  Tags wanted = mention.count == several ? Tags("plural") : tongue_->tags_of(mention.count);
  wanted.add(cases).add(name_in(definiteness_names, mention.definiteness));
  Worded said = inflected(mention.noun, wanted);
  said.tags.add(wanted);
  if (mention.count == 1) {
    said = with_article(std::move(said), mention, wanted);
  } else if (mention.definiteness != Definiteness::uncounted) {
    said =
        wrapped(said, mention.definiteness == Definiteness::further ? "noun.more" : "noun.counted",
                wanted, {{"count", mention.count}});
  }
  return cases.empty() || !tongue_->phrases.contains("noun.case")
             ? said
             : wrapped(said, "noun.case", wanted);
}

Language::Worded Language::wrapped(const Worded& name, std::string_view key, const Tags& wanted,
                                   Slots slots) const {
  slots.emplace_back("noun", Message{});
  Worded said = render(form::Phrase{std::string(key), std::move(slots)}, wanted, &name);
  said.tags = name.tags;
  return said;
}

Language::Worded Language::with_article(Worded name, const form::Mention& mention,
                                        const Tags& wanted) const {
  using enum Definiteness;
  const Named* kind = name.is_translated ? nullptr : mention.noun.kind;
  // A place may bring its own article.
  const size_t space = mention.noun.kind == nullptr ? name.text.find(' ') : std::string::npos;
  const bool has_article =
      space != std::string::npos &&
      vocabulary().gloss(folded(name.text.substr(0, space))).terms.has(Term::the);
  const bool is_a_title = mention.noun.kind == nullptr && !name.is_translated &&
                          mention.definiteness == titled && lowercase(name.text) != name.text;
  if (mention.definiteness == further) return wrapped(name, "noun.another", wanted);
  if (mention.definiteness == uncounted && has_article) name.text.erase(0, space + 1);
  if (name.tags.has("proper") || is_a_title || has_article) return name;
  if (mention.definiteness == definite || mention.definiteness == titled)
    return wrapped(name, "noun.definite", wanted);
  if (mention.definiteness != indefinite || name.tags.has("mass")) return name;
  const auto& rules = vocabulary().list("rule.article");
  const auto rule = std::ranges::find_if(rules, [plain = folded(name.text)](const auto& start) {
    return plain.starts_with(start.plain);
  });
  std::string article = rule != rules.end() ? rule->becomes : "";
  if (kind != nullptr) article = kind->article.value_or(article);
  return wrapped(name, "noun.indefinite", wanted, {{"article", verbatim(article)}});
}

Language::Worded Language::inflected(const Noun& noun, const Tags& wanted) const {
  const std::string* own =
      noun.kind != nullptr ? &noun.kind->spoken() : noun.name.as<std::string>();
  Worded name = own != nullptr ? translate(*own, {Use::noun, Use::text, Use::command}, wanted)
                               : render(noun.name, wanted);
  // What a definition says of its name is of the language that it is written in.
  const Named* kind = name.is_translated ? nullptr : noun.kind;
  const std::string singular = name.text;
  const bool plural = wanted.has("plural") && !name.is_inflected;
  // "Potion of healing" changes its first noun.
  const bool leads = vocabulary().lists("rule.head", "first");
  size_t head = std::min(singular.size(), leads ? singular.find(' ') : std::string::npos);
  for (const auto& mark : vocabulary().list("rule.after_head")) {
    if (plural || noun.shortened) head = std::min(head, singular.find(" " + mark.word + " "));
  }
  if (kind != nullptr && !kind->tags.empty()) name.tags = Tags(kind->tags);
  for (const auto& rule : vocabulary().list("rule.tags")) {
    if (name.tags.empty() && singular.substr(0, head).ends_with(rule.word))
      name.tags = Tags(rule.becomes);
  }
  if (plural)
    name.text = kind != nullptr && !kind->plural.empty()
                    ? kind->plural
                    : with_ending("rule.plural", singular.substr(0, head)) + singular.substr(head);
  if (kind != nullptr) {
    if (kind->pronoun != Pronoun::it) name.tags.add(name_in(pronoun_names, kind->pronoun));
    if (kind->article == "") name.tags.add(kind->is_proper() ? "proper" : "mass");
    if (is_always_plural(*kind)) name.tags.add("plural");
  }
  if (noun.shortened && !name.tags.has("proper") && singular == lowercase(singular) &&
      (kind == nullptr || !kind->article)) {
    const size_t start = singular.rfind(' ') + 1;
    if (leads) {
      name.text = name.text.substr(0, name.text.find(' '));
    } else if (head == singular.size() && (kind == nullptr || kind->plural.empty() ||
                                           kind->plural.starts_with(singular.substr(0, start)))) {
      name.text.erase(0, start);
    }
  }
  for (const Message& modifier : noun.modifiers) {
    const auto* wording = modifier.as<form::Phrase>();
    if (wording == nullptr) continue;
    Worded agreed = name;
    agreed.tags.add(wanted);
    const Worded modified = render(*wording, wanted, &agreed);
    name.text = modified.text;
    name.foreign = modified.foreign;
  }
  return name;
}

bool Language::is_always_plural(const Named& kind) const {
  if (!kind.article || !kind.plural.ends_with(kind.spoken()) ||
      !(kind.article->empty() || vocabulary().lists("rule.plural_article", *kind.article)))
    return false;
  return std::ranges::any_of(words_in(kind.spoken()), [&](const std::string& part) {
    return with_ending("rule.singular", part) != part;
  });
}

std::string Language::with_ending(std::string_view key, const std::string& word) const {
  for (const Vocabulary::Entry& rule : vocabulary().list(key)) {
    if (word.ends_with(rule.word))
      return word.substr(0, word.size() - rule.word.size()) + rule.becomes;
  }
  return word;
}

}  // namespace earshot
