#pragma once

#include "world/content/model/definitions.hpp"

// What people and things say and do, as data.

namespace earshot {

/// What a passage may ask of the world.
struct Test {
  /// `name` is a flag, a finished quest or a thing carried.
  enum class Kind : std::uint8_t { name, wearing, holding, room, state, inside };
  Kind kind = Kind::name;
  /// For a state it may be empty, and is then the passage's owner.
  std::string name;
  /// The state, or the container.
  std::string value;
};

/// Points, which are earned once for each name.
struct Award {
  std::string name;
  int points = 0;
};

/// Pairs of someone or something, and what is to become of it. With no name, it is the owner.
using Changes = std::vector<std::pair<std::string, std::string>>;

/// A piece of story: when it applies, what is told, and what comes of it.
struct Passage {
  /// How it is offered, if it is a choice.
  std::string label;
  /// For `next` to find it by.
  std::string name;
  std::string text;
  std::vector<Test> needs;
  std::vector<Test> unless;
  /// For a reaction to a verb: what its first and its second noun must be one of, if anything.
  std::array<Strings, 2> nouns;
  /// What the first noun must not be.
  Strings spared;
  /// The same reaction applies though its owner is only at hand.
  bool witness = false;
  /// In a schedule, when it is played.
  int turn = 0;
  /// Quests that must be open.
  Strings during;
  Placements takes;
  Placements gives;
  Strings sets;
  Strings clears;
  std::vector<std::pair<std::string, std::string>> quests;
  Strings done;
  std::string goal;
  /// Timers to set, by name, with their turns.
  std::vector<std::pair<std::string, int>> timers;
  /// Kinds of terrain.
  Strings opens;
  /// Things that are then gone, wherever they were.
  Strings removes;
  Changes becomes;
  Changes walks;
  std::optional<Strings> route;
  std::vector<Award> awards;
  Effects effects;
  std::optional<std::string> win;
  std::optional<std::string> lose;
  bool angers = false;
  bool joins = false;
  /// Its owner, a fixture or a creature, is then gone.
  bool spends = false;
  std::optional<FunctionId> run;
  std::optional<size_t> next;
  std::vector<size_t> choices;

  bool is_conditional() const {
    return !needs.empty() || !unless.empty() || !during.empty() || !takes.empty() ||
           !nouns[0].empty() || !nouns[1].empty() || !spared.empty();
  }
};

/// Passages, of which the first that applies is played.
using Reaction = std::vector<size_t>;

/// A reaction that goes by a word: a topic, a verb, a gift or a timer.
struct Trigger {
  /// The first is its own, and the rest mean the same.
  Strings words;
  Reaction reaction;
  Target target = Target::none;
};

enum class Phase : std::uint8_t { before, instead, after };
inline constexpr auto phase_names = words_of("before", "instead", "after");
/// Stands for every verb.
inline constexpr std::string_view any_verb = "any";

/// What a person, a thing, a room or a game says and does. Its reactions are indexes into
/// `passages`.
struct Role {
  std::vector<Passage> passages;
  Reaction dialogue;
  std::vector<Trigger> topics;
  std::vector<Trigger> verbs;
  std::vector<Trigger> wants;
  std::vector<Trigger> timers;
  std::array<std::vector<Trigger>, phase_names.size()> phases;
  Reaction sees;
  Reaction theft;
  /// Each is played at its turn, the earliest first.
  std::vector<size_t> schedule;
};
const Trigger* find_trigger(const std::vector<Trigger>& triggers, std::string_view word);

}  // namespace earshot
