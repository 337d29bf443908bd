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
  /// Where players reach the web page, with a closing slash, if that is not where it listens.
  std::string public_url;
  /// The addresses whose word is taken for whom they pass on.
  std::vector<std::string> proxies;
  std::optional<std::uint16_t> tls_port;
  /// With one, the web port takes TLS too.
  std::string tls_certificate;
  std::string tls_key;
  /// In place of one that cannot be opened.
  bool any_port_will_do = false;
  int most_connections = 2000;
  /// Loopback and the proxies themselves are exempt.
  int most_per_address = 10;
};

/// Where a server has come to listen.
struct Addresses {
  std::string host;
  std::uint16_t port = 0;
  std::string web_url;
  std::optional<std::uint16_t> tls_port;
};

/// What connections are handed to. `wake` is called when a channel has something to send that it
/// was not asked for just then.
struct Fronts {
  using Wake = std::function<void()>;
  std::function<std::unique_ptr<Channel>(const std::string& address, std::string sounds_url,
                                         Wake wake)>
      telnet;
  std::function<std::unique_ptr<Channel>(const std::string& address, std::string_view query,
                                         Wake wake)>
      web;
  /// Needed only with a web port.
  const WebSite* site = nullptr;
  /// Is given the server's way of doing slow work, before any connection is made.
  std::function<void(Defer)> use_defer;
  /// Is called once every port is open.
  std::function<void(const Addresses&)> announce;
  /// Is called several times a second.
  std::function<void()> make_rounds;
  /// Is called when the server is told to stop, and finishes every channel.
  std::function<void()> close;
  std::string server_full;
  std::string address_full;
};

/// Throws std::runtime_error, with a whole sentence, if it is no address.
bool is_loopback(const std::string& host);

/// Serves until a signal to stop. One to reload reads the certificate again. Throws
/// std::runtime_error, with a whole sentence, if it cannot listen.
void serve(const ListenOptions& options, const Fronts& fronts);

}  // namespace earshot
