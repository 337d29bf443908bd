// The place where the hero stands, and the bucket.

#include "world/prose/looking.hpp"

#include "world/senses/spaces.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

std::string tell_size(const Voice& voice, const KnownRoom& room, const Extent& extent,
                      bool entering) {
  Speech line;
  const Slots slots{{"room", voice.room(room)},
                    {"width", voice.units(room.bounds.width())},
                    {"height", voice.length(room.bounds.height())}};
  const std::string_view size = extent.rectangle ? "sized" : "about";
  line.extend(
      voice.say(entering ? "room.enter." : "room.in.", extent.sized ? size : "unsized", slots));
  if (extent.sized && extent.occupied * 10 >= extent.cells * 9) {
    line.extend(voice.say("room.packed"));
  } else if (extent.sized && extent.occupied * 2 >= extent.cells) {
    line.extend(voice.say("room.crowded"));
  }
  return line.lines.front();
}

std::string tell_door_count(const Voice& voice, const KnownRoom& room) {
  if (room.doors.empty())
    return voice.say(extent_of(voice.view, room).whole ? "room.no_doors" : "room.no_known_doors");
  std::vector<Words> letters;
  letters.reserve(room.doors.size());
  for (size_t door = 0; door < room.doors.size(); ++door) letters.emplace_back(voice.letter(door));
  const Words count{number_word(count_of(letters)), letters.size() > 1};
  return voice.say(voice.settings.is("layout", "list") ? "room.doors_listed" : "room.doors",
                   {{"count", count}, {"letters", letter_list(letters)}});
}

/// By class, nearest first. A class with one kind in it is called by that kind.
std::vector<Words> bundle(const Voice& voice, const std::vector<const KnownThing*>& things) {
  std::vector<std::pair<int, std::string>> classes;
  classes.reserve(things.size());
  for (const KnownThing* thing : things)
    classes.emplace_back(distance(thing->at, voice.view.here()), thing->kind->class_name);
  std::ranges::sort(classes);
  Strings told;
  std::vector<Words> bundles;
  for (const auto& [steps, name] : classes) {
    if (contains(told, name)) continue;
    told.push_back(name);
    Tally kinds;
    int count = 0;
    for (const KnownThing* thing : things) {
      if (thing->kind->class_name != name) continue;
      kinds.add(voice.noun(voice.view.label(*thing)), thing->count);
      count += thing->count;
    }
    const std::vector<Words> entries = kinds.entries();
    bundles.push_back(entries.size() == 1
                          ? entries.front()
                          : Noun::of(voice.view.content().classes.named(name)).counted(count));
  }
  return bundles;
}

/// Stairs, and then the other terrain by its nearest cell.
std::string tell_features(const Voice& voice, const KnownRoom& room, bool hazards_only) {
  const View& view = voice.view;
  std::vector<Point> cells;
  const Grid<KnownCell>& ground = view.floor().cells;
  const bool cloudy = !view.knowledge().clouds.empty();
  for (const Point cell : room.bounds) {
    const KnownCell known = ground.at(cell);
    if (known.room == room.id && (known.terrain != terrain_id::ground || cloudy))
      cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, {}, [&](Point cell) { return distance(cell, view.here()); });
  Speech line;
  for (const Stairs way : {Stairs::down, Stairs::up}) {
    if (std::ranges::any_of(cells, [&](Point cell) { return view.terrain(cell).stairs == way; }))
      line.extend(voice.say("room.stairs_", name_in(stairs_names, way)));
  }
  std::vector<const TerrainKind*> told;
  for (const Point cell : cells) {
    for (const TerrainKind* terrain : {view.cloud(cell), &view.terrain(cell)}) {
      if (terrain == nullptr || terrain->scenery || terrain->stairs != Stairs::none ||
          (!terrain->trap && contains(told, terrain)) ||
          (hazards_only && !terrain->trap && terrain->danger == Danger::none))
        continue;
      told.push_back(terrain);
      line.extend(voice.say(
          "room.feature", {{"what", Noun::of(*terrain).counted()}, {"where", voice.where(cell)}}));
    }
  }
  return join(line.lines, "");
}

void tell_contents(const Voice& voice, const KnownRoom& room, bool hazards_only, Speech& speech) {
  std::vector<const KnownThing*> lying = things_at_hand(voice.view);
  std::erase_if(
      lying, [&](const KnownThing* thing) { return voice.view.cell(thing->at).room != room.id; });
  std::vector<const KnownThing*> hanging = lying;
  std::erase_if(lying, [](const KnownThing* thing) { return thing->hanging; });
  std::erase_if(hanging, [](const KnownThing* thing) { return !thing->hanging; });
  if (!lying.empty()) speech.add(voice.say_list("room.contains", {}, bundle(voice, lying)));
  speech.add(tell_features(voice, room, hazards_only));
  if (!hanging.empty())
    speech.add(voice.say("room.hanging", {{"list", list_of(name_things(voice, hanging))}}));
}

void tell_bucket(const Voice& voice, const KnownRoom& room, Speech& speech) {
  if (voice.brief()) speech.extend(voice.say("room.no_monsters"));
  speech.extend(tell_door_count(voice, room));
  if (!voice.brief()) speech.add(voice.say("room.no_monsters"));
  tell_contents(voice, room, false, speech);
}

void tell_ways_on(const Voice& voice, const KnownRoom& room, Speech& speech) {
  const std::vector<Words> letters = unexplored_doors(voice, room);
  if (letters.empty()) return;
  speech.add(voice.say("room.unexplored", {{"letters", letter_list(letters)}}));
  const auto came_by = room.came_by ? room.door_at(*room.came_by) : std::nullopt;
  // In brief, it goes without saying that the one door left is the way in.
  const bool implied = voice.brief() && letters.size() + 1 == room.doors.size();
  if (came_by && !implied)
    speech.extend(voice.say("room.came_by", {{"letter", voice.letter(*came_by)}}));
}

Speech tell_room(const Voice& voice, const KnownRoom& room, bool entering, Detail detail) {
  const Extent extent = extent_of(voice.view, room);
  const bool monsters = !voice.view.monsters().empty();
  Speech speech;
  speech.add(tell_size(voice, room, extent, entering));
  const bool blind = voice.view.has(Trait::blind);
  if (extent.compact && !monsters && !blind) {
    tell_bucket(voice, room, speech);
  } else {
    speech.add(tell_by_direction(voice, detail));
    if (!monsters && !blind) speech.add(voice.say("look.no_monsters"));
  }
  if (room.dark && !blind) {
    speech.add(voice.say("room.dark"));
  } else if (!extent.whole && !blind) {
    speech.add(voice.say("room.partly_seen"));
  }
  if (voice.view.enemies().empty()) tell_ways_on(voice, room, speech);
  return speech;
}

}  // namespace

Words letter_list(const std::vector<Words>& letters) {
  Words list{"", letters.size() > 1};
  for (const Words& letter : letters)
    list.text.append(list.text.empty() ? "" : ", ").append(letter.text);
  return list;
}

std::vector<Words> unexplored_doors(const Voice& voice, const KnownRoom& room) {
  std::vector<Words> letters;
  for (size_t door = 0; door < room.doors.size(); ++door) {
    if (is_unexplored_door(voice.view, voice.view.floor(), room, room.doors[door].at))
      letters.emplace_back(voice.letter(door));
  }
  return letters;
}

std::vector<const KnownThing*> things_at_hand(const View& view) {
  const KnownRoom* room = view.room();
  // Worked out only if a thing outside the room is in view, since it means measuring the room.
  std::optional<bool> bucket;
  std::vector<const KnownThing*> things;
  for (const KnownThing& thing : view.floor().things) {
    const bool in_room = room != nullptr && view.cell(thing.at).room == room->id;
    if (!in_room && !view.sees(thing.at)) continue;
    if (!in_room && !bucket)
      bucket = room != nullptr && view.monsters().empty() && extent_of(view, *room).compact;
    if (in_room || bucket == false) things.push_back(&thing);
  }
  std::ranges::stable_sort(
      things, {}, [&](const KnownThing* thing) { return distance(thing->at, view.here()); });
  return things;
}

std::vector<Words> name_things(const Voice& voice, const std::vector<const KnownThing*>& things) {
  std::vector<const KnownThing*> sorted = things;
  std::ranges::stable_sort(sorted, {}, [&](const KnownThing* thing) {
    return std::pair(distance(thing->at, voice.view.here()),
                     voice.noun(voice.view.label(*thing)).singular);
  });
  Tally tally;
  for (const KnownThing* thing : sorted)
    tally.add(voice.noun(voice.view.label(*thing)), thing->count);
  return tally.entries();
}

Speech tell_reminders(const Voice& voice) {
  Speech speech;
  const KnownRoom* room = voice.view.room();
  if (room == nullptr) return speech;
  tell_contents(voice, *room, true, speech);
  const std::vector<Words> letters = unexplored_doors(voice, *room);
  if (!letters.empty() && voice.view.enemies().empty())
    speech.add(voice.say("room.unexplored", {{"letters", letter_list(letters)}}));
  return speech;
}

std::string tell_place(const Voice& voice, bool entering) {
  const View& view = voice.view;
  if (view.swallowed()) return voice.say("look.swallowed");
  if (const KnownRoom* room = view.room())
    return voice.say(entering ? "room.enter.unsized" : "room.in.unsized",
                     {{"room", voice.room(*room)}});
  return voice.say(view.terrain(view.here()).is_door() ? "look.doorway" : "look.corridor");
}

std::string tell_heading(const Voice& voice, bool entering) {
  const KnownRoom* room = voice.view.room();
  return room != nullptr ? tell_size(voice, *room, extent_of(voice.view, *room), entering)
                         : tell_place(voice);
}

Speech tell_surroundings(const Voice& voice, bool entering, Detail detail) {
  const View& view = voice.view;
  Speech speech;
  if (const KnownRoom* room = view.room()) {
    speech = tell_room(voice, *room, entering, detail);
  } else {
    speech.add(tell_place(voice));
    const bool monsters = !view.monsters().empty();
    if (monsters) speech.add(tell_by_direction(voice, detail));
    if (!view.swallowed()) speech.add(tell_ahead(voice));
    if (!monsters) speech.add(tell_things_by_direction(voice));
  }
  if (view.has(Trait::blind)) speech.add(voice.say("look.blind"));
  // In brief, danger opens the reply, and the place comes last.
  if (voice.brief() && !view.enemies().empty())
    std::ranges::rotate(speech.lines, speech.lines.begin() + 1);
  return speech;
}

}  // namespace earshot
