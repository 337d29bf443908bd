#pragma once

#include <string>
#include <string_view>

#include "world/text/strings.hpp"

namespace earshot {

/// Why a screen reader would speak this line badly, as clauses: "has no closing punctuation".
Strings speech_faults(std::string_view line);

/// The same for a name or another part of a sentence.
Strings fragment_faults(std::string_view text);

/// The milliseconds that espeak-ng takes over each of these, at its default rate.
struct Pace {
  int letter = 0;
  int digit = 0;
  int stop = 0;
  int comma = 0;
};
int milliseconds_to_say(std::string_view text, const Pace& pace);
/// "closing brace" for '}', and so on. Empty for a letter, a digit or a space.
std::string_view symbol_name(char symbol);

/// The text with every symbol spelled as words, since screen readers skip symbols.
std::string spell_symbols(std::string_view text);

/// One tidy line that ends in closing punctuation.
std::string as_sentence(std::string_view text);

}  // namespace earshot
