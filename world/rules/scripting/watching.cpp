#include "world/rules/scripting/watching.hpp"

#include "world/rules/scripting/passages.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

bool has_eyes_on_hero(const World& world, const Creature& watcher) {
  const Grid<RoomId>& rooms = world.floor().map.rooms;
  return watcher.alive() && watcher.mood != Mood::asleep && world.hero.posture != Posture::hidden &&
         !has_trait(world, watcher, Trait::helpless) && perceives(world, watcher, world.hero) &&
         (!world.is_story() || rooms.at(watcher.at) == rooms.at(world.hero.at));
}

/// By id, since a passage may bring monsters in or take the hero to another floor.
template <class Visit>
void each_who_has(Scene& scene, Reaction Role::* reaction, Visit visit) {
  std::vector<CreatureId> ids;
  for (const Creature& monster : scene.world.floor().monsters) {
    if (!(monster.kind->role.*reaction).empty()) ids.push_back(monster.id);
  }
  for (const CreatureId id : ids) {
    const Creature* monster = scene.world.floor().monsters.find(id);
    if (monster != nullptr && monster->alive() && !scene.world.ending)
      visit(*monster, monster->kind->role);
  }
}

void accost(Scene& scene, const HookOwner& watcher, size_t passage, Hook hook, const Value& other) {
  const Deed deed{.kind = DeedKind::accosted, .who = Actor::of(scene.world.hero)};
  const int events = scene.events();
  play_passage(scene, watcher, passage, hook, other);
  // A passage that says and does nothing still has its words, and a moment after them.
  constexpr int events_of_silence = 2;
  if (!role_of(watcher)->passages[passage].text.empty() ||
      scene.events() > events + events_of_silence)
    scene.emit(deed);
}

}  // namespace

void keep_appointments(Scene& scene) {
  World& world = scene.world;
  each_who_has(scene, &Role::schedule, [&](const Creature& person, const Role& role) {
    const HookOwner owner{person.kind, person.id};
    int& kept = world.story.agendas[person.id].appointments;
    while (kept < count_of(role.schedule) && !world.ending) {
      const size_t index = role.schedule[static_cast<size_t>(kept)];
      if (role.passages[index].turn > world.turn) break;
      ++kept;
      if (applies(world, role.passages[index])) accost(scene, owner, index, Hook::on_timer, {});
    }
  });
}

void look_out_for_hero(Scene& scene) {
  World& world = scene.world;
  each_who_has(scene, &Role::sees, [&](const Creature& watcher, const Role& role) {
    const auto passage =
        has_eyes_on_hero(world, watcher) ? pick_passage(world, role, role.sees) : std::nullopt;
    std::optional<int>& greeting = world.story.agendas[watcher.id].greeting;
    if (!passage) return greeting.reset();
    if (greeting == static_cast<int>(*passage)) return;
    accost(scene, {watcher.kind, watcher.id}, *passage, Hook::on_turn, to_value(world.hero));
    // What the passage itself has changed is no new sight.
    const auto now = pick_passage(world, role, role.sees);
    greeting = static_cast<int>(now.value_or(*passage));
  });
}

std::vector<CreatureId> witnesses_of_theft(const World& world, const Item& thing) {
  std::vector<CreatureId> witnesses;
  for (const Creature& monster : world.floor().monsters) {
    if (monster.kind->role.theft.empty()) continue;
    const Strings& owned = monster.kind->owns;
    bool is_theirs = owned.empty() && !thing.dropped;
    const auto is_owned = [&](const Item& item) { return contains(owned, item.kind->name); };
    is_theirs = is_theirs || is_owned(thing) || find_within(thing.contents, is_owned) != nullptr;
    for (const Item* holder = &thing; !thing.dropped && holder != nullptr;
         holder = holder_of(world.floor().things, holder->id))
      is_theirs = is_theirs || is_owned(*holder);
    if (is_theirs && has_eyes_on_hero(world, monster)) witnesses.push_back(monster.id);
  }
  return witnesses;
}

void cry_thief(Scene& scene, CreatureId witness, const Item& loot) {
  World& world = scene.world;
  const Creature* monster = world.floor().monsters.find(witness);
  if (monster == nullptr || !monster->alive() || world.ending) return;
  const Role& role = monster->kind->role;
  for (const size_t index : role.theft) {
    const Strings& nouns = role.passages[index].nouns[0];
    if ((nouns.empty() || contains(nouns, loot.kind->name)) && applies(world, role.passages[index]))
      return accost(scene, {monster->kind, monster->id}, index, Hook::on_take,
                    to_value(loot, world.hero.at));
  }
}

}  // namespace earshot
