#include "world/commands/verbs/escaping.hpp"

#include "world/commands/travel.hpp"
#include "world/senses/getaways.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/threats.hpp"
#include "world/telling/trip.hpp"

namespace earshot {
namespace {

/// Runs to a refuge, and picks another if an enemy turns up on the way.
class Getaway {
 public:
  Getaway(Request& request, Point refuge)
      : request_(request), view_(request.view), refuge_(refuge) {}

  void run() {
    constexpr int too_near = 3;
    const auto is_in_the_way = [this](const Sighting& seen) {
      return seen.hostile && seen.mood != Mood::asleep &&
             distance(seen.at, view_.here()) <= too_near;
    };
    Traveler traveler(request_, Trip::Manner::walk,
                      {.of_reach = false,
                       .of_wounds = false,
                       .of_pursuers = false,
                       .of_being_noticed = false,
                       .of_warnings = false,
                       .of_newcomer = is_in_the_way});
    const Stop stop = traveler.follow(
        [this] { return plan(); },
        [this](Point) { return !is_threatened(view_, view_.here()) && enemies_met() == met_; });
    traveler.finish(stop);
    if (!view_.ending() && is_way_off_floor(view_, view_.here()))
      request_.say("go.reached", {{"what", Noun::of(view_.terrain(view_.here())).definite()}});
  }

 private:
  std::ptrdiff_t enemies_met() const {
    return std::ranges::count_if(request_.controls.news().appearances, [](const Appearance& seen) {
      return seen.monster.hostile && !seen.returning;
    });
  }

  std::optional<Path> plan() {
    constexpr int most_changes = 3;
    arrived_ = arrived_ || view_.here() == refuge_;
    const bool has_met_more = enemies_met() != met_;
    met_ = enemies_met();
    if (has_met_more && !arrived_ && ++changes_ <= most_changes) {
      const Point better = find_refuge(view_).value_or(view_.here());
      is_told_ = is_told_ && better == refuge_;
      refuge_ = better;
    }
    auto path = arrived_ ? Path{} : route_to_refuge(view_, refuge_);
    if (path && !path->empty() && !std::exchange(is_told_, true))
      request_.lead = {{tell_flight(request_.voice, *path)}};
    if (!is_threatened(view_, view_.here()) || (arrived_ && is_way_off_floor(view_, view_.here())))
      return path;
    const auto dodge = best_dodge(view_, path && path->size() > 1 ? path->at(1) : refuge_);
    return dodge ? Path{view_.here() + *dodge} : path;
  }

  Request& request_;
  const View& view_;
  Point refuge_;
  std::ptrdiff_t met_ = 0;
  int changes_ = 0;
  bool is_told_ = false;
  bool arrived_ = false;
};

}  // namespace

void retreat_to_cover(Request& request) {
  if (!request.view.in_danger()) request.refuse("none.danger");
  const auto path = find_retreat(request.view);
  if (!path) request.refuse("retreat.nowhere");
  if (path->empty()) request.say("retreat.already");
  Traveler traveler(request, Trip::Manner::run,
                    {.of_reach = false, .of_pursuers = false, .of_being_noticed = false});
  const Stop stop = traveler.follow(*path);
  traveler.finish(stop);
  if (path->empty() || request.view.here() == path->back())
    return request.out.add(tell_cover(request.voice));
  request.say("retreat.short");
}

void dodge_aside(Request& request) {
  const View& view = request.view;
  if (!is_in_harms_way(view)) request.refuse("dodge.needless");
  // It keeps to the nearest with a big attack, so that two cannot draw the hero to and fro.
  std::vector<const Sighting*> enemies = view.enemies();
  std::ranges::stable_partition(enemies, [](const Sighting* enemy) {
    return std::ranges::any_of(enemy->kind->powers, &Power::windup);
  });
  const auto way = best_dodge(view, enemies.empty() ? view.here() : enemies.front()->at);
  if (!way) request.refuse("power.no_escape");
  Traveler(request, Trip::Manner::step).step(*way);
}

void flee_away(Request& request) {
  const View& view = request.view;
  if (!view.in_danger()) request.refuse("none.danger");
  if (is_way_off_floor(view, view.here()))
    request.refuse(
        "flee.on_stairs",
        {{"way", request.voice.term(view.terrain(view.here()).stairs == Stairs::up ? Term::up
                                                                                   : Term::down)}});
  if (const auto refuge = find_refuge(view)) return Getaway(request, *refuge).run();
  if (!is_in_harms_way(view)) request.refuse("flee.nowhere");
  dodge_aside(request);
}

}  // namespace earshot
