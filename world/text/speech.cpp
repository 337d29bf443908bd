#include "world/text/speech.hpp"

#include <array>
#include <utility>

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr std::string_view spoken_by_name = "*#/+=<>[](){}|_~^@\\";

constexpr std::array<std::pair<char, std::string_view>, 32> symbol_names{{
    {'{', "opening brace"},
    {'}', "closing brace"},
    {'(', "opening parenthesis"},
    {')', "closing parenthesis"},
    {'[', "opening bracket"},
    {']', "closing bracket"},
    {'=', "equals sign"},
    {',', "comma"},
    {'.', "dot"},
    {';', "semicolon"},
    {':', "colon"},
    {'"', "double quote"},
    {'\'', "single quote"},
    {'<', "less-than sign"},
    {'>', "greater-than sign"},
    {'+', "plus sign"},
    {'-', "minus sign"},
    {'*', "asterisk"},
    {'/', "slash"},
    {'\\', "backslash"},
    {'#', "number sign"},
    {'@', "at sign"},
    {'~', "tilde"},
    {'^', "caret"},
    {'|', "vertical bar"},
    {'_', "underscore"},
    {'%', "percent sign"},
    {'&', "ampersand"},
    {'$', "dollar sign"},
    {'!', "exclamation mark"},
    {'?', "question mark"},
    {'`', "backtick"},
}};

bool closes_sentence(std::string_view line) {
  const std::string plain = folded(trim(line));
  return !plain.empty() && std::string_view(".?!\"'").find(plain.back()) != std::string_view::npos;
}

}  // namespace

Strings fragment_faults(std::string_view text) {
  Strings faults;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool lone_dash = text.substr(i).starts_with("- ") && (i == 0 || text[i - 1] == ' ');
    if (lone_dash || spoken_by_name.find(c) != std::string_view::npos) {
      add_once(faults, "holds a symbol that is spoken by name: " + std::string(symbol_name(c)));
    } else if (static_cast<unsigned char>(c) < ' ' || c == 0x7F) {
      add_once(faults, std::string("holds a control character"));
    } else if (c == 'x' && i > 0 && i + 1 < text.size() && is_digit(text[i - 1]) &&
               is_digit(text[i + 1])) {
      faults.emplace_back("has an x between numbers, so write the word by");
    }
  }
  return faults;
}

Strings speech_faults(std::string_view line) {
  if (trim(line).empty()) return {"is blank"};
  Strings faults = fragment_faults(line);
  if (!closes_sentence(line)) faults.emplace_back("has no closing punctuation");
  return faults;
}

std::string_view symbol_name(char symbol) {
  for (const auto& [known, name] : symbol_names) {
    if (known == symbol) return name;
  }
  return "";
}

std::string spell_symbols(std::string_view text) {
  std::string spelled;
  for (const char c : text) {
    const std::string_view name = symbol_name(c);
    spelled += name.empty() ? std::string(1, c) : " " + std::string(name) + " ";
  }
  return join(split_words(spelled), " ");
}

int milliseconds_to_say(std::string_view text, const Pace& pace) {
  int total = 0;
  int digits = 0;
  for (const char c : text) {
    // A number costs by the square of its length: "seven" against "four hundred twenty seven".
    digits = is_digit(c) ? std::min(digits + 1, 5) : 0;
    if (digits > 0) total += pace.digit * ((2 * digits) - 1);
    // A letter of another script is counted at its first byte.
    if (is_letter(c) || static_cast<unsigned char>(c) >= 0xC0) total += pace.letter;
    if (c == '.' || c == '?') total += pace.stop;
    if (c == ',') total += pace.comma;
  }
  return total;
}

std::string as_sentence(std::string_view text) {
  std::string line = on_one_line(text);
  if (!line.empty() && !closes_sentence(line)) line += '.';
  return line;
}

}  // namespace earshot
