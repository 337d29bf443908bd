#pragma once

#include <memory>

#include "world/content/content.hpp"

namespace earshot {

struct Loaded {
  /// Null if any fault is an error.
  std::shared_ptr<const Content> content;
  /// Every fault at once, in the order of the files and their lines.
  Faults faults;
};

/// `reserved` holds the words that no pack's command may take. `faults` are those met in reading.
Loaded load_content(std::vector<Source> sources, const Strings& reserved, Faults faults = {});

}  // namespace earshot
