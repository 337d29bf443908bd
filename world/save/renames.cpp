#include "world/save/renames.hpp"

#include "world/rules/scripting/passages.hpp"

namespace earshot {
namespace {

/// `today` gives the key that each should have.
template <class Map, class Today>
void rekey(Map& map, Today today) {
  Map renamed;
  for (auto& [key, value] : map) renamed.emplace(today(key), std::move(value));
  map = std::move(renamed);
}

std::string present_id(const World& world, const std::string& family, const std::string& name) {
  const Definition* definition = definition_of(world, family, name, no_floor);
  for (const auto& made : world.floors) {
    if (definition == nullptr) definition = definition_of(world, family, name, made.first);
  }
  return definition != nullptr ? definition->name : name;
}

void follow_renames(const World& world, Story& story) {
  rekey(story.memories, [&](const std::string& key) {
    const size_t colon = key.find(':');
    const std::string family = key.substr(0, colon);
    return family + ":" + present_id(world, family, key.substr(colon + 1));
  });
  for (Timer& timer : story.timers)
    timer.owner.name = present_id(world, timer.owner.family, timer.owner.name);
}

}  // namespace

void follow_renames(Run& run) {
  World& world = run.world;
  rekey(world.lore, [&](const std::string& name) { return present_id(world, "item", name); });
  follow_renames(world, world.story);
  if (world.checkpoint.story) follow_renames(world, *world.checkpoint.story);
  Strings met;
  for (const std::string& name : run.knowledge.met)
    add_once(met, present_id(world, "monster", name));
  run.knowledge.met = std::move(met);
}

}  // namespace earshot
