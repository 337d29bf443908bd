#pragma once

#include <map>

#include "world/rules/state/creature.hpp"

// What scripts and people have set going, as plain data.

namespace earshot {

/// Counts from 1, in the order of the game's plan. It is a floor's key in a save.
enum class FloorId : int {};
inline constexpr FloorId no_floor{0};

/// Whose question or timer it is, in a form that can be saved.
struct Teller {
  /// "monster", "room" and so on.
  std::string family;
  std::string name;
  CreatureId creature = nobody;
  ItemId item = 0;
  FloorId floor = no_floor;
  std::optional<Point> place;

  bool is(const Teller& other) const {
    return std::tie(family, name, creature, item) ==
           std::tie(other.family, other.name, other.creature, other.item);
  }
};

struct Timer {
  Teller owner;
  std::string name;
  int turn = 0;
};

struct OpenQuestion {
  Teller owner;
  std::string text;
  Strings options;
  /// The passage for each option, or none if a hook takes the answer.
  std::vector<int> passages;
};

struct Quest {
  std::string name;
  std::string text;
  bool done = false;
};

/// How far someone has got with what their kind has them do.
struct Agenda {
  /// In place of their kind's.
  std::optional<Strings> route;
  int leg = 0;
  /// A room to go to first.
  std::string errand;
  int lingered = 0;
  /// How much of their schedule has been played.
  int appointments = 0;
  /// The passage that they played on seeing the hero, until they lose sight.
  std::optional<int> greeting;
  std::map<std::string, int> sold;
};

struct Story {
  /// `game.memory`, and the memories of the definitions that have no single body to hold one.
  Value memory;
  std::map<std::string, Value, std::less<>> memories;
  std::vector<Timer> timers;
  std::optional<OpenQuestion> question;
  /// In place of the game's own.
  std::string goal;
  /// The latest to change comes last.
  std::vector<Quest> quests;
  std::map<CreatureId, Agenda> agendas;
  /// Points, by the name of their award.
  std::map<std::string, int> earned;

  const Quest* quest_named(std::string_view name) const {
    const auto found = std::ranges::find(quests, name, &Quest::name);
    return found == quests.end() ? nullptr : &*found;
  }
};

}  // namespace earshot
