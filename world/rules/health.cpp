#include "world/rules/health.hpp"

#include "world/rules/effects.hpp"
#include "world/rules/queries.hpp"
#include "world/rules/script_api.hpp"
#include "world/rules/stocking.hpp"

namespace earshot {
namespace {

constexpr int chase_patience = 12;
constexpr int search_patience = 25;
constexpr int loudest_noise = 40;
constexpr int most_experience = 1'000'000'000;

void drop_loot(Scene& scene, Creature& monster) {
  World& world = scene.world;
  for (const Placement& drop : monster.summoned ? Placements{} : monster.kind->drops) {
    for (Item& item : make_items(world, world.random, drop))
      monster.pack.push_back(std::move(item));
  }
  for (Item& item : std::exchange(monster.pack, {})) {
    scene.emit(Deed{
        .kind = DeedKind::left_loot, .who = Actor::of(monster), .thing = label_of(world, item)});
    lay_down(world, std::move(item), monster.at);
  }
}

void kill_monster(Scene& scene, Creature& monster, const Creature* killer) {
  World& world = scene.world;
  const bool earned = (killer != nullptr && killer->is_hero()) || hero_perceives(world, monster);
  scene.emit(Death{Actor::of(monster)});
  remove_monster(scene, monster);
  if (earned && !monster.summoned) gain_experience(scene, monster.kind->experience);
  if (!monster.kind->death_effects.empty()) {
    const Power throes{.shape = Shape::burst, .range = 1, .effects = monster.kind->death_effects};
    use_power(scene, monster, throes, {}, {Means::Kind::monster, monster.kind->name});
  }
  scene.run_hook({monster.kind, monster.id}, Hook::on_death,
                 killer != nullptr ? to_value(*killer) : Value{});
}

void run_hurt_hooks(Scene& scene, const Creature& target, const Creature* source) {
  const auto attacker = [&] { return source != nullptr ? to_value(*source) : Value{}; };
  if (target.is_hero()) return run_item_hooks(scene, Hook::on_hurt, attacker);
  if (target.kind->hooks.has(Hook::on_hurt))
    scene.run_hook({target.kind, target.id}, Hook::on_hurt, attacker());
}

}  // namespace

void alert(World& world, Creature& monster) {
  monster.mood = Mood::hunting;
  monster.goal = world.hero.at;
  monster.patience = chase_patience;
  monster.lurking = false;
}

int harm(Scene& scene, Creature& target, int amount, const Means& means, Creature* source,
         std::string_view element) {
  if (!target.alive() || amount <= 0 || scene.world.ending) return 0;
  if (!element.empty() && resists(scene.world, target, element)) {
    // Standing unharmed in a fire is not news each turn.
    if (source != nullptr) scene.emit(Deed{.kind = DeedKind::resisted, .who = Actor::of(target)});
    return 0;
  }
  const int damage =
      !element.empty() && is_weak_to(scene.world, target, element) ? 2 * amount : amount;
  scene.emit(Harm{Actor::of(target), std::min(damage, target.health), means,
                  source != nullptr ? Actor::of(*source) : Actor{}});
  wound(scene, target, damage, means, source);
  return damage;
}

void wound(Scene& scene, Creature& target, int damage, const Means& means, Creature* source) {
  World& world = scene.world;
  target.health = std::max(0, target.health - damage);
  if (target.is_hero()) world.last_hurt = world.turn;
  if (!target.alive()) {
    if (!target.is_hero()) return kill_monster(scene, target, source);
    const bool by_monster = source != nullptr && !source->is_hero();
    return end_game(
        scene, {.cause = by_monster ? Means{Means::Kind::monster, source->kind->name} : means});
  }
  for (const Condition& condition : std::vector(target.conditions)) {
    if (condition.kind->fragile) end_status(scene, target, *condition.kind);
  }
  if (!target.is_hero()) {
    if (target.mood == Mood::asleep) target.mood = Mood::idle;
    if (source != nullptr && source->is_hero()) {
      target.provoked = true;
      alert(world, target);
    }
    if (world.swallowed && world.swallowed->by == target.id) {
      world.swallowed->grip -= damage;
      if (world.swallowed->grip <= 0) release_hero(scene);
    }
  }
  run_hurt_hooks(scene, target, source);
}

void heal(Scene& scene, Creature& target, int amount) {
  const int gained = std::min(amount, target.max_health - target.health);
  if (!target.alive() || gained <= 0) return;
  target.health += gained;
  scene.emit(Healed{Actor::of(target), gained});
}

void remove_monster(Scene& scene, Creature& monster) {
  drop_loot(scene, monster);
  monster.health = 0;
  if (scene.world.swallowed && scene.world.swallowed->by == monster.id) release_hero(scene);
}

void release_hero(Scene& scene) {
  World& world = scene.world;
  if (!world.swallowed) return;
  const Creature* swallower = find_creature(world, world.swallowed->by);
  world.swallowed.reset();
  world.hero.at = free_cell_near(world, world.hero, world.hero.at).value_or(world.hero.at);
  if (swallower != nullptr)
    scene.emit(Deed{.kind = DeedKind::released, .who = Actor::of(world.hero)});
  scene.emit(Moment{});
}

void end_game(Scene& scene, Ending ending) {
  if (!scene.world.ending) scene.world.ending = std::move(ending);
}

void give_status(Scene& scene, Creature& target, const StatusKind& status, int turns) {
  if (!target.alive() || turns <= 0) return;
  if (resists(scene.world, target, status.name))
    return scene.emit(Deed{.kind = DeedKind::resisted, .who = Actor::of(target)});
  const auto held = std::ranges::find(target.conditions, &status, &Condition::kind);
  if (held == target.conditions.end()) {
    // Told first, since the status may be one that hides its bearer.
    scene.emit(StatusChange{Actor::of(target), &status, StatusChange::Kind::began});
    target.conditions.push_back({&status, turns});
  } else if (!status.qualities.traits.has(Trait::helpless)) {
    // Helplessness is never prolonged, so no one is held until dead.
    held->turns = std::max(held->turns, turns);
  }
}

void end_status(Scene& scene, Creature& target, const StatusKind& status) {
  if (std::erase_if(target.conditions,
                    [&](const Condition& condition) { return condition.kind == &status; }) > 0) {
    scene.emit(StatusChange{Actor::of(target), &status, StatusChange::Kind::ended});
  }
}

void gain_experience(Scene& scene, int amount) {
  World& world = scene.world;
  if (world.ending) return;
  world.experience = std::min(world.experience + amount, most_experience);
  const std::vector<int>& levels = world.game->levels;
  while (world.level <= count_of(levels) &&
         world.experience >= levels[static_cast<size_t>(world.level) - 1]) {
    ++world.level;
    world.hero.max_health += world.game->level_health;
    world.hero.health += world.game->level_health;
    scene.emit(
        Deed{.kind = DeedKind::leveled, .who = Actor::of(world.hero), .amount = world.level});
  }
}

void make_noise(Scene& scene, Point at, int loudness, const std::string& text) {
  World& world = scene.world;
  loudness = std::min(loudness, loudest_noise);
  if (!text.empty()) scene.emit(Noise{at, loudness, text});
  std::optional<Router> sound;
  world.work.spend(world.floor().monsters.size(), Work::record_scanned);
  for (Creature& monster : world.floor().monsters) {
    const bool deaf = monster.behaves(Behavior::still) || !monster.hostile() || monster.lurking;
    if (deaf || monster.mood == Mood::hunting || monster.at == at ||
        distance(monster.at, at) > loudness)
      continue;
    if (!sound) sound = spread_sound(world, at, loudness);
    const auto steps = sound->moves_to(monster.at);
    if (!steps) continue;
    if (monster.mood == Mood::asleep) {
      constexpr int waking_chance_per_step = 12;
      if (!world.random.percent(waking_chance_per_step * (loudness - *steps))) continue;
      scene.emit(Deed{.kind = DeedKind::woke, .who = Actor::of(monster)});
    }
    monster.mood = Mood::searching;
    monster.goal = at;
    monster.patience = search_patience;
  }
}

}  // namespace earshot
