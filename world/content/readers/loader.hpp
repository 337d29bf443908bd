#pragma once

#include <memory>

#include "world/content/model/content.hpp"

namespace earshot {

struct Loaded {
  /// Null if any fault is an error.
  std::shared_ptr<const Content> content;
  /// Every fault at once, in the order of the files and their lines.
  Faults faults;
  /// The names that were used, amended or replaced, though nothing defines them.
  Strings missing;
};

/// `methods` are the calls that `game` has in a hook.
Loaded load_content(std::vector<Source> sources, const Strings& methods);

}  // namespace earshot
