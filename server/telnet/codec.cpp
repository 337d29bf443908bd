#include "server/telnet/codec.hpp"

#include <utility>

namespace earshot::telnet {
namespace {

constexpr size_t longest_subnegotiation = 8192;
constexpr size_t naws_size = 4;
constexpr Byte escape = 0x1B, rubout = 0x7F, control_c = 0x03, control_u = 0x15;

}  // namespace

std::vector<Message> Decoder::feed(std::string_view bytes) {
  for (const char byte : bytes) take(static_cast<Byte>(byte));
  return std::exchange(ready_, {});
}

void Decoder::take(Byte byte) {
  switch (state_) {
    case State::data:
      if (byte == iac) state_ = State::command;
      if (byte != iac) take_text(byte);
      break;
    case State::command: take_command(byte); break;
    case State::option:
      ready_.push_back({Message::Kind::negotiation, pending_.verb, byte});
      state_ = State::data;
      break;
    case State::sub_option:
      pending_ = {Message::Kind::subnegotiation, 0, byte};
      state_ = State::sub_data;
      break;
    case State::sub_data:
      if (byte == iac) state_ = State::sub_command;
      if (byte != iac) take_sub_data(byte);
      break;
    case State::sub_command:
      state_ = State::sub_data;
      if (byte == se) {
        end_subnegotiation();
      } else if (byte == iac) {
        take_sub_data(iac);
      } else if (pending_.option == option::naws && pending_.text.size() < naws_size) {
        // Some clients do not double a width of 255.
        take_sub_data(iac);
        take_sub_data(byte);
      } else {
        take_command(byte);
      }
      break;
  }
}

void Decoder::take_command(Byte byte) {
  state_ = State::data;
  if (byte == iac) take_text(byte);
  if (byte == sb) state_ = State::sub_option;
  if (byte == are_you_there) ready_.push_back({Message::Kind::knock});
  if (byte == erase_character) erase_last_character();
  if (byte == erase_line || byte == interrupt) line_.clear();
  if (byte >= will && byte <= dont) {
    pending_.verb = byte;
    state_ = State::option;
  }
}

void Decoder::take_sub_data(Byte byte) {
  // An undoubled height of 255 swallows the IAC of the closing IAC SE.
  if (pending_.option == option::naws && pending_.text.size() == naws_size && byte == se)
    return end_subnegotiation();
  pending_.text += static_cast<char>(byte);
  if (pending_.text.size() > longest_subnegotiation) {
    pending_ = {};
    state_ = State::data;
  }
}

void Decoder::end_subnegotiation() {
  ready_.push_back(std::exchange(pending_, {}));
  state_ = State::data;
}

/// Arrow keys and the like: ESC, then a bracket or an O, parameters, and one final byte.
bool Decoder::skips_escape(Byte byte) {
  const Escape before = std::exchange(escape_, byte == escape ? Escape::started : Escape::none);
  if (byte < ' ') return byte == escape;
  const bool opens = before == Escape::started && (byte == '[' || byte == 'O');
  if (opens || (before == Escape::sequence && byte < '@')) escape_ = Escape::sequence;
  return opens || before == Escape::sequence;
}

void Decoder::take_text(Byte byte) {
  const Byte ended_by = std::exchange(line_end_, 0);
  if (skips_escape(byte)) return;
  if (byte == '\r' || byte == '\n') {
    if (ended_by != 0 && ended_by != byte) return;
    ready_.push_back({.text = std::exchange(line_, {})});
    line_end_ = byte;
  } else if (byte == '\b' || byte == rubout) {
    erase_last_character();
  } else if (byte == control_c || byte == control_u) {
    line_.clear();
  } else if ((byte >= ' ' || byte == '\t') && line_.size() <= longest_line_) {
    line_ += static_cast<char>(byte);
  }
}

void Decoder::erase_last_character() {
  // What is left of a line that overflowed is not what was typed, so it stays too long.
  if (line_.size() > longest_line_) return;
  while (!line_.empty()) {
    const bool continuation = (static_cast<Byte>(line_.back()) & 0xC0U) == 0x80;
    line_.pop_back();
    if (!continuation) return;
  }
}

std::string negotiation(Byte verb, Byte option) {
  return {static_cast<char>(iac), static_cast<char>(verb), static_cast<char>(option)};
}

std::string subnegotiation(Byte option, std::string_view payload) {
  return negotiation(sb, option) + escaped(std::string(payload)) + static_cast<char>(iac) +
         static_cast<char>(se);
}

std::string escaped(std::string bytes) {
  for (size_t at = 0; (at = bytes.find(static_cast<char>(iac), at)) != std::string::npos; at += 2)
    bytes.insert(at, 1, static_cast<char>(iac));
  return bytes;
}

}  // namespace earshot::telnet
