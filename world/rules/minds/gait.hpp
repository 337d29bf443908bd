#pragma once

#include "world/map/footing.hpp"
#include "world/rules/state/world.hpp"

namespace earshot {

/// How a monster gets about. Its mind judges the true floor by this, and `threats` the known one.
struct Gait {
  /// `home` is the room that it began in, and `here` the one that it is in.
  Gait(const MonsterKind& kind, Flags<Trait> its_traits, RoomId home, RoomId here);

  Footing on(const TerrainKind& terrain, RoomId room) const;

  Flags<Trait> traits;
  bool mobile = true;
  bool opens_doors = true;
  bool keeps_to_liquid = false;
  bool shuns_corridors = false;
  std::optional<RoomId> keeps_to;
};

}  // namespace earshot
