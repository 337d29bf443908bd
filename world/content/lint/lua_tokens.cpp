#include "world/content/lint/lua_tokens.hpp"

#include "world/content/model/enums.hpp"
#include "world/text/strings.hpp"

namespace earshot {
namespace {

using TokenKind = LuaToken::Kind;

constexpr auto lua_keywords = words_of("and", "break", "do", "else", "elseif", "end", "false",
                                       "for", "function", "goto", "if", "in", "local", "nil", "not",
                                       "or", "repeat", "return", "then", "true", "until", "while");

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

/// The length of the text in long brackets that `rest` opens with, or 0.
size_t long_text_length(std::string_view rest) {
  const size_t second = rest.find_first_not_of('=', 1);
  if (!rest.starts_with('[') || second == std::string_view::npos || rest[second] != '[') return 0;
  const std::string closing = "]" + std::string(second - 1, '=') + "]";
  return std::min(rest.find(closing), rest.size() - closing.size()) + closing.size();
}

size_t quoted_length(std::string_view rest) {
  size_t at = 1;
  while (at < rest.size() && rest[at] != rest[0]) at += rest[at] == '\\' ? 2U : 1U;
  return std::min(at + 1, rest.size());
}

/// The kind and length of what `rest` opens with. Space and comments are of the kind `end`.
std::pair<TokenKind, size_t> next_token(std::string_view rest) {
  if (is_space(rest[0])) return {TokenKind::end, 1};
  if (rest.starts_with("--")) {
    const size_t length = long_text_length(rest.substr(2));
    return {TokenKind::end, length > 0 ? length + 2 : std::min(rest.find('\n'), rest.size())};
  }
  if (rest[0] == '"' || rest[0] == '\'') return {TokenKind::literal, quoted_length(rest)};
  if (const size_t length = long_text_length(rest)) return {TokenKind::literal, length};
  if (is_in_name(rest[0])) {
    const auto length =
        static_cast<size_t>(std::ranges::find_if_not(rest, is_in_name) - rest.begin());
    if (is_digit(rest[0])) return {TokenKind::literal, length};
    return {contains(lua_keywords, rest.substr(0, length)) ? TokenKind::keyword : TokenKind::name,
            length};
  }
  const bool doubled = contains(words_of("==", "~=", "<=", ">=", "..", "::"), rest.substr(0, 2));
  return {TokenKind::sign, doubled ? 2 : 1};
}

}  // namespace

std::vector<LuaToken> lua_tokens(std::string_view text) {
  std::vector<LuaToken> tokens;
  for (int line = 1; !text.empty();) {
    const auto [kind, length] = next_token(text);
    const std::string_view whole = text.substr(0, length);
    size_t mark = whole[0] == '"' || whole[0] == '\'' ? 1 : 0;
    if (kind == TokenKind::literal && whole[0] == '[') mark = whole.find('[', 1) + 1;
    if (kind != TokenKind::end)
      tokens.push_back(
          {kind, length >= 2 * mark ? whole.substr(mark, length - (2 * mark)) : whole, line});
    line += static_cast<int>(std::ranges::count(whole, '\n'));
    text.remove_prefix(whole.size());
  }
  return tokens;
}

const LuaToken* literal_argument(const std::vector<LuaToken>& tokens, size_t call, int place) {
  const auto is_text = [](const LuaToken& token) {
    return token.kind == TokenKind::literal && !token.text.empty() && !is_digit(token.text[0]);
  };
  if (call + 1 < tokens.size() && is_text(tokens[call + 1]))
    return place == 0 ? &tokens[call + 1] : nullptr;
  int depth = 0;
  for (size_t index = call + 1; index + 2 < tokens.size(); ++index) {
    const LuaToken& token = tokens[index];
    depth += token.is("(") || token.is("{") ? 1 : 0;
    depth -= token.is(")") || token.is("}") ? 1 : 0;
    if (depth == 0) break;
    if (depth > 1 || (index > call + 1 && !token.is(",")) || place-- > 0) continue;
    const bool is_alone = tokens[index + 2].is(",") || tokens[index + 2].is(")");
    return is_alone && is_text(tokens[index + 1]) ? &tokens[index + 1] : nullptr;
  }
  return nullptr;
}

std::optional<LuaToken> find_unended_block(std::string_view text) {
  const std::vector<LuaToken> tokens = lua_tokens(text);
  const auto opens_block = [](const LuaToken& token) {
    return token.is("function") || token.is("if") || token.is("do");
  };
  const auto is_end = [](const LuaToken& token) { return token.is("end"); };
  if (std::ranges::count_if(tokens, opens_block) <= std::ranges::count_if(tokens, is_end))
    return std::nullopt;
  const Strings lines = split(text, '\n');
  const auto indent = [&](const LuaToken& token) {
    return lines.at(static_cast<size_t>(token.line) - 1).find_first_not_of(" \t");
  };
  std::vector<LuaToken> open;
  for (const LuaToken& token : tokens) {
    const bool closes_bracket = token.is("}") || token.is(")");
    if (!open.empty() && opens_block(open.back()) &&
        (closes_bracket || (token.line > open.back().line && indent(token) < indent(open.back()))))
      return open.back();
    if (opens_block(token) || token.is("{") || token.is("(")) open.push_back(token);
    if ((closes_bracket || is_end(token)) && !open.empty()) open.pop_back();
  }
  return !open.empty() && opens_block(open.back()) ? std::optional(open.back()) : std::nullopt;
}

}  // namespace earshot
