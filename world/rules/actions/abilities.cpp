#include "world/rules/actions/abilities.hpp"

#include "world/rules/actions/doer.hpp"

namespace earshot {
namespace {

constexpr size_t size_of_an_offer = 3;
constexpr std::uint64_t first_stream_of_offers = UINT32_MAX + std::uint64_t{1};

using Abilities = std::vector<const Ability*>;

int known_of(std::span<const Talent> talents, const std::string& school) {
  return static_cast<int>(std::ranges::count_if(
      talents, [&](const Talent& talent) { return talent.kind->school == school; }));
}

/// To one who knows these. What was passed over in the last offer is not in this one.
Abilities offer_after(const World& world, std::span<const Talent> known, const Abilities& last) {
  Abilities offer;
  Random random = Random::stream(world.seed, first_stream_of_offers + known.size());
  const auto draw_from = [&](const Strings& schools, const Abilities& barred) {
    const Ability* drawn = random.weighted(world.content->abilities.all(), [&](const Ability& one) {
      const bool is_open = contains(schools, one.school) && !contains(offer, &one) &&
                           !contains(barred, &one) && known_of(known, one.school) >= one.rank &&
                           std::ranges::count(known, &one, &Talent::kind) == 0;
      // What has been worked up to is seldom kept back.
      return is_open ? 1 + (one.rank * one.rank) : 0;
    });
    if (drawn != nullptr) offer.push_back(drawn);
  };
  // Not one of each school, or a hero who keeps to one would have nothing to choose.
  for (size_t place = 0; place < size_of_an_offer; ++place) draw_from(world.calling->schools, last);
  // Schools that have no more to teach give their places to any other.
  for (size_t place = offer.size(); place < size_of_an_offer; ++place)
    draw_from(world.game->schools, last);
  if (offer.empty()) draw_from(world.game->schools, {});
  return offer;
}

/// How many abilities the hero's levels have earned that are still to be chosen.
int lessons_owed(const World& world) {
  if (world.calling == nullptr || world.game->schools.empty()) return 0;
  const int at_first = count_of(world.calling->outfit.knows);
  return std::max(0, world.level - 1 + at_first - count_of(world.hero.talents));
}

}  // namespace

int mastery_of(const Creature& creature, const std::string& school) {
  constexpr int for_each_other = 25;
  return 100 + (for_each_other * (known_of(creature.talents, school) - 1));
}

std::vector<const Ability*> abilities_on_offer(const World& world) {
  Abilities offer;
  if (lessons_owed(world) == 0) return offer;
  const std::span talents(world.hero.talents);
  for (size_t known = std::min(world.calling->outfit.knows.size(), talents.size());
       known <= talents.size(); ++known)
    offer = offer_after(world, talents.first(known), offer);
  return offer;
}

int Doer::operator()(const action::Learn& lesson) {
  if (!me.is_hero() || !contains(abilities_on_offer(world), lesson.ability)) return refuse();
  me.talents.push_back({lesson.ability});
  scene.emit(Deed{.kind = DeedKind::learned, .who = Actor::of(me), .ability = lesson.ability});
  if (!abilities_on_offer(world).empty()) scene.tell(DeedKind::offered, me);
  return 0;
}

}  // namespace earshot
