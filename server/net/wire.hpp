#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <functional>

namespace earshot {

/// A connection's bytes, as a stream for Asio and Beast. TLS overrides the virtual functions, so
/// that each protocol is compiled once, and never together with TLS.
class Wire {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using Error = boost::system::error_code;
  using executor_type = Socket::executor_type;  // NOLINT(readability-*): Asio's name for it.

  explicit Wire(Socket socket) : socket_(std::move(socket)) {
    Error left_to_the_first_read;
    socket_.non_blocking(true, left_to_the_first_read);
  }
  virtual ~Wire() = default;
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }

  template <class Buffers, class Token>
  auto async_read_some(const Buffers& buffers, Token&& token) {
    const boost::asio::mutable_buffer first = *boost::asio::buffer_sequence_begin(buffers);
    return begin([this, first](Done done) { start_read(first, std::move(done)); },
                 std::forward<Token>(token));
  }

  template <class Buffers, class Token>
  auto async_write_some(const Buffers& buffers, Token&& token) {
    // In one piece, so that a header and its body share a packet.
    constexpr size_t largest_record = 16'384;
    std::string bytes(std::min(boost::asio::buffer_size(buffers), largest_record), '\0');
    boost::asio::buffer_copy(boost::asio::buffer(bytes), buffers);
    return begin(
        [this, bytes = std::make_shared<std::string>(std::move(bytes))](Done done) {
          start_write(
              boost::asio::buffer(*bytes),
              [bytes, done = std::move(done)](Error error, size_t size) { done(error, size); });
        },
        std::forward<Token>(token));
  }

  /// What has come already. It is an error if nothing has.
  virtual size_t read_now(boost::asio::mutable_buffer buffer, Error& error) {
    return socket_.read_some(buffer, error);
  }
  /// As much as goes at once, which spares a trip round the event loop.
  virtual size_t write_now(boost::asio::const_buffer bytes) {
    Error left_to_the_next_write;
    return socket_.write_some(bytes, left_to_the_next_write);
  }
  virtual boost::asio::awaitable<void> say_farewell() { co_return; }

 protected:
  using Done = std::function<void(Error, size_t)>;

  virtual void start_read(boost::asio::mutable_buffer buffer, Done done) {
    socket_.async_read_some(buffer, std::move(done));
  }
  virtual void start_write(boost::asio::const_buffer bytes, Done done) {
    socket_.async_write_some(bytes, std::move(done));
  }

 private:
  /// Asio's handlers cannot be copied, as a std::function must be.
  template <class Start, class Token>
  static auto begin(Start start, Token&& token) {
    return boost::asio::async_initiate<Token, void(Error, size_t)>(
        [start = std::move(start)]<class Handler>(Handler handler) {
          start([kept = std::make_shared<Handler>(std::move(handler))](Error error, size_t size) {
            std::move (*kept)(error, size);
          });
        },
        token);
  }

  Socket socket_;
};

}  // namespace earshot
