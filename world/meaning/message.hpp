#pragma once

#include <memory>
#include <variant>

#include "world/content/model/phrasebook.hpp"

// What is to be said, before any language has worded it.

namespace earshot {

/// A sentence or a part of one. It never changes, so copies share it.
class Message {
 public:
  struct Node;

  /// Says nothing.
  Message() = default;
  // These convert implicitly, so that a slot can be given a number, or what an author wrote, which
  // is translated. The engine has no words of its own to give.
  Message(std::string text);  // NOLINT(*-explicit-*)
  Message(int number);        // NOLINT(*-explicit-*)
  Message(const char*) = delete;
  explicit Message(Node node);

  bool empty() const { return !node_; }
  /// Null if it is of another form.
  template <class Form>
  const Form* as() const;
  const Node& node() const { return *node_; }
  bool operator==(const Message& other) const;

 private:
  std::shared_ptr<const Node> node_;
};

using Messages = std::vector<Message>;
using Slots = std::vector<std::pair<std::string, Message>>;

/// The forms of a pronoun, which a template names by their plurals.
enum class Case : std::uint8_t { subject, object, possessive };
inline constexpr auto case_names = words_of("they", "them", "their");

enum class Definiteness : std::uint8_t {
  /// "an orc", "3 orcs", "lava".
  indefinite,
  /// "the orc", "3 orcs".
  definite,
  /// "orc", "3 orcs".
  bare,
  /// "another orc", "3 more orcs".
  further,
  /// "orc", "orcs".
  uncounted,
  /// Of a place, whose name may be proper or bring its own article: "the barrow", "Tidewater".
  titled
};
inline constexpr auto definiteness_names =
    words_of("indefinite", "definite", "bare", "further", "uncounted", "titled");
/// The count of a plural that has no number.
inline constexpr int several = -1;

/// Something to speak of. The language chooses its form, its article and what agrees with it.
struct Noun {
  const Named* kind = nullptr;
  /// Where there is no kind: a text or a phrase.
  Message name;
  /// Phrases that go round it in turn, such as "plus 2". It goes in the slot that each leaves
  /// empty.
  Messages modifiers;
  /// Its main word will do: "rat" for a cellar rat.
  bool shortened = false;

  static Noun of(const Named& named) { return {.kind = &named}; }
  static Noun of(Message called) { return {.name = std::move(called)}; }

  Message mention(Definiteness definiteness, int count = 1) const;
  Message counted(int count = 1) const { return mention(Definiteness::indefinite, count); }
  Message definite(int count = 1) const { return mention(Definiteness::definite, count); }
  Message bare(int count = 1) const { return mention(Definiteness::bare, count); }
  Message further(int count = 1) const { return mention(Definiteness::further, count); }
  Message plural() const { return mention(Definiteness::uncounted, several); }
  /// Two kinds of one name are the same to the ear.
  bool operator==(const Noun& other) const;
};

/// How a list is joined: "a, b and c", "a, b or c", "a, b, c", "a b c" or "abc".
enum class Joint : std::uint8_t { all, any, commas, spaces, none };

namespace form {

struct Number {
  int value = 0;
  /// In words, if it is small.
  bool spelled = false;
  bool operator==(const Number&) const = default;
};
struct Phrase {
  std::string key;
  Slots slots;
  Verbosity verbosity = Verbosity::normal;
  /// Only as far as its list, whose entries follow on lines of their own.
  bool as_heading = false;
  bool operator==(const Phrase&) const = default;
};
struct Mention {
  Noun noun;
  int count = 1;
  Definiteness definiteness = Definiteness::indefinite;
  bool operator==(const Mention&) const = default;
};
struct List {
  Messages entries;
  Joint joint = Joint::all;
  bool operator==(const List&) const = default;
};
/// The pronoun for what has been named already.
struct Anaphor {
  Message of;
  Case form = Case::subject;
  bool operator==(const Anaphor&) const = default;
};
/// An author's verb, which agrees with its subject.
struct Verb {
  Message verb;
  Message subject;
  bool operator==(const Verb&) const = default;
};
/// A door's.
struct Letter {
  size_t index = 0;
  bool phonetic = false;
  bool operator==(const Letter&) const = default;
};
/// Words that are not translated as an author's text would be.
struct Words {
  enum class Kind : std::uint8_t {
    /// The player's own, or ones that are worded already.
    verbatim,
    /// The same, but left out if they would be said badly.
    echo,
    /// An author's verb, as it is typed.
    command
  };
  std::string text;
  Kind kind = Kind::verbatim;
  bool operator==(const Words&) const = default;
};

struct Hero {
  bool operator==(const Hero&) const = default;
};

}  // namespace form

/// Saves hold these, so a new form goes at the end.
struct Message::Node {
  std::variant<std::string, form::Number, form::Phrase, form::Mention, form::List, form::Anaphor,
               form::Verb, form::Letter, form::Hero, form::Words>
      form;
};

template <class Form>
const Form* Message::as() const {
  return node_ ? std::get_if<Form>(&node_->form) : nullptr;
}

template <class Form>
Message message_of(Form form) {
  return Message(Message::Node{std::move(form)});
}

inline Message phrase(std::string_view key, Slots slots = {},
                      Verbosity verbosity = Verbosity::normal) {
  return message_of(form::Phrase{std::string(key), std::move(slots), verbosity});
}

inline Messages messages_of(const Strings& texts) { return {texts.begin(), texts.end()}; }

inline Message verbatim(std::string text) {
  return text.empty() ? Message{} : message_of(form::Words{std::move(text)});
}
Messages verbatim(const Strings& texts);
inline Message verb_to_type(std::string verb) {
  return message_of(form::Words{std::move(verb), form::Words::Kind::command});
}
/// Empty entries are left out.
Message list_of(Messages entries, Joint joint = Joint::all);

/// The lines of a reply.
struct Speech {
  Messages lines;

  /// An empty line is not added, which is how a phrase is left out at some verbosity.
  void add(Message line);
  void add(const Speech& more) { lines.insert(lines.end(), more.lines.begin(), more.lines.end()); }
  /// Adds a sentence to the last line.
  void extend(Message sentence);
  Message line() const { return list_of(lines, Joint::spaces); }
};

/// Counts things of one name, in the order first met.
class Tally {
 public:
  void add(const Noun& noun, int count = 1);
  /// When `bare`, one of a kind has no article.
  Messages entries(bool bare = false) const;
  bool empty() const { return counts_.empty(); }

 private:
  std::vector<std::pair<Noun, int>> counts_;
};

}  // namespace earshot
