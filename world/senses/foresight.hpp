#pragma once

#include <span>

#include "world/map/flight.hpp"
#include "world/rules/actions/actions.hpp"
#include "world/senses/view.hpp"

// What an act would do, as far as the hero knows. Questions, menus, aim and travel all ask this.

namespace earshot {

/// Something that the player must be asked about, and that no automatic command does.
struct Risk {
  enum class Kind : std::uint8_t {
    steps_into,
    waits_in,
    left_in,
    friend_left_in,
    ray_returns,
    reaches_hero,
    harms_user,
    attacks_friend,
    strikes_friend,
    bursts,
    bursts_on_friend,
    loses,
    sells_gear
  };
  Kind kind = Kind::steps_into;
  const TerrainKind* hazard = nullptr;
  const Sighting* who = nullptr;
  /// What is used, lost or sold.
  Label thing;
  /// The name of what flies, if it has one.
  std::string power;
};

struct Foresight {
  Flight flight;
  std::vector<const Sighting*> struck;
  bool strikes_hero = false;
  bool leaves_sight = false;
  std::vector<Risk> risks;

  int enemies() const {
    return static_cast<int>(std::ranges::count_if(struck, &Sighting::hostile));
  }
};

/// Of these actions, one after another, from where the hero stands.
Foresight foresee(const View& view, std::span<const Action> actions);
inline Foresight foresee(const View& view, const Action& action) {
  return foresee(view, {&action, 1});
}
/// Of a power that is used from any cell.
Foresight foresee(const View& view, const Power& power, Point from, const Aim& aim);

/// An unknown thing is taken to fly as a bolt would, so that aiming it gives nothing away.
const Power& known_power(const View& view, const Item& item);

}  // namespace earshot
