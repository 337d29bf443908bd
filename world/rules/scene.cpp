#include "world/rules/scene.hpp"

#include <fmt/core.h>

#include "world/rules/queries.hpp"
#include "world/rules/script_api.hpp"

namespace earshot {
namespace {

constexpr size_t longest_hook_chain = 200;

/// Looked up afresh each time, since a hook may move or destroy its owner.
Value* memory_of(World& world, const HookOwner& owner) {
  if (!owner.family.empty())
    return &world.memories[fmt::format("{}:{}", owner.family, owner.definition->name)];
  if (owner.item != 0) {
    Item* item = find_carried(world, owner.item);
    return item != nullptr ? &item->memory : nullptr;
  }
  Creature* creature = find_creature(world, owner.creature);
  return creature != nullptr ? &creature->memory : nullptr;
}

}  // namespace

Scene::Scene(World& game_world, Witness& witness, MutedHooks muted)
    : world(game_world),
      witness_(witness),
      muted_(std::move(muted)),
      scripts_(*world.content, *this, world.random) {}

Scene::~Scene() = default;

Strings Scene::methods() const { return script_methods(); }

Value Scene::call(std::string_view method, const std::vector<Value>& arguments) {
  return call_script_method(*this, method, arguments);
}

std::optional<bool> Scene::run_hook(const HookOwner& owner, Hook hook, Value other) {
  if (!owner.definition->hooks.has(hook) || contains(muted_, std::pair(owner.definition, hook)))
    return std::nullopt;
  waiting_.push_back({owner, hook, std::move(other)});
  if (waiting_.size() > 1) return std::nullopt;
  const Value answer = run_now(waiting_.front());
  for (size_t next = 1; next < waiting_.size(); ++next) {
    const WaitingHook& waiting = waiting_[next];
    if (next > longest_hook_chain) {
      const Definition& blamed = *waiting.owner.definition;
      throw HookFailure({&blamed, waiting.hook},
                        fmt::format("{}:{}: the hooks of {} set each other off without end",
                                    world.content->source_of(blamed.origin).path,
                                    blamed.origin.line, blamed.name));
    }
    run_now(waiting);
  }
  waiting_.clear();
  return answer.is(Value::Kind::boolean) ? std::optional(answer.truthy()) : std::nullopt;
}

Value Scene::run_now(const WaitingHook& waiting) {
  const HookOwner& owner = waiting.owner;
  HookCall call{owner.definition, waiting.hook, Value::table(), waiting.other};
  if (const Creature* creature = find_creature(world, owner.creature)) {
    call.self = to_value(*creature);
  } else {
    call.self.set("name", Value::of(owner.definition->name))
        .set("place", to_value(owner.place.value_or(world.hero.at)));
  }
  const Value* before = memory_of(world, owner);
  Value memory = before != nullptr ? *before : Value{};
  Value answer = scripts_.run(call, memory, world.memory);
  if (Value* after = memory_of(world, owner)) *after = std::move(memory);
  return answer;
}

}  // namespace earshot
