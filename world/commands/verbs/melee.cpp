#include "world/commands/verbs/melee.hpp"

#include "world/commands/travel.hpp"
#include "world/senses/getaways.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/warnings.hpp"

namespace earshot {
namespace {

/// Walks up to a monster, wherever it goes meanwhile. After `most_steps` it counts as arrived.
Stop close_in(Request& request, Traveler& traveler, CreatureId id, int most_steps = INT32_MAX) {
  const View& view = request.view;
  bool lost = false;
  const auto plan = [&]() -> std::optional<Path> {
    const Sighting* monster = view.monster(id);
    lost = monster == nullptr || (!monster->in_view && distance(monster->at, view.here()) <= 1);
    if (lost || most_steps-- <= 0) return Path{};
    auto path = route_to_strike(view, *monster);
    if (path && path->size() > 1) path->resize(1);
    if (!path)
      request.trip.barrier = barrier_to(view, [&](Point cell) { return cell == monster->at; });
    return path;
  };
  const Stop stop = traveler.follow(plan);
  return lost ? Stop::lost_enemy : stop;
}

/// "Hit orc with sword" names what is in hand already.
const NounPhrase& foe_named(const Request& request) {
  const auto& other = request.intent.other;
  if (!other || other->first != Term::with) return request.nouns();
  // "Fight with the orc".
  if (request.intent.object.empty() && match_carried(request, other->second).empty())
    return request.nouns();
  if (match_carried(request, other->second, std::mem_fn(&Item::in_use)).empty())
    request.refuse_unused(request.nouns().after(request.intent.object.size()));
  return request.intent.object;
}

class Fight {
 public:
  explicit Fight(Request& request)
      : request_(request),
        view_(request.view),
        traveler_(
            request, Trip::Manner::incidental,
            {.of_reach = false,
             .of_wounds = false,
             .of_pursuers = false,
             .of_being_noticed = false,
             .of_newcomer = [this](const Sighting& seen) { return !contains(crowd_, seen.kind); }}),
        told_of_standoff_(request.journal.last_stop == Stop::standoff),
        stalled_(request.journal.turns_stalled),
        first_health_(request.view.hero().health) {
    if (told_of_standoff_) stalled_ = patience - 1;
  }

  void run() {
    const Sighting* first = pick_first();
    // Round a corner, a pursuer is worth waiting for.
    while (first == nullptr && may_hold() && !pursuers(view_).empty()) {
      if (const Stop stop = traveler_.act(action::Wait{}); stop != Stop::none)
        return traveler_.finish(stop);
      ++rounds_;
      first = next_foe();
      if (pursuers(view_).empty()) return traveler_.finish(Stop::lost_enemy);
    }
    if (first == nullptr) request_.refuse("none.enemy");
    if (!first->hostile) request_.weigh(action::Strike{first->id});
    // One that bursts is asked about before the first blow, and not at the last.
    if (rounds_ == 0 && bursts(view_, *first) && route_to_strike(view_, *first)) {
      request_.confirm(tell_risks(request_.voice, {{.kind = Risk::Kind::bursts, .who = first}}));
      dared_ = first->kind;
    }
    foe_ = first->id;
    Stop stop = Stop::none;
    for (; rounds_ < longest_fight && stop == Stop::none; ++rounds_) stop = round();
    traveler_.finish(stop == Stop::none ? Stop::far : stop);
  }

 private:
  static constexpr int longest_fight = 200;
  /// The turns for which an enemy that comes no nearer is waited for.
  static constexpr int patience = 3;

  const Sighting* pick_first() {
    const NounPhrase& phrase = foe_named(request_);
    const auto named = match_monsters(request_, phrase, view_.enemies());
    if (named.all) {
      for (const Sighting* enemy : named) add_once(crowd_, enemy->kind);
    }
    const bool any = phrase.empty() || (named.all && (phrase.words.empty() || !named.empty()));
    return any ? next_foe() : &pick_monster(request_, phrase);
  }

  bool is_to_be_feared(const Sighting& enemy) const {
    return enemy.kind != dared_ && bursts(view_, enemy);
  }

  /// The most wounded of those in reach, or else the nearest that can be got at, keeping to the
  /// last while it is as near. What has no attack, and what bursts, can wait for the rest.
  const Sighting* next_foe() const {
    constexpr size_t most_tried = 6;
    std::vector<const Sighting*> enemies = view_.enemies();
    std::erase_if(enemies, [&](const Sighting* enemy) {
      return !crowd_.empty() && !contains(crowd_, enemy->kind) &&
             distance(enemy->at, view_.here()) > 1;
    });
    view_.work().spend(enemies.size(), Work::action);
    std::ranges::stable_sort(enemies, {}, [&](const Sighting* enemy) {
      const int steps = std::max(1, distance(enemy->at, view_.here()));
      return std::tuple(enemy->ignored && steps > 1, enemy->kind->is_inert(), steps,
                        is_to_be_feared(*enemy), -static_cast<int>(enemy->wounds),
                        enemy->id != foe_);
    });
    enemies.resize(std::min(enemies.size(), most_tried));
    for (const Sighting* enemy : enemies) {
      if (enemies.size() == 1 || route_to_strike(view_, *enemy)) return enemy;
    }
    return enemies.empty() ? nullptr : enemies.front();
  }

  bool is_in_reach(const Sighting& enemy) const {
    return enemy.in_view && can_strike_from(view_, view_.here(), enemy);
  }

  bool may_hold() const {
    return view_.room() == nullptr && !view_.swallowed() &&
           hazard_at(view_, view_.here()) == nullptr;
  }

  bool crosses_line(int harm) const {
    const Creature& hero = view_.hero();
    const int caution = request_.profile.settings.number("caution");
    return harm > 0 &&
           std::int64_t{hero.health - harm} * 100 < std::int64_t{hero.max_health} * caution;
  }

  /// Stops before a round that could cross the line. Once told, the player may risk one at a time.
  /// Turns of closing in or waiting, in which no blow lands, are part of that round.
  Stop weigh(const Stance& stance) {
    const int harm = worst_next_round(view_, stance).harm;
    bool& told = request_.journal.was_cautioned;
    if (request_.profile.settings.number("caution") == 0 || !crosses_line(harm)) return Stop::none;
    const bool is_below = crosses_line(1);
    const bool risk_is_spent =
        has_struck_ || view_.hero().health < first_health_ || harm >= view_.hero().health;
    if ((told || is_below) && (rounds_ == 0 || !risk_is_spent)) return Stop::none;
    request_.trip.stop_is_expected = std::exchange(told, true) || rounds_ == 0;
    if (rounds_ == 0) request_.say("fight.risky", {{"harm", harm}});
    return Stop::low_health;
  }

  /// `fight` is typed by habit, so it does not stand under an announced attack that is grave.
  bool dodges(const Sighting& foe) {
    const int harm = announced_harm(view_, view_.here());
    const auto way = harm >= view_.hero().health || crosses_line(harm) ? best_dodge(view_, foe.at)
                                                                       : std::nullopt;
    if (harm == 0 || !way) return false;
    request_.trip.manner = Trip::Manner::step;
    request_.trip.legs.clear();
    traveler_.step(*way);
    return true;
  }

  Stop round() {
    // Never walk away from one enemy's blows to reach another.
    if (!is_in_reach(*view_.monster(foe_))) {
      const auto enemies = view_.enemies();
      if (!enemies.empty() && is_in_reach(*enemies.front()) &&
          enemies.front()->mood == Mood::hunting && is_in_reach(*next_foe()))
        foe_ = next_foe()->id;
    }
    request_.recent.note(*view_.monster(foe_));
    const bool was_fatal = announced_harm(view_, view_.here()) >= view_.hero().health;
    if (dodges(*view_.monster(foe_))) {
      request_.trip.stop_is_expected = !was_fatal;
      return view_.ending() ? Stop::changed : Stop::dodged;
    }
    const Stop stop = engage(*view_.monster(foe_));
    const bool is_over = view_.monster(foe_) == nullptr;
    if (stop != Stop::lost_enemy && (stop != Stop::none || !is_over)) return stop;
    const Sighting* next = crowd_.empty() ? nullptr : next_foe();
    if (next == nullptr || (next->ignored && !is_in_reach(*next)))
      return is_over ? Stop::won_fight : stop;
    foe_ = next->id;
    return Stop::none;
  }

  Stop engage(const Sighting& foe) {
    if (is_in_reach(foe)) return strike(foe);
    const auto path = route_to_strike(view_, foe);
    const bool is_diverted = foe.busy && pursuers(view_).size() <= 1;
    const bool may_come = foe.mood == Mood::hunting && !is_diverted && threat_of(view_, foe).turns;
    if (may_come && (may_hold() || (!path && hazard_at(view_, view_.here()) == nullptr))) {
      if (stalled_ < patience) return await(distance(foe.at, view_.here()));
      // To leave cover with several about is for the player to decide, by typing it again.
      if (path && !told_of_standoff_ && pursuers(view_).size() > 1) return Stop::standoff;
    }
    if (path && is_to_be_feared(foe)) return stop_short_of(foe);
    if (path && !path->empty()) {
      const Point next = path->front();
      if (const Sighting* blocker = view_.monster_at(next);
          blocker != nullptr && blocker->hostile) {
        foe_ = blocker->id;
        return strike(*blocker);
      }
      const bool stays = view_.terrain(next).solid || is_threatened(view_, next);
      if (const Stop stop = weigh({stays ? view_.here() : next}); stop != Stop::none) return stop;
    }
    const Stop stop = close_in(request_, traveler_, foe_, 1);
    return stop == Stop::arrived ? Stop::none : stop;
  }

  Stop stop_short_of(const Sighting& burster) {
    request_.trip.obstacle = burster.at;
    return Stop::burster;
  }

  Stop strike(const Sighting& foe) {
    if (is_to_be_feared(foe)) return stop_short_of(foe);
    const Stop stop = weigh({view_.here(), foe.id, view_.has(Trait::slow) ? 2 : 1});
    if (stop != Stop::none) return stop;
    has_struck_ = true;
    stalled_ = 0;
    return traveler_.act(action::Strike{foe.id});
  }

  Stop await(int gap) {
    if (const Stop stop = weigh({view_.here()}); stop != Stop::none) return stop;
    const int health = view_.hero().health;
    const Stop stop = traveler_.act(action::Wait{});
    const Sighting* foe = view_.monster(foe_);
    if (foe != nullptr && distance(foe->at, view_.here()) < gap) {
      stalled_ = 0;
    } else {
      stalled_ = view_.hero().health < health ? patience : stalled_ + 1;
    }
    return stop;
  }

  Request& request_;
  const View& view_;
  /// The kinds that `fight all` set out to clear. More of them are no surprise.
  std::vector<const MonsterKind*> crowd_;
  Traveler traveler_;
  bool told_of_standoff_;
  int& stalled_;
  int first_health_;
  bool has_struck_ = false;
  int rounds_ = 0;
  CreatureId foe_ = nobody;
  /// A kind that bursts, which the player has said to fight all the same.
  const MonsterKind* dared_ = nullptr;
};

}  // namespace

void attack_once(Request& request) {
  const View& view = request.view;
  const Sighting* target = nullptr;
  if (const auto way = request.direction()) {
    const auto monsters = view.monsters();
    const auto found = std::ranges::find_if(
        monsters, [&](const Sighting* monster) { return view.direction_of(*monster) == *way; });
    if (found != monsters.end()) target = *found;
  }
  if (target == nullptr) target = &pick_monster(request, foe_named(request));
  close_and_strike(request, *target);
}

void close_and_strike(Request& request, const Sighting& target) {
  const CreatureId id = target.id;
  const bool stab = request.trip.sneaking;
  request.weigh(action::Strike{id, stab});
  // Another sleeper is no reason to give up a stab.
  Traveler traveler(request, Trip::Manner::incidental,
                    {.of_reach = false,
                     .of_being_noticed = stab,
                     .of_the_clock = false,
                     .of_newcomer = [&](const Sighting& seen) {
                       return !stab || (seen.hostile && seen.mood != Mood::asleep);
                     }});
  const Stop stop = close_in(request, traveler, id);
  if (stop == Stop::arrived) return request.act(action::Strike{id, stab});
  traveler.finish(stop);
  if (stab && stop != Stop::out_of_reach && stop != Stop::lost_enemy && stop != Stop::blocked)
    request.say(is_still_unnoticed(request.view) ? "stab.held" : "stab.spoiled");
}

void fight_on(Request& request) { Fight(request).run(); }

}  // namespace earshot
