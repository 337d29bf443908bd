// The lines by direction.

#include <set>

#include "world/telling/looking.hpp"
#include "world/telling/sightings.hpp"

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
  /// Set for a door or a doorway.
  const TerrainKind* way = nullptr;
  bool by_eye = true;
  /// Set for a stretch of ground or cloud.
  const TerrainKind* ground = nullptr;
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
      add(Noun::of(voice.door(cell))).door = door;
    } else if (!terrain.is_door() && room != nullptr && contains(view.rooms_beside(cell), room)) {
      // It is the rest of a wide way out, which has its letter elsewhere.
      continue;
    } else {
      add(terrain.is_door() ? Noun::of(terrain) : Noun::of(voice.say("door.bare")));
    }
    entries.back().way = &terrain;
  }
  for (const Cloud& cloud : view.knowledge().clouds) add_stretch(cloud.at, cloud.kind);
  if (detail != Detail::whole) keep_nearest_of_the_harmless(stretches, view.cloud(view.here()));
  for (const auto& [stretch, steps] : stretches) {
    entries.push_back({.direction = stretch.first,
                       .steps = steps,
                       .rank = Entry::Rank::feature,
                       .noun = Noun::of(*stretch.second),
                       .by_eye = sighted,
                       .ground = stretch.second});
  }
}

void thin_out(const View& view, Detail detail, std::vector<Entry>& entries) {
  std::map<Direction, int> nearest_way;
  for (const Entry& entry : entries) {
    if (entry.way == nullptr) continue;
    int& steps = nearest_way.try_emplace(entry.direction, entry.steps).first->second;
    steps = std::min(steps, entry.steps);
  }
  std::erase_if(entries, [&](const Entry& entry) {
    // Openings that are seen through a nearer one are the same way out.
    if (entry.way != nullptr && !entry.door) {
      const bool beyond = entry.steps > nearest_way[entry.direction];
      return detail == Detail::urgent ? beyond || view.room() != nullptr
                                      : beyond && !entry.way->solid;
    }
    const bool harmless = entry.ground != nullptr && entry.ground->danger == Danger::none;
    return detail == Detail::urgent && (entry.rank == Entry::Rank::thing || harmless);
  });
  if (detail == Detail::whole) return;
  std::set<Direction> worth_a_line;
  for (const Entry& entry : entries) {
    if (entry.way == nullptr || entry.door) worth_a_line.insert(entry.direction);
  }
  std::erase_if(entries,
                [&](const Entry& entry) { return !worth_a_line.contains(entry.direction); });
}

/// Takes out the ground that lies on most sides, and tells it once.
Speech tell_ground_all_round(const Voice& voice, std::vector<Entry>& entries) {
  constexpr int most_sides = 5;
  std::map<std::string, std::vector<Entry>> by_kind;
  for (const Entry& entry : entries) {
    if (entry.ground != nullptr && on_compass(entry.direction))
      by_kind[entry.ground->name].push_back(entry);
  }
  Speech speech;
  for (const auto& [name, sides] : by_kind) {
    if (count_of(sides) < most_sides) continue;
    const Entry& nearest = *std::ranges::min_element(sides, {}, &Entry::steps);
    speech.add(voice.say(
        sides.size() == compass.size() ? "look.all_round" : "look.most_sides",
        {{"what", nearest.noun.counted()},
         {"where", voice.where(voice.view.here() + offset(nearest.direction) * nearest.steps)}}));
    std::erase_if(entries, [&](const Entry& entry) {
      return entry.ground == nearest.ground && on_compass(entry.direction);
    });
  }
  return speech;
}

/// Keeps every creature, and the nearest of the rest. Gives how many were left out.
int keep_the_nearest(std::vector<Entry>& entries) {
  // Among monsters, what is near is worth more words.
  const size_t most_told =
      std::ranges::count(entries, Entry::Rank::creature, &Entry::rank) > 0 ? 10 : 5;
  std::vector<std::tuple<bool, int, const Entry*>> others;
  for (const Entry& entry : entries) {
    if (entry.rank != Entry::Rank::creature)
      others.emplace_back(entry.way != nullptr && !entry.door, entry.steps, &entry);
  }
  if (others.size() <= most_told + 2) return 0;
  std::ranges::sort(others);
  std::vector<Entry> kept;
  for (const Entry& entry : entries) {
    const auto last = others.begin() + static_cast<int>(most_told);
    if (entry.rank == Entry::Rank::creature ||
        std::any_of(others.begin(), last,
                    [&](const auto& other) { return std::get<2>(other) == &entry; }))
      kept.push_back(entry);
  }
  return count_of(std::exchange(entries, kept)) - count_of(kept);
}

/// Sorted for telling: by direction, nearest first, and with neighbors of one name merged.
std::vector<Entry> gather_entries(const Voice& voice, Detail detail = Detail::whole) {
  const View& view = voice.view;
  constexpr size_t usual = 8;
  std::vector<Entry> entries;
  entries.reserve(usual);
  for (const Sighting* monster : detail == Detail::lean ? view.strangers() : view.monsters()) {
    entries.push_back({.direction = view.direction_of(*monster),
                       .steps = distance(view.here(), monster->at),
                       .rank = Entry::Rank::creature,
                       .noun = Noun::of(*monster->kind),
                       .by_eye = monster->by_eye});
  }
  add_terrain(voice, detail, entries);
  for (const KnownThing& thing : view.floor().things) {
    if (!view.sees(thing.at) || thing.holder != 0) continue;
    entries.push_back({.direction = view.direction_of(thing),
                       .steps = distance(view.here(), thing.at),
                       .rank = Entry::Rank::thing,
                       .noun = voice.noun_for(thing),
                       .count = thing.count,
                       .by_eye = !view.has(Trait::blind)});
  }
  thin_out(view, detail, entries);
  std::vector<Entry*> order;
  order.reserve(entries.size());
  for (Entry& entry : entries) order.push_back(&entry);
  std::ranges::sort(order, [&](const Entry* a, const Entry* b) {
    const auto place = [](const Entry* entry) {
      return std::tie(entry->direction, entry->steps, entry->rank);
    };
    const auto name = [&](const Entry* entry) {
      return std::tuple(
          voice.lexicon.spelling(entry->door ? voice.term(Term::door) : entry->noun.bare()),
          entry->door, entry);
    };
    return place(a) != place(b) ? place(a) < place(b) : name(a) < name(b);
  });
  std::vector<Entry> merged;
  merged.reserve(entries.size());
  for (Entry* next : order) {
    Entry& entry = *next;
    Entry* last = merged.empty() ? nullptr : &merged.back();
    if (last != nullptr && !entry.door && last->direction == entry.direction &&
        last->rank == entry.rank && last->noun == entry.noun) {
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
  Messages words;
  bool seen = false;
  bool sensed = false;
  for (const Entry& entry : entries) {
    if (entry.direction != direction) continue;
    (entry.by_eye ? seen : sensed) = true;
    words.push_back(entry.door ? entry.noun.name : entry.noun.counted(entry.count));
    if (entry.steps == 0 || !voice.settings.chose("distances", "on")) continue;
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

Message tell_sleepers(const Voice& voice) {
  const Sightings all = voice.view.monsters();
  Sightings asleep = all;
  std::erase_if(asleep, [](const Sighting* monster) { return monster->mood != Mood::asleep; });
  if (asleep.empty()) return {};
  if (asleep.size() == all.size() && all.size() > 1) return voice.say("look.all_asleep");
  const Sighting& first = *asleep.front();
  if (asleep.size() > 1) return voice.say("look.asleep", {{"who", list_of_monsters(asleep)}});
  const Message who = the(first);
  return std::ranges::count(all, first.kind, &Sighting::kind) == 1
             ? voice.say("look.asleep", {{"who", who}})
             : voice.say("look.one_asleep", {{"who", who}, {"where", voice.where(first)}});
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
  std::vector<const Sighting*> near = voice.view.strangers();
  std::erase_if(
      near, [&](const Sighting* monster) { return distance(monster->at, voice.view.here()) != 1; });
  std::ranges::stable_sort(near, {}, [&](const Sighting* monster) {
    return voice.lexicon.spelling(Noun::of(*monster->kind).bare());
  });
  Tally reach;
  for (const Sighting* monster : near) reach.add(Noun::of(*monster->kind));
  if (!reach.empty()) speech.add(voice.say("look.reach", {{"list", list_of(reach.entries())}}));
  std::vector<Entry> entries = gather_entries(voice, detail);
  const Speech all_round = tell_ground_all_round(voice, entries);
  const int untold = keep_the_nearest(entries);
  for (const Direction direction : order_of_lines(entries))
    speech.add(tell_line(voice, entries, direction));
  speech.add(all_round);
  if (untold > 0) speech.add(voice.say("look.more", {{"count", untold}}));
  speech.add(tell_sleepers(voice));
  return speech;
}

Speech tell_things_by_direction(const Voice& voice) {
  Speech speech;
  std::vector<Entry> entries = gather_entries(voice);
  std::erase_if(entries, [is_alone = voice.view.strangers().empty()](const Entry& entry) {
    return entry.way != nullptr || (is_alone && entry.rank == Entry::Rank::creature);
  });
  for (const Direction direction : order_of_lines(entries))
    speech.add(tell_line(voice, entries, direction));
  return speech;
}

Speech tell_direction(const Voice& voice, Direction direction) {
  Speech speech = tell_line(voice, gather_entries(voice), direction);
  if (speech.lines.empty())
    speech.add(voice.say("line.nothing",
                         {{"toward", voice.toward(direction)}, {"way", voice.way(direction)}}));
  return speech;
}

}  // namespace earshot
