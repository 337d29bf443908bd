// Using things, and everything that is pointed at something.

#include "world/commands/verbs/aiming.hpp"

#include "world/commands/nouns/nouns.hpp"
#include "world/commands/verbs/containers.hpp"
#include "world/commands/verbs/fixtures.hpp"
#include "world/commands/verbs/learning.hpp"
#include "world/commands/verbs/locating.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/foresight.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

/// "wand east", "wand at orc", "wand orc" or "orc with wand", as the thing and its target.
std::pair<NounPhrase, NounPhrase> thing_and_target(const Request& request) {
  const NounPhrase& thing = request.intent.object;
  if (const auto& other = request.intent.other; other && !other->second.empty())
    return other->first == Term::with ? std::pair(other->second, thing)
                                      : std::pair(thing, other->second);
  if (!match_carried(request, thing).empty() && (thing.size() < 2 || !thing.tokens.back().way))
    return {thing, {}};
  for (size_t split = 0; split < thing.size(); ++split) {
    const NounPhrase rest = thing.after(split);
    if (rest.direction() || (rest.names_something() && !match_monsters(request, rest).empty()))
      return {thing.first(split), rest};
  }
  return {thing, {}};
}

Message name_struck(const std::vector<const Sighting*>& struck) {
  Tally tally;
  for (const Sighting* monster : struck) tally.add(Noun::of(*monster->kind));
  return list_of(tally.entries());
}

struct Shot {
  Direction way;
  Foresight seen;

  int worth() const { return (2 * seen.enemies()) - (seen.strikes_hero ? 1 : 0); }
};

/// The directions that strike an enemy from a cell, best first. Coming back counts against one.
std::vector<Shot> best_shots(const View& view, const Power& power, Point from) {
  std::vector<Shot> shots;
  for (const Direction way : compass) {
    if (Shot shot{way, foresee(view, power, from, {way})}; shot.seen.enemies() > 0)
      shots.push_back(std::move(shot));
  }
  std::ranges::stable_sort(shots, {}, [](const Shot& shot) {
    return std::pair(shot.seen.strikes_hero, -shot.seen.enemies());
  });
  return shots;
}

/// The step after which a shot would be better than `now`, or would strike `wanted`.
Message tell_better_step(const Request& request, const Power& power, int now,
                         const Sighting* wanted) {
  Speech advice;
  for (const Direction step : safe_steps(request.view, {})) {
    for (const Shot& shot : best_shots(request.view, power, request.view.here() + step)) {
      if (shot.worth() <= now || (wanted != nullptr && !contains(shot.seen.struck, wanted)))
        continue;
      now = shot.worth();
      advice = {{request.voice.say("aim.step", {{"step", request.voice.way(step)},
                                                {"way", request.voice.way(shot.way)},
                                                {"list", name_struck(shot.seen.struck)}})}};
      if (shot.seen.strikes_hero) advice.extend(request.voice.say("aim.returns"));
    }
  }
  return advice.line();
}

Aim aim_at_monster(Request& request, const Power& power, const Sighting& monster) {
  const View& view = request.view;
  const Slots slots{{"who", the(monster)}, {"range", request.voice.length(power.range)}};
  const Aim aim = Aim::at(view.here(), monster.at);
  if (monster.at == view.here()) return aim;
  if (distance(view.here(), monster.at) > power.range) request.refuse("aim.too_far", slots);
  if (!is_open_to_a_shot(view, monster.at)) request.refuse("aim.no_line", slots);
  if (!power.straight() || lined_up(view.here(), monster.at)) return aim;
  for (const Shot& shot : best_shots(view, power, view.here())) {
    if (contains(shot.seen.struck, &monster)) return {shot.way};
  }
  Speech refusal{{request.voice.say("aim.no_line", slots)}};
  refusal.extend(tell_better_step(request, power, 0, &monster));
  throw Interruption{refusal.line()};
}

/// A door of the room, or a chasm or the like, for a lure.
std::optional<Point> place_named(const Request& request, const NounPhrase& phrase) {
  if (phrase.words.empty() || phrase.direction() || !match_monsters(request, phrase).empty())
    return std::nullopt;
  if (const auto door = pick_door(request, phrase); door && door->room == request.view.room())
    return door->doorway().at;
  const std::vector<Feature> features = find_features(request, phrase);
  return features.empty() ? std::nullopt : std::optional(features.front().first);
}

void refuse_several(const Request& request, const NounPhrase& thing) {
  if (thing.count.value_or(1) > 1) request.refuse("use.one_at_a_time");
}

ItemId pick_to_enchant(Request& request, const NounPhrase& phrase) {
  auto fitting = match_carried(request, phrase, [&](const Item& item) {
    return can_be_enchanted(*item.kind) && request.view.label(item).known &&
           (!phrase.empty() || item.active());
  });
  if (fitting.empty()) request.refuse("enchant.nothing");
  std::ranges::stable_sort(fitting, {}, [](const Item* item) { return !item->in_use; });
  return narrow(request, phrase, fitting).id;
}

void enchant_thing(Request& request) {
  const auto& pack = request.view.hero().pack;
  const auto means = std::ranges::find_if(pack, [&](const Item& item) {
    return request.view.label(item).known && enchants_a_choice(*item.kind);
  });
  if (means == pack.end()) request.refuse("enchant.no_means");
  request.act(action::Use{means->id, {}, pick_to_enchant(request, request.nouns())});
}

void use_thing(Request& request) {
  const std::string& verb = request.intent.verb.id;
  const View& view = request.view;
  if (verb == "use" && (use_ability_named(request, request.nouns()) || toggle_lamp(request)))
    return;
  const auto [thing, target] = thing_and_target(request);
  refuse_several(request, thing);
  const auto verb_of = [&](const Item& item) { return view.content().class_of(*item.kind).verb; };
  const Item& item =
      pick_carried(request, thing, [&, named = !thing.empty()](const Item& candidate) {
        if (verb == "use")
          return candidate.kind->usable() || (named && candidate.kind->slot != Slot::none);
        return candidate.kind->usable() &&
               (verb_of(candidate) == verb || (named && verb_of(candidate).empty()));
      });
  const Slots slots{{"thing", request.voice.noun_for(item).definite()},
                    {"turns", item.ready_turn - view.turn()}};
  if (!item.kind->usable() && item.in_use) request.refuse("equip.already", slots);
  if (!item.kind->usable()) return request.act(action::Equip{item.id});
  const Hindrance hindrance = view.hindrance_to(item.id);
  if (hindrance == Hindrance::not_ready) request.refuse("use.not_ready", slots);
  if (hindrance == Hindrance::cannot_read) request.refuse("use.cannot_read");
  const bool known = view.label(item).known;
  if (known && enchants_a_choice(*item.kind))
    return request.act(action::Use{item.id, {}, pick_to_enchant(request, target)});
  const bool needs_aim = known ? item.kind->use && item.kind->use->aimed() : verb_of(item) == "zap";
  if (known && !item.kind->hooks.has(Hook::on_use) && item.kind->use &&
      item.kind->use->shape == Shape::self)
    request.refuse_unused(target);
  Aim aim{view.facing()};
  if (needs_aim || !target.empty())
    aim = pick_aim(request, needs_aim ? known_power(view, item) : missile_flight, target);
  if (!needs_aim && target.empty() && !view.enemies().empty())
    aim = Aim::at(view.here(), view.enemies().front()->at);
  if (!on_compass(aim.heading)) aim.heading = Direction::north;
  request.act(action::Use{item.id, aim});
}

void throw_thing(Request& request) {
  const auto [thing, target] = thing_and_target(request);
  const Item& item = pick_carried(request, thing, [named = !thing.empty()](const Item& candidate) {
    return named || (candidate.kind->thrown.most() > 0 && !candidate.in_use);
  });
  refuse_several(request, thing);
  request.act(action::Throw{item.id, pick_landing(request, target)});
}

void shoot_launcher(Request& request) {
  const Item* launcher = item_in_slot(request.view.hero(), Slot::launcher);
  if (launcher == nullptr) request.refuse("shoot.no_launcher");
  const std::string& ammo = launcher->kind->ammo;
  if (!ammo.empty() && !request.view.carries(ammo))
    request.refuse("none.carried",
                   {{"what", Noun::of(request.view.content().items.named(ammo)).plural()}});
  // "Shoot bow at orc" and "shoot arrow north" name what is in hand already.
  const auto [thing, target] = thing_and_target(request);
  const auto is_shot = [&](const Item& item) {
    return &item == launcher || item.kind->name == ammo;
  };
  const bool names_gear = thing.empty() || !match_carried(request, thing, is_shot).empty();
  if (!names_gear && !target.empty()) request.refuse_unused(thing);
  request.act(action::Shoot{pick_aim(request, missile_flight, names_gear ? target : thing)});
}

void tell_line_of_fire(Request& request, Direction way) {
  const View& view = request.view;
  const Voice& voice = request.voice;
  Messages entries;
  const auto add = [&](const Message& what, int steps) {
    entries.emplace_back(
        voice.say("entry.at", {{"entry", what}, {"distance", voice.length(steps)}}));
  };
  for (int steps = 1; steps <= sight_range; ++steps) {
    const Point cell = view.here() + offset(way) * steps;
    for (const Sighting* monster : view.monsters()) {
      if (monster->at == cell) add(Noun::of(*monster->kind).counted(), steps);
    }
    const TerrainKind& terrain = view.terrain(cell);
    if (!view.cell(cell).known() || !terrain.stops_shots()) continue;
    add(terrain.scenery ? Message(voice.say("aim.wall")) : Noun::of(terrain).counted(), steps);
    break;
  }
  if (entries.empty()) return request.say("aim.clear", {{"toward", voice.toward(way)}});
  request.out.add(voice.say_list("aim.line", {{"toward", voice.toward(way)}}, entries));
}

void tell_forecast(Request& request, const Power& power, const Message& name, const Aim& aim) {
  const Voice& voice = request.voice;
  const Foresight seen = foresee(request.view, power, request.view.here(), aim);
  request.say(seen.struck.empty() ? "aim.no_one" : "aim.strikes",
              {{"power", name}, {"list", name_struck(seen.struck)}});
  if (!seen.flight.bounces.empty()) {
    const int more = count_of(seen.flight.bounces) - 1;
    request.out.extend(
        voice.say(more > 0 ? "aim.bounces" : "aim.bounce",
                  {{"where", voice.where(seen.flight.bounces.front())}, {"more", more}}));
  }
  if (seen.leaves_sight) request.out.extend(voice.say("aim.leaves_sight"));
  if (seen.strikes_hero)
    request.out.extend(voice.say(power.shape == Shape::ray ? "aim.returns" : "aim.reaches_you"));
  if (!seen.strikes_hero && !seen.flight.bounces.empty() && !seen.leaves_sight)
    request.out.extend(voice.say("aim.safe"));
}

void tell_best_shots(Request& request, const Power& power) {
  constexpr size_t most_told = 3;
  std::vector<Shot> shots = best_shots(request.view, power, request.view.here());
  shots.resize(std::min(shots.size(), most_told), {});
  if (shots.empty()) request.say("aim.nothing_lined_up");
  for (const Shot& shot : shots) {
    request.say(shot.seen.strikes_hero ? "aim.best_returns" : "aim.best",
                {{"way", request.voice.way(shot.way)}, {"list", name_struck(shot.seen.struck)}});
  }
  request.out.add(
      tell_better_step(request, power, shots.empty() ? 0 : shots.front().worth(), nullptr));
}

void aim_ahead(Request& request) {
  const View& view = request.view;
  if (view.swallowed()) request.refuse("aim.swallowed");
  if (request.nouns().empty()) return tell_line_of_fire(request, view.facing());
  if (const auto way = request.direction(); way && on_compass(*way))
    return tell_line_of_fire(request, *way);
  const auto [thing, target] = thing_and_target(request);
  if (thing.empty())
    return tell_forecast(request, missile_flight, request.voice.say("aim.shot"),
                         pick_aim(request, missile_flight, target));
  const Item& item = pick_carried(request, thing);
  const Message item_name = request.voice.noun_for(item).definite();
  if (!view.label(item).known) request.refuse("aim.unknown", {{"thing", item_name}});
  const Power& power =
      item.kind->use && item.kind->use->shape != Shape::self ? *item.kind->use : missile_flight;
  const Message name = power.name.empty() ? item_name : Noun::of(power.name).definite();
  if (!power.aimed()) return tell_forecast(request, power, name, {});
  if (target.empty() && (power.straight() || power.shape == Shape::cone))
    return tell_best_shots(request, power);
  tell_forecast(request, power, name, pick_aim(request, power, target));
}

}  // namespace

Aim pick_aim(Request& request, const Power& power, const NounPhrase& target) {
  const auto way = target.direction(request.view.facing());
  if (way && on_compass(*way)) return {*way};
  if (way) return {Direction::north, request.view.here()};
  if (target.empty() && request.view.enemies().empty())
    request.prompt(Interruption::Prompt::place, "need.target");
  return aim_at_monster(request, power, pick_monster(request, target));
}

Aim pick_landing(Request& request, const NounPhrase& target) {
  const auto place = place_named(request, target);
  return place ? Aim::at(request.view.here(), *place) : pick_aim(request, missile_flight, target);
}

CommandGroup aiming_commands() {
  using Takes = Command::Takes;
  constexpr auto turn = Command::Cost::turn;
  return {"using",
          {
              {"use", turn, Takes::words, use_thing},
              {"drink", turn, Takes::words, use_thing},
              {"read", turn, Takes::words,
               [](Request& request) {
                 if (!read_text(request)) use_thing(request);
               }},
              {"zap", turn, Takes::words, use_thing},
              {"enchant", turn, Takes::words, enchant_thing},
              {"throw", turn, Takes::words, throw_thing},
              {"shoot", turn, Takes::words, shoot_launcher},
              {"aim", Command::Cost::question, Takes::words, aim_ahead},
          }};
}

}  // namespace earshot
