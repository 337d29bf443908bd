#pragma once

#include "server/conversation/channel.hpp"

namespace earshot {

struct Services;

/// A conversation over telnet.
std::unique_ptr<Channel> make_telnet_channel(Services& services, const std::string& address,
                                             std::function<void()> wake);

}  // namespace earshot
