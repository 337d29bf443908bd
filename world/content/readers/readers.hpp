#pragma once

#include "world/content/readers/fields.hpp"

// From a declaration's fields to a definition. The caller has read the name, and checks for fields
// that were left over.

namespace earshot {

void read(Fields& fields, MonsterKind& monster);
/// Set `fixed` first, for a fixture.
void read(Fields& fields, ItemKind& item);
void read(Fields& fields, ItemClass& item_class);
/// Set `trap` or `cloud` first, for their defaults.
void read(Fields& fields, TerrainKind& terrain);
void read(Fields& fields, StatusKind& status);
void read(Fields& fields, Calling& calling);
void read(Fields& fields, Ability& ability);
void read(Fields& fields, GameKind& game);
void read(Fields& fields, ScriptedCommand& command);
void read(Fields& fields, HelpTopic& topic);
void read(Fields& fields, SoundKind& sound);
void read(Fields& fields, RoomKind& room);
void read(Fields& fields, Encounter& encounter);
void read(Fields& fields, FloorKind& floor);

enum class RoleOf : std::uint8_t { place, thing, person };
/// Its timers and its reactions to verbs. A thing has verbs too, and a person all the rest.
Role read_role(Fields& fields, RoleOf owner);
/// `points`, which go by `name` unless they have their own.
std::vector<Award> read_awards(Fields& fields, const std::string& name);
Prices read_prices(Fields& owner, std::string_view key, Refers refers);
/// A key such as "elm, tree" is several names for one thing.
Strings names_in(const std::string& key);

Effects read_effects(Fields& owner, std::string_view key);
std::vector<Power> read_powers(Fields& owner, std::string_view key);
std::vector<Reflex> read_reflexes(Fields& owner);
void read_naming(Fields& fields, Named& named);
Qualities read_qualities(Fields& fields);
Habitat read_habitat(Fields& fields);
Placements read_placements(Fields& owner, std::string_view key, Refers refers = Refers::placement);
Outfit read_outfit(Fields& fields);

/// The `map` and `legend` fields, trimmed to what is not rock, with `margin` cells of rock around.
std::optional<Drawing> read_drawing(Fields& fields, int margin);

/// The hero starts on the first open cell, and the way out is the farthest that can be reached.
Drawing draw_board(const Mask& open);

}  // namespace earshot
