#pragma once

#include <boost/asio/steady_timer.hpp>
#include <map>

#include "server/net/listener.hpp"
#include "server/net/tls.hpp"

// Shared by the files of net/ only, since Asio is slow to compile.

namespace earshot {

using Address = boost::asio::ip::address;

/// Throws std::runtime_error, with a whole sentence that calls it `what`, if it is no address.
Address address_of(const std::string& text, std::string_view what);
Address peer_of(const Wire::Socket& socket);
std::string url_of(std::string_view scheme, const std::string& host, std::uint16_t port);

/// Who is connected, and how.
struct Gate {
  Gate(const ListenOptions& listen_options, const Fronts& all_fronts);

  /// This computer, or a proxy that the operator has named.
  bool is_own(const Address& peer) const;
  /// Whom a request is from, given what its X-Forwarded-For headers list.
  Address client_behind(Address peer, std::string_view forwarded) const;
  /// Where the client of a socket can fetch the sounds. It is empty if they are not served.
  std::string sounds_url(const Wire::Socket& socket) const;

  const ListenOptions& options;
  const Fronts& fronts;
  std::vector<Address> proxies;
  std::optional<Tls> tls;
  int open = 0;
  std::map<Address, int> weight_by_address;
  /// The one that is open, which the system may have chosen.
  std::optional<std::uint16_t> web_port;
};

/// One connection's place in the count, for as long as it lasts.
class Admission {
 public:
  /// One visit to the page fetches dozens of files at once, so each counts for little.
  enum class Weight : std::uint8_t { file = 1, game = 10 };

  Admission(Gate& gate, Address address, Weight weight);
  ~Admission();
  Admission(const Admission&) = delete;
  Admission& operator=(const Admission&) = delete;

  std::string address() const { return address_.to_string(); }
  /// Why it is over a limit, as a sentence. Empty if it is not.
  const std::string& refusal() const { return refusal_; }

 private:
  Gate& gate_;
  Address address_;
  int weight_;
  std::string refusal_;
};

/// Closes a socket after a while, unless it is destroyed first.
class Deadline {
 public:
  Deadline(Wire::Socket& socket, std::chrono::seconds after)
      : timer_(socket.get_executor(), after) {
    timer_.async_wait([&socket, alive = std::weak_ptr(alive_)](Wire::Error error) {
      if (!alive.expired()) socket.close(error);
    });
  }

 private:
  boost::asio::steady_timer timer_;
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

using Handler = boost::asio::awaitable<void> (*)(Wire::Socket, Gate*);

boost::asio::awaitable<void> serve_telnet(Wire::Socket socket, Gate* gate);
boost::asio::awaitable<void> serve_telnet_over_tls(Wire::Socket socket, Gate* gate);
/// Answers one HTTP request, or carries a conversation over a WebSocket, in clear or over TLS.
boost::asio::awaitable<void> serve_web(Wire::Socket socket, Gate* gate);

/// How long a connection rests after a line that took this long, so that a client with many heavy
/// lines waiting cannot run two of them before another player's one.
inline std::chrono::steady_clock::duration rest_after(std::chrono::steady_clock::duration worked) {
  return worked > std::chrono::milliseconds(5) ? worked / 8 : worked.zero();
}

}  // namespace earshot
