#pragma once

#include "world/rules/state/scene.hpp"

namespace earshot {

/// The hero gains it, and any levels that it earns.
void gain_experience(Scene& scene, int amount);

}  // namespace earshot
