#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace earshot {

/// Plain data copied out of Lua, or on its way in: a definition, a hook's argument, a memory.
struct Value {
  enum class Kind : std::uint8_t { nil, boolean, integer, real, text, table, function };

  Kind kind = Kind::nil;
  /// A boolean, an integer, the bits of a real, or in a definition, a function's id.
  std::int64_t number = 0;
  std::string text;
  /// A table's entries, sorted by key when they come from Lua.
  std::vector<Value> keys;
  std::vector<Value> values;

  static Value of(bool flag) { return {.kind = Kind::boolean, .number = flag ? 1 : 0}; }
  static Value of(int number) { return {.kind = Kind::integer, .number = number}; }
  static Value of(std::string_view text) { return {.kind = Kind::text, .text = std::string(text)}; }
  static Value of(const char*) = delete;
  static Value table() { return {.kind = Kind::table}; }

  bool is(Kind wanted) const { return kind == wanted; }
  bool truthy() const { return kind != Kind::nil && (kind != Kind::boolean || number != 0); }
  double real() const;

  /// A table's entry; nil if there is none.
  const Value& operator[](std::string_view key) const;
  Value& set(std::string_view key, Value value);
  void erase(std::string_view key);
  void append(Value value);
  /// The entries that have numbers for keys, in order.
  std::vector<const Value*> sequence() const;

  /// A fixed order for keys: by kind, then by value.
  bool before(const Value& other) const;
  bool operator==(const Value&) const = default;
};

/// "a number", "a text" and so on, for messages to authors.
std::string_view describe(Value::Kind kind);

}  // namespace earshot
