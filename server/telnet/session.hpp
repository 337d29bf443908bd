#pragma once

#include "server/conversation/channel.hpp"

namespace earshot {

struct House;

/// A conversation over telnet.
std::unique_ptr<Channel> make_telnet_channel(House& house, const std::string& address,
                                             std::function<void()> wake);

}  // namespace earshot
