#include "world/rules/scripting/reactions.hpp"

#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/holdings.hpp"
#include "world/rules/state/perception.hpp"
#include "world/rules/state/queries.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

using action::Attempt;
using action::Operand;

/// One whose reactions are looked at, and the part that it has in an act.
struct Onlooker {
  enum class Part : std::uint8_t { concerned, only_if_named, bystander };
  HookOwner owner;
  Part part = Part::concerned;
};

std::vector<Onlooker> onlookers_of(const World& world, const Attempt& attempt) {
  using enum Onlooker::Part;
  std::vector<Onlooker> all;
  const auto add = [&](const HookOwner& owner, Onlooker::Part part) {
    const auto is_it = [&](const Onlooker& one) {
      return one.owner.item == owner.item && one.owner.creature == owner.creature;
    };
    if (!role_of(owner)->passages.empty() && std::ranges::none_of(all, is_it))
      all.push_back({owner, part});
  };
  for (const Operand& noun : attempt.nouns) {
    // A bag that is too wet to pick up says nothing of taking a coin from it.
    const bool is_a_means =
        &noun != attempt.nouns.data() && noun.kind != nullptr && !noun.kind->fixed;
    if (noun.kind != nullptr)
      add(owner_of(world, *noun.kind, noun.object.item), is_a_means ? only_if_named : concerned);
    const Creature* other = world.floor().monsters.find(noun.object.creature);
    if (other != nullptr && other->alive()) add({other->kind, other->id}, concerned);
  }
  const Grid<RoomId>& rooms = world.floor().map.rooms;
  const auto is_here = [&](Point cell) {
    return rooms.at(cell) == rooms.at(world.hero.at) && in_clear_line(world, world.hero.at, cell);
  };
  for (const Creature& other : world.floor().monsters) {
    if (other.alive() && is_here(other.at) && other.mood != Mood::asleep &&
        !has_trait(world, other, Trait::helpless))
      add({other.kind, other.id}, bystander);
  }
  for (const Item& thing : world.floor().things) {
    if (is_here(thing.at))
      add({.definition = thing.kind, .item = thing.id, .place = thing.at}, bystander);
  }
  for (const Item* item : all_on_show(world.hero.pack))
    add({.definition = item->kind, .item = item->id}, bystander);
  if (attempt.room != nullptr) all.push_back({{.definition = attempt.room, .family = "room"}});
  all.push_back({{.definition = world.game, .family = "game"}});
  return all;
}

/// Such a one must be here to be acted on, though anyone can type its name.
bool has_a_body(const World& world, const std::string& name) {
  const auto shows_it = [&](const RoomKind& room) {
    return std::ranges::any_of(room.scenery,
                               [&](const Scenery& one) { return contains(one.names, name); });
  };
  return world.content->noun_named(name) != nullptr ||
         std::ranges::any_of(world.floor_kind().rooms, shows_it);
}

bool is_one_of(const World& world, const Operand& noun, const Strings& wanted) {
  const auto fits = [&](const std::string& name) {
    if (noun.is_absent && has_a_body(world, name)) return false;
    return std::ranges::any_of(noun.names, [&](const std::string& own) {
      const Strings words = split_words(folded(name));
      // What is not here to be found is known only by the words that were typed.
      const bool is_typed =
          noun.kind == nullptr && noun.object.creature == nobody && noun.names.size() == 1;
      return folded(own) == folded(name) || (is_typed && words.size() > 1 && own == words.back());
    });
  };
  return wanted.empty() || std::ranges::any_of(wanted, fits);
}

std::optional<size_t> passage_for(const World& world, const Onlooker& onlooker,
                                  const Attempt& attempt, Phase phase) {
  const Role& role = *role_of(onlooker.owner);
  const auto is_the_verb = [&](const std::string& word) {
    return contains(attempt.verbs, word) ||
           contains(attempt.verbs, world.content->tongue_of(word).vocabulary.gloss(word).command);
  };
  const auto suits = [&](size_t index) {
    const Passage& passage = role.passages[index];
    const bool names_a_noun = !passage.nouns[0].empty() || !passage.nouns[1].empty();
    return (passage.witness || onlooker.part == Onlooker::Part::concerned ||
            (onlooker.part == Onlooker::Part::only_if_named && names_a_noun)) &&
           is_one_of(world, attempt.nouns[0], passage.nouns[0]) &&
           (passage.spared.empty() || !is_one_of(world, attempt.nouns[0], passage.spared)) &&
           is_one_of(world, attempt.nouns[1], passage.nouns[1]) &&
           applies(world, passage, onlooker.owner.item);
  };
  // A place reacts to anything but an arrival, or a question that names nothing.
  const bool may_be_any =
      !contains(attempt.verbs, arrival_verb) &&
      (!attempt.nouns[0].names.empty() || is_told_by_actions(attempt.verbs.front()));
  for (const bool is_any : {false, true}) {
    for (const Trigger& trigger : role.phases.at(static_cast<size_t>(phase))) {
      if (is_any ? !may_be_any || !contains(trigger.words, any_verb)
                 : std::ranges::none_of(trigger.words, is_the_verb))
        continue;
      if (const auto found = std::ranges::find_if(trigger.reaction, suits);
          found != trigger.reaction.end())
        return *found;
    }
  }
  return std::nullopt;
}

/// Names an action as the player would have.
class Namer {
 public:
  explicit Namer(const World& world) : world_(world), map_(world.floor().map) {}

  Attempt operator()(const action::Take& take) const {
    const Item* holder = holder_of(world_.floor().things, take.thing);
    if (holder == nullptr) holder = holder_of(world_.hero.pack, take.thing);
    return of("take", thing(take.thing), thing(holder != nullptr ? holder->id : 0));
  }
  Attempt operator()(const action::Drop& drop) const { return of("drop", thing(drop.item)); }
  Attempt operator()(const action::Put& put) const {
    return of("put", thing(put.item), thing(put.holder));
  }
  Attempt operator()(const action::Equip& equip) const {
    return {{"wear", "wield"}, {thing(equip.item)}, room()};
  }
  Attempt operator()(const action::Unequip& unequip) const {
    return of("remove", thing(unequip.item));
  }
  Attempt operator()(const action::OpenThing& open) const {
    return of("open", thing(open.container), {.names = {open.code}});
  }
  Attempt operator()(const action::CloseThing& close) const {
    return of(close.locks ? "lock" : "close", thing(close.container));
  }
  Attempt operator()(const action::Kindle& kindle) const {
    return of(kindle.lit ? "light" : "douse", thing(kindle.item));
  }
  Attempt operator()(const action::Open& open) const { return of("open", door(open.door)); }
  Attempt operator()(const action::Close& close) const { return of("close", door(close.door)); }
  Attempt operator()(const action::Give& give) const {
    return of("give", thing(give.item), person(give.listener));
  }
  Attempt operator()(const action::Talk& talk) const { return of("talk", person(talk.listener)); }
  Attempt operator()(const action::Ask& ask) const {
    const Creature* other = world_.floor().monsters.find(ask.listener);
    const Trigger* topic =
        other != nullptr ? find_trigger(other->kind->role.topics, ask.topic) : nullptr;
    return of("ask", person(ask.listener), {.names = topic != nullptr ? topic->words : Strings{}});
  }
  Attempt operator()(const action::Buy& buy) const {
    return of("buy", {.names = operand_for(*buy.kind, 0).names}, person(buy.seller));
  }
  Attempt operator()(const action::Sell& sell) const {
    return of("sell", thing(sell.item), person(sell.buyer));
  }
  Attempt operator()(const action::Strike& blow) const {
    return {{"attack", "fight", "stab"}, {person(blow.target)}, room()};
  }
  Attempt operator()(const action::Throw& hurl) const {
    return of("throw", thing(hurl.item), target(hurl.aim));
  }
  Attempt operator()(const action::Wait& /*wait*/) const { return of("wait", {}); }
  Attempt operator()(const action::Use& use) const {
    const ItemId* id = std::get_if<ItemId>(&use.means);
    if (id == nullptr || thing(*id).kind == nullptr) return {};
    Attempt attempt = of("use", thing(*id), target(use.aim));
    const std::string& verb = world_.content->class_of(*attempt.nouns[0].kind).verb;
    if (is_told_by_actions(verb)) attempt.verbs.push_back(verb);
    return attempt;
  }
  Attempt operator()(const action::Climb& /*climb*/) const {
    const TerrainKind& stairs = terrain_at(world_, world_.hero.at);
    return of("go", {.names = {std::string(name_in(stairs_names, stairs.stairs)), stairs.name}});
  }
  Attempt operator()(const action::Step& step) const {
    const Point from = world_.hero.at;
    const RoomId next = map_.rooms.at(from + step.way);
    if (step.retraces || next == map_.rooms.at(from) ||
        terrain_at(world_, from + step.way).is_wall())
      return {};
    if (next != no_room) return {{std::string(arrival_verb)}, {}, map_.room_kind(next)};
    const RoomKind* beyond = room_beyond(from + step.way);
    return of("go",
              {.names = {std::string(room() != nullptr ? room()->word_for(step.way)
                                                       : name_of(step.way))}},
              {.names = {beyond != nullptr ? beyond->name : ""}});
  }
  Attempt operator()(const auto& /*unnamed*/) const { return {}; }

 private:
  const RoomKind* room() const { return map_.room_kind_at(world_.hero.at); }
  Attempt of(const char* verb, Operand first, Operand second = {}) const {
    return {{verb}, {std::move(first), std::move(second)}, room()};
  }
  Operand thing(ItemId id) const {
    const Item* item = item_with_id(world_, id);
    return item != nullptr ? operand_for(*item->kind, id) : Operand{};
  }
  Operand person(CreatureId id) const {
    const Creature* other = world_.floor().monsters.find(id);
    return other != nullptr ? operand_for(*other->kind, id) : Operand{};
  }
  Operand target(const Aim& aim) const {
    for (const Creature& other : world_.floor().monsters) {
      if (other.at == aim.target) return operand_for(*other.kind, other.id);
    }
    return {};
  }
  Operand door(Point cell) const {
    return {.names = {terrain_at(world_, cell).name, "door",
                      std::string(name_of(arc(world_.hero.at, cell)))}};
  }
  const RoomKind* room_beyond(Point doorway) const {
    const RoomId here = map_.rooms.at(world_.hero.at);
    const RoomKind* beyond = nullptr;
    flood(doorway, [&, seen = std::set<Point>{}](Point cell) mutable {
      const RoomId id = map_.rooms.at(cell);
      if (beyond == nullptr && id != no_room && id != here) beyond = map_.room_kind(id);
      constexpr size_t longest_way = 500;
      return id == no_room && map_.terrain.at(cell) != terrain_id::rock &&
             seen.size() < longest_way && seen.insert(cell).second;
    });
    return beyond;
  }

  const World& world_;
  const FloorMap& map_;
};

}  // namespace

bool is_told_by_actions(std::string_view command) {
  return contains(words_of("take", "drop", "put", "wear", "wield", "remove", "open", "close",
                           "lock", "light", "douse", "give", "talk", "ask", "buy", "sell", "attack",
                           "fight", "stab", "throw", "wait", "use", "drink", "zap", "go"),
                  command);
}

action::Operand operand_for(const ItemKind& kind, ItemId id) {
  Operand operand{{.item = id}, &kind, {kind.name, kind.class_name}};
  append(operand.names, kind.aliases);
  return operand;
}

action::Operand operand_for(const MonsterKind& kind, CreatureId id) {
  Operand operand{{.creature = id}, nullptr, {kind.name}};
  append(operand.names, kind.aliases);
  return operand;
}

Value to_value(World& world, const action::Operand& operand) {
  const auto& [item, creature] = operand.object;
  if (const Creature* other = find_creature(world, creature)) return to_value(*other);
  if (const Item* thing = item_with_id(world, item)) {
    const Item* lying = outermost(world.floor().things, item);
    return to_value(*thing, lying != nullptr ? lying->at : world.hero.at);
  }
  if (operand.kind != nullptr) return to_value(Item{.kind = operand.kind}, world.hero.at);
  return operand.names.empty() ? Value{} : Value::of(operand.names.front());
}

bool has_reaction(const World& world, const action::Attempt& attempt, Phase phase) {
  return world.content->has_reactions &&
         std::ranges::any_of(onlookers_of(world, attempt), [&](const Onlooker& onlooker) {
           return passage_for(world, onlooker, attempt, phase).has_value();
         });
}

bool react_to(Scene& scene, const action::Attempt& attempt, Phase phase) {
  World& world = scene.world;
  if (!world.content->has_reactions) return false;
  bool played = false;
  for (const Onlooker& onlooker : onlookers_of(world, attempt)) {
    if (world.ending || (played && phase == Phase::instead)) break;
    const auto passage = passage_for(world, onlooker, attempt, phase);
    // The player did not ask for what a room does, so a fault in that must not bar its door.
    const Hook hook = contains(attempt.verbs, arrival_verb) ? Hook::on_enter : Hook::run;
    played = (passage &&
              play_passage(scene, onlooker.owner, *passage, hook, to_value(world, attempt.nouns[0]),
                           to_value(world, attempt.nouns[1]))) ||
             played;
  }
  return played;
}

int perform_amid_reactions(Scene& scene, const Action& action) {
  World& world = scene.world;
  Creature& hero = world.hero;
  const Attempt attempt =
      world.content->has_reactions ? std::visit(Namer(world), action) : Attempt{};
  if (attempt.verbs.empty()) return perform(scene, hero, action);
  const auto* step = std::get_if<action::Step>(&action);
  const Point from = hero.at;
  const FloorId floor = world.floor_id;
  if (!std::exchange(scene.is_next_action_allowed, false)) {
    // To open the door is not yet to go.
    if (step == nullptr || !terrain_at(world, from + step->way).solid)
      react_to(scene, attempt, Phase::before);
    if (react_to(scene, attempt, Phase::instead) || world.ending || hero.at != from ||
        world.floor_id != floor) {
      scene.tell(DeedKind::thwarted, hero);
      hero.energy -= turn_cost;
      return 1;
    }
  }
  const int turns = perform(scene, hero, action);
  const auto* open = std::get_if<action::OpenThing>(&action);
  const Item* box = open != nullptr ? item_with_id(world, open->container) : nullptr;
  const bool is_done =
      step != nullptr ? hero.at != from : turns > 0 && (box == nullptr || box->lid == Lid::open);
  // `enter_room` tells of an arrival, however it came about.
  if (is_done && attempt.verbs.front() != arrival_verb) react_to(scene, attempt, Phase::after);
  return turns;
}

}  // namespace earshot
