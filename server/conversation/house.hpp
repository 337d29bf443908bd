#pragma once

#include <functional>

#include "server/conversation/channel.hpp"
#include "server/conversation/throttle.hpp"
#include "server/store/store.hpp"
#include "world/game.hpp"

namespace earshot {

class Conversation;

struct HouseOptions {
  std::filesystem::path data;
  /// Beyond the base packs.
  ContentPaths paths;
  std::optional<std::uint64_t> seed;
  bool wizard = false;
  bool passwords = false;
  bool new_names = true;
};

/// What all the conversations of one program share.
struct House {
  /// Throws std::runtime_error, with a line for each fault, if the content or the data folder will
  /// not do.
  explicit House(HouseOptions house_options);

  GameOptions game_options() const;

  HouseOptions options;
  std::shared_ptr<const Content> content;
  Store store;
  Throttle throttle;
  /// Needed only with passwords on.
  Defer defer;
  /// Who is playing under each folded name.
  std::map<std::string, Conversation*> playing;
};

}  // namespace earshot
