#include "world/telling/voice.hpp"

#include <stdexcept>

#include "world/senses/ways.hpp"

namespace earshot {

Message Voice::say_of(bool outdoors, std::string_view key, Slots slots) const {
  const Phrasebook& phrases = view.content().base_tongue().phrases;
  auto found = view.is_story() ? phrases.find(std::string(key) + ".story") : phrases.end();
  if (found == phrases.end() && outdoors) found = phrases.find(std::string(key) + ".outdoors");
  if (found == phrases.end()) found = phrases.find(key);
  if (found == phrases.end()) throw std::logic_error("the phrasebook has no " + std::string(key));
  if (found->second.at(style.verbosity)->pieces().empty()) return {};
  // History keeps messages, so they hold no more than they can say.
  std::erase_if(slots,
                [&](const auto& slot) { return !contains(found->second.slots, slot.first); });
  return phrase(found->first, std::move(slots), style.verbosity);
}

Speech Voice::say_list(std::string_view key, Slots slots, const Messages& entries) const {
  slots.emplace_back("list", list_of(entries));
  const Message sentence = say(key, std::move(slots));
  if (sentence.empty()) return {};
  if (!settings.chose("layout", "list")) return {{sentence}};
  form::Phrase heading = *sentence.as<form::Phrase>();
  heading.as_heading = true;
  Speech speech{{message_of(std::move(heading))}};
  for (const Message& entry : entries) speech.add(say("list.entry", {{"entry", entry}}));
  return speech;
}

Message Voice::setting(std::string_view id) const {
  const std::string value = settings.get(id);
  if (id == "language") return verbatim(view.content().tongue(value).name());
  return contains(kind_of_setting(id).values, value) ? say("value.", value) : settings.number(id);
}

Messages Voice::languages() const {
  Messages names;
  for (const Tongue& tongue : view.content().tongues) {
    if (tongue.is_offered()) names.push_back(verbatim(tongue.name()));
  }
  return names;
}

int Voice::units(int steps) const { return steps * settings.units_per_step(); }

Message Voice::length(int steps) const {
  return say("length.", settings.get("units"), {{"number", units(steps)}});
}

Message Voice::bearing(std::string_view prefix, Direction direction, Direction facing) const {
  if (!on_compass(direction) || !settings.chose("bearings", "relative"))
    return say(prefix, name_of(direction));
  return say(prefix, name_in(relative_names, turned(direction, -static_cast<int>(facing))));
}

Message Voice::ways(const std::vector<Direction>& directions, Joint joint) const {
  Messages words;
  words.reserve(directions.size());
  for (const Direction direction : directions) words.push_back(way(direction));
  return list_of(words, joint);
}

Message Voice::any_of(const std::vector<Direction>& directions) const {
  std::vector<Direction> others(compass.begin(), compass.end());
  std::erase_if(others, [&](Direction other) { return contains(directions, other); });
  if (others.empty()) return say("ways.any");
  return others.size() + 1 < directions.size()
             ? say("ways.but", {{"ways", ways(others, Joint::any)}})
             : ways(directions, Joint::any);
}

Message Voice::bearing_of(const Sighting& monster) const {
  const Direction direction = view.direction_of(monster);
  if (!on_compass(direction)) return toward(direction);
  const int steps = distance(view.here(), monster.at);
  return say(steps > 1 && lined_up(view.here(), monster.at) ? "where.in_line" : "where.in_arc",
             {{"distance", length(steps)}, {"number", units(steps)}, {"way", way(direction)}});
}

Message Voice::where(Point cell, Direction direction) const {
  if (!on_compass(direction)) return toward(direction);
  return say("where", {{"distance", length(distance(view.here(), cell))},
                       {"toward", toward(direction)},
                       {"way", way(direction)}});
}

Message Voice::letter(size_t door) const {
  return message_of(form::Letter{door, settings.chose("letters", "phonetic")});
}

bool Voice::is_path(const KnownRoom& room, size_t door) const {
  const Doorway& doorway = room.doors.at(door);
  return (view.is_story() || !on_compass(room.way_of(door)) ||
          view.is_outdoors({view.floor_id(), doorway.at + opposite(doorway.wall)})) &&
         std::ranges::count(room.doors, doorway.wall, &Doorway::wall) == 1;
}

Message Voice::door_name(const KnownRoom& room, size_t door) const {
  return is_path(room, door) ? way_out(room, door) : letter(door);
}

Message Voice::way_out(const KnownRoom& room, size_t door) const {
  const Direction side = room.way_of(door);
  return on_compass(side) ? way(side) : term(side == Direction::above ? Term::up : Term::down);
}

Message Voice::floor_name(FloorId id) const {
  return Noun::of(view.kind_of(id).spoken()).mention(Definiteness::titled);
}

Message Voice::floor(FloorId id) const {
  if (view.is_story()) return floor_name(id);
  if (!view.goes_by_name(id)) return view.depth_of(id);
  if (const auto trunk = view.trunk_of(id))
    return say("floor.branch",
               {{"number", view.depth_of(*trunk)}, {"name", view.kind_of(id).spoken()}});
  return say("floor.named", {{"number", view.depth_of(id)}, {"name", floor_name(id)}});
}

Message Voice::coins(int count) const {
  const Noun coin = Noun::of(view.content().items.named(currency));
  return say(count == 0 ? "shop.no_coins" : "shop.coins",
             {{"count", count}, {"coins", coin.mention(Definiteness::uncounted, count)}});
}

Message Voice::door(Point cell, bool definite) const {
  const KnownRoom* here = view.room();
  if (const auto index = here != nullptr ? here->door_at(cell) : std::nullopt)
    return say("door.lettered", {{"letter", door_name(*here, *index)}});
  const Noun kind =
      view.terrain(cell).is_door() ? Noun::of(view.terrain(cell)) : Noun::of(say("door.bare"));
  return definite ? say("door.the") : kind.counted();
}

Message Voice::room(const KnownRoom& room) const {
  if (room.label.empty() && room.kind == nullptr) return room_number(room);
  const std::string& name = room.label.empty() ? room.kind->spoken() : room.label;
  const Noun noun = Noun::of(room.label.empty() ? name : verbatim(name));
  if (view.is_story()) return noun.mention(Definiteness::titled);
  return say(lexicon.is_owned(name) ? "room.owned" : "room.named",
             {{"number", room.number}, {"name", noun.mention(Definiteness::uncounted)}});
}

Message Voice::room_number(const KnownRoom& known) const {
  return view.is_story() && known.kind != nullptr ? room(known)
                                                  : say("room.number", {{"number", known.number}});
}

Message Voice::place(Place place) const {
  const KnownFloor& floor = view.knowledge().floors.at(place.floor);
  const KnownRoom* nearest = nullptr;
  int least = INT32_MAX;
  const auto inside = floor.rooms.find(floor.cells.at(place.at).room);
  if (inside != floor.rooms.end() && inside->second.number > 0) {
    std::tie(nearest, least) = std::pair(&inside->second, -1);
  } else {
    view.work().spend(floor.rooms.size(), Work::record_scanned);
    for (const auto& [id, known] : floor.rooms) {
      const Point edge{std::clamp(place.at.x, known.bounds.left, known.bounds.right),
                       std::clamp(place.at.y, known.bounds.top, known.bounds.bottom)};
      const int steps = distance(edge, place.at);
      if (known.number > 0 && steps < least) std::tie(nearest, least) = std::pair(&known, steps);
    }
  }
  const bool outdoors = view.is_outdoors(place);
  Message words = say_of(outdoors, "place.corridor");
  if (nearest != nullptr)
    words = say_of(outdoors, least < 0 ? "place.room" : "place.near",
                   {{"room", room_number(*nearest)}});
  if (least >= 0 && floor.cells.at(place.at).room == no_room) {
    const auto rooms = lead_of(view, floor, nullptr, place.at).rooms;
    if (rooms.size() == 2)
      words = say_of(outdoors, "place.between",
                     {{"first", rooms[0]->number}, {"second", rooms[1]->number}});
  }
  return place.floor == view.floor_id()
             ? words
             : say("place.floor", {{"place", words}, {"floor", this->floor(place.floor)}});
}

Noun Voice::noun(const Label& label) const {
  const Lore* lore = view.lore(*label.kind);
  Noun name = Noun::of(*label.kind);
  if (!label.known && lore != nullptr && !lore->look.empty()) {
    name = Noun::of(lore->look);
  } else if (!label.known) {
    name = Noun::of(view.content().class_of(*label.kind));
    name.modifiers.push_back(say("item.unknown", {{"class", {}}}));
  }
  if (label.known && label.state != nullptr && label.state->naming.name.empty()) {
    name.modifiers.push_back(say("item.state", {{"item", {}}, {"state", label.state->name}}));
  } else if (label.known && label.state != nullptr) {
    name = Noun::of(label.state->naming);
  }
  if (label.enchantment != 0)
    name.modifiers.push_back(say(label.enchantment > 0 ? "item.plus" : "item.minus",
                                 {{"item", {}}, {"amount", std::abs(label.enchantment)}}));
  if (lore != nullptr && !lore->nickname.empty())
    name.modifiers.push_back(
        say("item.called", {{"item", {}}, {"nickname", verbatim(lore->nickname)}}));
  return name;
}

Noun Voice::familiar(const MonsterKind& kind) const {
  Noun noun{.kind = &kind, .shortened = style.clipped};
  const std::string head = style.clipped ? lexicon.spelling(noun.bare()) : "";
  const auto shares_it = [&](const std::string& id) {
    const MonsterKind* other = view.content().monsters.find(id);
    if (other == nullptr || other == &kind) return false;
    const std::string name = lexicon.spelling(Noun::of(*other).bare());
    return name.ends_with(head) || name.starts_with(head + " ");
  };
  noun.shortened = style.clipped && std::ranges::none_of(view.knowledge().met, shares_it);
  return noun;
}

Message Voice::actor(const Actor& actor, int count) const {
  if (actor.is_hero()) return message_of(form::Hero{});
  return actor.kind == nullptr ? say("actor.unseen") : Noun::of(*actor.kind).definite(count);
}

Message Voice::cause(const Cause& cause) const {
  const Content& content = view.content();
  if (cause.kind == Cause::Kind::status) {
    const StatusKind* status = content.statuses.find(cause.name);
    const std::string& name = status != nullptr ? status->spoken() : cause.name;
    const bool is_a_noun =
        std::ranges::any_of(content.tongue_of(name).vocabulary.list("rule.status_as_noun"),
                            [&](const auto& ending) { return name.ends_with(ending.word); });
    return say(is_a_noun ? "means.status_as_noun" : "means.status",
               {{"status", Noun::of(name).bare()}});
  }
  if (const ItemKind* kind =
          cause.kind == Cause::Kind::item ? content.items.find(cause.name) : nullptr) {
    return noun(view.label(KnownThing{.kind = kind})).definite();
  }
  const Named* named = cause.kind == Cause::Kind::monster
                           ? static_cast<const Named*>(content.monsters.find(cause.name))
                           : content.terrains.find(cause.name);
  if (named != nullptr && cause.kind != Cause::Kind::power) return Noun::of(*named).definite();
  return cause.name.empty() ? say("actor.unseen") : Noun::of(cause.name).definite();
}

Message Voice::range(Dice dice) const {
  const int least = std::max(1, dice.least());
  const int most = std::max(1, dice.most());
  return least == most ? Message(most) : say("range", {{"least", least}, {"most", most}});
}

}  // namespace earshot
