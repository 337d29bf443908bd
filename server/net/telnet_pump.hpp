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
  using Clock = std::chrono::steady_clock;
  boost::system::error_code error;
  auto token = asio::redirect_error(asio::use_awaitable, error);
  if (!admission->refusal().empty()) {
    const std::string refusal = admission->refusal() + "\r\n";
    co_await asio::async_write(*stream, asio::buffer(refusal), token);
    co_return;
  }
  socket->non_blocking(true, error);
  asio::steady_timer pause(socket->get_executor());
  std::unique_ptr<Channel> channel;
  bool writing = false;
  const std::function<void()> wake = [&] {
    // A write is cut short only to be rid of a client that has stopped reading.
    boost::system::error_code ignored;
    if (!writing || channel->finished()) socket->cancel(ignored);
    pause.cancel();
  };
  channel = gate->fronts.telnet(admission->address(), gate->sounds_url(*socket), wake);
  std::array<char, 4096> buffer{};
  const auto take_what_has_come = [&] {
    // Over TLS, each read gives one record, and a client may send one for each line.
    boost::system::error_code no_more;
    for (size_t taken = 0; !no_more && taken < buffer.size();) {
      const size_t size = stream->read_some(asio::buffer(buffer), no_more);
      channel->receive({buffer.data(), size});
      taken += size;
    }
  };
  while (true) {
    const Clock::time_point began = Clock::now();
    const std::string reply = channel->respond();
    const Clock::duration rest = rest_after(Clock::now() - began);
    if (channel->alarmed()) {
      take_what_has_come();
      channel->mark_stale();
    }
    if (!reply.empty()) {
      writing = true;
      co_await asio::async_write(*stream, asio::buffer(reply), token);
      writing = false;
      if (error) co_return;
      if (rest == Clock::duration::zero()) continue;
      pause.expires_after(rest);
      co_await pause.async_wait(token);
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
