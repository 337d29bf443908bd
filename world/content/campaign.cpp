#include "world/content/campaign.hpp"

namespace earshot {
namespace {

Campaign campaign_of(const Content& content, const GameKind& game) {
  Campaign campaign{.game = &game};
  for (const std::string& name : game.floors)
    campaign.floors.push_back(&content.floors.named(name));
  // A game that names no floors plays those of its own file.
  if (campaign.floors.empty()) campaign.floors = floors_in(content, game.origin.source);
  return campaign;
}

/// Sets a map file's floors into the usual dungeon.
void borrow(Campaign& campaign, const std::vector<const FloorKind*>& floors) {
  const FloorKind* filler = campaign.floors.front();
  campaign.borrowed = true;
  campaign.start_depth = floors.front()->depth.value_or(1);
  int depth = 0;
  for (const FloorKind* floor : floors) {
    depth = floor->depth.value_or(depth + 1);
    if (depth == campaign.start_depth && floor != floors.front()) continue;
    if (depth > count_of(campaign.floors))
      campaign.floors.resize(static_cast<size_t>(depth), filler);
    campaign.floors[static_cast<size_t>(depth) - 1] = floor;
  }
}

}  // namespace

std::vector<const FloorKind*> floors_in(const Content& content, int source) {
  std::vector<const FloorKind*> floors;
  for (const FloorKind& floor : content.floors.all()) {
    if (floor.origin.source == source) floors.push_back(&floor);
  }
  std::ranges::sort(floors, {}, &FloorKind::origin);
  return floors;
}

void plan_campaigns(Content& content, Faults& faults) {
  const int last_source = count_of(content.sources) - 1;
  const bool has_map = last_source >= 0 && content.sources.back().is_map;
  const GameKind* latest = nullptr;
  for (const GameKind& game : content.games.all()) {
    if (campaign_of(content, game).floors.empty()) {
      faults.push_back({content.source_of(game.origin).path, game.origin.line,
                        "Game " + game.name + ": it has no floors."});
      return;
    }
    const bool tutorial = game.name == "tutorial";
    if (tutorial) content.tutorial = campaign_of(content, game);
    const bool playable = !tutorial || (has_map && game.origin.source == last_source);
    if (playable && (latest == nullptr || latest->origin < game.origin)) latest = &game;
  }
  if (latest == nullptr) {
    faults.push_back({"content", 1, "No pack defines a game."});
    return;
  }
  content.campaign = campaign_of(content, *latest);
  if (!has_map || latest->origin.source == last_source) return;
  const auto floors = floors_in(content, last_source);
  if (floors.empty()) {
    faults.push_back({content.sources.back().path, 1, "This map file defines no floor."});
  } else {
    borrow(content.campaign, floors);
  }
}

}  // namespace earshot
