#pragma once

#include <chrono>
#include <cstdint>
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
  /// Takes what the client says of itself, which is no line and gets no answer.
  virtual void receive_note(std::string_view /*note*/) {}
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
};

/// Slow work, to be done off the network thread. Each kind has threads of its own. Saving has one,
/// and is done in order, so a game that is loaded has every turn that was sent to be saved.
struct Chore {
  enum class Kind : std::uint8_t { hashing, playing, saving };
  Kind kind;
  std::function<void()> work;
};

/// After a wait, does a chore, and then calls `then` on the network thread.
using Defer = std::function<void(std::chrono::steady_clock::duration wait, Chore chore,
                                 std::function<void()> then)>;

}  // namespace earshot
