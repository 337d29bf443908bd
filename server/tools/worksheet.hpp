#pragma once

#include "world/content/model/content.hpp"
#include "world/content/packs/pack.hpp"
#include "world/content/translation/po.hpp"

namespace earshot {

/// Each text of a pack once, with what has been made of it in one language.
struct Worksheet {
  PoFile file;
  /// The file and the line of each original. Entries past these are of texts that are not found.
  std::vector<std::pair<std::string, int>> origins;
};

/// A translation whose original has since changed is kept, as a fuzzy one for the new text.
Worksheet worksheet_for(const Content& content, const Pack& pack, const std::string& language);

}  // namespace earshot
