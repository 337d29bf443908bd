#include "world/rules/scripting/passages.hpp"

#include "world/rules/actions/ground.hpp"
#include "world/rules/combat/effects.hpp"
#include "world/rules/combat/wounds.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/minds/attitude.hpp"
#include "world/rules/minds/companions.hpp"
#include "world/rules/minds/rounds.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr size_t most_timers = 200;
constexpr size_t most_quests = 200;
/// A ring of passages that asks nothing must still end.
constexpr int longest_run_of_passages = 20;

bool is_so(const World& world, const Test& test, ItemId owner) {
  const std::string& name = test.name;
  const auto thing = [&] {
    return name.empty() ? item_with_id(world, owner) : item_named(world, name);
  };
  switch (test.kind) {
    case Test::Kind::wearing: return has_on_show(world.hero, name, true);
    case Test::Kind::holding: return has_on_show(world.hero, name, false);
    case Test::Kind::state: return thing() != nullptr && is_in_state(*thing(), test.value);
    case Test::Kind::inside: {
      const auto is_it = [&](const Item& item) {
        return name.empty() ? item.id == owner : item.kind->name == name;
      };
      const auto has_it = [&](const Item& item) {
        return item.kind->name == test.value && find_within(item.contents, is_it) != nullptr;
      };
      return find_within(world.hero.pack, has_it) != nullptr ||
             find_within(world.floor().things, has_it) != nullptr;
    }
    case Test::Kind::room: {
      const RoomKind* room = world.floor().map.room_kind_at(world.hero.at);
      return room != nullptr && room->name == name;
    }
    default: break;
  }
  const Quest* quest = world.story.quest_named(name);
  const ItemKind* item = world.content->items.find(name);
  return world.story.memory[name].truthy() || (quest != nullptr && quest->done) ||
         (item != nullptr && number_carried(world.hero, *item) > 0);
}

int count_wanted(const Placement& placement) {
  return placement.count.value_or(Dice::fixed(1)).most();
}

Teller teller_for(const World& world, const HookOwner& owner) {
  const std::string_view bodily = owner.item != 0 ? "item" : "monster";
  return {std::string(owner.family.empty() ? bodily : owner.family),
          owner.definition->name,
          owner.creature,
          owner.item,
          world.floor_id,
          owner.place};
}

/// It views the teller's family, and so must not outlast it.
std::optional<HookOwner> owner_for(const World& world, const Teller& teller) {
  const Definition* definition = definition_of(world, teller.family, teller.name, teller.floor);
  const bool is_item = teller.family == "item";
  const bool has_body = is_item || teller.family == "monster";
  if (definition == nullptr || is_item != (teller.item != 0)) return std::nullopt;
  return HookOwner{definition, teller.creature, teller.item,
                   has_body ? std::string_view{} : teller.family, teller.place};
}

void set_flags(Story& story, const Passage& passage) {
  if (!passage.sets.empty() && !story.memory.is(Value::Kind::table)) story.memory = Value::table();
  for (const std::string& flag : passage.sets) story.memory.set(flag, Value::of(true));
  for (const std::string& flag : passage.clears) story.memory.erase(flag);
}

void change_things_and_people(Scene& scene, const HookOwner& owner, const Passage& passage) {
  World& world = scene.world;
  for (const auto& [name, state] : passage.becomes) {
    if (Item* item = name.empty() ? item_with_id(world, owner.item) : item_named(world, name))
      set_state(*item, state);
  }
  Creature* speaker = world.floor().monsters.find(owner.creature);
  if (passage.route && speaker != nullptr) set_route(world, *speaker, *passage.route);
  for (const auto& [name, room] : passage.walks) {
    if (const Creature* walker = name.empty() ? speaker : monster_named(world, name))
      send_to(world, *walker, room);
  }
  if (passage.angers && speaker != nullptr) {
    provoke(*speaker, world.hero);
    set_hunting(*speaker, world.hero);
  }
}

void bring_about(Scene& scene, const HookOwner& owner, const Passage& passage) {
  World& world = scene.world;
  Creature* speaker = find_creature(world, owner.creature);
  for (const Placement& price : passage.takes) {
    const ItemKind& kind = world.content->items.named(price.name);
    if (take_carried(world, world.hero, kind, count_wanted(price)) && speaker != nullptr)
      scene.emit(Deed{.kind = DeedKind::gave,
                      .who = Actor::of(world.hero),
                      .whom = Actor::of(*speaker),
                      .thing = {&kind, count_wanted(price), 0, is_known(world, kind)}});
  }
  scene.emit(Said{passage.text, {}});
  set_flags(world.story, passage);
  for (const std::string& name : passage.opens)
    clear_terrain(scene, world.content->terrain_named(name));
  for (const Placement& gift : passage.gives) give_to_hero(scene, gift);
  for (const std::string& name : passage.done) finish_quest(scene, name);
  for (const auto& [name, text] : passage.quests) note_quest(scene, name, text);
  if (!passage.goal.empty()) world.story.goal = passage.goal;
  for (const auto& [name, turns] : passage.timers) set_timer(scene, owner, name, turns);
  change_things_and_people(scene, owner, passage);
  for (const Award& award : passage.awards) earn(scene, award);
  if (passage.joins && speaker != nullptr) set_companion(scene, *speaker, true);
  apply_effects(scene, passage.effects, speaker, world.hero,
                owner.family.empty()
                    ? Cause{owner.item != 0 ? Cause::Kind::item : Cause::Kind::monster,
                            owner.definition->name}
                    : Cause{});
  if (passage.win) scene.end_game({.won = true, .text = *passage.win});
  if (passage.lose) scene.end_game({.text = *passage.lose});
}

void use_up(Scene& scene, const HookOwner& owner) {
  World& world = scene.world;
  if (Creature* monster = world.floor().monsters.find(owner.creature);
      monster != nullptr && monster->alive()) {
    scene.tell(DeedKind::vanished, *monster);
    remove_monster(scene, *monster);
  }
  if (const Item* lying = outermost(world.floor().things, owner.item)) {
    const Point at = lying->at;
    for (Item& held : take_out_of(world, world.floor().things, owner.item, INT32_MAX).contents)
      lay_down(world, std::move(held), at);
  }
  if (world.hero.carried(owner.item) != nullptr) part_with(world, world.hero, owner.item, 1);
}

void offer_choices(Scene& scene, const HookOwner& owner, const Role& role, const Passage& passage) {
  OpenQuestion question;
  for (const size_t choice : passage.choices) {
    if (!applies(scene.world, role.passages[choice], owner.item)) continue;
    question.options.push_back(role.passages[choice].label);
    question.passages.push_back(static_cast<int>(choice));
  }
  question.text = passage.text;
  if (!question.options.empty()) ask_question(scene, owner, std::move(question));
}

}  // namespace

const Definition* definition_of(const World& world, std::string_view family, std::string_view name,
                                FloorId floor) {
  const Content& content = *world.content;
  if (family == "monster") return content.monsters.find_saved(name);
  if (family == "item") return content.items.find_saved(name);
  if (family == "terrain") return content.terrains.find_saved(name);
  if (family == "status") return content.statuses.find_saved(name);
  if (family == "floor") return content.floors.find_saved(name);
  if (family == "game") return content.games.find_saved(name);
  if (family == "command") return content.commands.find_saved(name);
  const bool is_planned = floor > no_floor && floor <= FloorId{count_of(world.plan)};
  return content.room_named(name, is_planned ? world.plan_of(floor).kind : nullptr);
}

const Role* role_of(const HookOwner& owner) {
  if (owner.family == "room") return &static_cast<const RoomKind*>(owner.definition)->role;
  if (owner.family == "game") return &static_cast<const GameKind*>(owner.definition)->role;
  if (!owner.family.empty()) return nullptr;
  return owner.item != 0 ? &static_cast<const ItemKind*>(owner.definition)->role
                         : &static_cast<const MonsterKind*>(owner.definition)->role;
}

HookOwner owner_of(const World& world, const ItemKind& kind, ItemId item) {
  const Item* lying = outermost(world.floor().things, item);
  return {.definition = &kind,
          .item = item,
          .place = lying != nullptr ? std::optional(lying->at) : std::nullopt};
}

void earn(Scene& scene, const Award& award) {
  constexpr size_t most_awards = 1000;
  std::map<std::string, int>& earned = scene.world.story.earned;
  if (earned.size() < most_awards && earned.emplace(award.name, award.points).second &&
      award.points != 0)
    scene.emit(Deed{.kind = award.points > 0 ? DeedKind::scored : DeedKind::penalized,
                    .who = Actor::of(scene.world.hero),
                    .amount = std::abs(award.points)});
}

void earn_for_things(Scene& scene) {
  for (const Item* item : all_on_show(scene.world.hero.pack)) {
    for (const Award& award : item->kind->awards) earn(scene, award);
  }
}

bool applies(const World& world, const Passage& passage, ItemId item) {
  const auto holds = [&](const Test& test) { return is_so(world, test, item); };
  const auto is_open = [&](const std::string& name) {
    return world.story.quest_named(name) != nullptr && !world.story.quest_named(name)->done;
  };
  const auto can_pay = [&](const Placement& price) {
    return number_carried(world.hero, world.content->items.named(price.name)) >=
           count_wanted(price);
  };
  return std::ranges::all_of(passage.needs, holds) && std::ranges::none_of(passage.unless, holds) &&
         std::ranges::all_of(passage.during, is_open) &&
         std::ranges::all_of(passage.takes, can_pay);
}

std::optional<size_t> pick_passage(const World& world, const Role& role, const Reaction& reaction,
                                   ItemId item) {
  const auto found = std::ranges::find_if(
      reaction, [&](size_t index) { return applies(world, role.passages[index], item); });
  return found == reaction.end() ? std::nullopt : std::optional(*found);
}

bool play_passage(Scene& scene, const HookOwner& owner, size_t index, Hook hook, const Value& other,
                  const Value& second) {
  const Role& role = *role_of(owner);
  bool stands = true;
  for (int played = 0; played < longest_run_of_passages; ++played) {
    const Passage& passage = role.passages[index];
    bring_about(scene, owner, passage);
    if (passage.run)
      stands = scene.run_function(owner, hook, *passage.run, other, second).value_or(true);
    for (const std::string& name : passage.removes) {
      if (const Item* item = item_named(scene.world, name)) use_up(scene, {.item = item->id});
    }
    if (passage.spends) use_up(scene, owner);
    if (scene.world.ending) break;
    offer_choices(scene, owner, role, passage);
    if (!passage.next || !applies(scene.world, role.passages[*passage.next], owner.item)) break;
    index = *passage.next;
  }
  scene.emit(Moment{});
  return stands;
}

void ask_question(Scene& scene, const HookOwner& owner, OpenQuestion question) {
  question.owner = teller_for(scene.world, owner);
  scene.world.story.question = std::move(question);
  scene.has_asked = true;
  scene.tell(DeedKind::asked, scene.world.hero);
}

void answer_question(Scene& scene, size_t option) {
  const OpenQuestion question =
      std::exchange(scene.world.story.question, std::nullopt).value_or(OpenQuestion{});
  const auto owner = owner_for(scene.world, question.owner);
  if (!owner || option >= question.options.size()) return;
  const Value answer = Value::of(question.options[option]);
  if (option >= question.passages.size()) {
    scene.run_hook(*owner, Hook::on_answer, answer);
    return scene.emit(Moment{});
  }
  // The pack may have been edited since the question was asked.
  const auto index = static_cast<size_t>(question.passages[option]);
  const Role* role = role_of(*owner);
  if (role != nullptr && index < role->passages.size() &&
      role->passages[index].label == answer.text &&
      applies(scene.world, role->passages[index], owner->item))
    play_passage(scene, *owner, index, Hook::on_answer, answer);
}

bool set_timer(Scene& scene, const HookOwner& owner, const std::string& name, int turns) {
  std::vector<Timer>& timers = scene.world.story.timers;
  Timer timer{teller_for(scene.world, owner), name, scene.world.turn + turns};
  std::erase_if(timers,
                [&](const Timer& old) { return old.name == name && old.owner.is(timer.owner); });
  if (timers.size() >= most_timers) return false;
  timers.push_back(std::move(timer));
  return true;
}

void fire_timers(Scene& scene) {
  World& world = scene.world;
  std::vector<Timer>& timers = world.story.timers;
  const auto is_due = [&](const Timer& timer) { return timer.turn <= world.turn; };
  std::vector<Timer> due;
  std::ranges::copy_if(timers, std::back_inserter(due), is_due);
  std::erase_if(timers, is_due);
  for (const Timer& timer : due) {
    const auto owner = owner_for(world, timer.owner);
    if (!owner || world.ending) continue;
    const Role* role = role_of(*owner);
    const Trigger* trigger = role != nullptr ? find_trigger(role->timers, timer.name) : nullptr;
    if (trigger == nullptr) {
      scene.run_hook(*owner, Hook::on_timer, Value::of(timer.name));
    } else if (const auto passage = pick_passage(world, *role, trigger->reaction, owner->item)) {
      play_passage(scene, *owner, *passage, Hook::on_timer, Value::of(timer.name));
    }
  }
}

bool note_quest(Scene& scene, const std::string& name, const std::string& text) {
  std::vector<Quest>& quests = scene.world.story.quests;
  // To hear of a quest again neither opens it afresh nor is news.
  if (const Quest* old = scene.world.story.quest_named(name);
      old != nullptr && (old->done || old->text == text))
    return true;
  std::erase_if(quests, [&](const Quest& quest) { return quest.name == name; });
  if (quests.size() >= most_quests) return false;
  quests.push_back({name, text});
  scene.emit(Noted{text});
  return true;
}

void finish_quest(Scene& scene, const std::string& name) {
  std::vector<Quest>& quests = scene.world.story.quests;
  const Quest* old = scene.world.story.quest_named(name);
  if (old != nullptr ? old->done : quests.size() >= most_quests) return;
  const Quest finished{name, old != nullptr ? old->text : "", true};
  std::erase_if(quests, [&](const Quest& quest) { return quest.name == name; });
  quests.push_back(finished);
  if (!finished.text.empty()) scene.emit(Noted{finished.text, true});
}

}  // namespace earshot
