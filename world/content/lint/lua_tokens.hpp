#pragma once

#include <cstdint>
#include <optional>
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
/// An argument of the call whose name is at `call`, if that is nothing but a text. Otherwise null.
const LuaToken* literal_argument(const std::vector<LuaToken>& tokens, size_t call, int place);
/// The word that opens a block with no `end`. Lua notices only much later, so this goes by the
/// brackets round it, and by indentation.
std::optional<LuaToken> find_unended_block(std::string_view text);

}  // namespace earshot
