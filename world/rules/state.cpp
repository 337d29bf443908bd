#include "world/rules/state.hpp"

namespace earshot {

std::vector<FloorPlan> line_of_floors(const std::vector<const FloorKind*>& kinds) {
  std::vector<FloorPlan> plan;
  for (const FloorKind* kind : kinds) {
    const int depth = count_of(plan) + 1;
    plan.push_back(
        {kind, depth, FloorId{depth - 1}, depth < count_of(kinds) ? FloorId{depth + 1} : no_floor});
  }
  return plan;
}

FloorId World::floor_at_depth(int wanted) const {
  const auto found = std::ranges::find(plan, wanted, &FloorPlan::depth);
  return found == plan.end() ? no_floor : FloorId{static_cast<int>(found - plan.begin()) + 1};
}

}  // namespace earshot
