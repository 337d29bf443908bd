#include "world/senses/worth.hpp"

#include "world/rules/scripting/reactions.hpp"

#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

/// Whether it gives anything, beyond its worth in a plain fight, that another lacks.
bool has_a_point(const Label& label, const Label& other) {
  const ItemKind& kind = *label.kind;
  const auto leads_in = [&](Stat stat) {
    return stat_given(label, stat) > std::max(0, stat_given(other, stat));
  };
  return !kind.qualities.resists.empty() ||
         std::ranges::any_of(
             std::array{Stat::stealth, Stat::light, Stat::hearing, Stat::regeneration}, leads_in);
}

bool has_a_trick(const ItemKind& kind) {
  return !kind.hit_effects.empty() || !kind.hurt_effects.empty() || kind.qualities.traits.any();
}

bool is_outdone(const View& view, const Label& label) {
  const ItemKind& kind = *label.kind;
  if (!label.known || kind.slot == Slot::none || kind.slot == Slot::ring) return false;
  if (std::ranges::any_of(view.hero().pack, [&](const Item& item) {
        return item.kind == &kind && item.enchantment >= label.enchantment;
      }))
    return true;
  const Item* used = item_in_slot(view.hero(), kind.slot);
  if (used == nullptr || kind.usable() || kind.hooks.any() || !kind.qualities.reflexes.empty())
    return false;
  const int worth = fighting_worth(label);
  const int rival = fighting_worth(view.label(*used));
  // A point makes up for being much weaker, and a trick for being a little.
  if (has_a_point(label, view.label(*used))) return worth > 0 && worth * 2 < rival;
  return has_a_trick(kind) ? worth > 0 && worth * 5 < rival * 4 : worth <= rival;
}

}  // namespace

Dice damage_of(const Label& label) {
  Dice damage = label.kind->damage;
  if (damage.most() > 0) damage.bonus += label.enchantment;
  return damage;
}

int stat_given(const Label& label, Stat stat) {
  const bool improved =
      stat == Stat::armor && label.kind->slot != Slot::weapon && label.kind->slot != Slot::launcher;
  return label.kind->qualities[stat] + (improved ? label.enchantment : 0);
}

int fighting_worth(const Label& label) {
  const int blows = 10 * (damage_of(label).least() + damage_of(label).most() +
                          (2 * stat_given(label, Stat::might)));
  return (label.kind->qualities.traits.has(Trait::slow) ? blows / 2 : blows) +
         (20 * stat_given(label, Stat::armor)) +
         (2 * (stat_given(label, Stat::accuracy) + stat_given(label, Stat::evasion) +
               stat_given(label, Stat::haste)));
}

bool is_picked_up(const View& view, const KnownThing& thing, const Strings& classes) {
  return (contains(classes, "all") || contains(classes, thing.kind->class_name)) &&
         !thing.kind->fixed && !thing.dropped && !thing.is_packed &&
         !view.has_reaction({{"take"},
                             {operand_for(*thing.kind, thing.id)},
                             view.room() != nullptr ? view.room()->kind : nullptr},
                            Phase::instead) &&
         !thing.hanging && thing.kind->take_effects.empty() &&
         !thing.kind->hooks.has(Hook::on_take) && !is_outdone(view, view.label(thing));
}

}  // namespace earshot
