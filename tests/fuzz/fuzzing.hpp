#pragma once

#include <cstdlib>

#include "server/library/library.hpp"
#include "world/session/game.hpp"

namespace earshot::fuzz {

inline std::string_view as_text(const std::uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline const GameOptions& options() {
  static const GameOptions wizardly{[] { return 1; }, true};
  return wizardly;
}

inline std::shared_ptr<const Content> content() {
  static const auto loaded = load_or_refuse({}).library.value().start().edition->content();
  return loaded;
}

/// A game that has been played a little, on two floors.
inline const SaveParts& played_game() {
  static const SaveParts parts = [] {
    Game game(content(), options());
    for (const char* line :
         {"spawn wand of lightning", "take all", "explore", "note here", "jump 2", "spawn orc"})
      game.respond(line);
    return game.parts();
  }();
  return parts;
}

}  // namespace earshot::fuzz
