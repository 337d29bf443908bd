#include "world/telling/sightings.hpp"

namespace earshot {
namespace {

std::string_view phrase_for_newcomer(const View& view, const Sighting& monster, int count) {
  if (!monster.hostile) return monster.is_familiar() ? "appear.person" : "appear.peaceful";
  if (!monster.by_eye) return "appear.sensed";
  if (monster.mood == Mood::asleep) return count == 1 ? "appear.asleep" : "appear.all_asleep";
  const std::string& forewarned = view.floor_kind().acoustics.forewarns;
  if (std::ranges::any_of(monster.statuses,
                          [&](const StatusKind* held) { return held->name == forewarned; }))
    return "appear.forewarned";
  if (monster.mood == Mood::idle && monster.duty > Duty::post)
    return monster.duty == Duty::watch ? "appear.watch" : "appear.patrol";
  return monster.mood == Mood::hunting && !monster.busy ? "appear.hunting" : "appear.seen";
}

Message any_one(const Voice& voice, const Sighting& monster) {
  return voice.some(Noun::of(*monster.kind), 1);
}

/// Monsters that have been told of before. After "Rat dead", a bare "Rat" can only be another.
Message known_ones(const Voice& voice, const Sightings& monsters, bool further = false) {
  if (further && !voice.style.clipped) return Noun::of(*monsters.front()->kind).further();
  Tally kinds;
  for (const Sighting* monster : monsters) kinds.add(voice.familiar(*monster->kind));
  return list_of(kinds.entries(voice.style.clipped));
}

/// Of a group in one direction.
Message bearing_of_all(const Voice& voice, const Sightings& group) {
  const View& view = voice.view;
  const Sighting& nearest = *group.front();
  const int least = distance(view.here(), nearest.at);
  const int most = distance(view.here(), group.back()->at);
  if (group.size() == 1 || least == 0) return voice.bearing_of(nearest);
  return voice.say(least == most ? "where.in_arc" : "where.spread",
                   {{"number", voice.units(least)},
                    {"distance", voice.length(most)},
                    {"way", voice.way(view.direction_of(nearest))}});
}

}  // namespace

Message list_of_monsters(const Sightings& monsters, bool bare) {
  Tally kinds;
  for (const Sighting* monster : monsters) kinds.add(Noun::of(*monster->kind));
  return list_of(kinds.entries(bare));
}

Message tell(const Voice& voice, const fact::Appearance& appearance) {
  using Form = fact::Appearance::Form;
  const Sighting& nearest = *appearance.monsters.front();
  const int count = count_of(appearance.monsters);
  const Message where = voice.bearing_of(nearest);
  if (appearance.form == Form::crowd)
    return voice.say("appear.crowd",
                     {{"list", list_of_monsters(appearance.monsters)}, {"where", where}});
  if (appearance.form == Form::count) {
    const std::string_view key = phrase_for_newcomer(voice.view, nearest, 1);
    const Slots slots{{"who", any_one(voice, nearest)}, {"where", where}, {"count", count - 1}};
    if (key == "appear.seen") return voice.say("appear.counted", slots);
    return list_of({voice.say(key, slots), voice.say("appear.others", slots)}, Joint::spaces);
  }
  const Noun noun = appearance.familiar ? voice.familiar(*nearest.kind) : Noun::of(*nearest.kind);
  const Message who = appearance.further ? noun.further(count) : voice.some(noun, count);
  return voice.say(phrase_for_newcomer(voice.view, nearest, count),
                   {{"who", who}, {"where", bearing_of_all(voice, appearance.monsters)}});
}

Message tell(const Voice& voice, const fact::Position& position) {
  const Sighting& enemy = *position.enemy;
  const Message who = position.alone && !voice.style.clipped
                          ? the(enemy)
                          : known_ones(voice, {&enemy}, position.further);
  return voice.say("move.now", {{"who", who}, {"where", voice.bearing_of(enemy)}});
}

Message tell(const Voice& voice, const fact::Worst& worst) {
  const Sighting& enemy = *worst.enemy;
  return voice.say("move.worst",
                   {{"who", any_one(voice, enemy)}, {"state", name_mood(voice, enemy)}});
}

Message name_mood(const Voice& voice, const Sighting& enemy) {
  if (enemy.busy) return voice.say("state.busy");
  if (enemy.mood == Mood::idle && enemy.duty > Duty::post)
    return voice.say("state.", name_in(duty_names, enemy.duty));
  return voice.say("state.",
                   name_in(words_of("unaware", "asleep", "searching", "hunting"), enemy.mood));
}

Message tell(const Voice& voice, const fact::Reach& reach) {
  const Direction side = voice.view.direction_of(*reach.enemies.front());
  const bool one_side = std::ranges::all_of(reach.enemies, [&](const Sighting* enemy) {
    return voice.view.direction_of(*enemy) == side;
  });
  return voice.say(one_side && !reach.unmoved ? "move.reach" : "move.reach_many",
                   {{"list", known_ones(voice, reach.enemies, reach.further)},
                    {"toward", voice.toward(side)},
                    {"way", voice.way(side)}});
}

Message tell(const Voice& voice, const fact::Departure& departure) {
  const Message who = departure.glimpsed ? list_of_monsters(departure.enemies, voice.style.clipped)
                                         : known_ones(voice, departure.enemies);
  if (!departure.glimpsed) return voice.say("move.gone", {{"list", who}});
  return voice.say(departure.enemies.size() == 1 ? "move.glimpsed" : "move.glimpsed_many",
                   {{"who", who}, {"where", voice.where(departure.enemies.front()->at)}});
}

Message tell(const Voice& voice, const fact::Calm& calm) {
  if (calm.lurker == nullptr) return voice.say("turn.quiet");
  return voice.say("turn.lull", {{"who", any_one(voice, *calm.lurker)},
                                 {"where", voice.where(calm.lurker->at)}});
}

Message tell(const Voice& voice, const fact::Finds& finds) {
  constexpr size_t most_told = 4;
  const View& view = voice.view;
  Messages entries;
  const auto add = [&](const Noun& noun, int count, const Message& where) {
    if (entries.size() < most_told)
      entries.emplace_back(
          voice.say("find.entry", {{"what", voice.some(noun, count)}, {"where", where}}));
  };
  for (const Point cell : finds.features) add(Noun::of(view.terrain(cell)), 1, voice.where(cell));
  for (const KnownThing* thing : finds.things)
    add(voice.noun_for(*thing), thing->count, voice.where(thing->at, view.direction_of(*thing)));
  if (const int more = count_of(finds.things) + count_of(finds.features) - count_of(entries);
      more > 0)
    entries.emplace_back(voice.say("where.more", {{"count", more}}));
  return voice.say(view.has(Trait::blind) ? "find.felt" : "find.seen",
                   {{"list", list_of(entries)}});
}

}  // namespace earshot
