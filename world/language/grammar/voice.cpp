#include "world/language/grammar/voice.hpp"

#include <stdexcept>

#include "world/senses/ways.hpp"
#include "world/text/unicode.hpp"

namespace earshot {

std::span<const std::string_view> phonetic_alphabet() {
  static constexpr auto words =
      words_of("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India",
               "Juliet", "Kilo", "Lima", "Mike", "November", "Oscar", "Papa", "Quebec", "Romeo",
               "Sierra", "Tango", "Uniform", "Victor", "Whiskey", "Xray", "Yankee", "Zulu");
  return words;
}

namespace {

const std::vector<Template::Piece>& pieces_of(const Phrasebook& phrases, std::string_view key,
                                              Verbosity verbosity) {
  const auto phrase = phrases.find(key);
  if (phrase == phrases.end()) throw std::logic_error("the phrasebook has no " + std::string(key));
  return phrase->second.at(verbosity).pieces();
}

std::string fill(const std::vector<Template::Piece>& pieces, std::string_view key,
                 GivenSlots slots) {
  const auto closes = [](std::string_view text) {
    return text.ends_with('.') || text.ends_with('?') || text.ends_with(':');
  };
  const bool sentence = !pieces.empty() && closes(pieces.back().text);
  constexpr size_t usual_sentence = 63;
  std::string text;
  if (sentence) text.reserve(usual_sentence);
  for (const Template::Piece& piece : pieces) {
    if (piece.slot.empty()) {
      // A slot that opens the sentence may have been empty.
      if (text.empty() && piece.text.starts_with(' ')) {
        text += capitalized(piece.text.substr(1));
      } else {
        text += piece.text;
      }
      continue;
    }
    const auto slot = std::ranges::find(slots, piece.slot, &Filling::first);
    if (slot == slots.end())
      throw std::logic_error("the phrase " + std::string(key) + " was not given " + piece.slot);
    const Words& filling = slot->second;
    const size_t start = text.size();
    const bool opens = sentence && (text.empty() || text.ends_with(". ") || text.ends_with("? "));
    if (piece.pronoun) {
      text += pronoun_for(filling, *piece.pronoun).text;
    } else if (piece.agrees) {
      text += filling.plural ? piece.plural : piece.text;
    } else {
      text += filling.text;
    }
    if (opens) text.replace(start, std::string::npos, capitalized(text.substr(start)));
  }
  return text;
}

}  // namespace

std::string fill_phrase(const Phrasebook& phrases, std::string_view key, GivenSlots slots,
                        Verbosity verbosity) {
  return fill(pieces_of(phrases, key, verbosity), key, slots);
}

void Tally::add(const Noun& noun, int count) {
  const auto same = std::ranges::find(counts_, noun.singular,
                                      [](const auto& entry) { return entry.first.singular; });
  if (same == counts_.end()) {
    counts_.emplace_back(noun, count);
  } else {
    same->second += count;
  }
}

std::vector<Words> Tally::entries(bool bare) const {
  std::vector<Words> found;
  found.reserve(counts_.size());
  for (const auto& [noun, count] : counts_)
    found.push_back(bare ? noun.bare(count) : noun.counted(count));
  return found;
}

std::string Voice::twin_of(std::string_view key, bool outdoors) const {
  std::string twin = std::string(key) + ".outdoors";
  return outdoors && view.content().phrases.contains(twin) ? twin : std::string(key);
}

std::string Voice::say_of(bool outdoors, std::string_view key, GivenSlots slots) const {
  const Phrasebook& phrases = view.content().phrases;
  return outdoors ? fill_phrase(phrases, twin_of(key, true), slots, style.verbosity)
                  : fill_phrase(phrases, key, slots, style.verbosity);
}

Speech Voice::say_list(std::string_view key, Slots slots, const std::vector<Words>& entries) const {
  Speech speech;
  if (!settings.chose("layout", "list")) {
    slots.emplace_back("list", list_of(entries));
    speech.add(say(key, slots));
    return speech;
  }
  // The heading is the phrase as far as its list.
  std::vector<Template::Piece> heading =
      pieces_of(view.content().phrases, twin_of(key, view.is_outdoors()), style.verbosity);
  if (heading.empty()) return speech;
  heading.erase(std::ranges::find_if(heading,
                                     [](const Template::Piece& piece) {
                                       return piece.slot == "list" && !piece.agrees;
                                     }),
                heading.end());
  if (!heading.empty() && heading.back().slot.empty())
    heading.back().text.erase(heading.back().text.find_last_not_of(" .,:") + 1);
  if (!heading.empty()) heading.push_back({.text = ":"});
  slots.emplace_back("list", list_of(entries));
  speech.add(fill(heading, key, slots));
  for (const Words& entry : entries) speech.add("- " + entry.text);
  return speech;
}

int Voice::units(int steps) const {
  if (settings.chose("units", "steps")) return steps;
  return steps * (settings.chose("units", "meters") ? 3 : 10);
}

Words Voice::length(int steps) const {
  return say("length.", settings.get("units"), {{"number", units(steps)}});
}

Words Voice::bearing(std::string_view prefix, Direction direction, Direction facing) const {
  if (!on_compass(direction) || !settings.chose("bearings", "relative"))
    return say(prefix, name_of(direction));
  return say(prefix, name_in(relative_names, turned(direction, -static_cast<int>(facing))));
}

Words Voice::ways(const std::vector<Direction>& directions, std::string_view conjunction) const {
  std::vector<Words> words;
  words.reserve(directions.size());
  for (const Direction direction : directions) words.push_back(way(direction));
  return list_of(words, conjunction);
}

Words Voice::any_of(const std::vector<Direction>& directions) const {
  std::vector<Direction> others(compass.begin(), compass.end());
  std::erase_if(others, [&](Direction other) { return contains(directions, other); });
  if (others.empty()) return say("ways.any");
  return others.size() + 1 < directions.size()
             ? Words(say("ways.but", {{"ways", ways(others, "or")}}))
             : ways(directions, "or");
}

Words Voice::bearing_of(const Sighting& monster) const {
  const Direction direction = view.direction_of(monster);
  if (!on_compass(direction)) return toward(direction);
  const int steps = distance(view.here(), monster.at);
  return say(steps > 1 && lined_up(view.here(), monster.at) ? "where.in_line" : "where.in_arc",
             {{"distance", length(steps)}, {"number", units(steps)}, {"way", way(direction)}});
}

Words Voice::where(Point cell, Direction direction) const {
  if (!on_compass(direction)) return toward(direction);
  return say("where", {{"distance", length(distance(view.here(), cell))},
                       {"toward", toward(direction)},
                       {"way", way(direction)}});
}

std::string Voice::letter(size_t door) const {
  std::string letters = door_letter(door);
  if (!settings.chose("letters", "phonetic")) return letters;
  Strings words;
  for (const char c : letters)
    words.emplace_back(phonetic_alphabet()[static_cast<size_t>(c - 'A')]);
  return join(words, " ");
}

bool Voice::is_path(const KnownRoom& room, size_t door) const {
  const Doorway& doorway = room.doors.at(door);
  return view.is_outdoors({view.floor_id(), doorway.at + opposite(doorway.wall)}) &&
         std::ranges::count(room.doors, doorway.wall, &Doorway::wall) == 1;
}

std::string Voice::door_name(const KnownRoom& room, size_t door) const {
  return is_path(room, door) ? way(room.doors.at(door).wall).text : letter(door);
}

Words Voice::floor_name(FloorId id) const {
  const std::string& name = view.kind_of(id).spoken();
  const bool is_proper = lowercase(name) != name || name.starts_with("the ");
  return is_proper ? name : Noun::of(name).definite().text;
}

Words Voice::floor(FloorId id) const {
  if (!view.goes_by_name(id)) return view.depth_of(id);
  return say("floor.named", {{"number", view.depth_of(id)}, {"name", floor_name(id)}});
}

Words Voice::coins(int count) const {
  const Noun coin = Noun::of(view.content().items.named(currency));
  return say(count == 0 ? "shop.no_coins" : "shop.coins",
             {{"count", count}, {"coins", count == 1 ? coin.singular : coin.plural}});
}

Words Voice::door(Point cell, bool definite) const {
  const KnownRoom* here = view.room();
  if (const auto index = here != nullptr ? here->door_at(cell) : std::nullopt) {
    Words lettered = say("door.lettered", {{"letter", door_name(*here, *index)}});
    lettered.ends_in_letter = !is_path(*here, *index);
    return lettered;
  }
  const Noun kind =
      view.terrain(cell).is_door() ? Noun::of(view.terrain(cell)) : Noun::of(say("door.bare"));
  return definite ? say("door.the") : kind.counted();
}

Words Voice::room(const KnownRoom& room) const {
  if (room.label.empty() && room.kind == nullptr)
    return say("room.number", {{"number", room.number}});
  const std::string name = room.label.empty() ? room.kind->spoken() : room.label;
  const bool has_article = lowercase(name).starts_with("the ");
  // "Tom's kitchen" takes no article, but "the cook's kitchen" does.
  const std::string first = to_ascii(name.substr(0, name.find(' ')));
  const bool owned = first.ends_with("'s") && lowercase(first) != first;
  return say(owned ? "room.owned" : "room.named",
             {{"number", room.number}, {"name", has_article ? name.substr(4) : name}});
}

Words Voice::place(Place place) const {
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
  Words words = say_of(outdoors, "place.corridor");
  if (nearest != nullptr)
    words = say_of(outdoors, least < 0 ? "place.room" : "place.near",
                   {{"room", say("room.number", {{"number", nearest->number}})}});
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
  Noun name;
  if (label.known) {
    name = Noun::of(*label.kind);
  } else {
    const bool has_look = lore != nullptr && !lore->look.empty();
    name = Noun::of(
        has_look ? lore->look
                 : say("item.unknown", {{"class", view.content().class_of(*label.kind).spoken()}}));
  }
  for (std::string* form : {&name.singular, &name.plural}) {
    if (label.enchantment != 0)
      *form = say(label.enchantment > 0 ? "item.plus" : "item.minus",
                  {{"item", *form}, {"amount", std::abs(label.enchantment)}});
    if (lore != nullptr && !lore->nickname.empty())
      *form = say("item.called", {{"item", *form}, {"nickname", lore->nickname}});
  }
  return name;
}

Noun Voice::familiar(const MonsterKind& kind) const {
  Noun noun = Noun::of(kind);
  if (!style.clipped) return noun;
  const Noun head = noun.head();
  const auto shares_it = [&](const std::string& id) {
    const MonsterKind* other = view.content().monsters.find(id);
    return other != nullptr && other != &kind && other->spoken().ends_with(head.singular);
  };
  return std::ranges::any_of(view.knowledge().met, shares_it) ? noun : head;
}

Words Voice::actor(const Actor& actor, int count) const {
  if (actor.is_hero()) return {say("actor.you"), true, Pronoun::you};
  return actor.kind == nullptr ? say("actor.unseen") : Noun::of(*actor.kind).definite(count);
}

Words Voice::cause(const Cause& cause) const {
  const Content& content = view.content();
  if (cause.kind == Cause::Kind::status) {
    const StatusKind* status = content.statuses.find(cause.name);
    const std::string& name = status != nullptr ? status->spoken() : cause.name;
    return name.ends_with("ing") ? name : say("means.status", {{"status", name}});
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

Words Voice::range(Dice dice) const {
  const int least = std::max(1, dice.least());
  const int most = std::max(1, dice.most());
  return least == most ? Words(most) : say("range", {{"least", least}, {"most", most}});
}

}  // namespace earshot
