#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <iostream>

#include "server/net/telnet_pump.hpp"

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

asio::awaitable<void> accept_all(tcp::acceptor acceptor, Handler handler, Gate* gate) {
  while (true) {
    error_code error;
    tcp::socket socket =
        co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (!error) {
      socket.set_option(tcp::no_delay(true), error);
      socket.set_option(asio::socket_base::keep_alive(true), error);
      asio::co_spawn(acceptor.get_executor(), handler(std::move(socket), gate), log_failure);
      continue;
    }
    // Out of file descriptors, most likely. Trying again at once would spin.
    spdlog::warn("A connection was not accepted: {}", error.message());
    asio::steady_timer pause(acceptor.get_executor(), std::chrono::milliseconds(100));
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

tcp::acceptor listen_on(asio::io_context& context, const std::string& host, std::uint16_t port) {
  try {
    return {context, {address_of(host), port}};
  } catch (const boost::system::system_error& failure) {
    if (failure.code() == asio::error::address_in_use)
      throw std::runtime_error(fmt::format(
          "Port {} is already in use, so stop what has it or choose another port.", port));
    throw std::runtime_error(
        fmt::format("Port {} of {} cannot be opened: {}.", port, host, failure.code().message()));
  }
}

/// The usual soft limit of 1,024 files is below the number of connections allowed.
void raise_file_limit() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

Admission::Admission(Gate& gate, const tcp::socket& socket) : gate_(gate) {
  error_code gone;
  asio::ip::address peer = socket.remote_endpoint(gone).address();
  if (peer.is_v6() && peer.to_v6().is_v4_mapped())
    peer = asio::ip::make_address_v4(asio::ip::v4_mapped, peer.to_v6());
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
  raise_file_limit();
  Gate gate{options, fronts};
  asio::io_context context(1);
  asio::thread_pool worker(1);
  fronts.use_defer([&](std::chrono::steady_clock::duration wait, std::function<void()> work,
                       std::function<void()> then) {
    auto timer = std::make_shared<asio::steady_timer>(context, wait);
    timer->async_wait([&, timer, work = std::move(work), then = std::move(then)](error_code) {
      asio::post(worker, [&context, work, then] {
        work();
        asio::post(context, then);
      });
    });
  });
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](const error_code&, int) { context.stop(); });

  // Every port is opened before any is announced, so that a busy one is the only thing heard.
  const auto open = [&](std::uint16_t port, Handler handler) {
    tcp::acceptor acceptor = listen_on(context, options.host, port);
    const std::uint16_t bound = acceptor.local_endpoint().port();
    asio::co_spawn(context, accept_all(std::move(acceptor), std::move(handler), &gate),
                   log_failure);
    return bound;
  };
  const asio::ip::address address = address_of(options.host);
  const std::string host = address == asio::ip::address_v4::loopback() || address.is_unspecified()
                               ? "localhost"
                               : options.host;
  std::string banner = fmt::format("Earshot is ready. To play, type: telnet {} {}\n", host,
                                   open(options.port, serve_telnet));
  if (options.web_port) {
    banner += fmt::format("Or open http://{}:{}/\n",
                          host.find(':') == std::string::npos ? host : "[" + host + "]",
                          open(*options.web_port, serve_web));
  }
  if (options.tls_port)
    banner += fmt::format(
        "Or connect with TLS to port {}\n",
        open(*options.tls_port, make_tls_handler(options.tls_certificate, options.tls_key)));
  std::cout << banner << std::flush;
  context.run();
  spdlog::info("Stopped. Every game is saved.");
}

}  // namespace earshot
