#include "world/content/lint/lua_lint.hpp"

#include <fmt/core.h>

#include <set>

#include "world/content/lint/lua_tokens.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr auto sandbox_globals =
    words_of("string", "table", "math", "utf8", "assert", "error", "ipairs", "next", "pairs",
             "pcall", "select", "tonumber", "tostring", "type", "require", amend_name);
constexpr auto copied_fields =
    words_of("name", "place", "health", "max_health", "hero", "hostile", "companion", "count");
constexpr size_t most_lint_warnings = 50;

/// An argument of a call of `game` that is a name.
struct NamedArgument {
  std::string_view method;
  int place;
  Refers refers;
};
constexpr auto named_arguments = std::to_array<NamedArgument>({
    {"carries", 0, Refers::thing},      {"give", 0, Refers::item},
    {"take", 0, Refers::item},          {"wearing", 0, Refers::item},
    {"holding", 0, Refers::item},       {"holder", 0, Refers::thing},
    {"contents", 0, Refers::thing},     {"state", 0, Refers::thing},
    {"set_state", 0, Refers::thing},    {"set_state", 1, Refers::state},
    {"spawn", 0, Refers::placement},    {"status", 1, Refers::status},
    {"has_status", 1, Refers::status},  {"play", 0, Refers::sound},
    {"open", 0, Refers::terrain},       {"find_terrain", 0, Refers::terrain},
    {"set_terrain", 1, Refers::ground}, {"walk", 0, Refers::monster},
    {"walk", 1, Refers::room},
});

/// It ignores scope: a name that is declared anywhere in the file is taken to be known.
class Linter {
 public:
  Linter(const Source& source, const Strings& methods, Faults& faults,
         std::vector<Mention>& mentions)
      : source_(source),
        methods_(methods),
        faults_(faults),
        mentions_(mentions),
        tokens_(lua_tokens(source.text)) {
    declared_.insert(sandbox_globals.begin(), sandbox_globals.end());
    declared_.insert(constructor_names.begin(), constructor_names.end());
  }

  void run() {
    for (const auto pass : {&Linter::note_declaration, &Linter::check_use}) {
      open_ = {{}};
      for (index_ = 0; index_ < std::ssize(tokens_); ++index_) {
        (this->*pass)();
        follow_nesting();
      }
    }
  }

 private:
  /// A table, a bracket or a block.
  struct Nest {
    std::string_view opener;
    std::set<std::string_view> fields;
    bool in_function = false;
  };

  const LuaToken& at(std::ptrdiff_t offset) const {
    static const LuaToken nothing;
    const std::ptrdiff_t index = index_ + offset;
    return index >= 0 && index < std::ssize(tokens_) ? tokens_[static_cast<size_t>(index)]
                                                     : nothing;
  }
  bool is_any(std::ptrdiff_t offset, std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(words, [&](std::string_view word) { return at(offset).is(word); });
  }

  void follow_nesting() {
    if (is_any(0, {"{", "(", "[", "function", "do", "if", "repeat"}))
      open_.push_back({at(0).text, {}, open_.back().in_function || at(0).is("function")});
    if (is_any(0, {"}", ")", "]", "end", "until"}) && open_.size() > 1) open_.pop_back();
  }

  bool opens_entry() const { return open_.back().opener == "{" && is_any(-1, {"{", ",", ";"}); }
  bool is_field() const { return opens_entry() && at(1).is("="); }
  bool is_variable() const {
    return at(0).is_name() && !is_any(-1, {".", ":", "goto", "::"}) && !is_field() &&
           !(at(-1).is("<") && at(1).is(">"));
  }

  /// Declares the names with commas between that start at an offset, and gives them.
  std::vector<std::string_view> declare_list(std::ptrdiff_t& offset) {
    std::vector<std::string_view> names;
    for (; at(offset).is_name(); offset += 2) {
      declared_.insert(names.emplace_back(at(offset).text));
      if (at(offset + 1).is("<")) offset += 3;
      if (!at(offset + 1).is(",")) break;
    }
    return names;
  }

  bool is_call_at(std::ptrdiff_t offset, std::initializer_list<std::string_view> methods) const {
    return at(offset).is("game") && at(offset + 1).is(":") && is_any(offset + 2, methods);
  }

  void note_declaration() {
    std::ptrdiff_t offset = 1;
    if (is_any(0, {"local", "for"})) {
      const auto names = declare_list(offset);
      if (!names.empty() &&
          (is_call_at(offset + 2, {"hero", "spawn"}) ||
           is_call_at(offset + 4, {"creatures", "things"})) &&
          !at(offset + 7).is("."))
        copies_.insert(names.back());
    } else if (at(0).is("function")) {
      if (at(1).is_name()) declared_.insert(at(1).text);
      for (; at(offset).kind != LuaToken::Kind::end && !at(offset).is("("); ++offset) {
        if (at(offset).is(":")) declared_.insert("self");
      }
      ++offset;
      const auto names = declare_list(offset);
      if (names.size() < 2 || names[1] != "game") return;
      copies_.insert(names[0]);
      if (names.size() > 2) copies_.insert(names[2]);
    } else if (is_variable() && !open_.back().in_function && open_.back().opener != "{" &&
               open_.back().opener != "(") {
      offset = 0;
      while (at(offset + 1).is(",") && at(offset + 2).is_name()) offset += 2;
      if (at(offset + 1).is("=")) declared_.insert(at(0).text);
    }
  }

  void check_use() {
    const std::string_view word = at(0).text;
    const bool quoted_field =
        opens_entry() && at(0).is("[") && at(1).kind == LuaToken::Kind::literal && at(2).is("]");
    if (const auto field = quoted_field ? at(1).text : word;
        (quoted_field || is_field()) && !open_.back().fields.insert(field).second)
      warn(fmt::format("The field {} is given twice, and only the last counts.", printable(field)));
    if (!is_variable() || !open_.back().in_function) return;
    if (!declared_.contains(word)) return warn_of_unknown(word);
    if (word == "game" && is_any(1, {":", "."})) check_call(at(2).text);
    const bool is_hero = is_call_at(0, {"hero"}) && at(4).is(")");
    const std::ptrdiff_t dot = is_hero ? 5 : 1;
    const std::ptrdiff_t last = at(dot + 1).is("place") && at(dot + 2).is(".") ? dot + 3 : dot + 1;
    if ((is_hero || copies_.contains(word)) && at(dot).is(".") &&
        contains(copied_fields, at(dot + 1).text) && at(last + 1).is("="))
      warn(
          fmt::format("This sets the {} of a copy, which changes nothing. Use a call of game, such "
                      "as heal, harm or move, or keep it in memory.",
                      at(dot + 1).text));
  }

  void warn_of_unknown(std::string_view name) {
    if (at(1).is("="))
      return warn(
          fmt::format("A hook cannot set the global {}. Make it local, or keep it in "
                      "memory.",
                      name));
    const std::string hint = contains(methods_, name)
                                 ? fmt::format(" Did you mean game, a colon, and {}?", name)
                                 : suggestion(name, Strings(declared_.begin(), declared_.end()));
    warn(fmt::format("Nothing is called {}.{}", name, hint));
  }

  void check_call(std::string_view method) {
    const bool is_called = is_any(3, {"(", "{"}) || at(3).kind == LuaToken::Kind::literal;
    if (!is_called || method == "memory") return;
    if (!contains(methods_, method)) {
      warn(fmt::format("The game has no call {}.{}", method, suggestion(method, methods_)));
    } else if (at(1).is(".") && !at(4).is("game")) {
      warn(fmt::format("Write a colon, not a dot, between game and {}.", method));
    }
    // As in game:state("lamp") == "lit".
    if (method == "state" && is_any(6, {"==", "~="}) && at(7).kind == LuaToken::Kind::literal)
      mentions_.push_back({Refers::state,
                           std::string(at(7).text),
                           {source_.path, at(7).line, "In a test of state, ", true}});
    for (const NamedArgument& argument : named_arguments) {
      const LuaToken* name =
          argument.method == method
              ? literal_argument(tokens_, static_cast<size_t>(index_) + 2, argument.place)
              : nullptr;
      if (name != nullptr)
        mentions_.push_back(
            {argument.refers,
             std::string(name->text),
             {source_.path, name->line, fmt::format("In a call of {}, ", method), true}});
    }
  }

  void warn(const std::string& message) {
    if (++warnings_ <= most_lint_warnings)
      faults_.push_back({source_.path, at(0).line, message, true});
  }

  const Source& source_;
  const Strings& methods_;
  Faults& faults_;
  std::vector<Mention>& mentions_;
  std::vector<LuaToken> tokens_;
  std::ptrdiff_t index_ = 0;
  std::vector<Nest> open_;
  std::set<std::string_view> declared_;
  /// The names that hold a creature or a thing from the game.
  std::set<std::string_view> copies_;
  size_t warnings_ = 0;
};

}  // namespace

void lint_lua(const Source& source, const Strings& methods, Faults& faults,
              std::vector<Mention>& mentions) {
  Linter(source, methods, faults, mentions).run();
}

}  // namespace earshot
