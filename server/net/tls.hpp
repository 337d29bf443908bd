#pragma once

#include "server/net/wire.hpp"

namespace boost::asio::ssl {
class context;
}

namespace earshot {

/// A certificate and its key. Reading them throws std::runtime_error if either will not do.
class Tls {
 public:
  Tls(std::string certificate, std::string key);

  /// Reads the files again, for the connections that come after. If it throws, the old ones hold.
  void reload();
  /// Null, with a line in the log, if the handshake fails.
  boost::asio::awaitable<std::unique_ptr<Wire>> shake_hands(Wire::Socket socket) const;

 private:
  std::string certificate_;
  std::string key_;
  std::shared_ptr<boost::asio::ssl::context> context_;
};

}  // namespace earshot
