// The place where the hero stands, and the bucket.

#include "world/telling/looking.hpp"

#include <numeric>

#include "world/senses/spaces.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/sightings.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

/// More letters than an ear can hold.
constexpr size_t most_letters = 12;
constexpr size_t most_features = 5;

Message tell_size(const Voice& voice, const KnownRoom& room, const Extent& extent, bool entering) {
  Speech line;
  const std::string_view size = extent.rectangle ? "sized" : "about";
  line.extend(voice.say(entering ? "room.enter." : "room.in.", extent.sized ? size : "unsized",
                        {{"room", voice.room(room)},
                         {"width", voice.units(room.bounds.width())},
                         {"height", voice.length(room.bounds.height())}}));
  if (extent.sized && extent.occupied * 10 >= extent.cells * 9) {
    line.extend(voice.say("room.packed"));
  } else if (extent.sized && extent.occupied * 2 >= extent.cells) {
    line.extend(voice.say("room.crowded"));
  }
  return line.line();
}

bool goes_by_directions(const Voice& voice, const KnownRoom& room) {
  for (size_t door = 0; door < room.doors.size(); ++door) {
    if (!voice.is_path(room, door)) return false;
  }
  return true;
}

/// A fixture is a bundle by itself, and so is each thing in a story.
const std::string& bundle_of(const View& view, const KnownThing& thing) {
  return thing.kind->fixed || view.is_story() ? thing.kind->name : thing.kind->class_name;
}

/// "A, B, C": with commas only, since a lone A before "and" is spoken badly.
Message letter_list(const Voice& voice, const KnownRoom& room, const std::vector<size_t>& doors) {
  Messages letters;
  letters.reserve(doors.size());
  for (const size_t door : doors) letters.push_back(voice.door_name(room, door));
  return list_of(letters, goes_by_directions(voice, room) ? Joint::all : Joint::commas);
}

/// By class, nearest first. A class with one kind in it is called by that kind.
Messages bundle(const Voice& voice, const std::vector<const KnownThing*>& things) {
  std::vector<std::pair<int, std::string>> classes;
  classes.reserve(things.size());
  for (const KnownThing* thing : things)
    classes.emplace_back(distance(thing->at, voice.view.here()), bundle_of(voice.view, *thing));
  std::ranges::sort(classes);
  Strings told;
  Messages bundles;
  for (const auto& [steps, name] : classes) {
    if (contains(told, name)) continue;
    told.push_back(name);
    Tally kinds;
    int count = 0;
    for (const KnownThing* thing : things) {
      if (bundle_of(voice.view, *thing) != name) continue;
      kinds.add(voice.noun_for(*thing), thing->count);
      count += thing->count;
    }
    const Messages entries = kinds.entries(voice.style.clipped);
    const ItemClass* shared =
        voice.view.is_story() ? nullptr : voice.view.content().classes.find(name);
    if (entries.size() > 1 && shared != nullptr) {
      bundles.push_back(Noun::of(*shared).counted(count));
    } else {
      bundles.insert(bundles.end(), entries.begin(), entries.end());
    }
  }
  return bundles;
}

Message tell_stairs(const Voice& voice, Point cell) {
  const View& view = voice.view;
  const TerrainKind& terrain = view.terrain(cell);
  const FloorId beyond = view.beyond({view.floor_id(), cell});
  const bool is_named = beyond != no_floor && view.goes_by_name(beyond);
  return voice.say(is_named ? "room.named_stairs_" : "room.stairs_",
                   name_in(stairs_names, terrain.stairs),
                   {{"what", Noun::of(terrain).counted()},
                    {"floor", is_named ? voice.floor_name(beyond) : Message{}}});
}

Speech tell_room(const Voice& voice, const KnownRoom& room) {
  const View& view = voice.view;
  if (view.is_story() && !view.sees_hostile())
    return tell_setting(voice, room, false, true, view.monsters());
  const Extent extent = extent_of(view, room);
  Speech speech;
  speech.add(tell_size(voice, room, extent, false));
  const bool blind = view.has(Trait::blind);
  if (extent.compact && !view.sees_hostile() && !blind) {
    const Message company = tell_company(voice, view.monsters());
    if (voice.style.danger_first) speech.extend(company);
    speech.extend(tell_door_count(voice, room));
    if (!voice.style.danger_first) speech.add(company);
    speech.add(tell_contents(voice, room));
    speech.add(tell_features(voice, room, false));
  } else {
    speech.add(tell_by_direction(voice));
    if (view.strangers().empty() && !blind) speech.add(voice.say("look.no_monsters"));
  }
  if (room.dark || !extent.whole) speech.add(tell_obscurity(voice, room));
  if (view.enemies().empty()) speech.add(tell_ways_on(voice, room));
  return speech;
}

}  // namespace

Speech tell_setting(const Voice& voice, const KnownRoom& room, bool entering, bool described,
                    const std::vector<const Sighting*>& people) {
  Speech speech{{tell_place(voice, entering)}};
  if (voice.view.is_in_pitch_dark()) {
    speech.extend(voice.say("room.pitch_dark"));
  } else {
    if (described && room.kind != nullptr) speech.extend(room.kind->description);
    speech.add(tell_company(voice, people));
    speech.add(tell_contents(voice, room));
  }
  speech.add(tell_features(voice, room, false));
  speech.add(tell_door_count(voice, room));
  return speech;
}

Speech tell_held(const Voice& voice, const KnownThing& holder) {
  const std::vector<KnownThing> inside =
      holder.kind->holds_things() ? voice.view.contents_of(holder.id) : std::vector<KnownThing>{};
  if (inside.empty()) return {};
  Tally things;
  Tally parts;
  for (const KnownThing& thing : inside)
    (thing.kind->fixed ? parts : things).add(voice.noun_for(thing), thing.count);
  const Slots slots{{"holder", voice.noun_for(holder).definite()}};
  Speech speech;
  if (!things.empty())
    speech.add(
        voice.say_list(holder.kind->surface ? "holder.on" : "holder.in", slots, things.entries()));
  if (!parts.empty()) speech.add(voice.say_list("holder.has", slots, parts.entries()));
  for (const KnownThing& thing : inside) speech.add(tell_held(voice, thing));
  return speech;
}

Message tell_door_count(const Voice& voice, const KnownRoom& room) {
  if (room.doors.empty())
    return voice.say(extent_of(voice.view, room).whole ? "room.no_doors" : "room.no_known_doors");
  if (room.doors.size() > most_letters)
    return voice.say("room.many_doors", {{"count", count_of(room.doors)}});
  std::vector<size_t> doors(room.doors.size());
  std::iota(doors.begin(), doors.end(), 0);
  const Message count = message_of(form::Number{count_of(doors), true});
  const std::string_view lettered =
      voice.settings.chose("layout", "list") ? "room.doors_listed" : "room.doors";
  return voice.say(goes_by_directions(voice, room) ? "room.paths" : lettered,
                   {{"count", count}, {"letters", letter_list(voice, room, doors)}});
}

Message tell_company(const Voice& voice, const std::vector<const Sighting*>& friends) {
  Sightings companions;
  Sightings people;
  Sightings others;
  for (const Sighting* other : friends) {
    if (other->companion) {
      companions.push_back(other);
    } else if (!other->is_familiar()) {
      others.push_back(other);
    } else if (voice.view.room_at(other->at) == voice.view.room()) {
      people.push_back(other);
    }
  }
  Speech line;
  for (const auto& [key, some] :
       {std::pair("room.people", &people), std::pair("room.friends", &others),
        std::pair("room.companions", &companions)}) {
    if (!some->empty()) line.extend(voice.say(key, {{"list", list_of_monsters(*some)}}));
  }
  return line.lines.empty() ? voice.say("room.no_monsters") : line.line();
}

Speech tell_contents(const Voice& voice, const KnownRoom& room) {
  std::vector<const KnownThing*> lying = things_at_hand(voice.view);
  std::erase_if(
      lying, [&](const KnownThing* thing) { return voice.view.cell(thing->at).room != room.id; });
  std::erase_if(lying, [](const KnownThing* thing) { return thing->holder != 0; });
  std::vector<const KnownThing*> hanging = lying;
  std::erase_if(lying, [](const KnownThing* thing) { return thing->hanging; });
  std::erase_if(hanging, [](const KnownThing* thing) { return !thing->hanging; });
  Speech speech;
  if (!lying.empty()) speech.add(voice.say_list("room.contains", {}, bundle(voice, lying)));
  for (const KnownThing* thing : lying) speech.add(tell_held(voice, *thing));
  if (!hanging.empty())
    speech.add(voice.say("room.hanging", {{"list", list_of(name_things(voice, hanging))}}));
  return speech;
}

Message tell_features(const Voice& voice, const KnownRoom& room, bool hazards_only) {
  const View& view = voice.view;
  std::vector<Point> cells;
  const Grid<KnownCell>& ground = view.floor().cells;
  const bool cloudy = !view.knowledge().clouds.empty();
  for (const Point cell : room.bounds.within(Rect::around(view.here(), 2 * sight_range))) {
    const KnownCell known = ground.at(cell);
    if (known.room == room.id && (known.terrain != terrain_id::ground || cloudy))
      cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, {}, [&](Point cell) { return distance(cell, view.here()); });
  Speech line;
  for (const Stairs way : {Stairs::down, Stairs::up, Stairs::through}) {
    Messages sentences;
    for (const Point cell : cells) {
      if (view.terrain(cell).stairs == way) add_once(sentences, tell_stairs(voice, cell));
    }
    for (const Message& sentence : sentences) line.extend(sentence);
  }
  std::vector<const TerrainKind*> told;
  int untold = 0;
  for (const Point cell : cells) {
    for (const TerrainKind* terrain : {view.cloud(cell), &view.terrain(cell)}) {
      if (terrain == nullptr || terrain->scenery || terrain->stairs != Stairs::none ||
          (!terrain->trap && contains(told, terrain)) || (hazards_only && !terrain->is_hazard()))
        continue;
      told.push_back(terrain);
      if (told.size() > most_features) {
        ++untold;
        continue;
      }
      line.extend(voice.say("room.feature", {{"what", voice.some(Noun::of(*terrain))},
                                             {"where", voice.where(cell)}}));
    }
  }
  if (untold > 0) line.extend(voice.say("look.more", {{"count", untold}}));
  return line.line();
}

Message tell_obscurity(const Voice& voice, const KnownRoom& room) {
  if (voice.view.has(Trait::blind)) return {};
  if (room.dark) return voice.say("room.dark");
  return extent_of(voice.view, room).whole ? Message{} : voice.say("room.partly_seen");
}

Message tell_ways_on(const Voice& voice, const KnownRoom& room) {
  const View& view = voice.view;
  const auto [unexplored, unentered] = ways_on(view, room);
  const auto came_by = room.came_by ? room.door_at(*room.came_by) : std::nullopt;
  const bool all_the_rest =
      came_by && unexplored.size() + 1 == room.doors.size() && !contains(unexplored, *came_by);
  // Where the doors have just been listed, they are not listed again.
  const bool listed = voice.style.tells_layout && unexplored.size() > (came_by ? 2 : 1);
  Speech line;
  if (listed && unexplored.size() == room.doors.size()) {
    line.extend(voice.say("room.all_new"));
  } else if (listed && all_the_rest) {
    line.extend(voice.say("room.new_but", {{"letter", voice.door_name(room, *came_by)}}));
  } else if (unexplored.size() > most_letters / 2) {
    line.extend(voice.say("room.many_new", {{"count", count_of(unexplored)}}));
  } else if (!unexplored.empty()) {
    line.extend(voice.say("room.unexplored", {{"letters", letter_list(voice, room, unexplored)}}));
  }
  if (came_by && voice.style.tells_all && !(listed && all_the_rest))
    line.extend(voice.say("room.came_by", {{"letter", voice.door_name(room, *came_by)}}));
  if (!unentered.empty() && unentered.size() <= most_features)
    line.extend(voice.say("floor.unentered", {{"rooms", room_numbers(voice, unentered)}}));
  return line.line();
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
      bucket = room != nullptr && !view.sees_hostile() && extent_of(view, *room).compact;
    if (in_room || bucket == false) things.push_back(&thing);
  }
  std::ranges::stable_sort(
      things, {}, [&](const KnownThing* thing) { return distance(thing->at, view.here()); });
  return things;
}

Messages name_things(const Voice& voice, const std::vector<const KnownThing*>& things) {
  std::vector<std::tuple<int, std::string, const KnownThing*>> sorted;
  sorted.reserve(things.size());
  for (const KnownThing* thing : things)
    sorted.emplace_back(distance(thing->at, voice.view.here()),
                        voice.lexicon.spelling(voice.noun_for(*thing).bare()), thing);
  std::ranges::sort(sorted);
  Tally tally;
  for (const auto& [steps, name, thing] : sorted) tally.add(voice.noun_for(*thing), thing->count);
  return tally.entries();
}

Message tell_place(const Voice& voice, bool entering) {
  const View& view = voice.view;
  if (view.swallowed()) return voice.say("look.swallowed");
  if (const KnownRoom* room = view.room())
    return voice.say(entering ? "room.enter.unsized" : "room.in.unsized",
                     {{"room", voice.room(*room)}});
  return voice.say(view.terrain(view.here()).is_door() ? "look.doorway" : "look.corridor");
}

Message tell_heading(const Voice& voice, bool entering) {
  const KnownRoom* room = voice.view.room();
  return room != nullptr ? tell_size(voice, *room, extent_of(voice.view, *room), entering)
                         : tell_place(voice);
}

Speech tell_surroundings(const Voice& voice) {
  const View& view = voice.view;
  Speech speech;
  if (const KnownRoom* room = view.room()) {
    speech = tell_room(voice, *room);
  } else {
    speech.add(tell_place(voice));
    const bool monsters = !view.strangers().empty();
    if (!monsters && !view.monsters().empty()) speech.add(tell_company(voice, view.monsters()));
    if (monsters) speech.add(tell_by_direction(voice));
    if (!view.swallowed()) speech.add(tell_ahead(voice));
    if (!monsters) speech.add(tell_things_by_direction(voice));
    if (!monsters) speech.add(tell_corridor_ends(voice));
  }
  if (view.has(Trait::blind)) speech.add(voice.say("look.blind"));
  if (voice.style.danger_first && !view.enemies().empty() && !speech.lines.empty())
    std::ranges::rotate(speech.lines, speech.lines.begin() + 1);
  return speech;
}

}  // namespace earshot
