#include "world/commands/travel.hpp"
#include "world/prose/looking.hpp"
#include "world/prose/warnings.hpp"
#include "world/rules/actions.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

bool can_strike_from(const View& view, Point cell, const Sighting& monster) {
  if (distance(cell, monster.at) <= 1) return true;
  const auto way = lined_up(cell, monster.at);
  return view.has(Trait::reaching) && way && distance(cell, monster.at) == 2 &&
         !view.terrain(cell + *way).solid && view.monster_at(cell + *way) == nullptr;
}

/// Walks up to a monster, wherever it goes meanwhile. `most_steps` makes it stop short and say
/// `none`.
Stop close_in(Request& request, Traveler& traveler, CreatureId id, int most_steps = INT32_MAX) {
  const View& view = request.view;
  bool lost = false;
  const auto plan = [&]() -> std::optional<Path> {
    const Sighting* monster = view.monster(id);
    lost = monster == nullptr || (!monster->in_view && distance(monster->at, view.here()) <= 1);
    if (lost || most_steps-- <= 0) return Path{};
    auto path = route_to_nearest(view, [&](Point cell) {
      return cell != monster->at ? can_strike_from(view, cell, *monster) : cell == view.here();
    });
    if (path && path->size() > 1) path->resize(1);
    return path;
  };
  const Stop stop = traveler.follow(plan);
  return lost ? Stop::lost_enemy : stop;
}

void attack_once(Request& request) {
  const View& view = request.view;
  const Sighting* target = nullptr;
  if (const auto way = request.direction()) {
    const auto monsters = view.monsters();
    const auto found = std::ranges::find_if(
        monsters, [&](const Sighting* monster) { return view.direction_of(*monster) == *way; });
    if (found != monsters.end()) target = *found;
  }
  if (target == nullptr) target = &pick_monster(request, request.words);
  const CreatureId id = target->id;
  if (!target->hostile)
    request.confirm("ask.attack_friend", {{"who", Noun::of(*target->kind).definite()}});
  Traveler traveler(request, Trip::Manner::errand, {.of_reach = false});
  const Stop stop = close_in(request, traveler, id);
  if (stop != Stop::arrived) return traveler.finish(stop);
  act::attack(request.scene, id);
}

/// The most wounded of those in reach, or else the nearest, keeping to `last` while it is as near.
const Sighting* next_foe(const View& view, CreatureId last) {
  std::vector<const Sighting*> enemies = view.enemies();

  const auto best = std::ranges::min_element(enemies, {}, [&](const Sighting* enemy) {
    const int steps = std::max(1, distance(enemy->at, view.here()));
    return std::tuple(enemy->ignored && steps > 1, steps, -static_cast<int>(enemy->wounds),
                      enemy->id != last);
  });
  return best == enemies.end() ? nullptr : *best;
}

void fight_on(Request& request) {
  constexpr int longest_fight = 200;
  constexpr int patience = 3;
  const View& view = request.view;
  const Sighting* first =
      request.words.empty() ? next_foe(view, nobody) : &pick_monster(request, request.words);
  Traveler traveler(request, Trip::Manner::errand,
                    {.of_reach = false, .of_wounds = false, .of_pursuers = false});
  const auto holding = [&] { return view.room() == nullptr && !view.swallowed(); };
  // Round a corner, a pursuer is worth waiting for.
  const auto pursued = [&] {
    return std::ranges::any_of(view.floor().monsters, [&](const Sighting& monster) {
      return !monster.in_view && view.turn() - monster.menaced < danger_turns;
    });
  };
  while (first == nullptr && holding() && pursued()) {
    const Stop stop = traveler.watch([&] { act::wait(request.scene); });
    first = next_foe(view, nobody);
    if (stop != Stop::none || (first == nullptr && !pursued()))
      return traveler.finish(stop == Stop::none ? Stop::lost_enemy : stop);
  }
  if (first == nullptr) return request.say("none.enemy");
  if (!first->hostile)
    request.confirm("ask.attack_friend", {{"who", Noun::of(*first->kind).definite()}});
  CreatureId foe = first->id;
  int stalled = 0;
  Stop stop = Stop::none;
  for (int round = 0; round < longest_fight && stop == Stop::none; ++round) {
    const int health = view.hero().health;
    const Sighting* nearest = next_foe(view, foe);
    // Never walk away from one enemy's blows to reach another.
    if (nearest != nullptr && !can_strike_from(view, view.here(), *view.monster(foe)) &&
        can_strike_from(view, view.here(), *nearest))
      foe = nearest->id;
    const Sighting enemy = *view.monster(request.recent.monster = foe);
    if (enemy.in_view && can_strike_from(view, view.here(), enemy)) {
      stop = traveler.watch([&] { act::attack(request.scene, foe); });
    } else if (holding() && enemy.mood == Mood::hunting && stalled < patience) {
      stop = traveler.watch([&] { act::wait(request.scene); });
      const Sighting* now = view.monster(foe);
      const bool closer =
          now != nullptr && distance(now->at, view.here()) < distance(enemy.at, view.here());
      stalled = closer ? 0 : stalled + 1 + (view.hero().health < health ? patience : 0);
    } else {
      stop = close_in(request, traveler, foe, 1);
      if (stop == Stop::arrived) stop = Stop::none;
    }
    const Creature& hero = view.hero();
    const bool low =
        hero.health < health &&
        hero.health * 100 <= hero.max_health * request.profile.settings.number("caution");
    if (stop == Stop::none && low) stop = Stop::low_health;
    if (view.monster(foe) == nullptr &&
        (stop == Stop::none || stop == Stop::lost_enemy || stop == Stop::low_health))
      stop = Stop::won_fight;
  }
  traveler.finish(stop == Stop::none ? Stop::far : stop);
}

void tell_cover(Request& request) {
  const View& view = request.view;
  const std::vector<const Sighting*> enemies = view.enemies();
  const bool one_kind =
      !enemies.empty() && std::ranges::all_of(enemies, [&](const Sighting* enemy) {
        return enemy->kind == enemies.front()->kind;
      });
  std::vector<const Sighting*> shooters;
  std::vector<const MonsterKind*> brawlers;
  for (const Sighting& monster : view.floor().monsters) {
    if (view.turn() - monster.menaced > sight_range) continue;
    const bool told = std::ranges::count(shooters, monster.kind, &Sighting::kind) > 0;
    if (!threat_of(view, monster).shoots) {
      add_once(brawlers, monster.kind);
    } else if (!told) {
      shooters.push_back(&monster);
    }
  }
  std::string name = request.voice.say("actor.enemy");
  if (brawlers.size() == 1 || one_kind)
    name = (one_kind ? enemies.front()->kind : brawlers.front())->name;
  request.say("retreat.gained", {{"name", name}});
  for (const Sighting* shooter : shooters) {
    request.out.extend(
        request.voice.say(threat_of(view, *shooter).has_shot ? "retreat.shot" : "retreat.no_shot",
                          {{"who", Noun::of(*shooter->kind).definite()}}));
  }
}

void retreat_to_cover(Request& request) {
  if (!request.view.in_danger()) request.refuse("none.danger");
  const auto path = find_retreat(request.view);
  if (!path) request.refuse("retreat.nowhere");
  if (path->empty()) request.say("retreat.already");
  Traveler traveler(request, Trip::Manner::run, {.of_reach = false, .of_pursuers = false});
  const Stop stop = traveler.follow(*path);
  traveler.finish(stop);
  if (path->empty() || request.view.here() == path->back()) return tell_cover(request);
  request.say("retreat.short");
}

void flee_away(Request& request) {
  const View& view = request.view;
  if (!view.in_danger()) request.refuse("none.danger");
  const Stairs stairs = view.terrain(view.here()).stairs;
  if (stairs == Stairs::down || (stairs == Stairs::up && view.depth() > 1))
    request.refuse("flee.on_stairs", {{"way", std::string(name_in(stairs_names, stairs))}});
  const auto path = find_escape(view);
  if (!path) request.refuse("flee.nowhere");
  Traveler traveler(request, Trip::Manner::run, {false, false, false});
  traveler.finish(traveler.follow(*path));
  if (view.ending()) return;
  request.out.add(tell_place(request.voice));
  if (view.terrain(view.here()).stairs != Stairs::none)
    request.out.extend(request.voice.say(
        "go.reached", {{"what", Noun::of(view.terrain(view.here())).definite()}}));
}

void tell_threats(Request& request) {
  const Voice& voice = request.voice;
  const std::vector<Threat> all = threats(request.view);
  if (all.empty()) return request.say("threats.none");
  for (const Threat& threat : all) {
    if (!contains(threat.monster->threatened, request.view.here())) continue;

    request.say("threats.readied", {{"who", Noun::of(*threat.monster->kind).definite()}});
    request.out.extend(tell_escape(voice));
    break;
  }
  const auto alike = [](const Threat& a, const Threat& b) {
    return a.monster->kind == b.monster->kind && a.has_shot == b.has_shot &&
           (a.turns == 1) == (b.turns == 1) && a.turns.has_value() == b.turns.has_value() &&
           (a.monster->mood == Mood::asleep) == (b.monster->mood == Mood::asleep);
  };
  constexpr int most_lines = 4;
  int lines = 0;
  int untold = 0;
  for (const Threat& threat : all) {
    if (&*std::ranges::find_if(all, [&](const Threat& other) { return alike(threat, other); }) !=
        &threat)
      continue;
    const auto count = static_cast<int>(
        std::ranges::count_if(all, [&](const Threat& other) { return alike(threat, other); }));
    if (++lines > most_lines) {
      untold += count;
      continue;
    }
    const Words who = Noun::of(*threat.monster->kind).definite(count);
    std::string_view key = threat.turns ? "threats.coming" : "threats.cut_off";
    if (threat.has_shot) key = "threats.shot";
    if (threat.turns == 1) key = "threats.now";
    if (threat.monster->mood == Mood::asleep) key = "threats.asleep";
    request.say(key, {{"who", who},
                      {"turns", threat.turns.value_or(0)},
                      {"where", voice.where(*threat.monster)}});
    if (threat.shoots && !threat.has_shot)
      request.out.extend(voice.say("threats.no_shot", {{"who", who}}));
    if (!threat.can_get_at_hero()) continue;
    const std::string_view blows = threat.blows == 0 ? "threats.fatal" : "threats.blows";
    request.out.extend(voice.say(threat.blows ? blows : "threats.harmless",
                                 {{"who", who}, {"blows", threat.blows.value_or(0)}}));
  }
  if (untold > 0) request.say("threats.more", {{"count", untold}});
}

void ignore_monsters(Request& request) {
  NounPhrase phrase(request.words);
  if (!phrase.all) phrase.words = parse_words(pick_monster(request, request.words).kind->name);
  const auto matches = match_monsters(request, phrase, request.view.monsters());
  if (matches.empty()) request.refuse("none.enemy");
  Tally ignored;
  for (Sighting& monster : request.run.knowledge.floors.at(request.view.depth()).monsters) {
    if (!contains(matches, &monster)) continue;
    monster.ignored = true;
    ignored.add(Noun::of(*monster.kind));
  }
  request.say("ignore.done", {{"list", list_of(ignored.entries())}});
}

void talk_with(Request& request) {
  const auto monsters = request.view.monsters();
  const auto friendly = std::ranges::find(monsters, false, &Sighting::hostile);
  if (request.words.empty() && friendly == monsters.end()) request.refuse("talk.nobody");
  act::talk(request.scene,
            request.words.empty() ? (*friendly)->id : pick_monster(request, request.words).id);
}

}  // namespace

CommandGroup fighting_commands() {
  constexpr auto turn = Command::Cost::turn;
  return {"fighting",
          {
              {"attack",
               {"k", "kill", "hit"},
               "attack MONSTER",
               "Walks to the nearest monster of that name, and strikes once.",
               turn,
               attack_once},
              {"fight",
               {"f"},
               "fight",
               "Fights the nearest enemy until it is dead, something changes, or your health falls "
               "to the caution setting. In a corridor or doorway you hold your ground.",
               turn,
               fight_on},
              {"threats",
               {"t"},
               "threats",
               "Tells who can reach or shoot you, how soon, and how many blows you can stand, "
               "worst first.",
               Command::Cost::question,
               tell_threats},
              {"retreat",
               {},
               "retreat",
               "Goes to the nearest spot where only one enemy can reach you, out of the line of "
               "fire if it can be.",
               turn,
               retreat_to_cover},
              {"flee",
               {},
               "flee",
               "Runs for the safest way out, and does not stop for wounds.",
               turn,
               flee_away},
              {"ignore",
               {},
               "ignore MONSTER",
               "Lets you explore and rest with those monsters in view, until one hits you.",
               Command::Cost::free,
               ignore_monsters},
              {"talk", {"greet"}, "talk MONSTER", "Speaks to someone in view.", turn, talk_with},
          }};
}

}  // namespace earshot
