#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <list>

#include "server/net/gate.hpp"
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

tcp::acceptor listen_on(asio::io_context& context, const ListenOptions& options,
                        std::uint16_t port) {
  const std::string& host = options.host;
  try {
    return {context, {address_of(host, "host"), port}, system_traits().reuses_address};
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
    stop_gently_with_window();
    fronts.use_defer(std::bind_front(&Server::defer, this));
  }

  /// Gives the port, which the system chooses if `port` is 0.
  std::uint16_t open(std::uint16_t port, Handler handler) {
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

  void run() {
    asio::co_spawn(context_, make_rounds(), log_failure);
    asio::co_spawn(context_, heed_signals(), log_failure);
    context_.run();
  }

 private:
  tcp::acceptor& accept_on(tcp::acceptor acceptor, Handler handler) {
    tcp::acceptor& kept = acceptors_.emplace_back(std::move(acceptor));
    asio::co_spawn(context_, accept_all(&kept, handler, &gate_), log_failure);
    return kept;
  }

  void defer(std::chrono::steady_clock::duration wait, Chore chore, std::function<void()> then) {
    asio::thread_pool& pool = workers_.at(static_cast<size_t>(chore.kind));
    auto job = [this, work = std::move(chore.work), then = std::move(then)]() mutable {
      work();
      asio::post(context_, std::move(then));
    };
    if (wait == wait.zero()) return asio::post(pool, std::move(job));
    auto timer = std::make_shared<asio::steady_timer>(context_, wait);
    timer->async_wait(
        [timer, &pool, job](error_code) mutable { asio::post(pool, std::move(job)); });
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

  void reload_certificate() {
    if (!gate_.tls) return spdlog::info("There is no TLS certificate to reload");
    try {
      gate_.tls->reload();
      spdlog::info("The TLS certificate is reloaded");
    } catch (const std::runtime_error& error) {
      spdlog::error("{} The old certificate is still in use", error.what());
    }
  }

  Gate gate_;
  asio::io_context context_{1};
  asio::signal_set signals_{context_};
  std::list<tcp::acceptor> acceptors_;
  /// By the kind of chore. Hashing has one thread, since each hash takes 64 MB.
  std::array<asio::thread_pool, 3> workers_{asio::thread_pool(1), asio::thread_pool(4),
                                            asio::thread_pool(1)};
};

}  // namespace

void serve(const ListenOptions& options, const Fronts& fronts) {
  make_room_for(options.most_connections);
  Server server(options, fronts);
  // Every port is opened before any is announced, so that a busy one is the only thing heard.
  const Address address = address_of(options.host, "host");
  const std::string host = address == asio::ip::address_v4::loopback() || address.is_unspecified()
                               ? "localhost"
                               : options.host;
  Addresses open{host, server.open(options.port, serve_telnet)};
  if (options.web_port)
    open.web_url = url_of(options.tls_certificate.empty() ? "http" : "https", host,
                          server.open_web(*options.web_port));
  if (options.tls_port) open.tls_port = server.open(*options.tls_port, serve_telnet_over_tls);
  fronts.announce(open);
  server.run();
}

}  // namespace earshot
