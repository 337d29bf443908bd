#include "world/rules/minds.hpp"

#include "world/rules/combat.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/ground.hpp"
#include "world/rules/health.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/queries.hpp"

namespace earshot {
namespace {

constexpr int ambush_range = 2;
constexpr int skirmish_range = 3;
constexpr int earshot_of_the_blind = 4;
constexpr int shout_loudness = 16;
constexpr int turns_exposed = 6;
/// How far beyond itself and its goal a monster looks for a way round.
constexpr int detour = 14;

class Mind {
 public:
  Mind(Scene& scene, Creature& monster, bool thoughtful)
      : scene_(scene),
        world_(scene.world),
        me_(monster),
        hero_(scene.world.hero),
        traits_(traits_of(scene.world, monster)),
        thoughtful_(thoughtful) {}

  void act() {
    if (me_.behaves(Behavior::still) || traits_.has(Trait::helpless)) return me_.windup.reset();
    if (world_.swallowed && world_.swallowed->by == me_.id) {
      harm(scene_, hero_, world_.swallowed->harm, {Means::Kind::monster, me_.kind->name}, &me_);
      return;
    }
    if (me_.windup) return release_windup(*me_.windup);
    if (startled() || me_.mood == Mood::asleep || me_.lurking) return;
    if (scene_.run_hook({me_.kind, me_.id}, Hook::on_turn).value_or(false) || !me_.alive()) return;
    if (me_.mood == Mood::hunting && aggressive()) return fight();
    if (me_.mood == Mood::searching) return search();
    roam();
  }

 private:
  bool aggressive() const { return me_.hostile() && !traits_.has(Trait::calm); }
  int hero_distance() const { return distance(me_.at, hero_.at); }
  void tell(DeedKind kind) { scene_.emit(Deed{.kind = kind, .who = Actor::of(me_)}); }

  bool senses_hero() const {
    if (world_.swallowed) return false;
    if (hero_distance() <= 1 || (traits_.has(Trait::telepathic) && hero_distance() <= sight_range))
      return true;
    // Sight is symmetric, so the hero's sightlines serve for every monster.
    if (!world_.sightlines().reaches(me_.at)) return false;
    if (traits_.has(Trait::blind))
      return !has_trait(world_, hero_, Trait::silent) && hero_distance() <= earshot_of_the_blind;
    return traits_.has(Trait::sees_invisible) || !has_trait(world_, hero_, Trait::invisible);
  }

  int notice_chance() const {
    if (me_.behaves(Behavior::alert) || me_.mood == Mood::searching) return 100;
    const int stealth = stat_of(world_, hero_, Stat::stealth);
    const int steps = hero_distance();
    if (me_.mood == Mood::asleep) return std::max(1, 20 - (2 * steps) - (4 * stealth));
    const bool in_the_dark = world_.floor().map.marked(hero_.at, FloorMap::dark) &&
                             stat_of(world_, hero_, Stat::light) <= 0;
    return std::max(5, 100 - (stealth * (12 + steps)) - (in_the_dark ? 8 * steps : 0));
  }

  /// Keeps track of the hero. Noticing takes a monster's whole action, which is the hero's warning.
  bool startled() {
    if (!aggressive()) return false;
    if (me_.lurking) {
      if (hero_distance() > ambush_range || !senses_hero()) return false;
      alert(world_, me_);
      tell(DeedKind::sprang);
      return true;
    }
    if (me_.behaves(Behavior::relentless) && me_.mood != Mood::asleep) alert(world_, me_);
    if (me_.mood == Mood::hunting) {
      me_.goal = hero_.at;
      if (senses_hero()) alert(world_, me_);
      if (--me_.patience <= 0) me_.mood = Mood::idle;
      return false;
    }
    if (!senses_hero() || !world_.random.percent(notice_chance())) return false;
    tell(me_.mood == Mood::asleep ? DeedKind::woke : DeedKind::noticed);
    alert(world_, me_);
    if (thoughtful_ && me_.behaves(Behavior::shouts) && !traits_.has(Trait::mute)) {
      tell(DeedKind::shouted);
      make_noise(scene_, me_.at, shout_loudness);
    }
    return true;
  }

  void fight() {
    if (me_.backing_off > 0) {
      --me_.backing_off;
      if (step_away()) return;
    }
    // A runner stumbles now and then, so that no chase goes on for ever. Cornered, it fights.
    if (wants_to_run() && (world_.random.percent(20) || run_off() || hero_distance() > 1)) return;
    if (traits_.has(Trait::confused) && world_.random.percent(50)) return stagger();
    if (thoughtful_ && senses_hero() && use_any_power()) return;
    if (me_.behaves(Behavior::erratic) && world_.random.percent(33)) return stagger();
    const bool keeps_off =
        me_.behaves(Behavior::skirmish) && senses_hero() && hero_distance() <= skirmish_range;
    // It gives ground only half of the time, so that it can be caught.
    if (keeps_off && world_.random.percent(50) && step_away()) return;
    if (hero_distance() <= 1) return melee();
    if (!keeps_off) step_toward(me_.goal);
  }

  bool wants_to_run() {
    const bool beaten = me_.behaves(Behavior::coward) && me_.health * 3 <= me_.max_health;
    if (beaten && !me_.fleeing) tell(DeedKind::fled);
    me_.fleeing = beaten;
    return beaten || traits_.has(Trait::afraid) || !me_.pack.empty();
  }

  void melee() {
    if (world_.swallowed || me_.kind->damage.most() <= 0) return;
    if (me_.behaves(Behavior::ceiling) && me_.at != hero_.at && try_step(arc(me_.at, hero_.at)))
      return;
    if (traits_.has(Trait::afraid) && world_.random.percent(50)) return;
    strike(scene_, me_, hero_);
    if (me_.behaves(Behavior::hit_and_run)) me_.backing_off = 2;
    if (traits_.has(Trait::slow)) me_.energy -= 100;
  }

  Aim aim_at_hero(const Power& power) const {
    Aim aim{me_.at == hero_.at ? Direction::north : arc(me_.at, hero_.at), hero_.at};
    if (power.shape != Shape::blast || !power.windup || power.radius == 0) return aim;
    // It aims a little off, so that the hero stands at the edge and one step can get clear.
    for (const int eighths : {0, 2, -2}) {
      const Point center = hero_.at + offset(turned(aim.heading, eighths)) * power.radius;
      if (!terrain_at(world_, center).solid && world_.sightlines().reaches(center) &&
          distance(center, me_.at) > power.radius)
        return {aim.heading, center};
    }
    return aim;
  }

  bool would_strike(const Power& power, const Aim& aim) const {
    if (power.shape == Shape::self) return true;
    if (hero_distance() > power.range && !power.allies) return false;
    if (power.aimed() && !world_.sightlines().reaches(me_.at)) return false;
    const std::vector<Point> cells = trace_power(world_, power, me_.at, aim).cells;
    // A warning is worth nothing without somewhere to step, so a big attack waits until there is.
    const auto leads_clear = [&](Direction way) {
      const Point cell = hero_.at + way;
      return !contains(cells, cell) && is_safe_for(world_, hero_, cell) &&
             !is_taken(world_, hero_, cell) && !cuts_corner(world_, hero_.at, way);
    };
    if (!power.allies)
      return contains(cells, hero_.at) &&
             (!power.windup || std::ranges::any_of(compass, leads_clear));
    return std::ranges::any_of(cells, [&](Point cell) {
      return world_.floor().monsters.any_at(
          cell, [&](const Creature& other) { return other.id != me_.id; });
    });
  }

  bool use_any_power() {
    const std::vector<Power>& powers = me_.kind->powers;
    if (traits_.has(Trait::mute)) return false;
    me_.ready_turns.resize(powers.size());
    for (size_t index = 0; index < powers.size(); ++index) {
      const Power& power = powers[index];
      const Aim aim = aim_at_hero(power);
      if (me_.ready_turns[index] > world_.turn ||
          (power.when_hurt && me_.health * 2 > me_.max_health) || !would_strike(power, aim))
        continue;
      me_.ready_turns[index] = world_.turn + power.cooldown;
      if (power.shape != Shape::self) me_.exposed_until = world_.turn + turns_exposed;
      if (power.windup) {
        me_.windup = Windup{static_cast<int>(index), world_.turn, aim};
        scene_.emit(
            PowerReadied{Actor::of(me_), &power, trace_power(world_, power, me_.at, aim).cells});
      } else {
        unleash(power, aim);
      }
      return true;
    }
    return false;
  }

  void release_windup(Windup windup) {
    // However fast the monster is, the hero has one turn to get clear.
    if (windup.turn == world_.turn) return;
    me_.windup.reset();
    if (windup.power < count_of(me_.kind->powers))
      unleash(me_.kind->powers[static_cast<size_t>(windup.power)], windup.aim);
  }

  void unleash(const Power& power, const Aim& aim) {
    scene_.emit(PowerUsed{Actor::of(me_), &power});
    use_power(scene_, me_, power, aim,
              power.name.empty() ? Means{Means::Kind::monster, me_.kind->name}
                                 : Means{Means::Kind::power, power.name});
  }

  void search() {
    if (--me_.patience <= 0 || me_.at == me_.goal || !step_toward(me_.goal)) me_.mood = Mood::idle;
  }

  void roam() {
    if (me_.behaves(Behavior::guard) && me_.at != me_.home) step_toward(me_.home);
    if (!me_.behaves(Behavior::wanders) || (me_.at != me_.goal && step_toward(me_.goal))) return;
    const int x = me_.at.x + world_.random.between(-detour, detour);
    const Point goal{x, me_.at.y + world_.random.between(-detour, detour)};
    me_.goal = is_safe_for(world_, me_, goal) ? goal : me_.at;
  }

  Footing footing(Point cell) const {
    const FloorMap& map = world_.floor().map;
    if (map.terrain.at(cell) == terrain_id::rock) return {};
    const TerrainKind& terrain = terrain_at(world_, cell);
    const bool strays =
        (me_.behaves(Behavior::guard) && map.rooms.at(cell) != map.rooms.at(me_.home)) ||
        (me_.behaves(Behavior::shy) && map.rooms.at(cell) == no_room &&
         map.rooms.at(me_.at) != no_room);
    if (strays) return {false, !terrain.solid};
    if (terrain.solid) {
      const bool handy = !me_.behaves(Behavior::handless) && !me_.behaves(Behavior::aquatic);
      return {
          handy && terrain.opens() && terrain.key.empty() && !map.marked(cell, FloorMap::hidden),
          false, 1};
    }
    // Only a neighbor is worth walking round: the others will have moved.
    constexpr int crowd_toll = 6;
    return {is_safe_for(world_, me_, cell), true,
            distance(cell, me_.at) == 1 && is_taken(world_, me_, cell) ? crowd_toll : 0};
  }

  bool mobile() const { return !me_.behaves(Behavior::stationary) && !traits_.has(Trait::rooted); }

  bool can_step(Direction way) const {
    return mobile() && footing(me_.at + way).enterable && !cuts_corner(world_, me_.at, way) &&
           !is_taken(world_, me_, me_.at + way);
  }

  bool try_step(Direction way) {
    if (!can_step(way)) return false;
    if (terrain_at(world_, me_.at + way).solid) return open_door(scene_, me_, me_.at + way);
    move_to(scene_, me_, me_.at + way);
    return true;
  }

  bool step_toward(Point goal) {
    if (!mobile() || goal == me_.at ||
        std::ranges::none_of(compass, [&](Direction way) { return can_step(way); }))
      return false;
    Rect bounds = Rect::around(me_.at, 0);
    bounds.include(goal);
    const bool near = bounds.area() <= 100 * 100;
    const auto survey = [&](Point cell) {
      return cell == goal ? Footing{true, !terrain_at(world_, cell).solid} : footing(cell);
    };
    if (near && distance(me_.at, goal) <= 2 * detour) {
      world_.work.spend(distance(me_.at, goal), Work::cell_flooded);
      if (is_clear_run(me_.at, goal, survey)) return try_step(arc({}, step_along(me_.at, goal)));
    }
    if (!thoughtful_) return try_step(arc(me_.at, goal));
    const auto path =
        near ? Router(bounds.grown(detour), world_.work).route(me_.at, goal, survey) : std::nullopt;
    if (path) return try_step(arc(me_.at, path->front()));
    return me_.mood == Mood::hunting && try_step(arc(me_.at, goal));
  }

  bool step_away() {
    std::optional<Direction> best;
    int farthest = squared_distance(me_.at, hero_.at);
    for (const Direction way : compass) {
      if (const int gap = squared_distance(me_.at + way, hero_.at);
          gap > farthest && can_step(way)) {
        farthest = gap;
        best = way;
      }
    }
    return best && try_step(*best);
  }

  /// Toward the farthest place from the hero that it can get to without passing the hero.
  bool run_off() {
    if (!thoughtful_) return step_away();
    Router router(Rect::around(me_.at, detour), world_.work);
    router.spread(me_.at, detour, [&](Point cell) {
      return distance(cell, hero_.at) < std::min(2, hero_distance()) ? Footing{} : footing(cell);
    });
    Point refuge = me_.at;
    for (const Point cell : Rect::around(me_.at, detour)) {
      if (router.moves_to(cell) &&
          squared_distance(cell, hero_.at) > squared_distance(refuge, hero_.at))
        refuge = cell;
    }
    return refuge != me_.at && try_step(arc(me_.at, router.path_to(refuge).front()));
  }

  void stagger() { try_step(world_.random.pick(compass)); }

  Scene& scene_;
  World& world_;
  Creature& me_;
  Creature& hero_;
  Flags<Trait> traits_;
  bool thoughtful_;
};

}  // namespace

void take_action(Scene& scene, Creature& monster, Thinking& thinking) {
  const World& world = scene.world;
  std::int64_t& left =
      distance(monster.at, world.hero.at) <= sight_range ? thinking.nearby : thinking.far_off;
  const std::int64_t before = scene.work_outside_scripts();
  Mind(scene, monster, left > 0).act();
  left -= scene.work_outside_scripts() - before;
}

}  // namespace earshot
