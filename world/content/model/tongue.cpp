#include "world/content/model/tongue.hpp"

namespace earshot {

bool is_language_code(std::string_view text) {
  const Strings parts = split(text, '-');
  const auto is_part = [](const std::string& part) {
    return part.size() >= 2 && part.size() <= 8 &&
           std::ranges::all_of(part, [](char c) { return (c >= 'a' && c <= 'z') || is_digit(c); });
  };
  return parts.size() <= 3 && parts.front().size() <= 3 && std::ranges::all_of(parts, is_part);
}

std::string Tongue::name() const {
  return is_offered() ? vocabulary.list("language.name").front().word : code;
}

const Translation* Tongue::translation_of(std::string_view text, Use use) const {
  const auto& all = translations.at(static_cast<size_t>(use));
  const auto found = all.empty() ? all.end() : all.find(text);
  return found != all.end() ? &found->second : nullptr;
}

const Template* Tongue::form_named(std::string_view name) const {
  const auto found = phrases.find(std::string("form.").append(name));
  return found != phrases.end() ? found->second.at(Verbosity::normal) : nullptr;
}

Tags Tongue::tags_of(int number) const {
  const auto rule = std::ranges::find_if(
      plural_rules, [&](const auto& one) { return one.second.holds_for(number); });
  Tags tags;
  if (rule != plural_rules.end()) tags.add(rule->first);
  return tags.has("one") ? tags : tags.add("plural");
}

const std::string& Tongue::choose(const std::vector<Template::Form>& forms,
                                  const Tags& tags) const {
  if (forms.front().when) {
    static const std::string none;
    const auto found = std::ranges::find_if(
        forms, [&](const Template::Form& form) { return !form.when || tags.has_all(*form.when); });
    return found != forms.end() ? found->text : none;
  }
  const auto order = form_orders.find(forms.size());
  size_t index = order != form_orders.end() ? forms.size() - 1 : 0;
  while (index > 0 && !tags.has_all(order->second[index])) --index;
  return forms[index].text;
}

bool Tongue::says(const Template& text, std::string_view slot) const {
  const auto has_itself = [](const Template::Piece& piece) {
    return piece.literal.find('#') != std::string::npos ||
           std::ranges::any_of(piece.forms, [](const Template::Form& form) {
             return form.text.find('#') != std::string::npos;
           });
  };
  return std::ranges::any_of(text.pieces(), [&](const Template::Piece& piece) {
    if (piece.slot != slot) return false;
    const Template* form = form_named(piece.ask);
    if (form != nullptr) return std::ranges::any_of(form->pieces(), has_itself);
    return piece.forms.empty() || has_itself(piece);
  });
}

}  // namespace earshot
