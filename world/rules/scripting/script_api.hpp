#pragma once

#include "world/rules/state/scene.hpp"

// The calls that a hook makes on `game`.

namespace earshot {

Strings script_methods();
/// Throws std::invalid_argument at a bad argument.
Value call_script_method(Scene& scene, std::string_view method,
                         const std::vector<Value>& arguments);

Value to_value(Point place);
Value to_value(const Creature& creature);
Value to_value(const Item& item, Point place);

/// A thing's script speaks to the player of the hero, so it runs in no other hands.
std::optional<bool> run_item_hook(Scene& scene, const Creature& bearer, const Item& item, Hook hook,
                                  Value other = {});
/// For each thing that gives its bearer its qualities.
void run_item_hooks(Scene& scene, const Creature& bearer, Hook hook, const Creature* other);

}  // namespace earshot
