#include <spdlog/spdlog.h>

#include <boost/asio/ssl/stream.hpp>
#include <filesystem>
#include <fstream>

#include "server/net/telnet_pump.hpp"

namespace earshot {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using Context = std::shared_ptr<asio::ssl::context>;

constexpr std::chrono::seconds time_to_shake_hands(20);

asio::awaitable<void> serve_tls(tcp::socket socket, Gate* gate, Context context) {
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
  if (error) {
    spdlog::info("A TLS handshake from {} failed: {}", admission.address(), error.message());
    co_return;
  }
  co_await pump_telnet(&stream, &socket, gate, &admission);
  const Deadline farewell(socket.get_executor(), std::chrono::seconds(2), cut_off);
  co_await stream.async_shutdown(token);
}

/// OpenSSL's own error does not tell a file that cannot be opened from one of the wrong form.
void require_readable(const std::string& file) {
  errno = 0;
  if (std::ifstream(std::filesystem::path(file)).peek() == EOF && errno != 0)
    throw std::runtime_error(file + " cannot be read: " + std::generic_category().message(errno) +
                             ".");
}

Context load_context(const std::string& certificate, const std::string& key) {
  require_readable(certificate);
  require_readable(key);
  auto context = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(context->native_handle(), TLS1_2_VERSION);
  // Otherwise OpenSSL would ask for a passphrase at the terminal, while every player waits.
  context->set_password_callback([](size_t, auto) { return std::string(); });
  boost::system::error_code error;
  context->use_certificate_chain_file(certificate, error);
  if (error)
    throw std::runtime_error(certificate + " cannot be read as a certificate in PEM form.");
  context->use_private_key_file(key, asio::ssl::context::pem, error);
  if (error || SSL_CTX_check_private_key(context->native_handle()) != 1)
    throw std::runtime_error(key + " is not the key of " + certificate +
                             ", in PEM form with no passphrase.");
  return context;
}

}  // namespace

TlsFront make_tls_front(const std::string& certificate, const std::string& key) {
  const auto current = std::make_shared<Context>(load_context(certificate, key));
  return {[current](tcp::socket socket, Gate* gate) {
            return serve_tls(std::move(socket), gate, *current);
          },
          [current, certificate, key] { *current = load_context(certificate, key); }};
}

}  // namespace earshot
