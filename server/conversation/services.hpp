#pragma once

#include <functional>

#include "server/conversation/channel.hpp"
#include "server/conversation/throttle.hpp"
#include "server/platform/presence.hpp"
#include "server/sound/shelf.hpp"
#include "server/store/store.hpp"
#include "world/game.hpp"

namespace earshot {

class Conversation;

struct ServiceOptions {
  std::filesystem::path data;
  /// Beyond the base packs.
  ContentPaths paths;
  std::optional<std::uint64_t> seed;
  bool wizard = false;
  bool passwords = false;
  bool new_names = true;
  /// From one address.
  int new_names_in_an_hour = INT32_MAX;
  std::optional<std::chrono::seconds> time_to_log_in;
};

/// The base packs and `paths`. Throws std::runtime_error, with a line for each fault.
std::shared_ptr<const Content> load_or_refuse(const ContentPaths& paths);

/// What all the conversations of one program share.
struct Services {
  /// Throws std::runtime_error, with a line for each fault, if the content or the data folder will
  /// not do.
  explicit Services(ServiceOptions service_options);

  GameOptions game_options() const;
  /// For a server, in which nothing may wait on the network thread.
  void serve_with(Defer server_defer);
  /// Ends the conversations whose time is up, or that the operator has put off. Call it often.
  void make_rounds();
  /// Tells everyone that the server is stopping.
  void close();
  /// False, with an error in the log, if the saves are no longer where they were.
  bool saves_are_kept();

  ServiceOptions options;
  std::shared_ptr<const Content> content;
  SoundShelf sounds;
  Store store;
  Presence presence;
  Throttle throttle;
  NameQuota name_quota;
  /// Empty outside a server.
  Defer defer;
  std::set<Conversation*> conversations;
  /// Who is playing under each folded name.
  std::map<std::string, Conversation*> playing;
};

}  // namespace earshot
