#include "world/content/lint/unused.hpp"

#include <fmt/core.h>

#include <set>

namespace earshot {
namespace {

/// In one pack, counted as far as 2.
int times_written(const Content& content, const std::string& text, int layer) {
  int times = 0;
  for (const Source& source : content.sources) {
    size_t at = source.layer == layer ? source.text.find(text) : std::string::npos;
    for (; at != std::string::npos && times < 2; at = source.text.find(text, at + 1)) ++times;
  }
  return times;
}

class UnusedFinder {
 public:
  UnusedFinder(const Content& content, const std::vector<Mention>& mentions, Faults& faults)
      : content_(content), faults_(faults) {
    for (const Mention& mention : mentions) mentioned_.insert(mention.name);
    for (const std::string_view name : terrain_id::names) mentioned_.emplace(name);
    mentioned_.emplace(currency);
  }

  void run() {
    constexpr std::string_view place_it = "Give it a depth, or place it somewhere.";
    for (const MonsterKind& kind : content_.monsters.all())
      judge("Monster", kind, kind.habitat.deepest > 0, place_it);
    for (const ItemKind& kind : content_.items.all())
      judge(kind.fixed ? "Feature" : "Item", kind, kind.habitat.deepest > 0,
            kind.fixed ? "Place it somewhere." : place_it);
    for (const TerrainKind& kind : content_.terrains.all())
      judge(kind.trap ? "Trap" : "Terrain", kind, kind.habitat.deepest > 0,
            kind.trap ? place_it : "Place it somewhere.");
    for (const StatusKind& kind : content_.statuses.all())
      judge("Status", kind, false, "Give it to someone with an effect.");
    for (const RoomKind& kind : content_.rooms.all())
      judge("Room", kind, kind.habitat.deepest > 0, "Give it a depth.");
    for (const Encounter& kind : content_.encounters.all())
      judge("Encounter", kind, kind.habitat.deepest > 0, "Give it a depth.");
    for (const Calling& kind : content_.callings.all())
      judge("Calling", kind, kind.offered, "Add offered equals true.");
    for (const Ability& kind : content_.abilities.all())
      judge("Ability", kind, is_taught(kind.school), "Give it a school that a game lists.");
    for (const FloorKind& kind : content_.floors.all())
      judge("Floor", kind, is_in_play(kind),
            "Say which floor it comes after, or list it in a game.");
  }

 private:
  bool is_taught(const std::string& school) const {
    const auto lists_it = [&](const auto& kind) { return contains(kind.schools, school); };
    return std::ranges::any_of(content_.games.all(), lists_it) ||
           std::ranges::any_of(content_.callings.all(), lists_it);
  }

  /// A file by itself may be played as a map, and so may one with a transcript.
  bool is_in_play(const FloorKind& floor) const {
    const Source& source = content_.source_of(floor.origin);
    return !floor.after.empty() || source.path == source.folder ||
           source.text.find("--[[ transcript") != std::string::npos ||
           std::ranges::any_of(content_.games.all(), [&](const GameKind& game) {
             return game.floors.empty() && game.origin.source == floor.origin.source;
           });
  }

  void judge(std::string_view title, const Definition& kind, bool turns_up,
             std::string_view advice) {
    if (turns_up || kind.origin.source < 0 || kind.replaces || mentioned_.contains(kind.name))
      return;
    const Source& source = content_.source_of(kind.origin);
    // A script may name it.
    const auto quoted = [&](char mark) {
      return times_written(content_, mark + kind.name + mark, source.layer);
    };
    if (source.is_map || source.is_bundled || quoted('"') + quoted('\'') > 1) return;
    faults_.push_back({source.path, kind.origin.line,
                       fmt::format("{} {}: it is never used. {}", title, kind.name, advice), true});
  }

  const Content& content_;
  Faults& faults_;
  std::set<std::string> mentioned_;
};

}  // namespace

void warn_of_unused(const Content& content, const std::vector<Mention>& mentions, Faults& faults) {
  UnusedFinder(content, mentions, faults).run();
}

}  // namespace earshot
