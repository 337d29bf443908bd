#include "world/commands/parting.hpp"

#include "world/rules/combat/effects.hpp"
#include "world/senses/walker.hpp"

namespace earshot {
namespace {

/// Tries an action out on a copy of the hero, as far as the hero can know what it will do.
struct Rehearsal {
  const View& view;
  Creature hero;

  void part_with(ItemId id, int count) {
    if (Item* item = hero.carried(id)) item->count -= count;
    std::erase_if(hero.pack, [](const Item& item) { return item.count <= 0; });
  }
  void operator()(const action::Drop& drop) { part_with(drop.item, drop.count); }
  void operator()(const action::Throw& hurl) { part_with(hurl.item, 1); }
  void operator()(const action::Unequip& unequip) {
    if (Item* item = hero.carried(unequip.item)) item->in_use = false;
  }
  void operator()(const action::Equip& equip) {
    Item* item = hero.carried(equip.item);
    if (item == nullptr) return;
    if (const Item* rival = displaced_by(hero, *item->kind)) (*this)(action::Unequip{rival->id});
    item->in_use = view.label(*item).known;
  }
  void operator()(const action::Use& use) {
    const auto* id = std::get_if<ItemId>(&use.means);
    const Item* item = id != nullptr ? hero.carried(*id) : nullptr;
    if (item == nullptr || !view.label(*item).known) return;
    const ItemKind& kind = *item->kind;
    for (const Effect& effect : kind.use && !kind.use->aimed() ? kind.use->effects : Effects{})
      std::erase_if(hero.conditions,
                    [&](const Condition& held) { return is_cured_by(effect, *held.kind); });
    if (kind.consumed && item->charges <= 1) part_with(*id, 1);
  }
  void operator()(const auto& /*changes_nothing*/) {}
};

}  // namespace

void confirm_if_it_strands(const Request& request, const std::vector<Action>& actions) {
  const View& view = request.view;
  if (view.swallowed()) return;
  Rehearsal rehearsal{view, view.hero()};
  for (const Action& action : actions) {
    std::visit(rehearsal, action);
    const TerrainKind* hazard = hazard_at(view, view.here(), rehearsal.hero);
    if (hazard != nullptr && !hazard->trap && hazard != hazard_at(view, view.here()))
      request.confirm(hazard->danger == Danger::deadly ? "ask.deadly_change" : "ask.harmful_change",
                      {{"what", Noun::of(*hazard).definite()}});
  }
}

}  // namespace earshot
