#pragma once

#include "server/conversation/channel.hpp"

namespace earshot {

struct Services;

/// A conversation over a WebSocket: a frame in is a line, and a frame out is a reply, as text or
/// JSON.
std::unique_ptr<Channel> make_web_channel(Services& services, const std::string& address,
                                          std::string_view query, std::function<void()> wake);

}  // namespace earshot
