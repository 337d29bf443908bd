#include "world/senses/foresight.hpp"

#include "world/rules/actions/means.hpp"
#include "world/rules/combat/blows.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/walker.hpp"

namespace earshot {
namespace {

/// All that is known of a monster, in the form that the rules ask about.
Creature likeness_of(const Sighting& monster) {
  Creature likeness;
  likeness.id = monster.id;
  likeness.kind = monster.kind;
  likeness.at = monster.at;
  likeness.provoked = monster.hostile;
  likeness.orders = monster.companion ? Orders::follow : Orders::none;
  for (const StatusKind* status : monster.statuses) likeness.conditions.push_back({status, 1});
  return likeness;
}

bool might_die(const Sighting& monster, int damage) {
  constexpr std::array least_quarters{4, 2, 1, 0};
  return 4 * damage >=
         monster.kind->health * least_quarters.at(static_cast<size_t>(monster.wounds));
}

Power flight_of(Dice damage) {
  Power flight = missile_flight;
  flight.effects = {{.amount = damage.most() > 0 ? damage : Dice::fixed(1)}};
  return flight;
}

/// Tries actions out on what is known, by the rules' own tracing.
class Seer {
 public:
  explicit Seer(const View& view) : view_(view), from_(view.here()) {}

  void operator()(const action::Step& step) {
    const Point cell = from_ + step.way;
    const TerrainKind* hazard = hazard_at(view_, cell);
    if (hazard != nullptr &&
        (hazard != hazard_at(view_, from_) || hazard->danger == Danger::deadly))
      risk({Risk::Kind::steps_into, hazard});
    const Sighting* other = view_.monster_at(cell);
    hazard = other != nullptr && !other->hostile ? hazard_at(view_, from_, likeness_of(*other))
                                                 : nullptr;
    if (hazard != nullptr && !hazard->trap && hazard != hazard_at(view_, cell, likeness_of(*other)))
      risk({Risk::Kind::friend_left_in, hazard, other});
  }
  void operator()(const action::Wait& /*wait*/) {
    if (const TerrainKind* hazard = hazard_underfoot(view_)) risk({Risk::Kind::waits_in, hazard});
  }
  void operator()(const action::Strike& blow) {
    const Sighting* target = view_.monster(blow.target);
    if (target == nullptr) return;
    if (!target->hostile) risk({.kind = Risk::Kind::attacks_friend, .who = target});
    const bool is_unready = seems_off_guard(view_, *target);
    // The hero may have yet to walk up to it.
    watch_it_die(*target, view_.blow().most() * (is_unready ? stab_multiple(view_.traits()) : 1),
                 !view_.has(Trait::reaching) || distance(from_, target->at) <= 1);
  }
  void operator()(const action::Shoot& shot) {
    const Item* launcher = item_in_slot(hero(), Slot::launcher);
    if (launcher == nullptr) return;
    const ItemKind* ammunition = view_.content().items.find(launcher->kind->ammo);
    thing_ = ammunition != nullptr ? Label{ammunition} : view_.label(*launcher);
    let_fly(flight_of(launcher->kind->damage), shot.aim);
  }
  void operator()(const action::Throw& hurl) {
    const Item* item = hold(hurl.item, 1);
    if (item == nullptr) return;
    const ItemKind& kind = *item->kind;
    auto burst = thing_.known ? burst_of(view_.content(), kind) : std::nullopt;
    const Point landing =
        trace(missile_flight, hurl.aim).cells.empty() ? from_ : seen.flight.cells.back();
    if (burst && burst->shape == Shape::self) {
      // What would have worked on its user works on whoever it breaks over.
      burst->shape = Shape::bolt;
      burst->range = missile_flight.range;
      std::erase_if(burst->effects, std::mem_fn(&Effect::on_source));
    }
    let_fly(burst.value_or(flight_of(kind.thrown)),
            burst ? Aim{hurl.aim.heading, landing} : hurl.aim);
    // A missile is made to be spent.
    if (!kind.consumed && (kind.thrown.most() == 0 || kind.slot != Slot::none)) let_fall(landing);
    part_with(hurl.item, 1);
  }
  void operator()(const action::Use& use) {
    const auto* id = std::get_if<ItemId>(&use.means);
    const Item* item = id != nullptr ? hold(*id, 1) : nullptr;
    if (item != nullptr && item->kind->charged() && item->charges == 0 && thing_.known) return;
    if (item != nullptr && !thing_.known) {
      if (view_.content().class_of(*item->kind).verb == "zap") let_fly(flight_of({}), use.aim);
      return;
    }
    const Power* power = power_of(hero(), use.means);
    if (power != nullptr) let_fly(*power, use.aim);
    const bool is_used_up = item != nullptr && item->kind->consumed && item->charges <= 1;
    for (const Effect& effect : power != nullptr && !power->aimed() ? power->effects : Effects{})
      std::erase_if(changed_hero().conditions,
                    [&](const Condition& held) { return is_cured_by(effect, *held.kind); });
    if (id != nullptr) part_with(*id, is_used_up ? 1 : 0);
  }
  void operator()(const action::Drop& drop) {
    if (hold(drop.item, drop.count) == nullptr) return;
    part_with(drop.item, drop.count);
    let_fall(from_);
  }
  void operator()(const action::Give& gift) { part_with(gift.item, 1); }
  void operator()(const action::Sell& sale) {
    const Item* item = hold(sale.item, sale.count);
    if (item != nullptr && item->in_use) risk({.kind = Risk::Kind::sells_gear});
    part_with(sale.item, sale.count);
  }
  void operator()(const action::Unequip& unequip) {
    if (Item* item = changed_hero().carried(unequip.item)) item->in_use = false;
    part_with(unequip.item, 0);
  }
  void operator()(const action::Equip& equip) {
    Item* item = changed_hero().carried(equip.item);
    if (item == nullptr) return;
    const Item* rival = displaced_by(hero(), *item->kind);
    item->in_use = view_.label(*item).known;
    if (rival != nullptr) (*this)(action::Unequip{rival->id});
  }
  void operator()(const auto& /*risks_nothing*/) {}

  void stand_at(Point cell) { from_ = cell; }

  void let_fly(const Power& power, const Aim& aim) {
    power_ = power.name;
    const std::vector<Point> cells = trace(power, aim).cells;
    const auto hurts = [&](const Creature& creature) {
      return std::ranges::any_of(power.effects, [&](const Effect& effect) {
        return scope_of(effect) == Scope::each_creature && is_bad_for(creature, effect);
      });
    };
    for (const Point cell :
         power.shape == Shape::self || view_.swallowed() ? std::vector<Point>{} : cells) {
      for (const Sighting* monster : view_.monsters()) {
        if (monster->at != cell || contains(seen.struck, monster)) continue;
        const Creature likeness = likeness_of(*monster);
        if (passes_over(power, aim, hero(), likeness)) continue;
        seen.struck.push_back(monster);
        if (!monster->hostile && hurts(likeness))
          risk({.kind = Risk::Kind::strikes_friend, .who = monster});
        watch_it_die(*monster, 2 * power.most_damage(), distance(from_, cell) <= 1);
      }
    }
    const bool can_return =
        power.shape == Shape::blast || (power.shape == Shape::ray && !view_.has(Trait::reflecting));
    seen.strikes_hero = can_return && !power.allies && !power.spares_friends &&
                        aim.target != from_ && !view_.swallowed() && contains(cells, from_);
    if (seen.strikes_hero && hurts(hero()))
      risk({power.shape == Shape::ray ? Risk::Kind::ray_returns : Risk::Kind::reaches_hero});
    if (power.shape == Shape::self && does_only_harm(power)) risk({Risk::Kind::harms_user});
    for (const Effect& effect : power.effects) spread(power, effect, cells);
  }

  Foresight seen;

 private:
  const Creature& hero() const { return changed_ ? *changed_ : view_.hero(); }
  Creature& changed_hero() { return changed_ ? *changed_ : changed_.emplace(view_.hero()); }

  void risk(Risk found) {
    found.thing = thing_;
    found.power = power_;
    seen.risks.push_back(std::move(found));
  }

  const Item* hold(ItemId id, int count) {
    const Item* item = changed_hero().carried(id);
    if (item != nullptr) thing_ = view_.label(*item);
    thing_.count = count;
    return item;
  }

  /// What is parted with may have been what kept the hero out of the lava.
  void part_with(ItemId id, int count) {
    if (Item* item = changed_hero().carried(id)) item->count -= count;
    std::erase_if(changed_hero().pack, [](const Item& item) { return item.count <= 0; });
    const TerrainKind* hazard = view_.swallowed() ? nullptr : hazard_at(view_, from_, hero());
    if (hazard != nullptr && !hazard->trap && hazard != hazard_at(view_, from_))
      risk({Risk::Kind::left_in, hazard});
  }

  void let_fall(Point cell) {
    if (view_.terrain(cell).destroys_things()) risk({Risk::Kind::loses, &view_.terrain(cell)});
  }

  const Flight& trace(const Power& power, const Aim& aim) {
    const auto occupied = [&](Point cell) {
      return std::ranges::any_of(view_.floor().monsters, [&](const Sighting& monster) {
        return monster.in_view && monster.at == cell && !ducks(likeness_of(monster), hero(), aim);
      });
    };
    seen.flight = trace_power(power, from_, aim, known_walls(view_), occupied);
    std::vector<Point>& cells = seen.flight.cells;
    const auto unknown =
        std::ranges::find_if(cells, [&](Point cell) { return !view_.cell(cell).known(); });
    seen.leaves_sight = power.straight() && unknown != cells.end();
    if (seen.leaves_sight) {
      cells.erase(unknown, cells.end());
      seen.flight.bounces =
          trace_ray(from_, aim.heading, count_of(cells), known_walls(view_)).bounces;
    }
    return seen.flight;
  }

  bool is_bad_for(const Creature& creature, const Effect& effect) const {
    if (effect.kind == EffectKind::transform || effect.kind == EffectKind::vanish)
      return !creature.is_hero();
    return view_.would_harm(effect, creature) &&
           (effect.kind != EffectKind::status ||
            view_.content().statuses.named(effect.name).harmful);
  }

  /// A price beside a prize is the player's own bargain, and being moved is often the point.
  bool does_only_harm(const Power& power) const {
    return !power.effects.empty() && std::ranges::all_of(power.effects, [&](const Effect& effect) {
      return is_bad_for(hero(), effect) &&
             contains(std::array{EffectKind::damage, EffectKind::status, EffectKind::wither,
                                 EffectKind::corrode},
                      effect.kind);
    });
  }

  /// A harmful cloud, or ground, falls on friend and foe.
  void spread(const Power& power, const Effect& effect, std::vector<Point> cells) {
    if ((effect.kind != EffectKind::cloud && effect.kind != EffectKind::terrain) || cells.empty())
      return;
    if (power.shape == Shape::bolt || power.shape == Shape::touch) cells = {cells.back()};
    const TerrainKind& terrain = view_.content().terrains.named(effect.name);
    const int reach = effect.kind == EffectKind::cloud ? effect.amount.most() : 0;
    const auto covers = [&](const Creature& creature, Point at) {
      return view_.would_harm(terrain, creature) && std::ranges::any_of(cells, [&](Point cell) {
               return std::abs(cell.x - at.x) + std::abs(cell.y - at.y) <= reach;
             });
    };
    if (covers(hero(), from_))
      risk({power.shape == Shape::self ? Risk::Kind::harms_user : Risk::Kind::reaches_hero});
    for (const Sighting* other : view_.monsters()) {
      if (!other->hostile && covers(likeness_of(*other), other->at))
        risk({.kind = Risk::Kind::strikes_friend, .who = other});
    }
  }

  void watch_it_die(const Sighting& monster, int most_damage, bool is_beside) {
    const Effects& throes = monster.kind->death_effects;
    if (throes.empty() || most_damage <= 0 || !might_die(monster, most_damage)) return;
    if (is_beside && bursts(view_, monster)) risk({.kind = Risk::Kind::bursts, .who = &monster});
    for (const Sighting* other : view_.monsters()) {
      const auto hurts = [&](const Effect& effect) {
        return effect.most_damage() > 0 && view_.would_harm(effect, likeness_of(*other));
      };
      if (!other->hostile && other != &monster && distance(other->at, monster.at) <= 1 &&
          std::ranges::any_of(throes, hurts))
        risk({.kind = Risk::Kind::bursts_on_friend, .who = other});
    }
  }

  const View& view_;
  Point from_;
  std::optional<Creature> changed_;
  Label thing_;
  std::string power_;
};

}  // namespace

Foresight foresee(const View& view, std::span<const Action> actions) {
  Seer seer(view);
  for (const Action& action : actions) std::visit(seer, action);
  return std::move(seer.seen);
}

Foresight foresee(const View& view, const Power& power, Point from, const Aim& aim) {
  Seer seer(view);
  seer.stand_at(from);
  seer.let_fly(power, aim);
  return std::move(seer.seen);
}

const Power& known_power(const View& view, const Item& item) {
  return view.label(item).known && item.kind->use ? *item.kind->use : missile_flight;
}

}  // namespace earshot
