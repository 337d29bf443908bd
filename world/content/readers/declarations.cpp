#include "world/content/readers/declarations.hpp"

#include <fmt/core.h>

#include <set>

#include "world/content/lint/lua_tokens.hpp"
#include "world/content/lua/api.hpp"
#include "world/content/lua/modules.hpp"
#include "world/content/lua/sandbox.hpp"
#include "world/content/model/enums.hpp"
#include "world/content/readers/fields.hpp"
#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr size_t largest_definition = size_t{9} << 20U;
constexpr size_t most_definitions = 20'000;
constexpr int most_retries = 50;

int collect_declaration(lua_State* lua) {
  auto* list = static_cast<std::vector<Declaration>*>(lua_touserdata(lua, lua_upvalueindex(1)));
  const std::string constructor = lua_tostring(lua, lua_upvalueindex(2));
  if (!lua_istable(lua, 1)) raise(lua, constructor + " must be followed by its fields in braces");
  if (is_requiring(lua)) return 0;
  if (list->size() >= most_definitions) raise(lua, "a file may hold 20,000 definitions at most");
  list->push_back(
      {constructor, Sandbox::current_line(lua), read_value(lua, 1, largest_definition)});
  return 0;
}

/// Names that were read though nothing defines them, each with its line.
using Undefined = std::set<std::pair<int, std::string>>;

int note_undefined(lua_State* lua) {
  constexpr size_t most = 100;
  auto* names = static_cast<Undefined*>(lua_touserdata(lua, lua_upvalueindex(1)));
  if (lua_type(lua, 2) == LUA_TSTRING && names->size() < most)
    names->emplace(Sandbox::current_line(lua), lua_tostring(lua, 2));
  return 0;
}

/// To Lua, `behavior = guard` is no behavior at all.
void warn_of_missing_quotes(const Source& source, const Undefined& names, Faults& faults) {
  const Strings lines = split(source.text, '\n');
  for (const auto& [line, name] : names) {
    if (line < 1 || line > count_of(lines)) continue;
    const std::string tight = join(split_words(lines[static_cast<size_t>(line) - 1]), "") + ",";
    const size_t at = tight.find(name);
    if (at != std::string::npos && at > 0 && contains(std::string_view("={,"), tight[at - 1]) &&
        contains(std::string_view(",}"), tight[at + name.size()]))
      faults.push_back({source.path, line,
                        fmt::format("Nothing is called {}. Did you mean {}?", printable(name),
                                    contains(words_of("true", "false", "nil"), lowercase(name))
                                        ? lowercase(name) + ", in small letters"
                                        : "it in quotes"),
                        true});
  }
}

/// To Lua, `monster = { ... }` defines no monster, and hides the word from the rest of the file.
void warn_of_assignments(const Source& source, Faults& faults) {
  int number = 0;
  for (const std::string& line : split(source.text, '\n')) {
    ++number;
    const size_t equals = line.find('=');
    if (equals == std::string::npos || !is_letter(line[0])) continue;
    const std::string_view word = trim(std::string_view(line).substr(0, equals));
    const std::string_view rest = trim(std::string_view(line).substr(equals + 1));
    if (contains(constructor_names, word) && rest.starts_with('{'))
      faults.push_back(
          {source.path, number,
           fmt::format("This defines no {0}. Leave out the equals sign after {0}.", word), true});
  }
}

/// A hook that is written to take `game` alone gets its owner under that name.
void warn_of_missing_self(const Source& source, Faults& faults) {
  int number = 0;
  for (const std::string& line : split(source.text, '\n')) {
    ++number;
    const std::string tight = join(split_words(line), "");
    for (const std::string_view hook : hook_names) {
      if (tight.find(fmt::format("{}=function(game)", hook)) != std::string::npos)
        faults.push_back(
            {source.path, number, fmt::format("{} takes self first, and then game.", hook), true});
    }
  }
}

std::vector<Declaration> run_once(const std::vector<Source>& sources, Source& source,
                                  std::string_view text, Undefined& undefined) {
  std::vector<Declaration> list;
  Random dice;
  Sandbox(dice).run(loading_budget, [&](lua_State* lua) {
    open_constructors(lua, collect_declaration, &list);
    open_require(lua, sources, source);
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, &undefined);
    lua_pushcclosure(lua, note_undefined, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    Sandbox::compile(lua, text);
    source.compiled = Sandbox::dump(lua);
    lua_call(lua, 0, 0);
  });
  return list;
}

/// Any text in a file that cannot be run may be a name that it would have defined.
Declarations lost_whole(const Source& source) {
  Declarations lost{.lost_names = {""}};
  for (const LuaToken& token : lua_tokens(source.text)) {
    if (token.kind == LuaToken::Kind::literal) lost.lost_names.emplace_back(token.text);
  }
  return lost;
}

std::string_view text_between(std::string_view text, std::string_view before,
                              std::string_view after) {
  const size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  return text.substr(0, text.find(after));
}

/// The word that opens a line such as `monster {`, if it is one.
std::string_view opening_word(std::string_view line) {
  const auto in_word = [](char c) { return is_letter(c) || c == '.'; };
  const auto length = static_cast<size_t>(std::ranges::find_if_not(line, in_word) - line.begin());
  const std::string_view word = line.substr(0, length);
  const std::string_view rest = trim(line.substr(length));
  const bool opens =
      rest.starts_with('{') || (contains(constructor_names, word) && !rest.starts_with('=') &&
                                rest.find('=') != std::string_view::npos);
  return opens ? word : std::string_view{};
}

/// Blanks the definition that holds a line, and returns its constructor and its name.
std::optional<std::pair<std::string, std::string>> blank_definition(Strings& lines, int line) {
  size_t first = std::min(static_cast<size_t>(std::max(line, 1)), lines.size()) - 1;
  for (; opening_word(lines[first]).empty(); --first) {
    if (first == 0 || lines[first].starts_with("local ") || lines[first].starts_with("function "))
      return std::nullopt;
  }
  std::pair<std::string, std::string> title{opening_word(lines[first]), ""};
  for (size_t i = first; i < lines.size() && (i == first || opening_word(lines[i]).empty()); ++i) {
    if (lines[i].starts_with("local ") || lines[i].starts_with("function ") ||
        lines[i].starts_with("--[["))
      break;
    if (title.second.empty())
      title.second = text_between(text_between(lines[i], "name", ","), "\"", "\"");
    title.second.erase(std::min(title.second.find_first_of("{}=()"), title.second.size()));
    lines[i].clear();
  }
  return title;
}

/// Lua quotes tokens and names. A symbol becomes its name, and a word stands bare.
std::string spell_quoted(std::string_view message) {
  std::string spelled;
  for (size_t open = message.find('\''); open != std::string_view::npos;
       open = message.find('\'')) {
    const size_t close = message.find('\'', open + 2);
    if (close == std::string_view::npos) break;
    const std::string_view token = message.substr(open + 1, close - open - 1);
    const bool plain = std::ranges::any_of(token, is_letter);
    spelled += message.substr(0, open);
    spelled += plain ? replace_all(std::string(token), "\"", "") : spell_symbols(token);
    message.remove_prefix(close + 1);
  }
  spelled += message;
  for (const auto& [from, to] :
       {std::pair{"<eof>", "the end of the file"}, {"<name>", "a name"}, {" (", ", "}, {")", ""}}) {
    spelled = replace_all(spelled, from, to);
  }
  return spelled;
}

}  // namespace

std::string word_lua_error(std::string_view message) {
  const auto has = [&](std::string_view part) {
    return message.find(part) != std::string_view::npos;
  };
  if (has("binary chunk")) return "this is compiled Lua, and only text is loaded.";
  if (has("near '<\\226>'"))
    return "a curly quote or a long dash is outside a text. Use straight quotes around texts.";
  if (has("near '<\\")) return "a character that Lua cannot read is outside a text.";
  if (has("unfinished long"))
    return fmt::format("missing two closing brackets for the text that starts at line {}.",
                       text_between(message, "line ", ")"));
  if (has("unfinished string") && (has("\u201D") || has("\u2019")))
    return "missing closing quote. A curly quote does not close a text.";
  if (has("near '//'")) return "a comment opens with two hyphens, not two slashes.";
  if (has("unfinished string")) return "missing closing quote.";
  if (contains(text_between(message, "malformed number near '", "'"), 'd'))
    return "dice go in quotes.";
  if (has("near '!'")) return "Lua writes not equal as a tilde and an equals sign.";
  const std::string_view no_name = text_between(message, "<name> expected near '", "'");
  if (has("function arguments expected") || no_name.find_first_of("\"{0123456789") == 0)
    return "a colon or a dot is out of place. A field and its value take an equals sign.";
  if (has("call a table value (global 'amend'"))
    return "amend takes a dot and a kind, as in amend.monster.";
  if (has("unexpected symbol near '}'"))
    return "a closing brace comes too early. Is a value or an end missing?";
  if (const std::string name{text_between(message, "call a nil value (global '", "'")};
      !name.empty()) {
    return fmt::format(
        "there is nothing called {}.{}", name,
        suggestion(name, Strings(constructor_names.begin(), constructor_names.end())));
  }
  const size_t expected = message.find(" expected");
  if (expected == std::string_view::npos || !message.starts_with('\''))
    return as_sentence(spell_quoted(message));
  const size_t near = message.find(" near ");
  const std::string before =
      near == std::string_view::npos ? "" : " before " + spell_quoted(message.substr(near + 6));
  const std::string_view opened = text_between(message, "at line ", ")");
  const std::string_view token = message.substr(0, expected);
  return fmt::format("missing {}{}{}{}.", spell_quoted(token),
                     token == "'}'" ? ", or a comma," : "", before,
                     opened.empty() ? "" : fmt::format(", for what opens at line {}", opened));
}

std::optional<Declaration> find_manifest(const std::vector<Source>& sources, const Source& source) {
  std::vector<Declaration> list;
  Random dice;
  try {
    Sandbox(dice).run(loading_budget, [&](lua_State* lua) {
      open_constructors(lua, collect_declaration, &list);
      open_require(lua, sources, source);
      Sandbox::compile(lua, source.text);
      lua_call(lua, 0, 0);
    });
  } catch (const ScriptError&) {  // NOLINT(bugprone-empty-catch): loading the file reports it.
  }
  const auto found = std::ranges::find(list, "pack", &Declaration::constructor);
  return found == list.end() ? std::nullopt : std::optional(std::move(*found));
}

Declarations run_declarations(const std::vector<Source>& sources, Source& source, Faults& faults) {
  warn_of_assignments(source, faults);
  warn_of_missing_self(source, faults);
  Declarations found;
  std::string text = source.text;
  for (int retry = 0; retry < most_retries; ++retry) {
    try {
      Undefined undefined;
      found.list = run_once(sources, source, text, undefined);
      warn_of_missing_quotes(source, undefined, faults);
      break;
    } catch (const ScriptError& error) {
      const std::string_view message = error.what();
      // A required file's fault is told at its own turn.
      if (message.starts_with(broken_module)) return lost_whole(source);
      Strings lines = split(text, '\n');
      const bool is_syntax = message.find(" near ") != std::string_view::npos &&
                             message.find("unfinished") == std::string_view::npos;
      const auto unended = is_syntax ? find_unended_block(text) : std::nullopt;
      const auto title = blank_definition(
          lines, unended ? unended->line
                         : parse_int(text_between(message, "at line ", ")")).value_or(error.line));
      const std::string owner =
          title ? capitalized(std::string(trim(title->first + " " + title->second))) + ": " : "";
      const std::string fault =
          unended ? fmt::format("missing end, for the {} that opens here.", unended->text)
                  : word_lua_error(message);
      faults.push_back({source.path, unended ? unended->line : std::max(error.line, 1),
                        capitalized(owner + fault)});
      if (!title || error.line == 0 || message.starts_with("it ran")) return lost_whole(source);
      found.lost_names.push_back(title->second);
      text = join(lines, "\n");
    }
  }
  return found;
}

}  // namespace earshot
