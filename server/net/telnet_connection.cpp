#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

#include "server/net/gate.hpp"

namespace earshot {
namespace {

namespace asio = boost::asio;

/// Nothing is read while a reply waits to be written, so a client that floods or never reads is
/// held back by TCP itself, and costs one buffer.
asio::awaitable<void> carry_telnet(Wire* wire, Gate* gate, const Admission* admission) {
  using Clock = std::chrono::steady_clock;
  boost::system::error_code error;
  auto token = asio::redirect_error(asio::use_awaitable, error);
  if (!admission->refusal().empty()) {
    const std::string refusal = admission->refusal() + "\r\n";
    co_await asio::async_write(*wire, asio::buffer(refusal), token);
    co_return;
  }
  asio::steady_timer pause(wire->get_executor());
  std::unique_ptr<Channel> channel;
  bool writing = false;
  const std::function<void()> wake = [&] {
    // A write is cut short only to be rid of a client that has stopped reading.
    boost::system::error_code ignored;
    if (!writing || channel->finished()) wire->next_layer().cancel(ignored);
    pause.cancel();
  };
  channel = gate->fronts.telnet(admission->address(), gate->sounds_url(wire->next_layer()), wake);
  std::array<char, 4096> buffer{};
  const auto take_what_has_come = [&] {
    // Over TLS, each read gives one record, and a client may send one for each line.
    boost::system::error_code no_more;
    for (size_t taken = 0; !no_more && taken < buffer.size();) {
      const size_t size = wire->read_now(asio::buffer(buffer), no_more);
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
          std::exchange(has_just_read, false) ? wire->write_now(asio::buffer(reply)) : 0;
      if (sent < reply.size()) {
        writing = true;
        co_await asio::async_write(*wire, asio::buffer(reply) + sent, token);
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
      const size_t size = co_await wire->async_read_some(asio::buffer(buffer), token);
      if (error && error != asio::error::operation_aborted) co_return;
      channel->receive({buffer.data(), size});
      has_just_read = true;
    }
  }
  // Closing with input unread would reset the connection, and could lose the last words.
  take_what_has_come();
}

}  // namespace

asio::awaitable<void> serve_telnet(Wire::Socket socket, Gate* gate) {
  const Admission admission(*gate, peer_of(socket), Admission::Weight::game);
  Wire wire(std::move(socket));
  co_await carry_telnet(&wire, gate, &admission);
}

asio::awaitable<void> serve_telnet_over_tls(Wire::Socket socket, Gate* gate) {
  const Admission admission(*gate, peer_of(socket), Admission::Weight::game);
  if (!gate->tls) co_return;
  const std::unique_ptr<Wire> wire = co_await gate->tls->shake_hands(std::move(socket));
  if (!wire) co_return;
  co_await carry_telnet(wire.get(), gate, &admission);
  co_await wire->say_farewell();
}

}  // namespace earshot
