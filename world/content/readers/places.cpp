// Reads rooms and floors, and lays out the floors that are described in words.

#include <fmt/core.h>

#include "world/content/readers/readers.hpp"
#include "world/map/generator.hpp"
#include "world/map/sketch.hpp"

namespace earshot {
namespace {

constexpr int largest_described_room = 100;
constexpr int most_described_rooms = 100;

struct DescribedDoor {
  size_t room;
  Direction wall;
  std::string leads_to;
  /// Empty for the usual.
  std::string terrain;
  bool scripted = false;
};

std::vector<Scenery> read_scenery(Fields& fields) {
  std::vector<Scenery> scenery;
  fields.each_key("scenery", [&](Fields& table, const std::string& key) {
    fields.report().note_names(Use::noun, "scenery", names_in(key));
    if (!names_in(key).empty()) scenery.push_back({names_in(key), table.sentences(key)});
  });
  return scenery;
}

void read_room_body(Fields& fields, RoomKind& room) {
  fields.report().note(Use::noun, "name", room.spoken());
  room.description = fields.sentences("description");
  std::tie(room.width, room.height) =
      fields.pair("size", 2, largest_described_room).value_or(std::pair(room.width, room.height));
  room.shape = fields.choice<RoomShape>("shape", Fields::Names(room_shape_names).first(4))
                   .value_or(RoomShape::rectangle);
  room.contents = read_placements(fields, "contents");
  room.dark = fields.flag("dark");
  room.outdoors = fields.flag("outdoors", room.outdoors);
  room.ambience = fields.reference("ambience", Refers::sound);
  room.scenery = read_scenery(fields);
  room.role = read_role(fields, RoleOf::place);
  room.awards = read_awards(fields, "room/" + room.name);
  room.hooks = fields.hooks({Hook::on_enter});
}

void read_doors(Fields& room, size_t index, std::vector<DescribedDoor>& doors) {
  Fields walls = room.inner("doors");
  const auto read = [&](std::string_view key, Direction way) {
    if (!walls.has(key)) return;
    Fields door(walls.raw(key), room.report());
    const std::string leads_to = door.head();
    doors.push_back(
        {index, way, leads_to, door.reference("door", Refers::terrain), door.flag("scripted")});
    door.finish();
  };
  for (const Direction wall : cardinals) read(name_of(wall), wall);
  read("up", Direction::above);
  read("down", Direction::below);
  walls.finish();
}

/// A floor is flat, so each way up or down takes a wall that both its rooms have free.
void give_walls_to_climbs(FloorKind& floor, std::vector<DescribedDoor>& doors, Report& report) {
  for (DescribedDoor& door : doors) {
    if (on_compass(door.wall)) continue;
    RoomKind& from = floor.rooms[door.room];
    const auto to = std::ranges::find(floor.rooms, door.leads_to, &RoomKind::name);
    const auto is_used = [&](const std::string& room, Direction wall) {
      return std::ranges::any_of(doors, [&](const DescribedDoor& other) {
        return (floor.rooms[other.room].name == room && other.wall == wall) ||
               (other.leads_to == room && other.wall == opposite(wall));
      });
    };
    // It may have been given one from its other end.
    const auto given =
        std::ranges::find(from.climbs, door.wall, [](const auto& climb) { return climb.second; });
    const auto free = std::ranges::find_if(cardinals, [&](Direction wall) {
      return !is_used(from.name, wall) && !is_used(door.leads_to, opposite(wall));
    });
    if (given == from.climbs.end() && free == cardinals.end())
      report.error(door.leads_to, fmt::format("the way from {} to {} needs a wall with no door in "
                                              "one, facing such a wall in the other.",
                                              from.name, door.leads_to));
    const Direction wall = given != from.climbs.end() ? given->first
                           : free != cardinals.end()  ? *free
                                                      : Direction::north;
    from.climbs[wall] = door.wall;
    if (to != floor.rooms.end())
      to->climbs[opposite(wall)] =
          door.wall == Direction::above ? Direction::below : Direction::above;
    door.wall = wall;
  }
}

/// Turns doors into links, dropping those that repeat a door from its other side.
std::vector<SketchLink> link_rooms(const FloorKind& floor, std::vector<DescribedDoor>& doors,
                                   Report& report) {
  Strings names;
  for (const RoomKind& room : floor.rooms) names.push_back(room.name);
  std::vector<SketchLink> links;
  std::vector<DescribedDoor> kept;
  for (const DescribedDoor& door : doors) {
    const SketchLink link{
        door.room, static_cast<size_t>(std::ranges::find(names, door.leads_to) - names.begin()),
        door.wall};
    const auto uses = [&](size_t room, Direction wall) {
      return std::ranges::find_if(links, [&](const SketchLink& other) {
        return (other.from == room && other.wall == wall) ||
               (other.to == room && other.wall == opposite(wall));
      });
    };
    const auto here = uses(link.from, link.wall);
    const auto there = uses(link.to, opposite(link.wall));
    const std::string title =
        fmt::format("the {} door of {}", name_of(door.wall), names[door.room]);
    if (link.to == names.size() || link.to == link.from) {
      report.error(door.leads_to,
                   fmt::format("{} leads to {}, which is no other room of this floor.{}", title,
                               door.leads_to, suggestion(door.leads_to, names)));
    } else if (here == links.end() && there == links.end()) {
      links.push_back(link);
      kept.push_back(door);
    } else if (here != there) {
      report.error(
          door.leads_to,
          fmt::format("{} needs that wall and the {} wall of {}, but one has a door already.",
                      title, name_of(opposite(door.wall)), door.leads_to));
    } else if (!door.terrain.empty()) {
      kept[static_cast<size_t>(here - links.begin())].terrain = door.terrain;
      kept[static_cast<size_t>(here - links.begin())].scripted = door.scripted;
    }
  }
  doors = kept;
  return links;
}

void lay_out(FloorKind& floor, std::vector<DescribedDoor> doors, Report& report) {
  give_walls_to_climbs(floor, doors, report);
  const std::vector<SketchLink> links = link_rooms(floor, doors, report);
  for (const SketchLink& link : links) {
    floor.rooms[link.from].neighbors[link.wall] = floor.rooms[link.to].name;
    floor.rooms[link.to].neighbors[opposite(link.wall)] = floor.rooms[link.from].name;
  }
  std::vector<Mask> shapes;
  shapes.reserve(floor.rooms.size());
  Random fixed_dice;
  for (const RoomKind& room : floor.rooms)
    shapes.push_back(shape_room(room.shape, room.width, room.height, fixed_dice));
  const auto outcome = lay_out_sketch(shapes, links);
  if (const auto* crossed = std::get_if<CrossedLink>(&outcome)) {
    const DescribedDoor& door = doors[crossed->link];
    report.error(door.leads_to,
                 fmt::format("the way from {} to {} would cross another. Try other walls.",
                             floor.rooms[door.room].name, door.leads_to));
    return;
  }
  const auto& layout = std::get<SketchLayout>(outcome);
  if (layout.dug.width() > max_map_side || layout.dug.height() > max_map_side) {
    report.error("rooms", "its rooms make a map larger than 1,024 by 1,024.");
    return;
  }
  Drawing drawing{.cells = layout.dug, .start = layout.rooms.front().center()};
  // The middle of a pillared room may be a pillar.
  if (layout.dug.at(*drawing.start) == 0) drawing.start = *drawing.start + Direction::west;
  for (size_t link = 0; link < links.size(); ++link) {
    const bool from_outside = floor.rooms[links[link].from].outdoors;
    const bool to_outside = floor.rooms[links[link].to].outdoors;
    const DescribedDoor& door = doors[link];
    const bool is_a_climb = floor.rooms[door.room].climbs.contains(door.wall);
    if (door.terrain.empty() && (is_a_climb || (from_outside && to_outside))) continue;
    // A house has its door in its own wall, at the end of the path.
    const auto& [near_end, far_end] = layout.doors[link];
    drawing.cells[from_outside && !to_outside ? far_end : near_end] =
        static_cast<std::uint8_t>(drawing.legend.size());
    drawing.legend.push_back(
        {{.name = door.terrain.empty() ? "closed door" : door.terrain, .scripted = door.scripted}});
  }
  floor.drawing = std::move(drawing);
  floor.room_bounds = layout.rooms;
}

void read_described_rooms(Fields& fields, FloorKind& floor) {
  std::vector<DescribedDoor> doors;
  const auto entries = fields.list("rooms");
  if (count_of(entries) > most_described_rooms)
    return fields.report().error("rooms", "a floor may describe 100 rooms at most.");
  for (const Value* entry : entries) {
    Fields room_fields(*entry, fields.report());
    RoomKind room;
    fields.report().enter_part(room_fields.raw("name").text);
    room.name = room_fields.fragment("name");
    room.origin = floor.origin;
    room.origin.line = fields.report().first_line();
    room.was = room_fields.texts("was");
    room.outdoors = floor.outdoors;
    if (room.name.empty())
      fields.report().error(
          "rooms", fmt::format("room {} of its rooms has no name.", floor.rooms.size() + 1));
    if (std::ranges::count(floor.rooms, room.name, &RoomKind::name) > 0)
      fields.report().error(room.name, fmt::format("the room {} is a duplicate.", room.name));
    read_room_body(room_fields, room);
    read_doors(room_fields, floor.rooms.size(), doors);
    room_fields.finish();
    floor.rooms.push_back(room);
  }
  fields.report().leave_parts();
  if (!floor.rooms.empty()) lay_out(floor, std::move(doors), fields.report());
}

Recipe read_recipe(Fields& fields) {
  Recipe recipe;
  std::tie(recipe.fewest_rooms, recipe.most_rooms) =
      fields.pair("room_count", 6, 12).value_or(std::pair(6, 12));
  if (recipe.fewest_rooms > recipe.most_rooms)
    fields.report().warn("room_count", "room_count should give the fewest first.");
  if (fields.has("shapes")) {
    Fields shapes = fields.inner("shapes");
    for (size_t shape = 0; shape < recipe.shapes.size(); ++shape)
      recipe.shapes.at(shape) = shapes.number(room_shape_names.at(shape), 0, 0, 1000);
    shapes.finish();
  }
  if (fields.has("ways")) recipe.ways = fields.number("ways", most_ways, 2, most_ways);
  recipe.parts = fields.references("parts", Refers::part);
  // What a fork holds comes from its encounters.
  recipe.monsters = fields.dice("monsters", recipe.ways > 0 ? Dice{} : recipe.monsters);
  recipe.items = fields.dice("items", recipe.ways > 0 ? Dice{} : recipe.items);
  recipe.traps = fields.dice("traps");
  recipe.named_rooms = fields.dice("named_rooms");
  recipe.secret_doors = fields.number("secret_doors", 0, 0, 100);
  recipe.patches = fields.references("patches", Refers::terrain);
  recipe.lair = read_placements(fields, "lair");
  recipe.gambles = read_placements(fields, "gambles");
  return recipe;
}

Acoustics read_acoustics(Fields& floor) {
  Fields fields = floor.inner("acoustics");
  Acoustics acoustics;
  if (!floor.has("acoustics")) return acoustics;
  acoustics.carry = fields.number("carry", acoustics.carry, 0, 1000);
  acoustics.steps = fields.number("steps", acoustics.steps, 0, 100);
  acoustics.doors = fields.number("doors", acoustics.doors, 0, 100);
  acoustics.hearing = fields.number("hearing", 0, -100, 100);
  acoustics.toll = fields.number("toll", 0, 0, 1000);
  acoustics.forewarns = fields.reference("forewarns", Refers::status);
  acoustics.alarms = fields.reference("alarms", Refers::status);
  acoustics.text = fields.sentences("text");
  fields.finish();
  return acoustics;
}

}  // namespace

void read(Fields& fields, RoomKind& room) {
  read_room_body(fields, room);
  room.habitat = read_habitat(fields);
  room.door = fields.reference("door", Refers::terrain);
  room.parts = fields.references("parts", Refers::part);
  room.drawing = read_drawing(fields, 0);
  if (room.drawing) {
    room.width = room.drawing->cells.width();
    room.height = room.drawing->cells.height();
  }
  if (room.width > widest_room || room.height > tallest_room) {
    fields.report().error(
        room.drawing ? "map" : "size",
        fmt::format("it is {} by {} steps, and a generated floor has room for {} by {}.",
                    room.width, room.height, widest_room, tallest_room));
  }
}

void read(Fields& fields, Encounter& encounter) {
  encounter.description = fields.sentences("description");
  encounter.part = fields.text("part", "foes");
  encounter.habitat = read_habitat(fields);
  encounter.contents = read_placements(fields, "contents");
  encounter.dark = fields.flag("dark");
}

void read(Fields& fields, FloorKind& floor) {
  fields.report().note(Use::noun, "name", floor.spoken());
  floor.description = fields.sentences("description");
  if (fields.has("depth")) floor.depth = fields.number("depth", 1, 1, 1000);
  floor.after = fields.reference("after", Refers::floor);
  floor.outdoors = fields.flag("outdoors");
  floor.ambience = fields.reference("ambience", Refers::sound);
  floor.scenery = read_scenery(fields);
  floor.drawing = read_drawing(fields, 1);
  if (fields.has("map") && fields.has("rooms"))
    fields.report().error("rooms", "it has both a map and rooms. Keep one.");
  read_described_rooms(fields, floor);
  floor.recipe = read_recipe(fields);
  floor.contents = read_placements(fields, "contents");
  if (fields.has("hero")) {
    Fields hero = fields.inner("hero");
    floor.hero = read_outfit(hero);
    hero.finish();
  }
  if (fields.raw("dark").is(Value::Kind::boolean)) {
    floor.all_dark = fields.flag("dark");
  } else {
    floor.dark_percent = fields.number("dark", 0, 0, 100);
  }
  floor.clock = fields.number("clock", 0, 0, 1'000'000);
  floor.hunter = fields.reference("hunter", Refers::monster);
  floor.rest_cost = fields.number("rest_cost", 0, 0, 100);
  floor.acoustics = read_acoustics(fields);
  if (floor.clock > 0 && floor.hunter.empty())
    fields.report().error("clock", "a clock needs a hunter.");
  floor.hooks = fields.hooks({Hook::on_enter, Hook::on_turn});
}

}  // namespace earshot
