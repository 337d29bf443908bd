#include "world/commands/melee.hpp"

#include "world/commands/travel.hpp"
#include "world/rules/actions.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

bool can_strike_from(const View& view, Point cell, const Sighting& monster) {
  if (distance(cell, monster.at) <= 1) return true;
  const auto way = lined_up(cell, monster.at);
  return view.has(Trait::reaching) && way && distance(cell, monster.at) == 2 &&
         !view.terrain(cell + *way).solid && view.monster_at(cell + *way) == nullptr;
}

/// Walks up to a monster, wherever it goes meanwhile. After `most_steps` it counts as arrived.
Stop close_in(const View& view, Traveler& traveler, CreatureId id, int most_steps = INT32_MAX) {
  bool lost = false;
  const auto plan = [&]() -> std::optional<Path> {
    const Sighting* monster = view.monster(id);
    lost = monster == nullptr || (!monster->in_view && distance(monster->at, view.here()) <= 1);
    if (lost || most_steps-- <= 0) return Path{};
    auto path = route_to_nearest(view, [&](Point cell) {
      return cell != monster->at ? can_strike_from(view, cell, *monster) : cell == view.here();
    });
    if (path && path->size() > 1) path->resize(1);
    return path;
  };
  const Stop stop = traveler.follow(plan);
  return lost ? Stop::lost_enemy : stop;
}

void confirm_if_friendly(const Request& request, const Sighting& monster) {
  if (!monster.hostile)
    request.confirm("ask.attack_friend", {{"who", Noun::of(*monster.kind).definite()}});
}

/// The most wounded of those in reach, or else the nearest, keeping to `last` while it is as near.
/// What has no attack at all can wait until the rest are dead.
const Sighting* next_foe(const View& view, CreatureId last) {
  const std::vector<const Sighting*> enemies = view.enemies();
  const auto best = std::ranges::min_element(enemies, {}, [&](const Sighting* enemy) {
    const int steps = std::max(1, distance(enemy->at, view.here()));
    const bool inert = enemy->kind->damage.most() <= 0 && enemy->kind->powers.empty();
    return std::tuple(enemy->ignored && steps > 1, inert, steps, -static_cast<int>(enemy->wounds),
                      enemy->id != last);
  });
  return best == enemies.end() ? nullptr : *best;
}

class Fight {
 public:
  explicit Fight(Request& request)
      : request_(request),
        view_(request.view),
        traveler_(request, Trip::Manner::errand,
                  {.of_reach = false, .of_wounds = false, .of_pursuers = false}),
        told_of_standoff_(request.run.journal.last_stop == Stop::standoff),
        stalled_(told_of_standoff_ ? patience - 1 : 0) {}

  void run() {
    const Sighting* first =
        request_.words.empty() ? next_foe(view_, nobody) : &pick_monster(request_, request_.words);
    // Round a corner, a pursuer is worth waiting for.
    while (first == nullptr && holding() && !pursuers(view_).empty()) {
      if (const Stop stop = hold(); stop != Stop::none) return traveler_.finish(stop);
      first = next_foe(view_, nobody);
      if (pursuers(view_).empty()) return traveler_.finish(Stop::lost_enemy);
    }
    if (first == nullptr) return request_.say("none.enemy");
    confirm_if_friendly(request_, *first);
    foe_ = first->id;
    Stop stop = dodge_death(*first);
    for (int rounds = 0; rounds < longest_fight && stop == Stop::none; ++rounds) stop = round();
    traveler_.finish(stop == Stop::none ? Stop::far : stop);
  }

 private:
  static constexpr int longest_fight = 200;
  /// The turns for which an enemy that comes no nearer is waited for.
  static constexpr int patience = 3;

  bool holding() const { return view_.room() == nullptr && !view_.swallowed(); }

  Stop hold() {
    return traveler_.watch([&] { act::wait(request_.scene); });
  }

  /// `fight` is typed by habit, so it does not stand under an announced attack that could kill.
  Stop dodge_death(const Sighting& foe) {
    const std::vector<Direction> steps = safe_steps(view_, {});
    if (steps.empty() || announced_harm(view_, view_.here()) < view_.hero().health)
      return Stop::none;
    request_.trip.manner = Trip::Manner::step;
    traveler_.step(std::ranges::min(
        steps, {}, [&](Direction way) { return distance(view_.here() + way, foe.at); }));
    return view_.ending() ? Stop::changed : Stop::dodged;
  }

  Stop round() {
    const Creature& hero = view_.hero();
    const int health = hero.health;
    // Never walk away from one enemy's blows to reach another.
    const Sighting* nearest = next_foe(view_, foe_);
    if (nearest != nullptr && !can_strike_from(view_, view_.here(), *view_.monster(foe_)) &&
        can_strike_from(view_, view_.here(), *nearest))
      foe_ = nearest->id;
    request_.recent.monster = foe_;
    const Stop stop = engage(*view_.monster(foe_));
    if (view_.monster(foe_) == nullptr && (stop == Stop::none || stop == Stop::lost_enemy))
      return Stop::won_fight;
    const int caution = request_.profile.settings.number("caution");
    const bool low = hero.health < health && hero.health * 100 <= hero.max_health * caution;
    return stop == Stop::none && low ? Stop::low_health : stop;
  }

  Stop engage(const Sighting& foe) {
    if (foe.in_view && can_strike_from(view_, view_.here(), foe))
      return traveler_.watch([&] { act::attack(request_.scene, foe_); });
    if (holding() && foe.mood == Mood::hunting) {
      if (stalled_ < patience) return await(distance(foe.at, view_.here()));
      // To leave cover with several about is for the player to decide, by typing it again.
      if (!told_of_standoff_ && pursuers(view_).size() > 1) return Stop::standoff;
    }
    const Stop stop = close_in(view_, traveler_, foe_, 1);
    const Sighting* blocker = view_.monster_at(request_.trip.obstacle);
    if (stop != Stop::blocked || blocker == nullptr)
      return stop == Stop::arrived ? Stop::none : stop;
    foe_ = blocker->id;
    return traveler_.watch([&] { act::attack(request_.scene, foe_); });
  }

  Stop await(int gap) {
    const int health = view_.hero().health;
    const Stop stop = hold();
    const Sighting* foe = view_.monster(foe_);
    if (foe != nullptr && distance(foe->at, view_.here()) < gap) {
      stalled_ = 0;
    } else {
      stalled_ += view_.hero().health < health ? patience : 1;
    }
    return stop;
  }

  Request& request_;
  const View& view_;
  Traveler traveler_;
  bool told_of_standoff_;
  int stalled_;
  CreatureId foe_ = nobody;
};

}  // namespace

void attack_once(Request& request) {
  const View& view = request.view;
  const Sighting* target = nullptr;
  if (const auto way = request.direction()) {
    const auto monsters = view.monsters();
    const auto found = std::ranges::find_if(
        monsters, [&](const Sighting* monster) { return view.direction_of(*monster) == *way; });
    if (found != monsters.end()) target = *found;
  }
  if (target == nullptr) target = &pick_monster(request, request.words);
  confirm_if_friendly(request, *target);
  const CreatureId id = target->id;
  Traveler traveler(request, Trip::Manner::errand, {.of_reach = false});
  const Stop stop = close_in(view, traveler, id);
  if (stop != Stop::arrived) return traveler.finish(stop);
  act::attack(request.scene, id);
}

void fight_on(Request& request) { Fight(request).run(); }

}  // namespace earshot
