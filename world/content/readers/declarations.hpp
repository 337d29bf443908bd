#pragma once

#include "world/content/model/source.hpp"
#include "world/content/model/value.hpp"
#include "world/text/strings.hpp"

namespace earshot {

/// One call of a constructor, such as `monster { ... }`, before its fields are understood.
struct Declaration {
  std::string constructor;
  int line = 0;
  Value table;
};

struct Declarations {
  std::vector<Declaration> list;
  /// Names of definitions that a fault made unreadable. Mentions of them are not further faults.
  Strings lost_names;
};

/// Runs a Lua file and collects what it declares. A definition with a Lua error is reported and
/// left out, and the file is run again, so that one slip does not hide the other faults.
Declarations run_declarations(const std::vector<Source>& sources, Source& source, Faults& faults);

/// The file's call of `pack`, if it gets as far as one.
std::optional<Declaration> find_manifest(const std::vector<Source>& sources, const Source& source);

/// Lua's own message as a sentence that can be heard: symbols are spelled as words.
std::string word_lua_error(std::string_view message);

}  // namespace earshot
