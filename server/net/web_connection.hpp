#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/net/listener.hpp"

namespace earshot {

/// Answers one HTTP request, or carries a conversation over a WebSocket.
boost::asio::awaitable<void> serve_web(boost::asio::ip::tcp::socket socket, const Fronts* fronts);

}  // namespace earshot
