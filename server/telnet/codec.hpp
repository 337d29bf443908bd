#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Telnet's bytes (RFC 854), with no sockets and no policy.

namespace earshot::telnet {

using Byte = std::uint8_t;

inline constexpr Byte end_of_record = 239, se = 240, interrupt = 244, are_you_there = 246,
                      erase_character = 247, erase_line = 248, go_ahead = 249, sb = 250, will = 251,
                      wont = 252, do_ = 253, dont = 254, iac = 255;

namespace option {
inline constexpr Byte echo = 1, timing_mark = 6, terminal_type = 24, eor = 25, naws = 31,
                      charset = 42, msp = 90, gmcp = 201;
}

struct Message {
  /// A knock is Are You There.
  enum class Kind : std::uint8_t { line, negotiation, subnegotiation, knock };
  Kind kind = Kind::line;
  /// WILL, WONT, DO or DONT.
  Byte verb = 0;
  Byte option = 0;
  /// A line that was too long is cut to one byte over the limit.
  std::string text;
  bool operator==(const Message&) const = default;
};

/// Takes bytes however they are split, and gives whole messages. It holds a few KB at most.
class Decoder {
 public:
  explicit Decoder(size_t longest_line) : longest_line_(longest_line) {}
  std::vector<Message> feed(std::string_view bytes);

 private:
  enum class State : std::uint8_t { data, command, option, sub_option, sub_data, sub_command };
  enum class Escape : std::uint8_t { none, started, sequence };

  void take(Byte byte);
  void take_command(Byte byte);
  void take_sub_data(Byte byte);
  void take_text(Byte byte);
  bool skips_escape(Byte byte);
  void end_subnegotiation();
  void erase_last_character();

  size_t longest_line_;
  State state_ = State::data;
  Escape escape_ = Escape::none;
  /// The byte that ended the last line, until its partner has had its chance to follow.
  Byte line_end_ = 0;
  std::string line_;
  Message pending_;
  std::vector<Message> ready_;
};

std::string negotiation(Byte verb, Byte option);
std::string subnegotiation(Byte option, std::string_view payload);
/// Text with each IAC doubled.
std::string escaped(std::string bytes);

}  // namespace earshot::telnet
