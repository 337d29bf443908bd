#include "world/language/chain.hpp"

#include "world/language/tokens.hpp"
#include "world/meaning/question.hpp"

namespace earshot {
namespace {

void keep_within(int count, int most, std::string_view key) {
  if (count > most) throw Interruption{phrase(key, {{"most", most}})};
}

/// "Dr." in "talk to Dr. North".
bool is_a_title(const Content& content, std::string_view text) {
  const std::string title = folded(text.substr(text.rfind(' ') + 1)) + ". ";
  const auto has_it = [&](const Named& kind) {
    return (" " + folded(kind.spoken())).find(" " + title) != std::string::npos;
  };
  return std::ranges::any_of(content.monsters.all(), has_it) ||
         std::ranges::any_of(content.items.all(), has_it);
}

}  // namespace

Strings Chain::commands_in(std::string_view line) const {
  Strings commands;
  expand(line, {}, commands);
  std::erase(commands, "");
  return commands;
}

std::string Chain::spell_out_sign(std::string_view command) const {
  constexpr std::string_view signs = "><.,?";
  constexpr auto meanings =
      words_of("command.down", "command.up", "command.wait", "command.take", "command.help");
  command = trim(command);
  const size_t sign = command.empty() ? std::string_view::npos : signs.find(command[0]);
  if (sign == std::string_view::npos ||
      (command.size() > 1 && (command[0] != '?' || tokens_of(vocabulary_, command).empty())))
    return std::string(command);
  return std::string(
      trim(parser_.language.say(meanings.at(sign)) + " " + std::string(command.substr(1))));
}

bool Chain::opens_command(std::string_view text) const {
  const auto is_known = [&](std::string_view line) {
    const Intent intent = parser_.read(line);
    return intent.verb.kind != Verb::Kind::unknown || !intent.completions.empty() ||
           (!intent.sentence.empty() &&
            !verb_of(parser_.content, intent.sentence.tokens[0]).empty());
  };
  // What follows a direction or a sign may be the rest of the chain.
  const std::string first = spell_out_sign(first_word(text));
  return alias_for(first) != nullptr || repetition_in(first) || is_known(first) || is_known(text);
}

bool Chain::is_plain_command(std::string_view line) const {
  constexpr size_t longest_abbreviation = 3;
  const Intent intent = parser_.read(line);
  const std::string word = intent.sentence.first(1).text();
  const std::string whole = intent.verb.kind == Verb::Kind::built_in
                                ? parser_.language.spelling(phrase("command." + intent.verb.id))
                                : intent.verb.id;
  const bool is_long_start =
      word.size() > longest_abbreviation && alias_for(line) == nullptr &&
      vocabulary_.gloss(word).command.empty() &&
      (!intent.completions.empty() || (whole != word && whole.starts_with(word)));
  return line.find(';') != std::string_view::npos || (opens_command(line) && !is_long_start);
}

bool Chain::may_hold_password(std::string_view command) const {
  const Strings words = split_words(folded(command));
  if (words.size() < 2) return false;
  const auto is_at = [&](size_t place) {
    const std::string& word = words[place];
    // In any language, since the player may be wrong about which is in use.
    const auto is_like = [&](const Tongue& tongue) {
      const auto is_like_it = [&](const Vocabulary::Entry& name) {
        return name.plain.starts_with(word[0]) &&
               (closest(word, {name.plain}) ||
                (place == 0 && word.size() > 1 && name.plain.starts_with(word) &&
                 &tongue == &parser_.language.tongue() && vocabulary_.gloss(word).command.empty()));
      };
      return tongue.vocabulary.gloss(word).command == "password" ||
             std::ranges::any_of(tongue.vocabulary.list("command.password"), is_like_it);
    };
    return place + 1 < words.size() && parser_.content.commands.find(word) == nullptr &&
           std::ranges::any_of(parser_.content.tongues, is_like);
  };
  return is_at(0) || (is_at(1) && !takes_text(command));
}

const Aliases::value_type* Chain::alias_for(std::string_view command) const {
  const Strings name = aliases_.empty() ? Strings{} : words_in(first_word(command));
  const auto alias = name.size() == 1 ? aliases_.find(name[0]) : aliases_.end();
  return alias != aliases_.end() ? &*alias : nullptr;
}

std::optional<Chain::Repetition> Chain::repetition_in(std::string_view command) const {
  const size_t digits = command.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos) return std::nullopt;
  const int times = parse_int(command.substr(0, digits)).value_or(INT32_MAX);
  const std::string rest(trim(command.substr(digits)));
  if (rest.empty() || (!is_letter(rest[0]) && is_ascii(rest.substr(0, 1)))) return std::nullopt;
  const Intent intent = parser_.read(rest);
  if (times == 0 || intent.sentence.empty()) return std::nullopt;
  if (alias_for(rest) != nullptr) return Repetition{times, rest};
  if (intent.is("wait") && intent.whole.empty())
    return Repetition{1, rest + " " + std::to_string(times)};
  if (intent.verb.kind == Verb::Kind::direction)
    return Repetition{times, parser_.language.say("command.step") + " " + rest};
  // "2d" is likelier a door than two flights of stairs, and "2b" than the start of a command.
  const CommandForm* form =
      parser_.form_of({Verb::Kind::built_in, intent.sentence.tokens[0].command});
  const bool takes_turns = form != nullptr && form->cost == CommandForm::Cost::turn &&
                           form->id != "up" && form->id != "down";
  return takes_turns ? std::optional(Repetition{times, rest}) : std::nullopt;
}

bool Chain::takes_text(std::string_view text, int depth) const {
  if (const auto* alias = depth < limit::alias_depth ? alias_for(text) : nullptr)
    return takes_text(alias->second.substr(alias->second.rfind(';') + 1), depth + 1);
  // A command that ends at its first word has no text.
  if (first_word(text).ends_with('.')) return false;
  const Intent intent = parser_.read(first_word(text));
  const CommandForm* form = parser_.form_of(intent.verb);
  return intent.verb.kind == Verb::Kind::scripted ||
         (form != nullptr && form->takes == CommandForm::Takes::text) ||
         std::ranges::any_of(intent.completions, [&](const std::string& word) {
           return takes_text(word, limit::alias_depth);
         });
}

std::pair<size_t, size_t> Chain::find_pause(std::string_view text) const {
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '.' && text[at] != ' ') continue;
    const std::string_view rest = text.substr(at + 1);
    size_t gap =
        text[at] == '.' && rest.starts_with(' ') && !is_a_title(parser_.content, text.substr(0, at))
            ? 1
            : 0;
    const std::string ahead = text[at] == ' ' || gap > 0 ? lowercase(rest.substr(gap)) : "";
    for (const auto& then : vocabulary_.list("word.then")) {
      if (ahead.starts_with(then.word + " ")) gap += then.word.size() + 1;
    }
    // A full stop alone is a command itself.
    if (gap > 0 && opens_command(rest.substr(gap))) return {std::max<size_t>(at, 1), at + 1 + gap};
  }
  return {text.size(), text.size()};
}

Strings Chain::split_line(std::string_view line) const {
  Strings commands;
  for (line = trim(line); !line.empty(); line = trim(line)) {
    const size_t semicolon = std::min(line.find(';'), line.size());
    const std::string_view part = line.substr(0, semicolon);
    // A note or an alias takes the rest of the line.
    if (const Intent intent = semicolon < line.size() ? parser_.read(part) : Intent{};
        !intent.text.empty() && (intent.is("note") || intent.is("alias"))) {
      commands.emplace_back(line);
      break;
    }
    auto [end, next] = find_pause(part);
    if (end == semicolon || takes_text(part))
      std::tie(end, next) = std::pair(semicolon, semicolon + 1);
    if (!trim(line.substr(0, end)).empty()) commands.emplace_back(trim(line.substr(0, end)));
    line.remove_prefix(std::min(next, line.size()));
  }
  return commands;
}

void Chain::expand(std::string_view line, const Strings& open, Strings& commands) const {
  keep_within(count_of(open), limit::alias_depth, "limit.alias_depth");
  const Strings chain = split_line(line);
  keep_within(count_of(chain), limit::chain, "limit.chain");
  // An alias for nothing counts as a command, or nests of them could grow without limit.
  if (chain.empty()) commands.emplace_back();
  for (const std::string& command : chain) {
    const auto* alias = alias_for(command);
    // Within an alias that hides a command, its word is that command.
    if (alias != nullptr && contains(open, alias->first) &&
        parser_.read(alias->first).verb.kind != Verb::Kind::unknown)
      alias = nullptr;
    const auto repetition =
        alias != nullptr ? Repetition{1, alias->second + command.substr(first_word(command).size())}
                         : repetition_in(command);
    if (!repetition) commands.push_back(spell_out_sign(command));
    Strings deeper = repetition ? open : Strings{};
    deeper.push_back(alias != nullptr ? alias->first : "");
    for (int time = 0; repetition && time < repetition->times; ++time)
      expand(repetition->command, deeper, commands);
    keep_within(count_of(commands), limit::expansion, "limit.expansion");
  }
}

}  // namespace earshot
