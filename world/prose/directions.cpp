// The lines by direction.

#include <set>

#include "world/prose/looking.hpp"

namespace earshot {
namespace {

struct Entry {
  enum class Rank : std::uint8_t { creature, feature, thing };
  Direction direction;
  int steps;
  Rank rank;
  Noun noun;
  int count = 1;
  /// A lettered door sorts by its letter, and stands alone.
  std::optional<size_t> door;
  bool is_door = false;
  bool by_eye = true;
  int farthest = 0;
};

using Stretches = std::map<std::pair<Direction, const TerrainKind*>, int>;

/// A cloud that the hero is `inside` is told once too, since the way out of it has been given.
void keep_nearest_of_the_harmless(Stretches& stretches, const TerrainKind* inside) {
  std::map<const TerrainKind*, std::pair<int, Direction>> nearest;
  for (const auto& [stretch, steps] : stretches) {
    auto& least = nearest.try_emplace(stretch.second, steps, stretch.first).first->second;
    least = std::min(least, std::pair(steps, stretch.first));
  }
  std::erase_if(stretches, [&](const auto& entry) {
    const auto& [direction, terrain] = entry.first;
    return (terrain == inside || (terrain->danger == Danger::none && !terrain->solid)) &&
           nearest[terrain].second != direction;
  });
}

void add_terrain(const Voice& voice, Detail detail, std::vector<Entry>& entries) {
  const View& view = voice.view;
  const KnownFloor& floor = view.floor();
  const KnownRoom* room = view.room();
  const bool sighted = !view.has(Trait::blind);
  // A stretch of lava is told once in a direction, by its nearest cell.
  Stretches stretches;
  const auto add_stretch = [&](Point cell, const TerrainKind* terrain) {
    int& steps = stretches.try_emplace({arc(view.here(), cell), terrain}, INT32_MAX).first->second;
    steps = std::min(steps, distance(view.here(), cell));
  };
  // All that can be sensed is in sight, or shares a side with what is.
  Rect sensed;
  view.knowledge().sight.each([&](Point cell) { sensed.include(cell); });
  for (const Point cell : sensed.grown(1)) {
    const KnownCell known = floor.cells.at(cell);
    if (known.terrain == terrain_id::rock ||
        (known.terrain == terrain_id::ground && known.room != no_room) ||
        !view.senses_terrain(cell))
      continue;
    const TerrainKind& terrain = view.terrain(cell);
    const auto add = [&](Noun noun) -> Entry& {
      return entries.emplace_back(Entry{.direction = arc(view.here(), cell),
                                        .steps = distance(view.here(), cell),
                                        .rank = Entry::Rank::feature,
                                        .noun = std::move(noun),
                                        .by_eye = sighted});
    };
    if (terrain.trap || terrain.stairs != Stairs::none) {
      add(Noun::of(terrain));
    } else if (!terrain.scenery && !terrain.is_door()) {
      add_stretch(cell, &terrain);
    }
    if (cell == view.here() || !view.is_doorway(cell)) continue;
    if (const auto door = room != nullptr ? room->door_at(cell) : std::nullopt) {
      add({voice.door(cell).text, "", ""}).door = door;
    } else {
      add(terrain.is_door() ? Noun::of(terrain) : Noun::of(voice.say("door.bare")));
    }
    entries.back().is_door = true;
  }
  for (const Cloud& cloud : view.knowledge().clouds) add_stretch(cloud.at, cloud.kind);
  if (detail == Detail::lean) keep_nearest_of_the_harmless(stretches, view.cloud(view.here()));
  for (const auto& [stretch, steps] : stretches) {
    entries.push_back({.direction = stretch.first,
                       .steps = steps,
                       .rank = Entry::Rank::feature,
                       .noun = Noun::of(*stretch.second),
                       .by_eye = sighted});
  }
}

/// Sorted for telling: by direction, nearest first, and with neighbors of one name merged.
std::vector<Entry> gather_entries(const Voice& voice, Detail detail = Detail::whole) {
  const View& view = voice.view;
  constexpr size_t usual = 8;
  std::vector<Entry> entries;
  entries.reserve(usual);
  for (const Sighting* monster : view.monsters()) {
    entries.push_back({.direction = view.direction_of(*monster),
                       .steps = distance(view.here(), monster->at),
                       .rank = Entry::Rank::creature,
                       .noun = Noun::of(*monster->kind),
                       .by_eye = monster->by_eye});
  }
  add_terrain(voice, detail, entries);
  for (const KnownThing& thing : view.floor().things) {
    if (!view.sees(thing.at)) continue;
    entries.push_back({.direction = view.direction_of(thing),
                       .steps = distance(view.here(), thing.at),
                       .rank = Entry::Rank::thing,
                       .noun = voice.noun(view.label(thing)),
                       .count = thing.count,
                       .by_eye = !view.has(Trait::blind)});
  }
  if (detail == Detail::lean) {
    std::set<Direction> worth_a_line;
    for (const Entry& entry : entries) {
      if (!entry.is_door || entry.door) worth_a_line.insert(entry.direction);
    }
    std::erase_if(entries,
                  [&](const Entry& entry) { return !worth_a_line.contains(entry.direction); });
  }
  std::vector<Entry*> order;
  order.reserve(entries.size());
  for (Entry& entry : entries) order.push_back(&entry);
  std::ranges::sort(order, [](const Entry* a, const Entry* b) {
    const auto place = [](const Entry* entry) {
      return std::tie(entry->direction, entry->steps, entry->rank);
    };
    const auto name = [](const Entry* entry) {
      return std::tuple(entry->door ? "door " : lowercase(entry->noun.singular), entry->door,
                        entry);
    };
    return place(a) != place(b) ? place(a) < place(b) : name(a) < name(b);
  });
  std::vector<Entry> merged;
  merged.reserve(entries.size());
  for (Entry* next : order) {
    Entry& entry = *next;
    Entry* last = merged.empty() ? nullptr : &merged.back();
    if (last != nullptr && !entry.door && last->direction == entry.direction &&
        last->rank == entry.rank && last->noun.singular == entry.noun.singular) {
      last->count += entry.count;
      last->farthest = entry.steps;
      last->by_eye = last->by_eye || entry.by_eye;
    } else {
      entry.farthest = entry.steps;
      merged.push_back(std::move(entry));
    }
  }
  return merged;
}

Speech tell_line(const Voice& voice, const std::vector<Entry>& entries, Direction direction) {
  std::vector<Words> words;
  bool seen = false;
  bool sensed = false;
  for (const Entry& entry : entries) {
    if (entry.direction != direction) continue;
    (entry.by_eye ? seen : sensed) = true;
    words.push_back(entry.noun.counted(entry.count));
    if (entry.steps == 0 || !voice.settings.is("distances", "on")) continue;
    const std::string_view spread = entry.farthest > entry.steps ? "entry.from" : "entry.at";
    words.back() = voice.say(entry.door ? "entry.door_at" : spread,
                             {{"entry", words.back()}, {"distance", voice.length(entry.steps)}});
  }
  if (words.empty()) return {};
  const std::string_view unseen = seen ? "line.see_and_sense" : "line.sense";
  return voice.say_list(sensed ? unseen : "line.see",
                        {{"toward", voice.toward(direction)}, {"way", voice.way(direction)}},
                        words);
}

/// Around, above and below; the arcs by their nearest creature; and the rest clockwise.
std::vector<Direction> order_of_lines(const std::vector<Entry>& entries) {
  std::array<int, direction_names.size()> nearest{};
  nearest.fill(INT32_MAX);
  std::vector<Direction> lines;
  for (const Entry& entry : entries) {
    add_once(lines, entry.direction);
    int& steps = nearest.at(static_cast<size_t>(entry.direction));
    if (entry.rank == Entry::Rank::creature) steps = std::min(steps, entry.steps);
  }
  std::ranges::sort(lines, {}, [&](Direction direction) {
    if (!on_compass(direction))
      return std::pair(direction == Direction::around ? -2 : -1, direction);
    return std::pair(nearest.at(static_cast<size_t>(direction)), direction);
  });
  return lines;
}

}  // namespace

Speech tell_by_direction(const Voice& voice, Detail detail) {
  Speech speech;
  std::vector<const Sighting*> near = voice.view.monsters();
  std::erase_if(
      near, [&](const Sighting* monster) { return distance(monster->at, voice.view.here()) != 1; });
  std::ranges::stable_sort(near, {},
                           [](const Sighting* monster) { return lowercase(monster->kind->name); });
  Tally reach;
  for (const Sighting* monster : near) reach.add(Noun::of(*monster->kind));
  if (!reach.empty()) speech.add(voice.say("look.reach", {{"list", list_of(reach.entries())}}));
  const std::vector<Entry> entries = gather_entries(voice, detail);
  for (const Direction direction : order_of_lines(entries))
    speech.add(tell_line(voice, entries, direction));
  return speech;
}

Speech tell_things_by_direction(const Voice& voice) {
  Speech speech;
  const std::vector<Entry> entries = gather_entries(voice);
  for (const Direction direction : order_of_lines(entries)) {
    const bool worth_a_line = std::ranges::any_of(entries, [&](const Entry& entry) {
      return entry.direction == direction && !entry.is_door;
    });
    if (worth_a_line) speech.add(tell_line(voice, entries, direction));
  }
  return speech;
}

Speech tell_direction(const Voice& voice, Direction direction) {
  Speech speech = tell_line(voice, gather_entries(voice), direction);
  if (speech.lines.empty())
    speech.add(voice.say("line.nothing",
                         {{"toward", voice.toward(direction)}, {"way", voice.way(direction)}}));
  return speech;
}

int entries_by_direction(const Voice& voice, Detail detail) {
  return count_of(gather_entries(voice, detail));
}

}  // namespace earshot
