#pragma once

#include <cstdint>
#include <string>

#include "server/conversation/channel.hpp"

namespace earshot {

struct ListenOptions {
  std::string host = "127.0.0.1";
  std::uint16_t port = 4000;
};

/// Serves until SIGINT or SIGTERM. Throws std::runtime_error, with a whole sentence, if it cannot
/// listen.
void serve(const ListenOptions& options, const ChannelMaker& make_telnet);

}  // namespace earshot
