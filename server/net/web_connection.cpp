#include <spdlog/spdlog.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "server/net/gate.hpp"
#include "world/text/strings.hpp"
#include "world/text/unicode.hpp"

namespace earshot {

/// Beast looks for this by name, to close a WebSocket.
template <class Done>
void async_teardown(boost::beast::role_type role, Wire& wire, Done&& done) {
  boost::beast::websocket::async_teardown(role, wire.next_layer(), std::forward<Done>(done));
}

namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;
using Request = http::request<http::empty_body>;

constexpr size_t longest_frame = size_t{64} * 1024;
constexpr int most_unanswered = 32;
constexpr auto time_to_ask = std::chrono::seconds(30);
/// Proxies drop a connection that is silent for long: nginx after 60 seconds, and some after 30.
constexpr auto between_pings = std::chrono::seconds(25);

/// A WebSocket read cannot be cancelled, so reading and writing are two coroutines that share this.
struct Link {
  explicit Link(std::unique_ptr<Wire> opened) : wire(std::move(opened)) {}

  /// Returns when `timer` is cancelled, or after `limit`.
  static asio::awaitable<void> sleep(asio::steady_timer* timer,
                                     asio::steady_timer::duration limit = std::chrono::hours(1)) {
    error_code ignored;
    timer->expires_after(limit);
    co_await timer->async_wait(asio::redirect_error(asio::use_awaitable, ignored));
  }

  std::unique_ptr<Wire> wire;
  websocket::stream<Wire&, false> stream{*wire};
  asio::steady_timer work_to_do{stream.get_executor()};
  asio::steady_timer room_to_read{stream.get_executor()};
  asio::steady_timer next_ping{stream.get_executor()};
  std::unique_ptr<Channel> channel;
  int unanswered = 0;
  bool over = false;
};

asio::awaitable<void> read_frames(std::shared_ptr<Link> link) {
  error_code error;
  boost::beast::flat_buffer frame;
  while (!link->over) {
    if (link->unanswered >= most_unanswered) {
      co_await Link::sleep(&link->room_to_read);
      continue;
    }
    co_await link->stream.async_read(frame, asio::redirect_error(asio::use_awaitable, error));
    if (error || link->over) break;
    const std::string_view bytes(static_cast<const char*>(frame.data().data()), frame.size());
    if (link->stream.got_binary()) {
      link->channel->receive_note(bytes);
    } else {
      link->channel->receive(bytes);
      ++link->unanswered;
    }
    frame.clear();
    link->work_to_do.cancel();
  }
  link->over = true;
  link->work_to_do.cancel();
}

/// No answer is insisted on. If the client has gone, TCP finds that out from the ping.
asio::awaitable<void> send_pings(std::shared_ptr<Link> link) {
  error_code error;
  const websocket::ping_data nothing;
  while (!link->over && !error) {
    co_await Link::sleep(&link->next_ping, between_pings);
    if (!link->over)
      co_await link->stream.async_ping(nothing, asio::redirect_error(asio::use_awaitable, error));
  }
}

asio::awaitable<void> write_replies(std::shared_ptr<Link> link) {
  error_code error;
  auto token = asio::redirect_error(asio::use_awaitable, error);
  asio::steady_timer moment(link->stream.get_executor());
  // A guess at a password is seen through, so that hanging up does not dodge its delay.
  while ((!link->over && !error) || link->channel->busy()) {
    const auto began = std::chrono::steady_clock::now();
    const std::string reply = link->channel->respond();
    const auto rest = rest_after(std::chrono::steady_clock::now() - began);
    if (link->channel->alarmed()) {
      // A moment for the reader to take in what was typed ahead.
      co_await Link::sleep(&moment, std::chrono::milliseconds(2));
      link->channel->mark_stale();
    }
    if (!reply.empty()) {
      co_await link->stream.async_write(asio::buffer(reply), token);
      link->unanswered = std::max(0, link->unanswered - 1);
      link->room_to_read.cancel();
      if (rest > rest.zero()) co_await Link::sleep(&moment, rest);
    } else if (link->channel->finished()) {
      co_await link->stream.async_close(websocket::close_code::normal, token);
      break;
    } else {
      co_await Link::sleep(&link->work_to_do);
    }
  }
  link->over = true;
  link->room_to_read.cancel();
  link->next_ping.cancel();
  link->wire->next_layer().close(error);
}

asio::awaitable<void> carry_game(std::unique_ptr<Wire> wire, const Request* request, Gate* gate,
                                 const Admission* admission) {
  const auto link = std::make_shared<Link>(std::move(wire));
  link->stream.read_message_max(longest_frame);
  link->stream.set_option(
      websocket::stream_base::timeout{time_to_ask, websocket::stream_base::none(), false});
  error_code error;
  co_await link->stream.async_accept(*request, asio::redirect_error(asio::use_awaitable, error));
  if (error) co_return;
  const std::function<void()> wake = [timer = &link->work_to_do] { timer->cancel(); };
  const std::string target(request->target());
  const std::string query = target.substr(std::min(target.find('?'), target.size() - 1) + 1);
  link->channel = gate->fronts.web(admission->address(), query, wake);
  asio::co_spawn(link->stream.get_executor(), read_frames(link), asio::detached);
  asio::co_spawn(link->stream.get_executor(), send_pings(link), asio::detached);
  co_await write_replies(link);
}

asio::awaitable<void> send_answer(Wire* wire, const Request* request, const WebResponse* answer) {
  http::response<http::string_body> response(static_cast<http::status>(answer->status),
                                             request->version(), answer->body);
  for (const auto& [name, value] : answer->headers) response.set(name, value);
  response.keep_alive(false);
  response.prepare_payload();
  if (request->method() == http::verb::head) response.body().clear();
  error_code error;
  co_await http::async_write(*wire, response, asio::redirect_error(asio::use_awaitable, error));
  co_await wire->say_farewell();
  wire->next_layer().shutdown(Wire::Socket::shutdown_send, error);
}

asio::awaitable<bool> opens_with_tls(Wire::Socket* socket) {
  // RFC 8446, section 5.1. No HTTP method starts with it.
  constexpr char handshake_record = 22;
  const Deadline asking(*socket, time_to_ask);
  char first = 0;
  error_code error;
  co_await socket->async_receive(asio::buffer(&first, 1), Wire::Socket::message_peek,
                                 asio::redirect_error(asio::use_awaitable, error));
  co_return first == handshake_record;
}

std::string forwarded_for(const Request& request) {
  Strings lists;
  for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field)
    lists.emplace_back(field->value());
  return join(lists, ",");
}

}  // namespace

asio::awaitable<void> serve_web(Wire::Socket socket, Gate* gate) {
  const Address peer = peer_of(socket);
  std::optional<Admission> admission(std::in_place, *gate, peer, Admission::Weight::file);
  bool is_secure = false;
  if (gate->tls) is_secure = co_await opens_with_tls(&socket);
  std::unique_ptr<Wire> wire;
  if (is_secure) {
    wire = co_await gate->tls->shake_hands(std::move(socket));
  } else {
    wire = std::make_unique<Wire>(std::move(socket));
  }
  if (!wire) co_return;
  Request request;
  {
    error_code error;
    boost::beast::flat_buffer buffer;
    const Deadline asking(wire->next_layer(), time_to_ask);
    co_await http::async_read(*wire, buffer, request,
                              asio::redirect_error(asio::use_awaitable, error));
    if (error) co_return;
  }
  const WebRequest asked{.method = std::string(request.method_string()),
                         .target = std::string(request.target()),
                         .host = std::string(request[http::field::host]),
                         .origin = std::string(request[http::field::origin]),
                         .upgrade = websocket::is_upgrade(request),
                         .should_use_tls = gate->tls && !is_secure && !gate->is_own(peer)};
  admission.emplace(*gate, gate->client_behind(peer, forwarded_for(request)),
                    asked.upgrade ? Admission::Weight::game : Admission::Weight::file);
  const WebResponse answer = admission->refusal().empty()
                                 ? gate->fronts.site->answer(asked)
                                 : WebSite::refusal(503, admission->refusal());
  if (answer.status == static_cast<unsigned>(http::status::forbidden))
    spdlog::warn("A request from {} for the host {:.100} was refused: {}", admission->address(),
                 printable(asked.host), trim(answer.body));
  if (answer.status == WebResponse::switching) {
    co_await carry_game(std::move(wire), &request, gate, &*admission);
  } else {
    co_await send_answer(wire.get(), &request, &answer);
  }
}

}  // namespace earshot
