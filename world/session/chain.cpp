#include "world/session/chain.hpp"

#include "world/commands/dispatch.hpp"

namespace earshot {
namespace {

std::string_view first_word(std::string_view text) {
  text = trim(text);
  return text.substr(0, text.find(' '));
}

}  // namespace

Strings Chain::commands_in(std::string_view line) const {
  Strings commands;
  expand(line, 0, commands);
  std::erase(commands, "");
  return commands;
}

bool Chain::is_plain_command(std::string_view line) const {
  // A long start of a command is likelier a noun, as "heal" is.
  constexpr size_t longest_abbreviation = 3;
  const Strings words = parse_words(line);
  const Strings meant = commands_meant(content_, words, wizard_);
  const bool is_long_start = !meant.empty() && words[0].size() > longest_abbreviation &&
                             meant[0] != words[0] && meant[0].starts_with(words[0]);
  return line.find(';') != std::string_view::npos || (opens_command(line) && !is_long_start);
}

bool Chain::may_hold_password(std::string_view command) const {
  const Strings words = split_words(lowercase(command));
  const auto is_at = [&](size_t place) {
    return place + 1 < words.size() && words[place].starts_with('p') &&
           closest(words[place], {word::password}) && !content_.commands.find(words[place]);
  };
  return is_at(0) || (is_at(1) && !takes_text(command, 0));
}

void Chain::refuse(std::string_view key, int most) const {
  throw Interruption{
      fill_phrase(content_.phrases, key, {{"most", most}}, style_of(profile_.settings).verbosity)};
}

const std::string* Chain::alias_for(std::string_view command) const {
  const Strings name = profile_.aliases.empty() ? Strings{} : parse_words(first_word(command));
  const auto alias = name.size() == 1 ? profile_.aliases.find(name[0]) : profile_.aliases.end();
  return alias != profile_.aliases.end() ? &alias->second : nullptr;
}

std::optional<Repetition> Chain::repetition_in(std::string_view command) const {
  auto repetition = parse_repetition(command);
  if (!repetition) return std::nullopt;
  // "2d" is likelier a door than two flights of stairs.
  const Command* repeated = find_command(content_, parse_words(repetition->command).front(), false);
  const bool takes_turns = repeated != nullptr && repeated->cost == Command::Cost::turn &&
                           repeated->id != word::up && repeated->id != word::down;
  return takes_turns || alias_for(repetition->command) != nullptr ? repetition : std::nullopt;
}

bool Chain::opens_command(std::string_view text) const {
  // What follows a direction or a sign may be the rest of the chain.
  const std::string first = spell_out_sign(first_word(text));
  return alias_for(first) != nullptr || repetition_in(first) ||
         !commands_meant(content_, parse_words(first), wizard_).empty() ||
         !commands_meant(content_, parse_words(text), wizard_).empty();
}

bool Chain::takes_text(std::string_view text, int depth) const {
  if (const std::string* alias = alias_for(text)) {
    const size_t last = alias->rfind(';');
    return depth < limit::alias_depth &&
           takes_text(last == std::string::npos ? *alias : alias->substr(last + 1), depth + 1);
  }
  // A command that ends at its first word has no text.
  if (first_word(text).ends_with('.')) return false;
  const Strings meant = commands_meant(content_, parse_words(first_word(text)), wizard_);
  return std::ranges::any_of(meant, [&](const std::string& name) {
    const Command* command = find_command(content_, name, wizard_);
    return content_.commands.find(name) != nullptr ||
           (command != nullptr && command->takes == Command::Takes::text);
  });
}

void Chain::expand(std::string_view line, int depth, Strings& commands) const {
  if (depth > limit::alias_depth) refuse("limit.alias_depth", limit::alias_depth);
  const Strings chain =
      split_chain(line, {[this](std::string_view text) { return opens_command(text); },
                         [this](std::string_view text) { return takes_text(text, 0); }});
  if (count_of(chain) > limit::chain) refuse("limit.chain", limit::chain);
  const auto check_length = [&] {
    if (count_of(commands) > limit::expansion) refuse("limit.expansion", limit::expansion);
  };
  // An alias for nothing counts as a command, or nests of them could grow without limit.
  if (chain.empty()) commands.emplace_back();
  for (const std::string& command : chain) {
    if (const std::string* alias = alias_for(command)) {
      expand(*alias + command.substr(first_word(command).size()), depth + 1, commands);
    } else if (const auto repetition = repetition_in(command)) {
      for (int time = 0; time < repetition->times; ++time) {
        expand(repetition->command, depth + 1, commands);
        check_length();
      }
    } else {
      commands.push_back(spell_out_sign(command));
    }
    check_length();
  }
}

}  // namespace earshot
