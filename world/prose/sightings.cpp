#include "world/prose/sightings.hpp"

namespace earshot {
namespace {

constexpr size_t most_groups_appearing = 3;

Words list_of_monsters(const std::vector<const Sighting*>& monsters) {
  Tally kinds;
  for (const Sighting* monster : monsters) kinds.add(Noun::of(*monster->kind));
  return list_of(kinds.entries());
}

/// Whether the player has just heard of another of its name, and could take this for the same one.
bool has_namesake(const Turn& turn, const Sighting& newcomer) {
  return turn.arrived == nullptr &&
         std::ranges::any_of(turn.before.monsters,
                             [&](const auto& other) {
                               return other.second.kind == newcomer.kind &&
                                      other.first != newcomer.id;
                             }) &&
         !turn.before.monsters.contains(newcomer.id);
}

Speech tell_departures(const Turn& turn) {
  std::vector<const Sighting*> gone;
  std::vector<const Sighting*> glimpsed;
  for (const Sighting& monster : turn.view.floor().monsters) {
    if (monster.in_view || monster.menaced != monster.turn) continue;
    if (turn.before.monsters.contains(monster.id)) {
      gone.push_back(&monster);
    } else if (std::ranges::count(turn.news.appearances, monster.id,
                                  [](const Appearance& seen) { return seen.monster.id; }) > 0) {
      glimpsed.push_back(&monster);
    }
  }
  std::ranges::stable_sort(glimpsed, {}, [&](const Sighting* monster) {
    return distance(monster->at, turn.view.here());
  });
  Speech speech;
  if (!glimpsed.empty())
    speech.add(turn.voice.say(
        glimpsed.size() == 1 ? "move.glimpsed" : "move.glimpsed_many",
        {{"who", list_of_monsters(glimpsed)}, {"where", turn.voice.where(glimpsed.front()->at)}}));
  if (!gone.empty()) speech.add(turn.voice.say("move.gone", {{"list", list_of_monsters(gone)}}));
  return speech;
}

}  // namespace

Speech tell_newcomers(const Turn& turn) {
  const Voice& voice = turn.voice;
  std::vector<std::pair<const Sighting*, int>> groups;
  for (const Sighting* monster : turn.newcomers) {
    const auto same = std::ranges::find_if(groups, [&](const auto& group) {
      return group.first->kind == monster->kind &&
             turn.view.direction_of(*group.first) == turn.view.direction_of(*monster);
    });
    ++(same != groups.end() ? *same : groups.emplace_back(monster, 0)).second;
  }
  if (groups.size() > most_groups_appearing)
    return {{voice.say("appear.crowd", {{"list", list_of_monsters(turn.newcomers)},
                                        {"where", voice.where(*turn.newcomers.front())}})}};
  Speech speech;
  for (const auto& [monster, count] : groups) {
    std::string_view key = monster->by_eye ? "appear.seen" : "appear.sensed";
    if (count == 1 && monster->by_eye && monster->mood == Mood::asleep) key = "appear.asleep";
    if (!monster->hostile) key = "appear.peaceful";
    const Noun noun = Noun::of(*monster->kind);
    const Words who = has_namesake(turn, *monster) ? noun.further(count) : noun.counted(count);
    speech.add(voice.say(key, {{"who", who}, {"where", voice.where(*monster)}}));
  }
  return speech;
}

Speech count_newcomers(const Turn& turn) {
  if (turn.newcomers.size() < 2) return tell_newcomers(turn);
  const Sighting& nearest = *turn.newcomers.front();
  return {{turn.voice.say("appear.counted", {{"who", Noun::of(*nearest.kind).counted()},
                                             {"where", turn.voice.where(nearest)},
                                             {"count", count_of(turn.newcomers) - 1}})}};
}

Speech tell_nearest_newcomer(const Turn& turn) {
  if (turn.newcomers.size() < 2) return tell_newcomers(turn);
  const Sighting& nearest = *turn.newcomers.front();
  return {{turn.voice.say("where.nearest",
                          {{"name", nearest.kind->name}, {"where", turn.voice.where(nearest)}})}};
}

std::string tell_where_now(const Turn& turn, const Sighting& enemy) {
  // "The orc" would be taken for another one that this reply has spoken of.
  const bool alone = std::ranges::count(turn.view.monsters(), enemy.kind, &Sighting::kind) == 1 &&
                     std::ranges::none_of(turn.news.events, [](const Event& event) {
                       return std::holds_alternative<Death>(event);
                     });
  const Noun noun = Noun::of(*enemy.kind);
  return turn.voice.say("move.now", {{"who", alone ? noun.definite() : noun.counted()},
                                     {"where", turn.voice.where(enemy)}});
}

Speech tell_movements(const Turn& turn) {
  const View& view = turn.view;
  if (view.swallowed()) return {};
  Speech speech;
  const std::vector<const Sighting*> enemies = view.enemies();
  std::vector<const Sighting*> closed_in;
  std::vector<Direction> sides;
  for (const Sighting* enemy : enemies) {
    const auto was = turn.before.monsters.find(enemy->id);
    const int steps = std::max(1, distance(enemy->at, view.here()));
    if (contains(turn.newcomers, enemy) ||
        (was != turn.before.monsters.end() && std::max(1, was->second.distance) == steps))
      continue;
    if (steps == 1) {
      closed_in.push_back(enemy);
      add_once(sides, view.direction_of(*enemy));
    } else if (enemy == enemies.front()) {
      speech.add(tell_where_now(turn, *enemy));
    }
  }
  if (!closed_in.empty())
    speech.add(turn.voice.say(sides.size() == 1 ? "move.reach" : "move.reach_many",
                              {{"list", list_of_monsters(closed_in)},
                               {"toward", turn.voice.toward(sides.front())},
                               {"way", turn.voice.way(sides.front())}}));
  speech.add(tell_departures(turn));
  return speech;
}

Speech tell_finds(const Turn& turn) {
  const View& view = turn.view;
  const Voice& voice = turn.voice;
  const bool walked = !turn.trip.legs.empty();
  const auto worth_telling = [&](Point cell) {
    return view.cell(cell).room == no_room || view.room_at(cell) == view.room();
  };
  std::vector<Words> finds;
  for (const KnownThing& thing : view.floor().things) {
    const bool fresh =
        !thing.dropped && std::ranges::count(turn.news.things, thing.id, &KnownThing::id) > 0;
    const bool underfoot = thing.at == view.here() && turn.trip.manner != Trip::Manner::errand;
    if (walked && (underfoot || (fresh && worth_telling(thing.at) && view.enemies().empty())))
      finds.emplace_back(
          voice.say("find.entry", {{"what", voice.item(view.label(thing))},
                                   {"where", voice.where(thing.at, view.direction_of(thing))}}));
  }
  std::vector<Point> features = turn.news.stairs;
  std::erase_if(features, std::not_fn(worth_telling));
  const TerrainKind& underfoot = view.terrain(view.here());
  const bool stepped_onto = walked && turn.trip.stop != Stop::arrived &&
                            &underfoot != &view.terrain(turn.before.place.at);
  if (stepped_onto && !underfoot.scenery && !underfoot.is_door()) add_once(features, view.here());
  for (const Point cell : features)
    finds.emplace_back(voice.say("find.entry", {{"what", Noun::of(view.terrain(cell)).counted()},
                                                {"where", voice.where(cell)}}));
  if (finds.empty()) return {};
  return {
      {voice.say(view.has(Trait::blind) ? "find.felt" : "find.seen", {{"list", list_of(finds)}})}};
}

}  // namespace earshot
