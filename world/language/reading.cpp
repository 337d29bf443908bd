#include "world/language/reading.hpp"

#include "world/language/voice.hpp"

namespace earshot {

Strings split_chain(std::string_view line) {
  Strings commands;
  while (!trim(line).empty()) {
    const size_t end = std::min(line.find(';'), line.size());
    const Strings words = end < line.size() ? parse_words(line.substr(0, end)) : Strings{};
    const bool greedy = words.size() > 1 && (words[0] == "note" || words[0] == "alias");
    if (!trim(line.substr(0, end)).empty())
      commands.emplace_back(trim(greedy ? line : line.substr(0, end)));
    line.remove_prefix(greedy ? line.size() : std::min(end + 1, line.size()));
  }
  return commands;
}

void join_phrasal_verb(Strings& words) {
  if (words.size() < 2) return;
  const std::string pair = words[0] + " " + words[1];
  static const std::map<std::string_view, std::string_view> verbs{
      {"take off", "remove"}, {"put on", "wear"},   {"put down", "drop"}, {"climb down", "down"},
      {"climb up", "up"},     {"run away", "flee"}, {"who am", "status"}};
  if (words[0] == "put" && words.size() > 2 && (words.back() == "on" || words.back() == "down")) {
    words[0] = words.back() == "on" ? "wear" : "drop";
    words.pop_back();
  }
  if (const auto verb = verbs.find(pair); verb != verbs.end()) {
    words.erase(words.begin());
    words[0] = verb->second;
  } else if (words[0] == "turn" &&
             parse_direction({words.begin() + 1, words.end()}, Direction::north)) {
    words[0] = "face";
  }
}

std::optional<std::string> pick_option(const Strings& words, const Strings& options,
                                       bool is_command) {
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
    if (unit == "m" || unit.starts_with("met")) per_step = 3;
    if (unit == "ft" || unit == "feet" || unit == "foot") per_step = 10;
    if (unit.starts_with("step")) per_step = 1;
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

}  // namespace earshot
