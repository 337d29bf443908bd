#include "server/conversation/names.hpp"

#include "world/commands/request.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Latin, Greek and Cyrillic capitals become small letters. Stored names were folded by just this
/// rule, so a fuller one would lose some of them.
char32_t small_letter(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) {
    return code >= first && code <= last;
  };
  if (within(U'A', U'Z') || (within(0xC0, 0xDE) && code != 0xD7) || within(0x391, 0x3AB) ||
      within(0x410, 0x42F))
    return code + 0x20;
  if (within(0x400, 0x40F)) return code + 0x50;
  if (within(0x100, 0x137) || within(0x14A, 0x177)) return code | 1U;
  if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + (code & 1U);
  return code;
}

}  // namespace

std::string tidy_name(std::string_view typed) {
  std::string name = on_one_line(typed);
  name.erase(name.find_last_not_of(".!?, ") + 1);
  return name;
}

std::optional<std::string> fold_name(std::string_view typed) {
  std::u32string name = decode_utf8(tidy_name(typed));
  const auto plain = [](char32_t code) {
    return code >= 0xC0 || (code < 0x80 && (is_letter(static_cast<char>(code)) ||
                                            is_digit(static_cast<char>(code))));
  };
  const auto allowed = [&](char32_t code) {
    return plain(code) || std::u32string_view(U" -_'.").find(code) != std::u32string_view::npos;
  };
  if (name.empty() || name.size() > limit::name_length || !plain(name[0]) ||
      !std::ranges::all_of(name, allowed))
    return std::nullopt;
  std::ranges::transform(name, name.begin(), small_letter);
  return encode_utf8(name);
}

bool reads_as_command(const Content& content, const Vocabulary& vocabulary,
                      const std::string& name) {
  const Strings words = split_words(name);
  const auto is_command = [&](const std::string& word) {
    const Gloss& gloss = vocabulary.gloss(word);
    return std::ranges::count(command_forms(false), gloss.command, &CommandForm::id) > 0 ||
           gloss.way || content.commands.find(word) != nullptr;
  };
  // "Take all" is a command, but "Fight Club" is a name.
  const auto follows_command = [&](const std::string& word) {
    return is_command(word) ||
           std::ranges::any_of(
               std::array{Term::all, Term::commands, Term::stairs, Term::door, Term::me},
               [&](Term term) { return vocabulary.gloss(word).terms.has(term); });
  };
  if (words.size() > 1 && vocabulary.gloss(words[0]).command == "new" &&
      vocabulary.gloss(words[1]).terms.has(Term::game))
    return true;
  return !words.empty() && is_command(words[0]) && std::ranges::none_of(name, is_digit) &&
         std::all_of(words.begin() + 1, words.end(), follows_command);
}

}  // namespace earshot
