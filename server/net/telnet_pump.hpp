#pragma once

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

#include "server/net/gate.hpp"

namespace earshot {

/// Carries telnet over a stream, plain or TLS. Nothing is read while a reply waits to be written,
/// so a client that floods or never reads is held back by TCP itself, and costs one buffer.
template <class Stream>
boost::asio::awaitable<void> pump_telnet(Stream* stream, boost::asio::ip::tcp::socket* socket,
                                         Gate* gate, const Admission* admission) {
  namespace asio = boost::asio;
  boost::system::error_code error;
  auto token = asio::redirect_error(asio::use_awaitable, error);
  if (!admission->refusal().empty()) {
    const std::string refusal = admission->refusal() + "\r\n";
    co_await asio::async_write(*stream, asio::buffer(refusal), token);
    co_return;
  }
  asio::steady_timer pause(socket->get_executor());
  const std::function<void()> wake = [&] {
    boost::system::error_code ignored;
    socket->cancel(ignored);
    pause.cancel();
  };
  const std::unique_ptr<Channel> channel = gate->fronts.telnet(admission->address(), wake);
  const Deadline login(socket->get_executor(),
                       std::chrono::seconds(gate->options.seconds_to_log_in),
                       [&] { channel->time_out(); });
  std::array<char, 4096> buffer{};
  const auto take_what_has_come = [&] {
    // Over TLS, bytes at the socket may be half a record, and reading them could block.
    if constexpr (std::is_same_v<Stream, asio::ip::tcp::socket>) {
      if (socket->available(error) > 0)
        channel->receive({buffer.data(), socket->read_some(asio::buffer(buffer), error)});
    }
  };
  while (true) {
    const std::string reply = channel->respond();
    if (channel->alarmed()) {
      take_what_has_come();
      channel->mark_stale();
    }
    if (!reply.empty()) {
      co_await asio::async_write(*stream, asio::buffer(reply), token);
      if (error) co_return;
    } else if (channel->finished()) {
      break;
    } else if (channel->busy()) {
      pause.expires_after(std::chrono::hours(1));
      co_await pause.async_wait(token);
    } else {
      const size_t size = co_await stream->async_read_some(asio::buffer(buffer), token);
      if (error && error != asio::error::operation_aborted) co_return;
      channel->receive({buffer.data(), size});
    }
  }
  // Closing with input unread would reset the connection, and could lose the last words.
  take_what_has_come();
}

}  // namespace earshot
