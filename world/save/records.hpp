#pragma once

#include "world/save/transfer.hpp"

// The save format, record by record. Content is named by name, so a save outlives new packs.
// Never reorder a record or an enum that is saved: add at the end, and raise `save_version`.

namespace earshot {

template <class A>
void transfer(A& a, Point& v) {
  fields(a, v.x, v.y);
  Reader::require(distance(v, {}) <= 2 * max_map_side);
}
template <class A>
void transfer(A& a, Rect& v) {
  fields(a, v.left, v.top, v.right, v.bottom);
}
template <class A>
void transfer(A& a, Place& v) {
  fields(a, v.floor, v.at);
}

template <class A>
void transfer(A& a, Value& v) {
  constexpr int deepest = 32;
  fields(a, v.kind);
  if (v.is(Value::Kind::nil)) return;
  Reader::require(++a.nesting <= deepest);
  fields(a, v.number, v.text, v.keys, v.values);
  Reader::require(v.keys.size() == v.values.size());
  --a.nesting;
}

/// A state that has been taken out of its kind is no state.
template <class A>
void transfer_state(A& a, const ItemKind& kind, const ThingState*& state) {
  std::string name = state != nullptr ? state->name : "";
  fields(a, name);
  state = kind.state_named(name);
}
template <class A>
void transfer(A& a, Item& v) {
  required(a, v.kind);
  fields(a, v.id, v.at, v.count, v.charges, v.enchantment, v.ready_turn, v.in_use, v.hanging,
         v.dropped, v.memory);
  if (a.version >= 3) {
    Reader::require(++a.containers <= 2 * deepest_nesting);
    fields(a, v.stolen, v.lid, v.has_key_in_lock, v.is_unfilled, v.contents);
    --a.containers;
    transfer_state(a, *v.kind, v.state);
  } else if (v.kind->fixed && v.kind->container) {
    // What it held used to be made as it was opened, and laid on the ground.
    v.is_unfilled = !std::exchange(v.in_use, false);
    v.has_key_in_lock = !v.is_unfilled && !v.kind->key.empty();
    v.lid = v.is_unfilled ? std::max(v.kind->lid, Lid::shut) : Lid::open;
  }
}
template <class A>
void transfer(A& a, Condition& v) {
  required(a, v.kind);
  fields(a, v.turns);
}
template <class A>
void transfer(A& a, Talent& v) {
  required(a, v.kind);
  fields(a, v.ready_turn);
}
template <class A>
void transfer(A& a, Windup& v) {
  fields(a, v.power, v.turn, v.aim.heading, v.aim.target);
  Reader::require(v.power >= 0);
}
template <class A>
void transfer(A& a, Creature& v) {
  fields(a, v.id, v.kind, v.at, v.health, v.max_health, v.might, v.recovery, v.conditions, v.pack,
         v.mood, v.goal, v.home, v.patience, v.energy, v.backing_off, v.lines_said, v.exposed_until,
         v.provoked, v.lurking, v.summoned, v.fleeing, v.ready_turns, v.windup, v.memory);
  if (a.version >= 2) {
    fields(a, v.target, v.relents_until, v.orders, v.talents, v.posture, v.grudge);
  } else if (v.mood == Mood::hunting) {
    v.target = hero_id;
  }
  if (a.version >= 3) fields(a, v.duty, v.beat);
  // A monster used to carry nothing else.
  if (a.version < 3 && !v.is_hero()) {
    for (Item& item : v.pack) item.stolen = true;
  }
}
template <class A>
void transfer(A& a, Roster& v) {
  const size_t size = a.count(v.size());
  for (size_t index = 0; index < size; ++index) {
    if constexpr (A::reading) {
      Creature monster;
      transfer(a, monster);
      Reader::require(index == 0 || monster.id > v.at(index - 1).id);
      v.add(std::move(monster));
    } else {
      transfer(a, v.at(index));
    }
  }
}
template <class A>
void transfer(A& a, Cloud& v) {
  required(a, v.kind);
  fields(a, v.at, v.turns, v.spread);
}
template <class A>
void transfer(A& a, NamedRoom& v) {
  fields(a, v.id, v.kind);
}
template <class A>
void transfer(A& a, Way& v) {
  fields(a, v.room, v.mouths[0], v.mouths[1], v.encounters);
}
template <class A>
void transfer(A& a, FloorMap& v) {
  fields(a, v.terrain, v.marks, v.rooms, v.named_rooms, v.start);
  transfer_palette(a, v.terrain, [](TerrainId& cell) -> TerrainId& { return cell; });
  if (a.version >= 3) fields(a, v.ways);
}
template <class A>
void transfer(A& a, FloorPlan& v) {
  required(a, v.kind);
  fields(a, v.depth, v.above, v.below, v.difficulty, v.branch);
}
template <class A>
void transfer(A& a, Stairway& v) {
  fields(a, v.at, v.to, v.arrival, v.declared);
}
/// Its map is a part of its own.
template <class A>
void transfer(A& a, Floor& v) {
  fields(a, v.monsters, v.things, v.clouds, v.entered);
  if constexpr (A::reading) {
    if (a.version < 3) fields(a, a.turns_spent);
  }
  if (a.version >= 2) fields(a, v.stairways, v.left_on_turn);
  if (a.version >= 3) fields(a, v.bodies);
}
template <class A>
void transfer(A& a, Lore& v) {
  fields(a, v.look, v.nickname, v.known);
}
template <class A>
void transfer(A& a, Ending& v) {
  fields(a, v.won, v.cause.kind, v.cause.name, v.text);
}
template <class A>
void transfer(A& a, Swallowed& v) {
  fields(a, v.by, v.grip, v.harm);
}
template <class A>
void transfer(A& a, Teller& v) {
  fields(a, v.family, v.name, v.creature, v.item, v.floor, v.place);
}
template <class A>
void transfer(A& a, Timer& v) {
  fields(a, v.owner, v.name, v.turn);
}
template <class A>
void transfer(A& a, OpenQuestion& v) {
  fields(a, v.owner, v.text, v.options, v.passages);
}
template <class A>
void transfer(A& a, Quest& v) {
  fields(a, v.name, v.text, v.done);
}
template <class A>
void transfer(A& a, Agenda& v) {
  fields(a, v.route, v.leg, v.errand, v.lingered, v.appointments, v.greeting, v.sold);
  Reader::require(v.leg >= 0 && v.appointments >= 0);
}
template <class A>
void transfer(A& a, Story& v) {
  fields(a, v.memory, v.memories);
  if (a.version >= 2) fields(a, v.timers, v.question, v.goal, v.quests);
  if (a.version >= 3) fields(a, v.agendas, v.earned);
}
template <class A>
void transfer(A& a, Checkpoint::Holdings& v) {
  fields(a, v.monsters, v.things);
}
template <class A>
void transfer(A& a, Checkpoint& v) {
  fields(a, v.floor, v.hero, v.level, v.experience);
  if (a.version >= 2) fields(a, v.revisited, v.story, v.companions);
  if (a.version >= 3) fields(a, v.time_left);
}

template <class A>
void transfer(A& a, KnownCell& v) {
  fields(a, v.terrain, v.sense, v.room);
}
template <class A>
void transfer(A& a, Doorway& v) {
  fields(a, v.at, v.wall);
}
template <class A>
void transfer(A& a, KnownRoom& v) {
  fields(a, v.id, v.number, v.entered, v.dark, v.kind, v.label, v.bounds, v.doors, v.came_by);
  if (a.version >= 2) {
    fields(a, v.told, v.avoided);
  } else {
    v.told = v.entered;
  }
  if (a.version >= 3) fields(a, v.ways_told);
}
template <class A>
void transfer(A& a, KnownThing& v) {
  required(a, v.kind);
  fields(a, v.id, v.at, v.count, v.enchantment, v.hanging, v.dropped);
  if (a.version >= 3) {
    fields(a, v.lid, v.holder, v.is_packed);
    transfer_state(a, *v.kind, v.state);
  } else {
    bool was_opened = false;
    if (a.version == 2) fields(a, was_opened);
    v.lid = was_opened ? Lid::open : v.kind->lid;
  }
}
template <class A>
void transfer(A& a, Sighting& v) {
  required(a, v.kind);
  fields(a, v.id, v.at, v.turn, v.in_view, v.by_eye, v.hostile, v.ignored, v.menaced, v.heading);
  if (a.version >= 2) fields(a, v.mood, v.companion);
}
/// Its cells are a part of their own.
template <class A>
void transfer(A& a, KnownFloor& v) {
  fields(a, v.bounds, v.rooms, v.things, v.monsters, v.doors_passed);
  if (a.version >= 2) fields(a, v.overheard);
}

template <class A>
void transfer(A& a, Note& v) {
  fields(a, v.place, v.text);
}
template <class A>
void transfer(A& a, Question& v) {
  Interruption& asked = v.asked;
  fields(a, v.line, v.answers.picked, v.answers.confirmed, asked.text, asked.options,
         asked.wants_yes, asked.prompt, asked.lines);
  Reader::require(asked.lines.empty() || asked.lines.size() == asked.options.size());
}
template <class A>
void transfer(A& a, UnfinishedWalk& v) {
  fields(a, v.line, v.place, v.way, v.through_doors);
}
template <class A>
void transfer(A& a, Injury& v) {
  fields(a, v.cause, v.damage);
}
template <class A>
void transfer(A& a, Score& v) {
  fields(a, v.won, v.fate, v.calling, v.depth, v.turn, v.seed);
  if (a.version >= 3)
    fields(a, v.rung, v.level, v.abilities, v.gear, v.game, v.points, v.most_points);
}
template <class A>
void transfer(A& a, Profile& v) {
  fields(a, v.settings.chosen, v.aliases, v.pickup, v.scores, v.in_tutorial);
  if (a.version >= 2)
    fields(a, v.settings.silenced, v.was_offered_brief, v.chosen_game, v.was_told_of_bracing);
  if (a.version >= 3) {
    fields(a, v.games, v.wins);
  } else {
    v.games = count_of(v.scores);
    v.wins = static_cast<int>(std::ranges::count_if(v.scores, &Score::won));
  }
}

}  // namespace earshot
