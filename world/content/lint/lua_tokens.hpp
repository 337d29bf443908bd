#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace earshot {

struct LuaToken {
  enum class Kind : std::uint8_t { end, name, keyword, literal, sign };
  Kind kind = Kind::end;
  /// For a quoted text, what is between its quotes.
  std::string_view text;
  int line = 0;

  bool is(std::string_view word) const { return kind != Kind::literal && text == word; }
  bool is_name() const { return kind == Kind::name; }
};

/// The tokens of a file, without its comments. Lua itself has no way to give them.
std::vector<LuaToken> lua_tokens(std::string_view text);

}  // namespace earshot
