#pragma once

#include <cstring>
#include <stdexcept>
#include <utility>

#include "world/content/model/content.hpp"

// The bytes of one part of a save: a version, then values in a fixed order, then a checksum.
// A Writer and a Reader have the same methods, so that one function describes each record for both.

namespace earshot {

/// Goes up whenever a record gains a field. The field is then read only `if (archive.version >=
/// N)`.
inline constexpr int save_version = 3;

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
  explicit Writer(const Content& game_content) : content(game_content) {}
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  // Seven bits a byte, with the sign in the lowest bit, so that small numbers take one byte.
  [[gnu::always_inline]] void number(std::int64_t value) {
    if (static_cast<std::uint64_t>(value) < 0x40 && next_ != end_) {
      *next_++ = static_cast<Byte>(2 * value);
    } else {
      long_number(value);
    }
  }
  void text(const std::string& value) {
    count(value.size());
    if (std::cmp_less(end_ - next_, value.size())) grow(value.size());
    std::memcpy(next_, value.data(), value.size());
    next_ += value.size();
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
  int containers = 0;

 private:
  /// A store through a plain char might change anything, and would have the pointers read again.
  using Byte = char8_t;

  void long_number(std::int64_t value);
  void grow(size_t more);
  std::string_view bytes() const {
    return {reinterpret_cast<const char*>(begin_), static_cast<size_t>(next_ - begin_)};
  }

  /// Most parts fit here, and need nothing from the heap.
  std::array<Byte, 2048> small_;
  std::vector<Byte> large_;
  Byte* begin_ = small_.data();
  Byte* next_ = begin_;
  Byte* end_ = begin_ + small_.size();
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
  int containers = 0;
  /// The floor being read, whose own rooms its names may mean.
  const FloorKind* floor = nullptr;
  /// On that floor, in a format that had a clock for each.
  int turns_spent = 0;

 private:
  std::string_view bytes_;
};

/// Bytes with their checksum added.
std::string sealed(std::string_view bytes);
/// Whether a part ends in its own checksum.
bool is_sealed(std::string_view part);
/// Empty if its checksum is wrong.
std::string_view unsealed(std::string_view part);

}  // namespace earshot
