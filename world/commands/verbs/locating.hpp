#pragma once

#include "world/commands/nouns/nouns.hpp"

// Questions of how far away something is, and which way.
namespace earshot {

using Feature = std::pair<Point, const TerrainKind*>;

/// The terrain and clouds in view that a phrase names: each door, and the nearest of other kinds.
std::vector<Feature> find_features(const Request& request, const NounPhrase& phrase);
Message tell_feature(const Voice& voice, const Feature& feature);

void where_is(Request& request);
void list_monsters(Request& request);
void tell_range(Request& request);

}  // namespace earshot
