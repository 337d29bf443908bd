#pragma once

#include "server/conversation/channel.hpp"

namespace earshot {

struct Services;

/// A conversation over telnet.
/// `sounds_url` is where this client can fetch the sounds. It is empty if they are not served.
std::unique_ptr<Channel> make_telnet_channel(Services& services, const std::string& address,
                                             std::string sounds_url, std::function<void()> wake);

}  // namespace earshot
