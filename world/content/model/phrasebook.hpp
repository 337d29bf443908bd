#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "world/content/model/definitions.hpp"

namespace earshot {

enum class Verbosity : std::uint8_t { normal, brief, full };
inline constexpr auto verbosity_names = words_of("normal", "brief", "full");

/// The forms of a pronoun, which a template names by their plurals.
enum class Case : std::uint8_t { subject, object, possessive };
inline constexpr auto case_names = words_of("they", "them", "their");

/// A sentence with slots: "{who} {who:hits|hit} {whom} with {who:their} tail." In a form
/// that agrees, # is the slot itself: "{times:once|# times}". Throws
/// std::invalid_argument if malformed.
class Template {
 public:
  struct Piece {
    /// Empty for literal text.
    std::string slot;
    /// The literal text, or the form that agrees with a singular slot.
    std::string text;
    std::string plural;
    bool agrees = false;
    /// Present if a pronoun stands for the slot.
    std::optional<Case> pronoun;
  };

  explicit Template(std::string_view text);
  const std::vector<Piece>& pieces() const { return pieces_; }
  Strings slots() const;
  /// Whether it says a slot's own words, and does not merely agree with them.
  bool says(std::string_view slot) const;
  /// The text with a plain word in each slot, to check how it is spoken.
  std::string sample() const;

 private:
  std::vector<Piece> pieces_;
};

struct Phrase {
  std::array<std::optional<Template>, verbosity_names.size()> forms;
  /// The slots that the engine fills: those of the phrase's first definition.
  Strings slots;
  Origin origin;

  const Template& at(Verbosity verbosity) const {
    const auto& form = forms.at(static_cast<size_t>(verbosity));
    return form ? *form : forms[0].value();
  }
};

/// Lets a key be looked up without being copied.
struct TextHash : std::hash<std::string_view> {
  using is_transparent = void;
};

using Phrasebook = std::unordered_map<std::string, Phrase, TextHash, std::equal_to<>>;

}  // namespace earshot
