#pragma once

#include <stdexcept>

#include "world/content/content.hpp"

// The bytes of one part of a save: a version, then values in a fixed order, then a checksum.
// A Writer and a Reader have the same methods, so that one function describes each record for both.

namespace earshot {

/// Goes up whenever a record gains a field. The field is then read only `if (archive.version >=
/// N)`.
inline constexpr int save_version = 2;

struct SaveError : std::runtime_error {
  enum class Kind : std::uint8_t { damaged, newer, missing_content };
  /// For missing content, the message is the name of what is missing.
  SaveError(Kind error_kind, const std::string& message)
      : runtime_error(message), kind(error_kind) {}
  Kind kind;
};

class Writer {
 public:
  static constexpr bool reading = false;
  explicit Writer(const Content& game_content) : content(game_content), buffer_(usual_part) {}

  // Seven bits a byte, with the sign in the lowest bit, so that small numbers take one byte.
  void number(std::int64_t value) {
    constexpr size_t longest = 10;
    char* next = room_for(longest);
    const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;
    std::uint64_t rest = value < 0 ? ~doubled : doubled;
    for (; rest >= 0x80; rest >>= 7U) *next++ = static_cast<char>(rest | 0x80U);
    *next++ = static_cast<char>(rest);
    size_ = static_cast<size_t>(next - buffer_.data());
  }
  void text(const std::string& value) {
    count(value.size());
    std::ranges::copy(value, room_for(value.size()));
    size_ += value.size();
  }
  size_t count(size_t size) {
    number(static_cast<std::int64_t>(size));
    return size;
  }
  /// Begins a part, in the same buffer.
  void start();
  /// Whether `part` is what `finish` would give. It spares working out a checksum.
  bool matches(std::string_view part) const;
  std::string finish() const;

  const Content& content;
  int version = save_version;
  int nesting = 0;

 private:
  static constexpr size_t usual_part = 4000;

  char* room_for(size_t more) {
    if (size_ + more > buffer_.size()) buffer_.resize(2 * (size_ + more));
    return buffer_.data() + size_;
  }
  std::string_view bytes() const { return {buffer_.data(), size_}; }

  std::vector<char> buffer_;
  size_t size_ = 0;
};

/// Throws SaveError.
class Reader {
 public:
  static constexpr bool reading = true;
  Reader(const Content& game_content, std::string_view bytes);

  void number(std::int64_t& value);
  void text(std::string& value);
  /// Never more than there are bytes left, so a damaged count cannot exhaust memory.
  size_t count(size_t /*size*/);
  static void require(bool sound) {
    if (!sound) throw SaveError(SaveError::Kind::damaged, "a value is out of place");
  }

  const Content& content;
  int version = 0;
  int nesting = 0;
  /// The floor being read, whose own rooms its names may mean.
  const FloorKind* floor = nullptr;

 private:
  std::string_view bytes_;
};

/// Bytes with their checksum added.
std::string sealed(std::string_view bytes);
/// Whether a part ends in its own checksum.
bool is_sealed(std::string_view part);

}  // namespace earshot
