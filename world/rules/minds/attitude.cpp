#include "world/rules/minds/attitude.hpp"

namespace earshot {
namespace {

constexpr int chase_patience = 12;

bool opposes_hero(const Creature& monster) {
  const bool is_kind = monster.behaves(Behavior::peaceful) || monster.behaves(Behavior::companion);
  return monster.orders == Orders::none && (monster.provoked || !is_kind);
}

}  // namespace

Attitude attitude(const Creature& one, const Creature& other) {
  if (one.id == other.id) return Attitude::friendly;
  if (one.is_of_the_party() && other.is_of_the_party()) return Attitude::friendly;
  if (one.is_hero() || other.is_hero())
    return opposes_hero(one.is_hero() ? other : one) ? Attitude::hostile : Attitude::neutral;
  if (one.grudge == other.id || other.grudge == one.id || one.kind->is_one_of(other.kind->hates) ||
      other.kind->is_one_of(one.kind->hates))
    return Attitude::hostile;
  if ((one.is_companion() && opposes_hero(other)) || (other.is_companion() && opposes_hero(one)))
    return Attitude::hostile;
  return opposes_hero(one) == opposes_hero(other) ? Attitude::friendly : Attitude::neutral;
}

void set_hunting(Creature& monster, const Creature& enemy) {
  monster.mood = Mood::hunting;
  monster.target = enemy.id;
  monster.goal = enemy.at;
  monster.patience = chase_patience;
  monster.lurking = false;
}

void provoke(Creature& target, const Creature& attacker) {
  if (attacker.is_hero() && !target.is_of_the_party()) target.provoked = true;
}

void set_searching(Creature& monster, Point place) {
  constexpr int search_patience = 25;
  monster.mood = Mood::searching;
  monster.goal = place;
  monster.patience = search_patience;
}

void start_quarrel(Scene& scene, Creature& one, Creature& other) {
  if (one.is_hero() || other.is_hero() || !one.alive() || !other.alive() || &one == &other ||
      !opposes_hero(one) || !opposes_hero(other) || are_enemies(one, other))
    return;
  one.grudge = other.id;
  set_hunting(one, other);
  scene.emit(Deed{.kind = DeedKind::quarreled, .who = Actor::of(one), .whom = Actor::of(other)});
}

}  // namespace earshot
