#pragma once

#include <functional>

#include "server/conversation/channel.hpp"
#include "server/conversation/throttle.hpp"
#include "server/library/library.hpp"
#include "server/platform/presence.hpp"
#include "server/sound/shelf.hpp"
#include "server/store/scribe.hpp"
#include "world/session/game.hpp"

namespace earshot {

class Conversation;

enum class Passwords : std::uint8_t {
  /// At a terminal, whose user can read the saves anyway.
  unasked,
  /// A name that has one is asked for it.
  optional,
  required,
};

struct ServiceOptions {
  std::filesystem::path data;
  /// Beyond the base packs.
  ContentPaths paths;
  std::optional<std::uint64_t> seed;
  bool wizard = false;
  /// Of the greeting, and of new names.
  std::string language{base_language};
  Passwords passwords = Passwords::unasked;
  bool new_names = true;
  /// From one address.
  int new_names_in_an_hour = INT32_MAX;
  std::optional<std::chrono::seconds> time_to_log_in;
  /// For the wizard's `check`: the faults in the content, and a line that sums them up.
  std::function<std::pair<Faults, std::string>(const ContentPaths&)> check;
};

/// What all the conversations of one program share.
struct Services {
  /// Throws std::runtime_error, with a line for each fault, if the content or the data folder will
  /// not do.
  explicit Services(ServiceOptions service_options);

  const Library& library() const { return stock.library.value(); }
  /// Of the game that new players start in.
  const Content& content() const { return library().start().content(); }
  GameOptions game_options(const std::string& language) const;
  /// Ends the conversations whose time is up, or that the operator has put off. Call it often.
  void make_rounds();
  /// Tells everyone that the server is stopping.
  void close();
  /// False, with an error in the log, if the saves are no longer where they were.
  bool saves_are_kept() const;

  ServiceOptions options;
  Stock stock;
  SoundShelf sounds;
  Presence presence;
  Scribe scribe;
  /// For reading on the network thread, which then waits for no commit.
  Store store;
  Throttle throttle;
  NameQuota name_quota;
  /// Empty outside a server, where slow work is done on the spot.
  Defer defer;
  std::set<Conversation*> conversations;
  /// Who is playing under each folded name.
  std::map<std::string, Conversation*> playing;
};

}  // namespace earshot
