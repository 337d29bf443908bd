#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <map>

#include "server/net/listener.hpp"

// Shared by the files of net/ only, since Asio is slow to compile.

namespace earshot {

/// Counts the open connections.
struct Gate {
  const ListenOptions& options;
  const Fronts& fronts;
  int open = 0;
  std::map<std::string, int> open_by_address;
  /// The one that is open, which the system may have chosen.
  std::optional<std::uint16_t> web_port;

  /// Where the client of a socket can fetch the sounds. It is empty if they are not served.
  std::string sounds_url(const boost::asio::ip::tcp::socket& socket) const;
};

/// One connection's place in the count, for as long as it lasts.
class Admission {
 public:
  Admission(Gate& gate, const boost::asio::ip::tcp::socket& socket);
  ~Admission();
  Admission(const Admission&) = delete;
  Admission& operator=(const Admission&) = delete;

  const std::string& address() const { return address_; }
  /// Why it is over a limit, as a sentence. Empty if it is not.
  const std::string& refusal() const { return refusal_; }

 private:
  Gate& gate_;
  std::string address_;
  std::string refusal_;
};

/// Calls a function after a while, unless it is destroyed first.
class Deadline {
 public:
  Deadline(const boost::asio::any_io_executor& executor, std::chrono::seconds after,
           std::function<void()> action)
      : timer_(executor, after),
        action_(std::make_shared<std::function<void()>>(std::move(action))) {
    timer_.async_wait([action = std::weak_ptr(action_)](boost::system::error_code) {
      if (const auto alive = action.lock()) (*alive)();
    });
  }

 private:
  boost::asio::steady_timer timer_;
  std::shared_ptr<std::function<void()>> action_;
};

using Handler = std::function<boost::asio::awaitable<void>(boost::asio::ip::tcp::socket, Gate*)>;

/// Answers one HTTP request, or carries a conversation over a WebSocket.
boost::asio::awaitable<void> serve_web(boost::asio::ip::tcp::socket socket, Gate* gate);

struct TlsFront {
  /// Telnet inside TLS.
  Handler handler;
  /// Reads the files again, for the connections that come after. If it throws, the old ones hold.
  std::function<void()> reload;
};

/// Both this and `reload` throw std::runtime_error if the certificate or its key will not do.
TlsFront make_tls_front(const std::string& certificate, const std::string& key);

/// How long a connection rests after a line that took this long, so that a client with many heavy
/// lines waiting cannot run two of them before another player's one.
inline std::chrono::steady_clock::duration rest_after(std::chrono::steady_clock::duration worked) {
  return worked > std::chrono::milliseconds(5) ? worked / 8 : worked.zero();
}

}  // namespace earshot
