#pragma once

#include <array>
#include <optional>

#include "server/telnet/codec.hpp"
#include "world/text/unicode.hpp"

namespace earshot::telnet {

/// Negotiates options by the Q method of RFC 1143, and keeps what they say about the client.
/// Each method returns the bytes to send.
class Options {
 public:
  /// All that is sent before the client has shown that it speaks telnet.
  std::string start();
  std::string receive(const Message& message);
  /// Takes over echoing, so that a password is not shown, or gives it back.
  std::string hide_input(bool hidden);
  /// Says that MSP lines will come, or no longer will.
  std::string announce_msp(bool on);

  /// What the client has said that it takes. It may not have.
  std::optional<Charset> charset() const { return charset_; }
  int width() const { return width_; }
  bool gmcp() const { return ours_[option::gmcp].state == State::yes; }
  /// Nothing, until the client has answered the offer.
  std::optional<bool> msp() const;
  /// As it first named itself, in small letters.
  const std::string& client_name() const { return client_name_; }
  /// What marks the end of a prompt.
  std::string prompt_mark() const;

 private:
  enum class State : std::uint8_t { no, yes, want_no, want_yes };
  struct Side {
    State state = State::no;
    /// Ask for the opposite once this request is answered.
    bool queued = false;
  };

  std::string ask(Byte option, bool ours, bool enable);
  std::string negotiate(Byte verb, Byte option);
  std::string enabled(Byte option, bool ours);
  std::string offer_extras();
  std::string hear_terminal_type(std::string_view payload);
  std::string hear_charset(std::string_view payload);

  std::array<Side, 256> ours_{};
  std::array<Side, 256> theirs_{};
  bool offered_ = false;
  std::optional<Charset> charset_;
  int width_ = 0;
  int types_asked_ = 0;
  bool awaiting_type_ = false;
  std::string last_type_;
  std::string client_name_;
  bool offered_msp_ = false;
};

}  // namespace earshot::telnet
