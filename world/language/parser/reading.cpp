#include "world/language/parser/reading.hpp"

#include "world/language/grammar/voice.hpp"

namespace earshot {

namespace {

/// Other words for the same thing. A table this short is quicker to read through than to search.
using Synonym = std::pair<std::string_view, std::string_view>;
std::optional<std::string_view> look_up(std::span<const Synonym> table, std::string_view said) {
  const auto found = std::ranges::find(table, said, &Synonym::first);
  return found != table.end() ? std::optional(found->second) : std::nullopt;
}

/// Where a full stop or "then" ends a command, and where the next begins.
std::pair<size_t, size_t> find_pause(std::string_view text, const ChainWords& words) {
  const std::string small = lowercase(text);
  for (size_t at = 0; at < text.size(); ++at) {
    if (small[at] != '.' && small[at] != ' ') continue;
    for (const std::string_view pause : words_of(". then ", ". ", " and then ", " then ")) {
      if (!std::string_view(small).substr(at).starts_with(pause)) continue;
      // A full stop alone is a command itself.
      const size_t end = at == 0 ? 1 : at;
      if (words.opens_command(text.substr(at + pause.size()))) return {end, at + pause.size()};
    }
  }
  return {text.size(), text.size()};
}

}  // namespace

Strings split_chain(std::string_view line, const ChainWords& known) {
  Strings commands;
  for (line = trim(line); !line.empty(); line = trim(line)) {
    const size_t semicolon = std::min(line.find(';'), line.size());
    const std::string_view part = line.substr(0, semicolon);
    const Strings words = semicolon < line.size() ? parse_words(part) : Strings{};
    if (words.size() > 1 && (words[0] == "note" || words[0] == "alias")) {
      commands.emplace_back(line);
      break;
    }
    auto [end, next] = find_pause(part, known);
    if (end == semicolon || known.takes_text(part))
      std::tie(end, next) = std::pair(semicolon, semicolon + 1);
    if (!trim(line.substr(0, end)).empty()) commands.emplace_back(trim(line.substr(0, end)));
    line.remove_prefix(std::min(next, line.size()));
  }
  return commands;
}

std::string spell_out_sign(std::string_view command) {
  static constexpr auto signs = std::to_array<Synonym>(
      {{">", "down"}, {"<", "up"}, {".", "wait"}, {",", "take"}, {"?", "help"}});
  command = trim(command);
  if (const auto word = look_up(signs, command)) return std::string(*word);
  const bool asks = command.starts_with('?') && !parse_words(command).empty();
  return asks ? "help " + std::string(command.substr(1)) : std::string(command);
}

std::optional<Repetition> parse_repetition(std::string_view command) {
  const auto digits =
      static_cast<size_t>(std::ranges::find_if_not(command, is_digit) - command.begin());
  if (digits == 0 || digits == command.size() || !is_letter(command[digits])) return std::nullopt;
  const int times = parse_int(command.substr(0, digits)).value_or(INT32_MAX);
  const std::string rest(command.substr(digits));
  const Strings words = parse_words(rest);
  if (times == 0 || words.empty()) return std::nullopt;
  if (words == Strings{"z"} || words == Strings{"wait"})
    return Repetition{1, "wait " + std::to_string(times)};
  return Repetition{
      times, words.size() == 1 && contains(direction_words(), words[0]) ? "step " + rest : rest};
}

void translate_habit(Strings& words) {
  static constexpr auto sayings = std::to_array<Synonym>({{"what here", "look"},
                                                          {"whats here", "look"},
                                                          {"what do i see", "look"},
                                                          {"what do i have", "inventory"},
                                                          {"what have i got", "inventory"},
                                                          {"what am i carrying", "inventory"},
                                                          {"what can i do", "actions"},
                                                          {"normal", "set verbosity normal"},
                                                          {"brief off", "set verbosity normal"},
                                                          {"brief on", "brief"},
                                                          {"give up", "restart"},
                                                          {"start over", "restart"},
                                                          {"loot", "take all"},
                                                          {"loot room", "take all"},
                                                          {"unlock", "open locked"},
                                                          {"unlock door", "open locked"}});
  static constexpr auto verbs =
      std::to_array<Synonym>({{"sleep", "rest"}, {"loot", "take"}, {"unlock", "open"}});
  if (const auto saying = look_up(sayings, join(words, " "))) {
    words = split_words(*saying);
  } else if (const auto verb = look_up(verbs, words[0])) {
    words[0] = *verb;
  } else if (words.size() > 1 && words[1] == "password" &&
             contains(words_of("set", "change", "reset", "new"), words[0])) {
    words.erase(words.begin());
  } else if (words.size() > 1 && words[0] == "q") {
    words[0] = "drink";
  } else if (words.size() > 1 && words[0] == "z" && !parse_number(words[1])) {
    words[0] = "zap";
  }
}

NounList parse_list(const Strings& words) {
  NounList list;
  std::vector<Strings>* side = &list.wanted;
  Strings entry;
  const auto finish_entry = [&] {
    if (!entry.empty()) side->push_back(std::exchange(entry, {}));
  };
  for (const std::string& word : words) {
    const bool excepts = contains(words_of("except", "but", "besides"), word);
    if (excepts || word == "and") {
      finish_entry();
    } else if (word != "not" || side == &list.wanted) {
      entry.push_back(word);
    }
    if (excepts) side = &list.excepted;
  }
  finish_entry();
  if (list.wanted.empty()) list.wanted.emplace_back();
  return list;
}

Strings parse_list_words(std::string_view text) {
  Strings words = parse_words(replace_all(std::string(text), ",", " and "));
  while (words.size() > 1 && words.back() == "and") words.pop_back();
  return words;
}

void join_phrasal_verb(Strings& words) {
  if (words.size() < 2) return;
  const std::string pair = words[0] + " " + words[1];
  static constexpr auto verbs = std::to_array<Synonym>({{"take off", "remove"},
                                                        {"put on", "wear"},
                                                        {"put down", "drop"},
                                                        {"climb down", "down"},
                                                        {"climb up", "up"},
                                                        {"run away", "flee"},
                                                        {"who am", "status"},
                                                        {"stop avoiding", "unavoid"}});
  if (words[0] == "put" && words.size() > 2 && (words.back() == "on" || words.back() == "down")) {
    words[0] = words.back() == "on" ? "wear" : "drop";
    words.pop_back();
  }
  if (const auto verb = look_up(verbs, pair)) {
    words.erase(words.begin());
    words[0] = *verb;
  } else if (words[0] == "turn" &&
             parse_direction({words.begin() + 1, words.end()}, Direction::north)) {
    words[0] = "face";
  }
}

std::optional<std::string> pick_option(const Strings& words, const Strings& options,
                                       bool is_command) {
  if (words.empty()) return std::nullopt;
  auto number = words.size() == 1 ? parse_number(words[0]) : std::nullopt;
  if (!number) number = parse_ordinal(words[0]);
  if (number)
    return *number >= 1 && *number <= count_of(options)
               ? std::optional(options[static_cast<size_t>(*number) - 1])
               : std::nullopt;
  // A word that is a command is an answer only if it is a whole word of the option.
  for (const Match::Grade grade :
       {Match::Grade::exact, Match::Grade::whole_words, Match::Grade::partial}) {
    Strings fitting = options;
    std::erase_if(fitting, [&](const std::string& option) {
      return match_words(words, {Noun::of(option)}).grade != grade;
    });
    if (fitting.size() == 1 && (!is_command || grade != Match::Grade::partial))
      return fitting.front();
    if (!fitting.empty()) break;
  }
  return std::nullopt;
}

std::optional<int> parse_distance(const Strings& words, int per_step) {
  constexpr int farthest = 100'000;
  int number = 0;
  for (const std::string& word : words) {
    const size_t digits =
        is_digit(word[0]) ? std::min(word.find_first_not_of("0123456789"), word.size()) : 0;
    const std::string unit = word.substr(digits);
    const auto value = parse_number(digits > 0 ? word.substr(0, digits) : word);
    if (value)
      number = std::min(farthest, word == "hundred" ? std::max(number, 1) * 100
                                                    : number + std::min(*value, farthest));
    if (unit == "m" || unit.starts_with("met")) {
      per_step = 3;
    } else if (unit == "ft" || unit == "feet" || unit == "foot") {
      per_step = 10;
    } else if (unit.starts_with("step")) {
      per_step = 1;
    } else if (!unit.empty() && (!value || digits > 0) &&
               !contains(words_of("a", "and", "at", "away", "off"), word)) {
      return std::nullopt;
    }
  }
  if (number <= 0) return std::nullopt;
  return std::max(1, (number + (per_step / 2)) / per_step);
}

std::optional<DoorCode> parse_door(const Strings& words) {
  Strings rest = words;
  const bool said_door = std::erase_if(rest, [](const std::string& word) {
                           return word == "door" || word == "doorway";
                         }) > 0;
  if (rest.size() > 1) std::erase(rest, "room");
  // "1Delta" is a number and a word.
  if (const size_t cut = rest.size() == 1 ? rest[0].find_first_not_of("0123456789") : 0;
      cut > 0 && cut != std::string::npos) {
    rest = {rest[0].substr(0, cut), rest[0].substr(cut)};
  }
  std::string name;
  for (const std::string& word : rest) {
    const bool phonetic =
        word == "alfa" || std::ranges::any_of(phonetic_alphabet(), [&](std::string_view spoken) {
          return lowercase(spoken) == word;
        });
    const auto number = parse_number(word);
    const std::string plain = phonetic ? word.substr(0, 1) : word;
    name += number ? std::to_string(*number) : plain;
  }
  const size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
  const std::string letters = name.substr(digits);
  const auto index = letters.size() <= 2 ? door_index(letters) : std::nullopt;
  if (!index) return std::nullopt;
  const auto room =
      digits > 0 ? std::optional(parse_int(name.substr(0, digits)).value_or(0)) : std::nullopt;
  return DoorCode{room, *index, said_door || digits > 0 || letters.size() == 1};
}

std::optional<Stairs> parse_stairs(const Strings& words) {
  const bool stairs = std::ranges::any_of(words, [](const std::string& word) {
    return word.ends_with("stairs") ||
           (word.size() > 3 && std::string_view("staircase").starts_with(word));
  });
  if (!stairs) return std::nullopt;
  if (contains(words, "up") || words[0] == "upstairs") return Stairs::up;
  return contains(words, "down") || words[0] == "downstairs" ? Stairs::down : Stairs::none;
}

std::string respelled(const std::string& word) {
  return replace_all(replace_all(word, "colour", "color"), "metre", "meter");
}

std::vector<std::string_view> direction_words() {
  std::vector<std::string_view> words{"n", "ne", "e",    "se",    "s",       "sw",
                                      "w", "nw", "left", "right", "forward", "behind"};
  for (const Direction way : compass) words.push_back(name_of(way));
  return words;
}

}  // namespace earshot
