#include "server/net/tls.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <filesystem>
#include <fstream>

#include "server/net/gate.hpp"

namespace earshot {
namespace {

namespace asio = boost::asio;
using Context = std::shared_ptr<asio::ssl::context>;

class TlsWire : public Wire {
 public:
  TlsWire(Socket socket, Context context)
      : Wire(std::move(socket)), context_(std::move(context)), stream_(next_layer(), *context_) {}

  asio::awaitable<Error> shake_hands() {
    Error error;
    const Deadline handshake(next_layer(), std::chrono::seconds(20));
    co_await stream_.async_handshake(asio::ssl::stream_base::server,
                                     asio::redirect_error(asio::use_awaitable, error));
    co_return error;
  }

  size_t read_now(asio::mutable_buffer buffer, Error& error) override {
    return stream_.read_some(buffer, error);
  }
  // TLS cannot take up a write that was cut short.
  size_t write_now(asio::const_buffer /*bytes*/) override { return 0; }

  asio::awaitable<void> say_farewell() override {
    Error ignored;
    const Deadline farewell(next_layer(), std::chrono::seconds(2));
    co_await stream_.async_shutdown(asio::redirect_error(asio::use_awaitable, ignored));
  }

 protected:
  void start_read(asio::mutable_buffer buffer, Done done) override {
    stream_.async_read_some(buffer, std::move(done));
  }
  void start_write(asio::const_buffer bytes, Done done) override {
    stream_.async_write_some(bytes, std::move(done));
  }

 private:
  Context context_;
  asio::ssl::stream<Socket&> stream_;
};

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

Tls::Tls(std::string certificate, std::string key)
    : certificate_(std::move(certificate)), key_(std::move(key)) {
  reload();
}

void Tls::reload() { context_ = load_context(certificate_, key_); }

asio::awaitable<std::unique_ptr<Wire>> Tls::shake_hands(Wire::Socket socket) const {
  const std::string peer = peer_of(socket).to_string();
  auto wire = std::make_unique<TlsWire>(std::move(socket), context_);
  const Wire::Error error = co_await wire->shake_hands();
  if (!error) co_return wire;
  spdlog::info("A TLS handshake from {} failed: {}", peer, error.message());
  co_return nullptr;
}

}  // namespace earshot
