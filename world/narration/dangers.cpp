#include <set>

#include "world/narration/gathering.hpp"
#include "world/senses/tactics.hpp"

namespace earshot {
namespace {

constexpr size_t most_groups_appearing = 3;

Actor actor_of(const Sighting& monster) { return {monster.id, monster.kind, monster.at}; }

/// Whether the player has just heard of another of its kind, and could take this for the same one.
bool has_namesake(const Turn& turn, const Sighting& newcomer) {
  return !turn.arrived && !turn.heard.monsters.contains(newcomer.id) &&
         std::ranges::any_of(turn.heard.monsters,
                             [&](const auto& other) { return other.second.kind == newcomer.kind; });
}

std::vector<Sightings> groups_of(const View& view, const Sightings& monsters) {
  const auto likeness = [&](const Sighting* monster) {
    return std::tuple(monster->kind, view.direction_of(*monster), monster->mood == Mood::asleep,
                      std::max(Duty::post, monster->duty));
  };
  std::vector<Sightings> groups;
  for (const Sighting* monster : monsters) {
    const auto same = std::ranges::find(groups, likeness(monster),
                                        [&](const Sightings& group) { return likeness(group[0]); });
    (same != groups.end() ? *same : groups.emplace_back()).push_back(monster);
  }
  return groups;
}

/// The nearest of those that could do most harm.
const Sighting* worst_of(const Sightings& monsters) {
  return std::ranges::max(monsters, {}, [](const Sighting* monster) {
    return std::tuple(monster->hostile, monster->mood != Mood::asleep, monster->kind->hardest());
  });
}

/// Wounds are never cut, and name their maker if there is only one kind.
bool is_sole_attacker(const Turn& turn, const MonsterKind* kind) {
  std::set<const MonsterKind*> attackers;
  for (const Event& event : turn.news.events) {
    const auto* hit = std::get_if<Hit>(&event);
    const auto* harm = std::get_if<Harm>(&event);
    if (hit != nullptr && hit->target.is_hero()) attackers.insert(hit->attacker.kind);
    if (harm != nullptr && harm->target.is_hero()) attackers.insert(harm->source.kind);
  }
  return attackers == std::set{kind};
}

/// Whatever else a cut loses, the worst enemy is named with its state.
void spare_the_worst(const Turn& turn, Facts& facts) {
  const View& view = turn.view;
  if (view.enemies().empty() || view.swallowed()) return;
  const Sighting* worst = worst_of(view.enemies());
  if (is_sole_attacker(turn, worst->kind)) return;
  // A warning names it already.
  if (std::ranges::any_of(view.enemies(), [&](const Sighting* enemy) {
        return enemy->kind == worst->kind && enemy->readied != nullptr;
      }))
    return;
  // Beside a warning, there is time only for the shortest form.
  const bool is_warned = std::ranges::any_of(
      view.enemies(), [](const Sighting* enemy) { return enemy->readied != nullptr; });
  for (Fact& fact : facts) {
    const auto* peril = std::get_if<fact::Peril>(&fact.topic);
    const auto* seen = std::get_if<fact::Appearance>(&fact.topic);
    const auto* reach = std::get_if<fact::Reach>(&fact.topic);
    if ((peril != nullptr && peril->killers.size() == 1 && peril->killers.contains(worst->id)) ||
        (seen != nullptr && !is_warned && seen->monsters.front()->kind == worst->kind) ||
        (reach != nullptr && reach->enemies == Sightings{worst})) {
      fact.urgency = Urgency::peril;
      return;
    }
  }
  facts.push_back({fact::Worst{worst}, {When::Part::standing}, Urgency::peril});
}

void gather_newcomers(const Turn& turn, bool curt, Facts& facts) {
  using Form = fact::Appearance::Form;
  std::vector<Sightings> groups = groups_of(turn.view, turn.newcomers);
  Form form = Form::group;
  if (groups.size() > (curt ? 1 : most_groups_appearing)) {
    groups = {turn.newcomers};
    form = curt || turn.style.danger_first ? Form::count : Form::crowd;
    if (form == Form::count)
      std::iter_swap(groups[0].begin(), std::ranges::find(groups[0], worst_of(groups[0])));
  }
  for (const Sightings& group : groups) {
    When when{When::Part::warning};
    for (const Sighting* monster : group) when = std::min(when, turn.appeared.at(monster->id));
    const bool hostile = std::ranges::any_of(group, &Sighting::hostile);
    const bool familiar = !contains(turn.news.kinds_met, group[0]->kind);
    facts.push_back({fact::Appearance{group, form, has_namesake(turn, *group[0]), familiar}, when,
                     hostile ? Urgency::danger : Urgency::news});
  }
}

void gather_departures(const Turn& turn, Facts& facts) {
  fact::Departure gone;
  fact::Departure glimpsed{.glimpsed = true};
  for (const Sighting& monster : turn.view.floor().monsters) {
    if (monster.in_view || !monster.is_menacing() || monster.turn < turn.heard.turn) continue;
    if (const auto was = turn.heard.monsters.find(monster.id); was != turn.heard.monsters.end()) {
      // A sleeper is still where it was.
      const bool slept_on = was->second.asleep && monster.mood == Mood::asleep;
      if (!slept_on && !monster.kind->behavior.has(Behavior::still))
        gone.enemies.push_back(&monster);
    } else if (std::ranges::any_of(turn.news.appearances, [&](const Appearance& seen) {
                 return seen.monster.id == monster.id && !seen.undisturbed;
               })) {
      glimpsed.enemies.push_back(&monster);
    }
  }
  std::ranges::stable_sort(glimpsed.enemies, {}, [&](const Sighting* monster) {
    return distance(monster->at, turn.view.here());
  });
  for (const fact::Departure& departure : {glimpsed, gone}) {
    if (!departure.enemies.empty()) facts.push_back({departure, {When::Part::scene}});
  }
}

void gather_positions(const Turn& turn, Facts& facts) {
  const View& view = turn.view;
  const Sightings enemies = view.enemies();
  std::vector<const MonsterKind*> slain;
  for (const Event& event : turn.news.events) {
    if (const auto* death = std::get_if<Death>(&event)) add_once(slain, death->victim.kind);
  }
  const bool killed = !slain.empty();
  fact::Reach reach;
  for (const Sighting* enemy : enemies) {
    const auto was = turn.heard.monsters.find(enemy->id);
    const int steps = std::max(1, distance(enemy->at, view.here()));
    const bool as_heard = was != turn.heard.monsters.end() && !turn.arrived &&
                          std::max(1, was->second.distance) == steps &&
                          (was->second.distance == 0 || enemy->at != view.here());
    // After a kill, who is left within reach is news even if it has not moved.
    if (turn.appeared.contains(enemy->id) || (as_heard && (!killed || steps != 1))) continue;
    // What has no attack is no news for having been walked past.
    if (enemy->kind->is_inert() && turn.traveled() && turn.trip.stop != Stop::reach &&
        turn.trip.stop != Stop::monster)
      continue;
    if (steps == 1) {
      reach.enemies.push_back(enemy);
      reach.unmoved = as_heard && reach.enemies.size() == 1 && !turn.style.tells_all;
    } else if (enemy == enemies.front() &&
               (enemy->mood != Mood::asleep || turn.trip.manner == Trip::Manner::step ||
                (turn.trip.stop == Stop::monster && turn.newcomers.empty()))) {
      const bool alone = !killed && std::ranges::count(enemies, enemy->kind, &Sighting::kind) == 1;
      facts.push_back(
          {fact::Position{enemy, alone, contains(slain, enemy->kind)}, {When::Part::standing}});
    }
  }
  // A lone foe that has just traded blows with the hero is plainly within reach.
  const auto fought = [&](const Event& event) {
    const auto* hit = std::get_if<Hit>(&event);
    return hit != nullptr &&
           (hit->attacker.id == enemies[0]->id || hit->target.id == enemies[0]->id);
  };
  if (enemies.size() == 1 && !killed && !turn.style.tells_all &&
      std::ranges::any_of(turn.news.events, fought))
    return;
  reach.further = reach.enemies.size() == 1 && contains(slain, reach.enemies[0]->kind);
  if (!reach.enemies.empty()) facts.push_back({reach, {When::Part::standing}, Urgency::danger});
}

void gather_warnings(const Turn& turn, bool curt, Facts& facts) {
  const View& view = turn.view;
  fact::Warning warning;
  std::vector<Point> struck;
  std::vector<const Power*> used;
  for (const Event& event : turn.news.events) {
    if (const auto* landed = std::get_if<PowerUsed>(&event)) add_once(used, landed->power);
    const auto* readied = std::get_if<PowerReadied>(&event);
    if (readied == nullptr) continue;
    const Sighting* user = view.monster(readied->user.id);
    const bool over = readied->user.kind != nullptr &&
                      (user == nullptr || (user->in_view && user->threatened.empty()));
    if (over) continue;
    auto& attacks = warning.attacks;
    auto same = std::ranges::find_if(attacks, [&](const fact::Warning::Attack& attack) {
      return attack.first->power == readied->power && attack.first->user.kind == readied->user.kind;
    });
    if (same == attacks.end())
      same = attacks.insert(same, {readied, 0, contains(used, readied->power)});
    ++same->count;
    // One that follows the hero is where it will fall now, and not where it was pointed.
    const auto& cells = user != nullptr && user->in_view ? user->threatened : readied->cells;
    struck.insert(struck.end(), cells.begin(), cells.end());
  }
  warning.counted = curt && warning.attacks.size() > 1;
  if (contains(struck, view.here())) warning.escapes = safe_steps(view, struck);
  const TerrainKind* cloud = view.cloud(view.here());
  if (!warning.attacks.empty()) {
    facts.push_back({std::move(warning), {When::Part::warning}, Urgency::peril});
  } else if (cloud != nullptr && view.would_harm(*cloud, view.hero())) {
    if (const auto steps = safe_steps(view, {}); !steps.empty())
      facts.push_back({fact::Engulfed{cloud, steps}, {When::Part::warning}, Urgency::peril});
  }
}

bool changes_health(const Event& event) {
  if (const Actor* victim = victim_of(event)) return victim->is_hero();
  if (const auto* healed = std::get_if<Healed>(&event)) return healed->target.is_hero();
  const auto* deed = std::get_if<Deed>(&event);
  return deed != nullptr && deed->who.is_hero() &&
         (deed->kind == DeedKind::leveled || deed->kind == DeedKind::invigorated);
}

void gather_health(const Turn& turn, bool curt, Facts& facts) {
  const Creature& hero = turn.view.hero();
  const bool low = hero.health * 2 <= hero.max_health;
  const bool hurt = std::ranges::any_of(turn.news.events, hurts_hero);
  const bool rested_whole = turn.rested_whole() && !turn.style.tells_all;
  const std::vector<Cue> cues =
      hurt && low ? std::vector{cue_for(Signal::heartbeat, "low_health")} : std::vector<Cue>{};
  if (const NextRound next = worst_next_round(turn.view, {turn.view.here()});
      next.harm >= hero.health) {
    fact::Peril peril;
    for (const Sighting* enemy : next.attackers) {
      peril.killers[enemy->id] = actor_of(*enemy);
      if (enemy->readied != nullptr ||
          (peril.newest == nullptr && turn.appeared.contains(enemy->id)))
        peril.newest = enemy->kind;
      peril.unheard_of = peril.unheard_of || turn.appeared.contains(enemy->id);
    }
    facts.push_back({std::move(peril), {When::Part::lead}, Urgency::peril, {}, cues});
  } else if ((turn.trip.turns_rested > 0 && !rested_whole) ||
             std::ranges::any_of(turn.news.events, changes_health)) {
    using Most = fact::Health::Most;
    const bool is_news = hero.max_health != turn.heard.max_health && hero.health < hero.max_health;
    const Most most = is_news ? Most::changed : Most::usual;
    facts.push_back({fact::Health{low && turn.heard.health * 2 > turn.heard.max_health,
                                  curt ? Most::unsaid : most},
                     {When::Part::story, turn.news.events.size()},
                     Urgency::peril,
                     {},
                     cues});
  }
}

/// An enemy that was last seen just out of sight, and has not been seen to leave.
const Sighting* lurker_near(const View& view) {
  constexpr int round_the_corner = 8;
  const Sighting* nearest = nullptr;
  int least = round_the_corner + 1;
  for (const Sighting& monster : view.floor().monsters) {
    const int steps = distance(monster.at, view.here());
    if (!monster.hostile || steps == 0 || steps >= least ||
        (view.sees(monster.at) && !monster.kind->behavior.has(Behavior::guard)))
      continue;
    nearest = &monster;
    least = steps;
  }
  return nearest;
}

}  // namespace

void gather_dangers(const Turn& turn, bool curt, Facts& facts) {
  const View& view = turn.view;
  const bool all_told = std::ranges::any_of(facts, [](const Fact& fact) {
    return fact.is<fact::ByDirection>() || fact.is<fact::Company>() || fact.is<fact::Setting>();
  });
  for (const Appearance& seen : turn.news.appearances) {
    if (!seen.returning && !seen.monster.is_familiar())
      facts.push_back({.when = {When::Part::lead}, .cues = {cue_of(view, seen.monster)}});
  }
  if (!all_told) gather_newcomers(turn, curt, facts);
  gather_health(turn, curt, facts);
  if (!view.swallowed() && !turn.arrived) gather_departures(turn, facts);
  if (!view.swallowed() && !all_told) gather_positions(turn, facts);
  if (curt) spare_the_worst(turn, facts);
  gather_warnings(turn, curt, facts);
  if (turn.heard.in_danger && !view.in_danger() && !turn.arrived) {
    // On a walk, it grew quiet before the room at its end.
    const bool on_the_way = turn.entered && !turn.violent;
    facts.push_back({fact::Calm{lurker_near(view)},
                     on_the_way ? turn.before_event(turn.news.events_before_room, {})
                                : When{When::Part::standing}});
    if (on_the_way) std::ranges::rotate(facts, facts.end() - 1);
  }
}

}  // namespace earshot
