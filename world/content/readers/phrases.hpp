#pragma once

#include "world/content/readers/fields.hpp"

namespace earshot {

/// A call of `phrases`, in the language that it names, or else in its pack's.
void read_phrases(const Value& table, Report& report, Content& content);
/// Whether it belongs to a language's grammar or short forms, which are its own and no translation.
bool is_own_to_a_language(std::string_view key);
/// Reports what a new form of a phrase asks for that the engine does not give, any fact that it
/// drops, and what is badly spoken.
void check_form(const Content& content, const Tongue& tongue, const std::string& key,
                Verbosity verbosity, const Template& text, Report& report);
/// Puts it in place of any other. A list of words is learned too.
void put_phrase(Tongue& tongue, const std::string& key, Phrase phrase);

}  // namespace earshot
