#include "world/content/model/command_words.hpp"

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr std::string_view short_form_prefix = "also.";
constexpr std::string_view idle_prefix = "idle.";

}  // namespace

bool CommandWords::is_key(std::string_view key) {
  return key.starts_with(short_form_prefix) || key.starts_with(idle_prefix);
}

Strings CommandWords::learn(std::string_view key, std::string_view text) {
  const std::string id(key.substr(key.find('.') + 1));
  const Strings words = split_words(lowercase(to_ascii(text)));
  if (key.starts_with(idle_prefix)) {
    idle_words_[id] = words;
    return {};
  }
  // Those that it had are kept, since players and their scripts rely on them.
  Strings taken;
  for (const std::string& word : words) {
    const bool is_its_own = ids_.try_emplace(word, id).first->second == id;
    add_once(is_its_own ? short_forms_[id] : taken, word);
  }
  return taken;
}

std::string_view CommandWords::id_for(std::string_view word) const {
  const auto found = ids_.find(word);
  return found != ids_.end() ? std::string_view(found->second) : word;
}

const Strings& CommandWords::short_forms(std::string_view id) const {
  static const Strings none;
  const auto found = short_forms_.find(id);
  return found != short_forms_.end() ? found->second : none;
}

bool CommandWords::is_idle(std::string_view id, std::string_view word) const {
  const auto found = idle_words_.find(id);
  return found != idle_words_.end() && contains(found->second, word);
}

}  // namespace earshot
