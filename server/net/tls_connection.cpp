#include <boost/asio/ssl/stream.hpp>

#include "server/net/telnet_pump.hpp"

namespace earshot {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

constexpr std::chrono::seconds time_to_shake_hands(20);

asio::awaitable<void> serve_tls(tcp::socket socket, Gate* gate, asio::ssl::context* context) {
  const Admission admission(*gate, socket);
  asio::ssl::stream<tcp::socket&> stream(socket, *context);
  boost::system::error_code error;
  auto token = asio::redirect_error(asio::use_awaitable, error);
  const std::function<void()> cut_off = [&socket] {
    boost::system::error_code ignored;
    socket.close(ignored);
  };
  {
    const Deadline handshake(socket.get_executor(), time_to_shake_hands, cut_off);
    co_await stream.async_handshake(asio::ssl::stream_base::server, token);
  }
  if (error) co_return;
  co_await pump_telnet(&stream, &socket, gate, &admission);
  const Deadline farewell(socket.get_executor(), std::chrono::seconds(2), cut_off);
  co_await stream.async_shutdown(token);
}

}  // namespace

Handler make_tls_handler(const std::string& certificate, const std::string& key) {
  const auto context = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
  boost::system::error_code error;
  context->use_certificate_chain_file(certificate, error);
  if (error)
    throw std::runtime_error(certificate + " cannot be read as a certificate in PEM form.");
  context->use_private_key_file(key, asio::ssl::context::pem, error);
  if (error || SSL_CTX_check_private_key(context->native_handle()) != 1) {
    throw std::runtime_error(key + " cannot be read as that certificate's key, in PEM form.");
  }
  return [context](tcp::socket socket, Gate* gate) {
    return serve_tls(std::move(socket), gate, context.get());
  };
}

}  // namespace earshot
