#include "world/rules/minds/gait.hpp"

#include "world/rules/minds/behaviors.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {

Gait::Gait(const MonsterKind& kind, Flags<Trait> its_traits, RoomId home, RoomId here)
    : traits(its_traits), mobile(!its_traits.has(Trait::rooted)) {
  kind.behavior.any_of([&](Behavior behavior) {
    if (const auto limit = rule_of(behavior).limit_gait) limit(*this, {home, here});
    return false;
  });
}

Footing Gait::on(const TerrainKind& terrain, RoomId room) const {
  if ((keeps_to && room != *keeps_to) || (shuns_corridors && room == no_room))
    return {false, !terrain.solid};
  if (terrain.solid) return {opens_doors && terrain.opens() && terrain.key.empty(), false, 1};
  return {(terrain.liquid || !keeps_to_liquid) &&
              (terrain.danger == Danger::none || is_untouched(traits, terrain)),
          true};
}

}  // namespace earshot
