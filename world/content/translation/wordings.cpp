#include "world/content/translation/wordings.hpp"

#include "world/content/lint/lua_tokens.hpp"

namespace earshot {
namespace {

using Tokens = std::vector<LuaToken>;

bool is_text(const LuaToken& token) {
  return token.kind == LuaToken::Kind::literal && !token.text.empty() &&
         (!is_digit(token.text[0]) || token.text.find(' ') != std::string_view::npos);
}

std::string text_of(const LuaToken& token) {
  return replace_all(replace_all(std::string(token.text), "\\n", "\n"), "\\", "");
}

/// Where an operand that is no text ends, such as `self.memory.rings` or `game:turn()`.
size_t end_of_operand(const Tokens& tokens, size_t at) {
  for (int depth = 0; at < tokens.size(); ++at) {
    const LuaToken& token = tokens[at];
    depth += token.is("(") || token.is("[") ? 1 : 0;
    const bool goes_on = token.is(".") || token.is(":") || token.is("#") ||
                         (token.is_name() && tokens[at - 1].kind == LuaToken::Kind::sign &&
                          !tokens[at - 1].is(")") && !tokens[at - 1].is("]"));
    if (depth == 0 && !goes_on) break;
    depth -= token.is(")") || token.is("]") ? 1 : 0;
  }
  return at;
}

/// Texts that are joined with two dots, from `at` on. Whatever else is among them is a #.
Strings read_chain(const Tokens& tokens, size_t& at) {
  Strings parts(at > 0 && tokens[at - 1].is("..") ? 1 : 0, "#");
  for (bool goes_on = true; goes_on && at < tokens.size();) {
    parts.push_back(is_text(tokens[at]) ? text_of(tokens[at]) : "#");
    at = is_text(tokens[at]) ? at + 1 : end_of_operand(tokens, at);
    goes_on = at < tokens.size() && tokens[at].is("..");
    at += goes_on ? 1 : 0;
  }
  return parts;
}

/// Follows the blocks of a file, to tell whether it is within a function that takes `game`.
class HookFinder {
 public:
  void pass(const Tokens& tokens, size_t at) {
    const LuaToken& token = tokens[at];
    if ((token.is("end") || token.is("until")) && !blocks_.empty()) blocks_.pop_back();
    if (!contains(words_of("function", "if", "do", "repeat"), token.text)) return;
    blocks_.push_back(0);
    for (; token.is("function") && at < tokens.size() && !tokens[at].is(")"); ++at)
      blocks_.back() += tokens[at].is("game") ? 1 : 0;
  }
  bool is_within() const { return contains(blocks_, 1); }

 private:
  std::vector<int> blocks_;
};

/// A hook cannot be run to hear what it says. So any text that reads as a sentence is taken for
/// one, and so are the options of a question.
void add_from_hooks(const Content& content, int source, std::vector<Wording>& found) {
  const Tokens tokens = lua_tokens(content.sources.at(static_cast<size_t>(source)).text);
  std::string declared;
  for (const Wording& wording : found) declared += wording.text + "\n";
  HookFinder hooks;
  std::string call;
  int depth = 0;
  for (size_t at = 0; at < tokens.size();) {
    const LuaToken& token = tokens[at];
    if (!is_text(token)) {
      hooks.pass(tokens, at);
      if (depth == 0 && token.is_name()) call = token.text;
      if (depth > 0 || call == "ask" || call == "phrases")
        depth +=
            (token.is("(") || token.is("{") ? 1 : 0) - (token.is(")") || token.is("}") ? 1 : 0);
      ++at;
      continue;
    }
    const bool is_a_map = at > 1 && tokens[at - 2].is("map");
    const Strings parts = read_chain(tokens, at);
    const auto is_declared = [&](const std::string& part) {
      return part == "#" || declared.find(join(split_words(part), " ")) != std::string::npos;
    };
    const bool is_option = call == "ask" && depth > 1;
    if (is_a_map || (call == "phrases" && depth > 0) ||
        (!is_option && std::ranges::all_of(parts, is_declared) && contains(parts, "#")))
      continue;
    for (const std::string& line : split(join(parts, ""), '\n')) {
      const std::string text = join(split_words(line), " ");
      const bool is_sentence = text == as_sentence(text) && std::ranges::any_of(text, is_letter) &&
                               text.find('{') == std::string::npos;
      if (is_option ||
          (is_sentence && (hooks.is_within() || declared.find(text) == std::string::npos)))
        found.push_back({.text = contains(parts, "#") ? without_numbers(text) : text,
                         .place = "Said by a script",
                         .origin = {source, token.line}});
    }
  }
}

bool is_an_id(const Content& content, const std::string& name) {
  const auto has_room = [&](const FloorKind& floor) {
    return content.room_named(name, &floor) != nullptr;
  };
  return content.noun_named(name) != nullptr || contains(direction_names, name) ||
         contains(words_of("up", "down", "door"), name) ||
         std::ranges::any_of(content.floors.all(), has_room);
}

}  // namespace

std::vector<Wording> wordings_in(const Content& content, int source) {
  std::vector<Wording> found;
  for (const Wording& wording : content.wordings) {
    const bool is_built_in =
        wording.use == Use::command &&
        (wording.text == any_verb ||
         !content.base_tongue().vocabulary.gloss(wording.text).command.empty());
    const bool is_heard_of = is_built_in && wording.place.ends_with(", verbs");
    if (wording.origin.source == source && (!is_built_in || is_heard_of) &&
        (wording.use != Use::word || !is_an_id(content, wording.text)))
      found.push_back(wording);
  }
  add_from_hooks(content, source, found);
  return found;
}

std::string without_numbers(std::string_view text, Strings* numbers) {
  std::string pattern;
  for (size_t at = 0; at < text.size();) {
    const size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
    if (end > at && numbers != nullptr) numbers->emplace_back(text.substr(at, end - at));
    pattern += end > at ? '#' : text[at];
    at = std::max(end, at + 1);
  }
  return pattern;
}

}  // namespace earshot
