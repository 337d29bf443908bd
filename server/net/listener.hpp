#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/conversation/channel.hpp"
#include "server/web/site.hpp"

namespace earshot {

struct ListenOptions {
  std::string host = "127.0.0.1";
  std::uint16_t port = 4000;
  std::optional<std::uint16_t> web_port;
  /// Anyone who can connect can play under any name, so that must be asked for.
  bool open_to_network = false;
};

/// What connections are handed to. `wake` is called when a channel has something to send that no
/// input asked for.
struct Fronts {
  std::function<std::unique_ptr<Channel>(std::function<void()> wake)> telnet;
  std::function<std::unique_ptr<Channel>(bool json, std::function<void()> wake)> web;
  /// Needed only with a web port.
  const WebSite* site = nullptr;
};

/// Serves until SIGINT or SIGTERM. Throws std::runtime_error, with a whole sentence, if it cannot
/// listen.
void serve(const ListenOptions& options, const Fronts& fronts);

}  // namespace earshot
