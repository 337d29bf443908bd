#include "world/rules/state/roster.hpp"

namespace earshot {
namespace {

template <class Monsters>
auto* with_id(Monsters& monsters, CreatureId id) {
  const auto found = std::ranges::lower_bound(monsters, id, {}, &Creature::id);
  return found != monsters.end() && found->id == id ? &*found : nullptr;
}

}  // namespace

Roster::Roster() {
  // Most cells that are asked about are empty, and an empty bucket says so soonest.
  by_cell_.max_load_factor(0.125F);
}

Creature& Roster::add(Creature monster) {
  by_cell_.emplace(key(monster.at), monsters_.size());
  return monsters_.emplace_back(std::move(monster));
}

Creature& Roster::admit(Creature monster) {
  const auto place = std::ranges::lower_bound(monsters_, monster.id, {}, &Creature::id);
  Creature& admitted = *monsters_.insert(place, std::move(monster));
  index_cells();
  return admitted;
}

void Roster::move(Creature& monster, Point cell) {
  for (auto [entry, last] = by_cell_.equal_range(key(monster.at)); entry != last; ++entry) {
    if (&monsters_[entry->second] != &monster) continue;
    auto node = by_cell_.extract(entry);
    node.key() = key(cell);
    by_cell_.insert(std::move(node));
    monster.at = cell;
    return;
  }
}

void Roster::remove_dead() {
  if (std::erase_if(monsters_, [](const Creature& monster) { return !monster.alive(); }) > 0)
    index_cells();
}

void Roster::index_cells() {
  by_cell_.clear();
  for (size_t index = 0; index < monsters_.size(); ++index)
    by_cell_.emplace(key(monsters_[index].at), index);
}

Creature* Roster::find(CreatureId id) { return with_id(monsters_, id); }
const Creature* Roster::find(CreatureId id) const { return with_id(monsters_, id); }

std::vector<Creature*> Roster::all_at(Point cell) {
  std::vector<Creature*> found;
  for (auto [entry, last] = by_cell_.equal_range(key(cell)); entry != last; ++entry) {
    if (monsters_[entry->second].alive()) found.push_back(&monsters_[entry->second]);
  }
  std::ranges::sort(found, {}, &Creature::id);
  return found;
}

}  // namespace earshot
