#pragma once

#include <memory>

#include "world/content/model/content.hpp"

namespace earshot {

struct Loaded {
  /// Null if any fault is an error.
  std::shared_ptr<const Content> content;
  /// Every fault at once, in the order of the files and their lines.
  Faults faults;
};

/// What the layers above this one have words for.
struct EngineWords {
  /// Those that no pack's command may take, nor any short form of them.
  Strings commands;
  /// The calls that `game` has in a hook.
  Strings methods;
};

/// `faults` are those met in reading.
Loaded load_content(std::vector<Source> sources, const EngineWords& words, Faults faults = {});

}  // namespace earshot
