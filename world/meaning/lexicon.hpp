#pragma once

#include "world/content/model/tongue.hpp"
#include "world/meaning/intent.hpp"

namespace earshot {

struct Match {
  enum class Grade : std::uint8_t { none, partial, whole_words, exact };
  Grade grade = Grade::none;
  /// It was named in the plural, and so means every one.
  bool plural = false;
};

/// All that may be asked of a language by the layers that do not know one.
class Lexicon {
 public:
  virtual ~Lexicon() = default;

  /// Each typed word must start a word of one of the names. The first name is the thing's own.
  virtual Match match(const Strings& typed, const std::vector<Noun>& names) const = 0;
  virtual const Tongue& tongue() const = 0;
  virtual std::string word(const Message& message) const = 0;
  /// What an author wrote, for words that were typed and that name no thing.
  virtual std::string original_of(const std::string& typed) const = 0;
  /// As it would be typed, for sorting and comparing.
  virtual std::string spelling(const Message& message) const = 0;
  /// Whether a place's name says whose it is, and so takes no article.
  virtual bool is_owned(const std::string& name) const = 0;
  virtual int milliseconds_for(const Message& message) const = 0;
};

/// The option that some words pick: by its number, or by words that fit it alone, and at least so
/// well.
std::optional<size_t> pick_option(const Lexicon& lexicon, const NounPhrase& said,
                                  const Messages& options,
                                  Match::Grade least = Match::Grade::partial);

}  // namespace earshot
