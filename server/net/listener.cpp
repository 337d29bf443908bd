#include "server/net/listener.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <iostream>

#include "server/net/web_connection.hpp"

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

/// Nothing is read while a reply waits to be written, so a client that floods or never reads is
/// held back by TCP itself, and costs one buffer.
asio::awaitable<void> serve_telnet(tcp::socket socket, const Fronts* fronts) {
  error_code error;
  auto token = asio::redirect_error(asio::use_awaitable, error);
  socket.set_option(tcp::no_delay(true), error);
  socket.set_option(asio::socket_base::keep_alive(true), error);
  const std::function<void()> wake = [&socket] {
    error_code ignored;
    socket.cancel(ignored);
  };
  const std::unique_ptr<Channel> channel = fronts->telnet(wake);
  std::array<char, 4096> buffer{};
  while (true) {
    const std::string reply = channel->respond();
    if (channel->alarmed()) {
      if (socket.available(error) > 0)
        channel->receive({buffer.data(), socket.read_some(asio::buffer(buffer), error)});
      channel->mark_stale();
    }
    if (!reply.empty()) {
      co_await asio::async_write(socket, asio::buffer(reply), token);
    } else if (channel->finished()) {
      break;
    } else {
      const size_t size = co_await socket.async_read_some(asio::buffer(buffer), token);
      channel->receive({buffer.data(), size});
    }
    if (error && error != asio::error::operation_aborted) co_return;
  }
  // Closing with input unread would reset the connection, and could lose the last words.
  socket.shutdown(tcp::socket::shutdown_send, error);
  if (socket.available(error) > 0) socket.read_some(asio::buffer(buffer), error);
}

using Handler = asio::awaitable<void> (*)(tcp::socket, const Fronts*);

asio::awaitable<void> accept_all(tcp::acceptor acceptor, Handler handler, const Fronts* fronts) {
  while (true) {
    error_code error;
    tcp::socket socket =
        co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (!error) {
      asio::co_spawn(acceptor.get_executor(), handler(std::move(socket), fronts), log_failure);
      continue;
    }
    // Out of file descriptors, most likely. Trying again at once would spin.
    spdlog::warn("A connection was not accepted: {}", error.message());
    asio::steady_timer pause(acceptor.get_executor(), std::chrono::milliseconds(100));
    co_await pause.async_wait(asio::use_awaitable);
  }
}

tcp::acceptor listen_on(asio::io_context& context, const ListenOptions& options,
                        std::uint16_t port) {
  const std::string& host = options.host;
  error_code error;
  const auto address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
  if (error)
    throw std::runtime_error(
        fmt::format("The host {} is not an IP address, such as 127.0.0.1.", host));
  if (!address.is_loopback() && !options.open_to_network) {
    throw std::runtime_error(fmt::format(
        "Anyone who reaches {} could play under any name, so add --passwords off if you mean that.",
        host));
  }
  try {
    return {context, {address, port}};
  } catch (const boost::system::system_error& failure) {
    if (failure.code() == asio::error::address_in_use)
      throw std::runtime_error(fmt::format(
          "Port {} is already in use, so stop what has it or choose another port.", port));
    throw std::runtime_error(
        fmt::format("Port {} of {} cannot be opened: {}.", port, host, failure.code().message()));
  }
}

}  // namespace

void serve(const ListenOptions& options, const Fronts& fronts) {
  asio::io_context context(1);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](const error_code&, int) { context.stop(); });
  tcp::acceptor telnet = listen_on(context, options, options.port);
  std::optional<tcp::acceptor> web;
  if (options.web_port) web = listen_on(context, options, *options.web_port);
  const std::string host = telnet.local_endpoint().address() == asio::ip::address_v4::loopback()
                               ? "localhost"
                               : options.host;
  std::cout << "Earshot is ready. To play, type: telnet " << host << ' '
            << telnet.local_endpoint().port() << '\n'
            << std::flush;
  asio::co_spawn(context, accept_all(std::move(telnet), serve_telnet, &fronts), log_failure);
  if (web) {
    const bool six = web->local_endpoint().address().is_v6();
    std::cout << "Or open http://" << (six ? "[" + host + "]" : host) << ':'
              << web->local_endpoint().port() << "/\n"
              << std::flush;
    asio::co_spawn(context, accept_all(std::move(*web), serve_web, &fronts), log_failure);
  }
  context.run();
  spdlog::info("Stopped. Every game is saved.");
}

}  // namespace earshot
