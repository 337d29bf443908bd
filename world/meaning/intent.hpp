#pragma once

#include "world/content/model/vocabulary.hpp"
#include "world/meaning/message.hpp"

// What was typed, read once. Nothing after this knows a word of any language.

namespace earshot {

/// A word, or a few that mean one thing, as "north east" does.
struct Token : Gloss {
  std::string text;
  /// With its accents, if it was typed with any.
  std::string written;
  /// The digits that it opens with, as "6b" and "30ft" do. Its letter and unit are of the rest.
  std::optional<int> figure;
  /// It is two letters, which may as well be a word.
  bool is_digraph = false;
  /// The filler that came before it, and what that may mean. A comma means "and".
  std::string lead;
  Flags<Term> lead_terms;

  /// The content's own verbs that it may be.
  Strings verbs() const;
  bool is(Term term) const { return terms.has(term); }
  /// It goes between nouns, or the words of one, and names nothing.
  bool joins() const;
};

inline constexpr std::array relations{Term::at,   Term::on,   Term::in,   Term::to,
                                      Term::from, Term::with, Term::about};

struct Content;
/// The first of its meanings that anyone or anything has as a verb. It is empty if none has.
std::string verb_of(const Content& content, const Token& word);

struct DoorCode {
  std::optional<int> room;
  size_t index = 0;
  /// It could be nothing but a door.
  bool certain = false;
};

/// "second orc", "all gems", "3 darts", "her", "door b", "north".
struct NounPhrase {
  NounPhrase() = default;
  explicit NounPhrase(std::vector<Token> its_tokens);

  std::vector<Token> tokens;
  /// Those that must be found in a name.
  Strings words;
  bool all = false;
  std::optional<Term> pronoun;
  std::optional<int> ordinal;
  std::optional<int> count;

  bool empty() const { return tokens.empty(); }
  size_t size() const { return tokens.size(); }
  bool names_something() const { return !words.empty() || pronoun; }
  /// It is that one word.
  bool is(Term term) const { return size() == 1 && tokens[0].is(term); }
  bool has(Term term) const;
  NounPhrase without(std::initializer_list<Term> terms) const;
  NounPhrase first(size_t length) const;
  NounPhrase after(size_t length) const;
  /// Each way to take a name from its start or its end, with the rest, longest name first.
  std::vector<std::pair<NounPhrase, NounPhrase>> partings() const;
  /// Those of a list. There is one at least, though it may be empty.
  std::vector<NounPhrase> entries() const;

  /// If it is nothing else.
  std::optional<int> number() const { return size() == 1 ? tokens[0].number : std::nullopt; }
  std::optional<Direction> direction(Direction facing = Direction::north) const;
  /// "b", "door bravo", "6b".
  std::optional<DoorCode> door() const;
  /// "100", "9 meters" or "3 steps", as steps. A bare number is `per_step` to a step.
  std::optional<int> distance(int per_step) const;

  /// Without its filler.
  std::string text() const;
  /// Its letters and digits, which are safe to speak back. It may be empty.
  std::string quoted() const;
  /// The same, or else "that".
  Message echo() const;
  /// The same for its name alone, without a count.
  Message echo_name() const;
};

struct Verb {
  enum class Kind : std::uint8_t { unknown, built_in, scripted, ability, direction };
  Kind kind = Kind::unknown;
  std::string id;
};

struct Intent {
  Verb verb;
  /// All that follows the verb.
  NounPhrase whole;
  /// The same in its parts, for a verb that takes more than one noun.
  NounPhrase object;
  std::optional<std::pair<Term, NounPhrase>> other;
  NounPhrase excepted;
  /// With its first word, for an answer, an order, or a verb that some thing has of its own.
  NounPhrase sentence;
  /// For an unknown verb: the commands that it starts, or else the one that it is a slip for.
  Strings completions;
  std::string guess;
  /// The code of the language that it was read in.
  std::string language;
  /// A script gave it, for the built-in command if there is one.
  bool from_script = false;
  /// As they were typed: all of it, and what follows the verb.
  std::string line;
  std::string text;

  bool is(std::string_view command) const {
    return verb.kind == Verb::Kind::built_in && verb.id == command;
  }
  /// The other noun, whatever its relation. It may be empty.
  NounPhrase target() const { return other ? other->second : NounPhrase{}; }
};

/// What reading a line needs to know of a built-in command.
struct CommandForm {
  enum class Cost : std::uint8_t {
    /// It changes nothing.
    question,
    /// It changes something that is saved, but takes no game time.
    free,
    /// The same, but that it is an act, and is told as a turn is.
    instant,
    turn,
  };
  enum class Takes : std::uint8_t {
    nothing,
    words,
    /// The player's own text, in which only a semicolon ends the command.
    text,
  };

  /// The vocabulary has its words by this, and the phrasebook its usage and help.
  std::string_view id;
  Cost cost = Cost::question;
  Takes takes = Takes::nothing;
  /// It gives way to an ability or a thing's own verb, and to any other command that a start fits.
  bool is_minor = false;
};

}  // namespace earshot
