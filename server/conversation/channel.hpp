#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace earshot {

/// One connection's protocol, with no socket. It names nothing of the game, so that the files that
/// hold Asio, which are slow to compile, need none of the game's headers.
class Channel {
 public:
  virtual ~Channel() = default;

  /// Takes what the client sent.
  virtual void receive(std::string_view bytes) = 0;
  /// Works through what was received as far as one reply, and gives what to send. It is empty once
  /// there is nothing more to do.
  virtual std::string respond() = 0;
  /// Whether the last reply told of a new danger. If so, receive all that has arrived, and then
  /// call `mark_stale`.
  virtual bool alarmed() const = 0;
  virtual void mark_stale() = 0;
  /// Nothing more will be read. Send what `respond` gives, and close.
  virtual bool finished() const = 0;
  /// An answer is being worked out. Wait to be woken.
  virtual bool busy() const = 0;
  /// The time to log in is up.
  virtual void time_out() = 0;
};

/// After a wait, does `work` off the network thread, and `then` back on it.
using Defer = std::function<void(std::chrono::steady_clock::duration wait,
                                 std::function<void()> work, std::function<void()> then)>;

}  // namespace earshot
