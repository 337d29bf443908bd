#pragma once

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

#include "server/net/gate.hpp"

namespace earshot {

/// As much as a plain socket takes at once, which spares a trip round the event loop. TLS cannot
/// take up a write that was cut short, so it writes nothing here.
template <class Stream>
size_t write_without_waiting(Stream& stream, const std::string& bytes) {
  if constexpr (std::is_same_v<Stream, boost::asio::ip::tcp::socket>) {
    boost::system::error_code left_to_the_next_write;
    return stream.write_some(boost::asio::buffer(bytes), left_to_the_next_write);
  } else {
    return 0;
  }
}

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
  bool has_just_read = false;
  while (true) {
    const Clock::time_point began = Clock::now();
    const std::string reply = channel->respond();
    const Clock::duration rest = rest_after(Clock::now() - began);
    if (channel->alarmed()) {
      take_what_has_come();
      channel->mark_stale();
    }
    if (!reply.empty()) {
      // Lines that were typed ahead do go round the loop, so that other players are served between.
      const size_t sent =
          std::exchange(has_just_read, false) ? write_without_waiting(*stream, reply) : 0;
      if (sent < reply.size()) {
        writing = true;
        co_await asio::async_write(*stream, asio::buffer(reply) + sent, token);
        writing = false;
        if (error) co_return;
      }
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
      has_just_read = true;
    }
  }
  // Closing with input unread would reset the connection, and could lose the last words.
  take_what_has_come();
}

}  // namespace earshot
