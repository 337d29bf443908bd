#include "server/net/gate.hpp"

#include <fmt/core.h>

#include "world/text/strings.hpp"

namespace earshot {
namespace {

namespace ip = boost::asio::ip;

Address unmapped(const Address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return ip::make_address_v4(ip::v4_mapped, address.to_v6());
}

}  // namespace

Address address_of(const std::string& text, std::string_view what) {
  Wire::Error error;
  Address address = ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
  if (error)
    throw std::runtime_error(
        fmt::format("The {} {} is not an IP address, such as 127.0.0.1.", what, text));
  return address;
}

bool is_loopback(const std::string& host) { return address_of(host, "host").is_loopback(); }

Address peer_of(const Wire::Socket& socket) {
  Wire::Error gone;
  return unmapped(socket.remote_endpoint(gone).address());
}

std::string url_of(std::string_view scheme, const std::string& host, std::uint16_t port) {
  return fmt::format("{}://{}:{}/", scheme,
                     host.find(':') == std::string::npos ? host : "[" + host + "]", port);
}

Gate::Gate(const ListenOptions& listen_options, const Fronts& all_fronts)
    : options(listen_options), fronts(all_fronts) {
  for (const std::string& proxy : options.proxies) proxies.push_back(address_of(proxy, "proxy"));
  if (!options.tls_certificate.empty()) tls.emplace(options.tls_certificate, options.tls_key);
}

bool Gate::is_own(const Address& peer) const {
  return peer.is_loopback() || contains(proxies, peer);
}

// Each proxy adds its own client at the end. Whatever comes before that, the client may have made
// up.
Address Gate::client_behind(Address peer, std::string_view forwarded) const {
  for (Strings hops = split(forwarded, ','); !hops.empty() && contains(proxies, peer);
       hops.pop_back()) {
    Wire::Error error;
    const Address hop = ip::make_address(trim(hops.back()), error);
    if (error) break;
    peer = unmapped(hop);
  }
  return peer;
}

std::string Gate::sounds_url(const Wire::Socket& socket) const {
  if (!web_port) return {};
  Wire::Error gone;
  const std::string own = unmapped(socket.local_endpoint(gone).address()).to_string();
  return (options.public_url.empty() ? url_of("http", own, *web_port) : options.public_url) +
         "sounds/";
}

Admission::Admission(Gate& gate, Address address, Weight weight)
    : gate_(gate), address_(std::move(address)), weight_(static_cast<int>(weight)) {
  const int most = gate.options.most_per_address * static_cast<int>(Weight::game);
  const int held = gate.weight_by_address[address_] += weight_;
  if (held > most && !gate.is_own(address_)) refusal_ = gate.fronts.address_full;
  if (++gate.open > gate.options.most_connections) refusal_ = gate.fronts.server_full;
}

Admission::~Admission() {
  --gate_.open;
  const int held = gate_.weight_by_address[address_] -= weight_;
  if (held == 0) gate_.weight_by_address.erase(address_);
}

}  // namespace earshot
