#include "world/senses/stalking.hpp"

#include <cmath>

#include "world/rules/minds/noise.hpp"
#include "world/rules/minds/stealth.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

bool is_entranced(const Sighting& monster) {
  return std::ranges::any_of(monster.statuses, &StatusKind::is_a_trance);
}

/// The chance that a sleeper sleeps through the noise of the ground, while the hero is on a cell.
double odds_past_ground(const View& view, Point cell, int steps, int turns) {
  const TerrainKind& ground = view.terrain(cell);
  double odds = 1;
  for (const Effect& effect : ground.effects) {
    if (effect.kind != EffectKind::noise || is_untouched(view.traits(), ground)) continue;
    const int chance =
        waking_chance(carried_for(view.floor_kind().acoustics, effect.amount.most()), steps);
    odds *= std::pow(1 - (chance / 100.0), ground.once ? 1 : 1 + turns);
  }
  return odds;
}

/// The chance that a monster does not notice one sneaking step.
double odds_past(const View& view, const Sighting& monster, Point cell) {
  const int turns = turns_to_sneak(view.traits());
  const KnownRoom* room = view.room_at(cell);
  const int steps = distance(cell, monster.at);
  const int chance = notice_chance(
      {monster.mood, is_vigilant(*monster.kind, monster.duty), steps, view.stat(Stat::stealth),
       room != nullptr && room->dark && view.stat(Stat::light) <= 0, Posture::sneaking});
  const double unseen = std::pow(1 - (chance / 100.0), 1.0 * turns * monster.speed / view.speed());
  return monster.mood == Mood::asleep ? unseen * odds_past_ground(view, cell, steps, turns)
                                      : unseen;
}

}  // namespace

bool seems_off_guard(const View& view, const Sighting& monster) {
  return monster.hostile && !monster.kind->behavior.has(Behavior::still) && !view.swallowed() &&
         (monster.mood != Mood::hunting || monster.busy || is_entranced(monster));
}

bool is_still_unnoticed(const View& view) {
  return is_stealthy(view.hero()) &&
         std::ranges::all_of(view.enemies(), [&](const Sighting* enemy) {
           return enemy->mood != Mood::hunting || is_entranced(*enemy);
         });
}

std::optional<int> odds_of_a_stab(const View& view, const Sighting& monster) {
  const auto path = seems_off_guard(view, monster) ? route_to_strike(view, monster) : std::nullopt;
  return path ? std::optional(odds_of_sneaking(view, *path)) : std::nullopt;
}

std::optional<Path> route_past(const View& view) {
  const auto enemies = view.enemies();
  const KnownRoom* room = enemies.empty() ? nullptr : view.room_at(enemies.front()->at);
  if (room == nullptr) return std::nullopt;
  return route_to_nearest(view, [&](Point cell) {
    return view.cell(cell).room == no_room && distance(cell, view.here()) > 1 &&
           is_unexplored(view.floor(), cell) && contains(view.rooms_beside(cell), room) &&
           !contains(view.floor().doors_passed, cell);
  });
}

int odds_of_sneaking(const View& view, const Path& path) {
  constexpr size_t most_watchers = 12;
  std::vector<const Sighting*> watchers = view.enemies();
  std::erase_if(watchers, [&](const Sighting* enemy) {
    return enemy->busy || is_entranced(*enemy) || !seems_off_guard(view, *enemy);
  });
  watchers.resize(std::min(watchers.size(), most_watchers));
  double odds = 1;
  for (const Sighting* watcher : watchers) {
    for (const Point cell : path) odds *= odds_past(view, *watcher, cell);
  }
  // Only what is certain is called so.
  return odds == 1 ? 10 : std::min(9, static_cast<int>(std::lround(10 * odds)));
}

}  // namespace earshot
