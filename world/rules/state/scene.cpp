#include "world/rules/state/scene.hpp"

#include <fmt/core.h>

#include "world/rules/scripting/script_api.hpp"
#include "world/rules/state/queries.hpp"

namespace earshot {
namespace {

constexpr size_t longest_hook_chain = 200;

/// For all the hooks of one turn, and what they ask of the game.
constexpr std::int64_t most_script_work = 2 * Work::budget;

[[noreturn]] void blame(const World& world, const HookOwner& owner, Hook hook,
                        std::string_view fault) {
  const Definition& blamed = *owner.definition;
  throw HookFailure({&blamed, hook}, fmt::format("{}:{}: the hooks of {} {}",
                                                 world.content->source_of(blamed.origin).path,
                                                 blamed.origin.line, blamed.name, fault));
}

Value* memory_on(Floor& floor, const HookOwner& owner) {
  if (owner.item == 0) {
    Creature* monster = floor.monsters.find(owner.creature);
    return monster != nullptr ? &monster->memory : nullptr;
  }
  Item* thing = find_item(floor.things, owner.item);
  return thing != nullptr ? &thing->memory : nullptr;
}

}  // namespace

Scene::Scene(World& game_world, Witness& witness, MutedHooks muted)
    : world(game_world),
      witness_(witness),
      muted_(std::move(muted)),
      scripts_(*world.content, *this, world.random, world.work) {}

Strings Scene::methods() const { return script_methods(); }

Value Scene::call(std::string_view method, const std::vector<Value>& arguments) {
  if (world.work.spent() - hook_began_at_ > most_script_work)
    throw std::invalid_argument("was called after too much work for one hook");
  return call_script_method(*this, method, arguments);
}

/// Looked up afresh each time, since a hook may move or destroy its owner.
Value* Scene::memory_of(const HookOwner& owner) {
  if (!owner.family.empty())
    return &world.story.memories[fmt::format("{}:{}", owner.family, owner.definition->name)];
  if (Item* carried = world.hero.carried(owner.item)) return &carried->memory;
  if (Value* near = memory_on(world.floor(), owner)) return near;
  // A timer runs wherever its owner has been left.
  for (auto& [id, floor] : world.floors) {
    if (Value* far_off = memory_on(floor, owner)) {
      far_floors_changed.insert(id);
      return far_off;
    }
  }
  return nullptr;
}

std::optional<bool> Scene::run_hook(const HookOwner& owner, Hook hook, Value other) {
  const Hooks& hooks = owner.definition->hooks;
  return hooks.has(hook) ? run_function(owner, hook, hooks.function(hook), std::move(other))
                         : std::nullopt;
}

std::optional<bool> Scene::run_function(const HookOwner& owner, Hook hook, FunctionId function,
                                        Value other, Value second) {
  if (contains(muted_, std::pair(owner.definition, hook))) return std::nullopt;
  waiting_.push_back({owner, hook, function, std::move(other), std::move(second)});
  if (waiting_.size() > 1) return std::nullopt;
  const Value answer = run_now(waiting_.front());
  waiting_.pop_front();
  for (size_t set_off = 1; !waiting_.empty(); ++set_off, waiting_.pop_front()) {
    const WaitingHook& waiting = waiting_.front();
    if (set_off > longest_hook_chain)
      blame(world, waiting.owner, waiting.hook, "set each other off without end");
    run_now(waiting);
  }
  return answer.is(Value::Kind::boolean) ? std::optional(answer.truthy()) : std::nullopt;
}

Value Scene::run_now(const WaitingHook& waiting) {
  const HookOwner& owner = waiting.owner;
  HookCall call{owner.definition, waiting.hook,  waiting.function,
                Value::table(),   waiting.other, waiting.second};
  if (const Creature* creature = find_creature(world, owner.creature)) {
    call.self = to_value(*creature);
  } else {
    call.self.set("name", Value::of(owner.definition->name))
        .set("place", to_value(owner.place.value_or(world.hero.at)));
  }
  const Value* before = memory_of(owner);
  Value memory = before != nullptr ? *before : Value{};
  hook_began_at_ = world.work.spent();
  Value answer = scripts_.run(call, memory, world.story.memory);
  script_work_ += world.work.spent() - hook_began_at_;
  if (script_work_ - script_work_before_turn_ > most_script_work)
    blame(world, owner, waiting.hook, "ran too long for one turn");
  if (Value* after = memory_of(owner)) *after = std::move(memory);
  return answer;
}

}  // namespace earshot
