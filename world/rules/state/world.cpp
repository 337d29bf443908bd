#include "world/rules/state/world.hpp"

namespace earshot {
namespace {

/// A floor that is put in makes none of the others harder.
int difficulty_after(int before, const FloorKind* kind) {
  if (kind == nullptr) return before + 1;
  if (!kind->after.empty()) return kind->depth.value_or(std::max(1, before));
  return std::min(before + 1, kind->depth.value_or(INT32_MAX));
}

}  // namespace

std::vector<FloorPlan> line_of_floors(const std::vector<const FloorKind*>& kinds) {
  std::vector<FloorPlan> plan;
  int difficulty = 0;
  for (const FloorKind* kind : kinds) {
    const int depth = count_of(plan) + 1;
    const int own = difficulty_after(difficulty, kind);
    if (kind == nullptr || kind->after.empty()) difficulty = own;
    // A map that is played at a depth of its own is as hard as that.
    plan.push_back({kind, depth, FloorId{depth - 1},
                    depth < count_of(kinds) ? FloorId{depth + 1} : no_floor,
                    kind != nullptr && kind->depth == depth ? depth : own});
  }
  return plan;
}

FloorId World::plan_branch(const FloorKind& kind) {
  const auto id_of = [&](const FloorKind* wanted) {
    const auto found = std::ranges::find(plan, wanted, &FloorPlan::kind);
    return found == plan.end() ? no_floor : FloorId{static_cast<int>(found - plan.begin()) + 1};
  };
  if (id_of(&kind) != no_floor) return id_of(&kind);
  FloorId above = floor_id;
  for (const FloorKind* next : content->floors_from(kind)) {
    if (id_of(next) != no_floor) continue;
    const FloorPlan parent = plan_of(above);
    plan.push_back({next, parent.depth + 1, above, no_floor,
                    next->depth.value_or(parent.difficulty + 1), true});
    if (above != floor_id) plan.at(static_cast<size_t>(above) - 1).below = id_of(next);
    above = id_of(next);
  }
  ++setup_revision;
  return id_of(&kind);
}

FloorId World::floor_at_depth(int wanted) const {
  const auto found = std::ranges::find(plan, wanted, &FloorPlan::depth);
  return found == plan.end() ? no_floor : FloorId{static_cast<int>(found - plan.begin()) + 1};
}

}  // namespace earshot
