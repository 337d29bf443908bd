#include "world/content/readers/campaign.hpp"

namespace earshot {
namespace {

/// Of a file's floors, those that follow one another. The rest say where they belong, or are led
/// to.
std::vector<const FloorKind*> floors_in_line(const Content& content, int source) {
  std::vector<const FloorKind*> line;
  Strings led_to;
  for (const FloorKind* floor : floors_in(content, source)) {
    if (line.empty() || (floor->after.empty() && !contains(led_to, floor->name)))
      line.push_back(floor);
    for (const Placement* placement : floor->placements()) led_to.push_back(placement->to);
  }
  return line;
}

Campaign campaign_of(const Content& content, const GameKind& game) {
  Campaign campaign{.game = &game, .callings = game.callings};
  std::vector<const FloorKind*> listed;
  listed.reserve(game.floors.size());
  for (const std::string& name : game.floors) listed.push_back(&content.floors.named(name));
  // A game that names no floors plays those of its own file.
  if (listed.empty()) listed = floors_in_line(content, game.origin.source);
  for (const FloorKind* floor : listed) {
    campaign.floors.push_back(floor);
    for (const FloorKind* added : content.floors_from(*floor)) {
      if (!contains(listed, added)) add_once(campaign.floors, added);
    }
  }
  return campaign;
}

void check_order(const Content& content, Faults& faults) {
  for (const FloorKind& floor : content.floors.all()) {
    if (!floor.after.empty() &&
        contains(content.floors_from(floor), &content.floors.named(floor.after)))
      faults.push_back(
          content.fault_at(floor.origin, "Floor " + floor.name + ": it would come after itself."));
  }
}

/// Sets a map file's floors into the usual dungeon.
void borrow(const Content& content, Campaign& campaign,
            const std::vector<const FloorKind*>& floors) {
  const FloorKind* filler = campaign.floors.front();
  campaign.borrowed = true;
  if (const auto own = std::ranges::find(campaign.floors, floors.front());
      own != campaign.floors.end() && !floors.front()->after.empty()) {
    campaign.start_depth = static_cast<int>(own - campaign.floors.begin()) + 1;
    return;
  }
  campaign.start_depth = floors.front()->depth.value_or(1);
  int depth = 0;
  for (const FloorKind* floor : floors) {
    depth = floor->depth.value_or(depth + 1);
    if (depth == campaign.start_depth && floor != floors.front()) continue;
    if (depth > count_of(campaign.floors))
      campaign.floors.resize(static_cast<size_t>(depth), filler);
    campaign.floors[static_cast<size_t>(depth) - 1] = floor;
  }
  for (const FloorKind* floor : floors) {
    auto place = std::ranges::find(campaign.floors, floor);
    for (const FloorKind* added : content.floors_from(*floor)) {
      if (place != campaign.floors.end() && !contains(campaign.floors, added))
        place = campaign.floors.insert(place + 1, added);
    }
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
  check_order(content, faults);
  const GameKind* latest = nullptr;
  for (const GameKind& game : content.games.all()) {
    if (campaign_of(content, game).floors.empty()) {
      faults.push_back(content.fault_at(game.origin, "Game " + game.name + ": it has no floors."));
      return;
    }
    const bool playable = game.name != "tutorial" || (has_map && game.origin.source == last_source);
    if (playable && (latest == nullptr || latest->origin < game.origin)) latest = &game;
  }
  if (latest == nullptr) {
    faults.push_back({"content", 1, "No pack defines a game."});
    return;
  }
  Campaign start = campaign_of(content, *latest);
  for (const Calling& calling : content.callings.all()) {
    if (calling.offered) add_once(start.callings, calling.name);
  }
  content.campaigns.push_back(std::move(start));
  for (const GameKind& game : content.games.all()) {
    if (&game != latest) content.campaigns.push_back(campaign_of(content, game));
  }
  if (!has_map || latest->origin.source == last_source) return;
  const auto floors = floors_in_line(content, last_source);
  if (floors.empty()) {
    faults.push_back({content.sources.back().path, 1, "This map file defines no floor."});
  } else {
    borrow(content, content.campaigns.front(), floors);
  }
}

}  // namespace earshot
