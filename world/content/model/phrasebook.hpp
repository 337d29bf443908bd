#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "world/content/model/definitions.hpp"

namespace earshot {

enum class Verbosity : std::uint8_t { normal, brief, full };
inline constexpr auto verbosity_names = words_of("normal", "brief", "full");

/// What grammar knows of some words, or asks of them: a gender, a number, a case. Each language
/// makes up its own, but for the few that the engine gives.
class Tags {
 public:
  Tags() = default;
  /// With spaces between.
  explicit Tags(std::string_view words);
  bool empty() const { return words_.empty(); }
  bool has(std::string_view tag) const;
  bool has_all(const Tags& others) const {
    return shared_with(others).words_.size() == others.words_.size();
  }
  Tags shared_with(const Tags& others) const;
  Tags& add(std::string_view tag);
  Tags& add(const Tags& others);

 private:
  /// Each has a space after it.
  std::string words_;
};

/// A text with slots: "{who} {who:hits|hit} {whom} with {who:their} tail." docs/languages.md has
/// the rest. Throws std::invalid_argument if malformed.
class Template {
 public:
  struct Form {
    /// Without these, it goes by its place among the forms.
    std::optional<Tags> when;
    /// In it, # is the slot itself.
    std::string text;
  };
  struct Piece {
    /// Present if it is no slot.
    std::string literal;
    /// With no name, it stands for what is asked of the whole text.
    std::string slot;
    /// What follows the colon: forms to choose from, or else one word.
    std::vector<Form> forms;
    std::string ask;
  };
  explicit Template(std::string_view text);
  const std::vector<Piece>& pieces() const { return pieces_; }
  /// Those that it opens with, in square brackets.
  const Tags& tags() const { return tags_; }
  Strings slots() const;
  /// The text with a plain word in each slot, to check how it is spoken.
  std::string sample() const;

 private:
  std::vector<Piece> pieces_;
  Tags tags_;
};

struct Phrase {
  std::array<std::optional<Template>, verbosity_names.size()> forms;
  /// These are of its first definition: the slots that the engine fills, and what is translated.
  Strings slots;
  std::array<std::string, verbosity_names.size()> original;
  Origin origin;
  /// Null only in a translation that lacks its normal form.
  const Template* at(Verbosity verbosity) const {
    const auto& own = forms.at(static_cast<size_t>(verbosity));
    const auto& form = own ? own : forms[0];
    return form ? &*form : nullptr;
  }
};

/// Lets a key be looked up without being copied.
struct TextHash : std::hash<std::string_view> {
  using is_transparent = void;
};
template <class Value>
using ByText = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;
using Phrasebook = ByText<Phrase>;

}  // namespace earshot
