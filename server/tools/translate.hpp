#pragma once

#include "world/content/model/content.hpp"
#include "world/content/packs/pack.hpp"

// What translators are given, and what is done with their work.
namespace earshot {

/// As content has it: "pt-br" for "pt_BR". Throws std::runtime_error if it is no such code.
std::string language_code(const std::string& typed);

/// A warning for each text of a pack that has no translation, or a stale one.
Faults untranslated(const Content& content, const Pack& pack, const std::string& language);

// These give lines to print, and throw std::runtime_error with a sentence on why not.
/// Writes all of a pack's texts, with the translations that there are.
Strings export_translations(const std::filesystem::path& pack, const std::string& language,
                            const std::filesystem::path& file);
/// Adds a file's translations to the pack's own file for that language.
Strings import_translations(const std::filesystem::path& pack, const std::filesystem::path& file);

}  // namespace earshot
