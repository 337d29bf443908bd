#pragma once

// How each sort of value is written and read: numbers, texts, lists, grids and definitions.

#include <type_traits>
#include "world/save/archive.hpp"
#include "world/save/run.hpp"

namespace earshot {

template <class Archive, class... Values>
void fields(Archive& archive, Values&... values) {
  (transfer(archive, values), ...);
}

/// The largest value that each saved enum or number may have.
template <class Value>
inline constexpr std::int64_t largest_saved =
    sizeof(Value) < sizeof(int) ? (std::int64_t{1} << (8 * std::min<size_t>(sizeof(Value), 2))) - 1
                                : 1'000'000'000;
template <>
inline constexpr std::int64_t largest_saved<bool> = 1;
template <>
inline constexpr std::int64_t largest_saved<Direction> = 7;
template <>
inline constexpr std::int64_t largest_saved<Mood> = 3;
template <>
inline constexpr std::int64_t largest_saved<Orders> = 4;
template <>
inline constexpr std::int64_t largest_saved<Posture> = 5;
template <>
inline constexpr std::int64_t largest_saved<Lid> = 2;
template <>
inline constexpr std::int64_t largest_saved<Duty> = 3;
template <>
inline constexpr std::int64_t largest_saved<Stop> = stop_names.size() - 1;
template <>
inline constexpr std::int64_t largest_saved<Cause::Kind> = 5;
template <>
inline constexpr std::int64_t largest_saved<Value::Kind> = 5;
template <>
inline constexpr std::int64_t largest_saved<KnownCell::Sense> = 2;

template <class Archive, class Number>
  requires std::is_integral_v<Number> || std::is_enum_v<Number>
void transfer(Archive& archive, Number& value) {
  auto wide = static_cast<std::int64_t>(value);
  archive.number(wide);
  if constexpr (Archive::reading) {
    const std::int64_t least = std::is_same_v<Number, int> ? -largest_saved<Number> : 0;
    Reader::require(sizeof(Number) == sizeof(wide) ||
                    (wide >= least && wide <= largest_saved<Number>));
    value = static_cast<Number>(wide);
  }
}

template <class Archive>
void transfer(Archive& archive, std::string& text) {
  archive.text(text);
}

// In messages.cpp.
void transfer(Writer& writer, Message& message);
void transfer(Reader& reader, Message& message);

template <class Archive, class Held>
void transfer(Archive& archive, std::optional<Held>& value) {
  bool present = value.has_value();
  transfer(archive, present);
  if (present) transfer(archive, value ? *value : value.emplace());
}

template <class Archive, class Sequence>
  requires requires(Sequence sequence) { sequence.emplace_back(); }
void transfer(Archive& archive, Sequence& sequence) {
  const size_t size = archive.count(sequence.size());
  for (size_t index = 0; index < size; ++index)
    transfer(archive, Archive::reading ? sequence.emplace_back() : sequence[index]);
}

template <class Archive, class Key, class Mapped, class Order>
void transfer(Archive& archive, std::map<Key, Mapped, Order>& map) {
  const size_t size = archive.count(map.size());
  if constexpr (Archive::reading) {
    for (size_t index = 0; index < size; ++index) {
      Key key{};
      transfer(archive, key);
      transfer(archive, map[key]);
    }
  } else {
    for (auto& [key, value] : map) {
      if constexpr (std::is_same_v<Key, std::string>) {
        archive.text(key);
      } else {
        archive.number(static_cast<std::int64_t>(key));
      }
      transfer(archive, value);
    }
  }
}

template <class Kind>
const Catalog<Kind>& catalog_of(const Content& content) {
  return std::get<const Catalog<Kind>&>(std::tie(content.monsters, content.items, content.terrains,
                                                 content.statuses, content.floors, content.games,
                                                 content.callings, content.abilities));
}

/// A definition, or none.
template <class Archive, class Kind>
void transfer(Archive& archive, const Kind*& kind) {
  if constexpr (Archive::reading) {
    std::string name;
    archive.text(name);
    if constexpr (std::is_same_v<Kind, RoomKind>) {
      kind = archive.content.room_named(name, archive.floor);
    } else {
      kind = catalog_of<Kind>(archive.content).find_saved(name);
    }
    // A room that has lost its definition is still a room.
    if (kind == nullptr && !name.empty() && !std::is_same_v<Kind, RoomKind>)
      throw SaveError(SaveError::Kind::missing_content, name);
  } else if (kind != nullptr) {
    archive.text(kind->name);
  } else {
    archive.count(0);
  }
}

/// A definition that must be there.
template <class Archive, class Kind>
void required(Archive& archive, const Kind*& kind) {
  transfer(archive, kind);
  Reader::require(kind != nullptr);
}

/// Cells as runs of one value.
template <class Archive, class Cell>
void transfer(Archive& archive, Grid<Cell>& grid) {
  int width = grid.width();
  int height = grid.height();
  fields(archive, width, height);
  Reader::require(width >= 0 && height >= 0 && std::max(width, height) <= max_map_side + 2);
  if constexpr (Archive::reading) grid = {width, height};
  std::vector<Cell>& cells = grid.cells();
  for (auto run = cells.begin(); run != cells.end();) {
    int length =
        Archive::reading
            ? 0
            : static_cast<int>(
                  std::find_if(run, cells.end(), [&](const Cell& cell) { return cell != *run; }) -
                  run);
    fields(archive, length, *run);
    Reader::require(length > 0 && length <= cells.end() - run);
    if constexpr (Archive::reading) std::fill_n(run, length, Cell{*run});
    run += length;
  }
}

/// The names of the terrain ids that a grid uses. On reading, the grid gets today's ids for them.
template <class Archive, class Cell, class Id>
void transfer_palette(Archive& archive, Grid<Cell>& grid, Id id_of) {
  std::map<TerrainId, const TerrainKind*> palette;
  if constexpr (!Archive::reading) {
    std::array<bool, UINT8_MAX + 1> used{};
    for (Cell& cell : grid.cells()) used[id_of(cell)] = true;
    for (size_t id = 0; id < used.size(); ++id) {
      if (used[id]) palette[static_cast<TerrainId>(id)] = &archive.content.terrains[id];
    }
  }
  transfer(archive, palette);
  if constexpr (Archive::reading) {
    std::array<std::optional<TerrainId>, UINT8_MAX + 1> today{};
    for (const auto& [id, kind] : palette) {
      if (kind != nullptr) today[id] = archive.content.terrain_named(kind->name);
    }
    for (Cell& cell : grid.cells()) {
      Reader::require(today[id_of(cell)].has_value());
      id_of(cell) = today[id_of(cell)].value_or(0);
    }
  }
}

}  // namespace earshot
