#pragma once

#include <functional>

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

/// Runs a hook of each thing that gives the hero its qualities. `other` is made only if one has it.
void run_item_hooks(Scene& scene, Hook hook, const std::function<Value()>& other);

}  // namespace earshot
