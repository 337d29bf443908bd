#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <list>

#include "server/net/telnet_pump.hpp"
#include "server/platform/system.hpp"

namespace earshot {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

void log_failure(const std::exception_ptr& failure) {
  try {
    if (failure) std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    spdlog::error("A connection failed: {}", error.what());
  }
}

asio::awaitable<void> serve_telnet(tcp::socket socket, Gate* gate) {
  const Admission admission(*gate, socket);
  co_await pump_telnet(&socket, &socket, gate, &admission);
}

asio::awaitable<void> accept_all(tcp::acceptor* acceptor, Handler handler, Gate* gate) {
  bool warned = false;
  while (acceptor->is_open()) {
    error_code error;
    tcp::socket socket =
        co_await acceptor->async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (!acceptor->is_open()) break;
    if (!error) {
      warned = false;
      socket.set_option(tcp::no_delay(true), error);
      socket.set_option(asio::socket_base::keep_alive(true), error);
      asio::co_spawn(acceptor->get_executor(), handler(std::move(socket), gate), log_failure);
      continue;
    }
    // Out of file descriptors, most likely. Trying again at once would spin.
    if (!std::exchange(warned, true))
      spdlog::warn("A connection was not accepted: {}", error.message());
    asio::steady_timer pause(acceptor->get_executor(), std::chrono::milliseconds(100));
    co_await pause.async_wait(asio::use_awaitable);
  }
}

asio::ip::address address_of(const std::string& host) {
  error_code error;
  auto address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
  if (error)
    throw std::runtime_error(
        fmt::format("The host {} is not an IP address, such as 127.0.0.1.", host));
  return address;
}

asio::ip::address unmapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

std::string url_of(const std::string& host, std::uint16_t port) {
  return fmt::format("http://{}:{}/", host.find(':') == std::string::npos ? host : "[" + host + "]",
                     port);
}

tcp::acceptor listen_on(asio::io_context& context, const ListenOptions& options,
                        std::uint16_t port) {
  const std::string& host = options.host;
  try {
    return {context, {address_of(host), port}, system_traits().reuses_address};
  } catch (const boost::system::system_error& failure) {
    // The next ports are tried first, so that the page's address is the same from day to day.
    constexpr int neighbors = 10;
    if (options.any_port_will_do && port != 0)
      return listen_on(context, options,
                       (port + 1) % neighbors == 0 ? 0 : static_cast<std::uint16_t>(port + 1));
    if (failure.code() == asio::error::address_in_use)
      throw std::runtime_error(fmt::format(
          "Port {} is already in use, so stop what has it or choose another port.", port));
    throw std::runtime_error(
        fmt::format("Port {} of {} cannot be opened: {}.", port, host, failure.code().message()));
  }
}

/// The usual soft limit of 1,024 files is below the number of connections allowed.
void make_room_for(int most_connections) {
  constexpr std::uint64_t own_files = 32;
  const std::uint64_t files = raise_file_limit().value_or(UINT64_MAX);
  if (files < static_cast<std::uint64_t>(most_connections) + own_files)
    spdlog::warn(
        "The limit of {} open file descriptors allows about {} connections, though "
        "--max-connections is {}. Raise it with ulimit -n, or LimitNOFILE in a service",
        files, files - std::min(files, own_files), most_connections);
}

class Server {
 public:
  Server(const ListenOptions& options, const Fronts& fronts) : gate_{options, fronts} {
    for (const int signal : system_traits().stop_signals) signals_.add(signal);
    if (const auto signal = system_traits().reload_signal) signals_.add(*signal);
    fronts.use_defer(std::bind_front(&Server::defer, this));
    if (options.tls_port) tls_ = make_tls_front(options.tls_certificate, options.tls_key);
  }

  /// Gives the port, which the system chooses if `port` is 0.
  std::uint16_t open(std::uint16_t port, const Handler& handler) {
    const tcp::endpoint bound =
        accept_on(listen_on(context_, gate_.options, port), handler).local_endpoint();
    if (!bound.address().is_v4() ||
        (bound.address() != asio::ip::address_v4::loopback() && !bound.address().is_unspecified()))
      return bound.port();
    // Some clients try only the first address of localhost, which may be this one.
    try {
      accept_on({context_,
                 {asio::ip::address_v6::loopback(), bound.port()},
                 system_traits().reuses_address},
                handler);
    } catch (const boost::system::system_error& failure) {
      // Any other failure is that of a machine without IPv6.
      if (failure.code() == asio::error::address_in_use)
        spdlog::warn("Port {} of ::1 is another program's, so use 127.0.0.1", bound.port());
    }
    return bound.port();
  }

  std::uint16_t open_web(std::uint16_t port) {
    return gate_.web_port.emplace(open(port, serve_web));
  }

  const Handler& tls_handler() const { return tls_.handler; }

  void run() {
    asio::co_spawn(context_, make_rounds(), log_failure);
    asio::co_spawn(context_, heed_signals(), log_failure);
    context_.run();
  }

 private:
  tcp::acceptor& accept_on(tcp::acceptor acceptor, const Handler& handler) {
    tcp::acceptor& kept = acceptors_.emplace_back(std::move(acceptor));
    asio::co_spawn(context_, accept_all(&kept, handler, &gate_), log_failure);
    return kept;
  }

  void defer(std::chrono::steady_clock::duration wait, Chore chore, std::function<void()> then) {
    auto timer = std::make_shared<asio::steady_timer>(context_, wait);
    timer->async_wait([this, timer, chore = std::move(chore), then = std::move(then)](error_code) {
      if (chore.kind == Chore::Kind::none) return then();
      asio::post(chore.kind == Chore::Kind::hashing ? hasher_ : players_, [this, chore, then] {
        chore.work();
        asio::post(context_, then);
      });
    });
  }

  asio::awaitable<void> sleep(std::chrono::milliseconds time) {
    asio::steady_timer timer(context_, time);
    co_await timer.async_wait(asio::use_awaitable);
  }

  asio::awaitable<void> make_rounds() {
    while (true) {
      co_await sleep(std::chrono::milliseconds(100));
      gate_.fronts.make_rounds();
    }
  }

  asio::awaitable<void> heed_signals() {
    while (true) {
      const int signal = co_await signals_.async_wait(asio::use_awaitable);
      if (signal != system_traits().reload_signal) break;
      reload_certificate();
    }
    for (tcp::acceptor& acceptor : acceptors_) acceptor.close();
    // The last words get a second to go out, so that a client that does not read holds up nothing.
    for (int looks = 0; looks < 100 && gate_.open > 0; ++looks) {
      gate_.fronts.close();
      co_await sleep(std::chrono::milliseconds(10));
    }
    context_.stop();
  }

  void reload_certificate() const {
    if (!tls_.reload) return spdlog::info("There is no TLS certificate to reload");
    try {
      tls_.reload();
      spdlog::info("The TLS certificate is reloaded");
    } catch (const std::runtime_error& error) {
      spdlog::error("{} The old certificate is still in use", error.what());
    }
  }

  Gate gate_;
  TlsFront tls_;
  asio::io_context context_{1};
  asio::signal_set signals_{context_};
  std::list<tcp::acceptor> acceptors_;
  /// One thread, since each hash takes 64 MB.
  asio::thread_pool hasher_{1};
  asio::thread_pool players_{4};
};

}  // namespace

std::string Gate::sounds_url(const tcp::socket& socket) const {
  if (!web_port) return {};
  error_code gone;
  const std::string own = unmapped(socket.local_endpoint(gone).address()).to_string();
  return (options.public_url.empty() ? url_of(own, *web_port) : options.public_url) + "sounds/";
}

Admission::Admission(Gate& gate, const tcp::socket& socket) : gate_(gate) {
  error_code gone;
  const asio::ip::address peer = unmapped(socket.remote_endpoint(gone).address());
  address_ = peer.to_string();
  if (++gate.open_by_address[address_] > gate.options.most_per_address && !peer.is_loopback())
    refusal_ = gate.fronts.address_full;
  if (++gate.open > gate.options.most_connections) refusal_ = gate.fronts.server_full;
}

Admission::~Admission() {
  --gate_.open;
  if (--gate_.open_by_address[address_] == 0) gate_.open_by_address.erase(address_);
}

bool is_loopback(const std::string& host) { return address_of(host).is_loopback(); }

void serve(const ListenOptions& options, const Fronts& fronts) {
  make_room_for(options.most_connections);
  Server server(options, fronts);
  // Every port is opened before any is announced, so that a busy one is the only thing heard.
  const asio::ip::address address = address_of(options.host);
  const std::string host = address == asio::ip::address_v4::loopback() || address.is_unspecified()
                               ? "localhost"
                               : options.host;
  Addresses open{host, server.open(options.port, serve_telnet)};
  if (options.web_port) open.web_url = url_of(host, server.open_web(*options.web_port));
  if (options.tls_port) open.tls_port = server.open(*options.tls_port, server.tls_handler());
  fronts.announce(open);
  server.run();
}

}  // namespace earshot
