#include "world/prose/turn_report.hpp"

#include "world/prose/happenings.hpp"
#include "world/prose/looking.hpp"

namespace earshot {
namespace {

/// Past this many entries, a turn tells a crowd by its numbers and leaves the rest to `look`.
constexpr int most_entries_in_a_turn = 14;
constexpr size_t most_groups_appearing = 3;

template <class Kind>
const Kind* last_event(const News& news) {
  const Kind* found = nullptr;
  for (const Event& event : news.events) {
    if (const auto* match = std::get_if<Kind>(&event)) found = match;
  }
  return found;
}

class Reporter {
 public:
  Reporter(const Voice& voice, const News& news, const Trip& trip, const Before& before)
      : voice_(voice),
        view_(voice.view),
        news_(news),
        trip_(trip),
        before_(before),
        arrived_(last_event<Arrived>(news)) {
    for (const Sighting* monster : view_.monsters()) {
      const auto seen =
          std::ranges::find(news.appearances, monster->id,
                            [](const Appearance& appearance) { return appearance.monster.id; });
      const bool was_in_view = before.distances.contains(monster->id) && arrived_ == nullptr;
      if (seen != news.appearances.end() && !(was_in_view && seen->returning))
        newcomers_.push_back(monster);
    }
    entered_ = view_.room() != nullptr && !news.rooms.empty() &&
               news.rooms.back().first == view_.room()->id;
  }

  TurnReport run(const Speech& closing) {
    const Creature& hero = view_.hero();
    if (const auto& ending = view_.ending()) {
      record(tell_events(voice_, news_, true));
      record(tell_ending(voice_, *ending));
      return std::move(report_);
    }
    const Speech warnings = tell_warnings(voice_, news_);
    report_.new_danger =
        !warnings.lines.empty() || std::ranges::any_of(newcomers_, [](const Sighting* monster) {
          return monster->menaced == monster->turn && !monster->ignored;
        });
    if (hero.health * 4 < hero.max_health) report_.speech.add(voice_.say("turn.danger"));
    record(warnings);
    const bool moved = !trip_.legs.empty() || arrived_ != nullptr || entered_;
    const bool at_doorway = trip_.stop == Stop::doorway || trip_.stop == Stop::closed_door;
    const bool danger_first = voice_.brief() || !moved;
    if (danger_first) record(tell_newcomers());
    const auto [earlier, later] = divide_events();
    const bool wounded = hero.health < before_.health;
    const bool wounds_first = voice_.brief() && wounded;
    const bool nearest_first =
        voice_.brief() && !wounded && moved && newcomers_.empty() && !view_.enemies().empty();
    if (nearest_first) report_.speech.add(tell_where_now(*view_.enemies().front()));
    if (wounds_first) record_events(earlier);
    if (arrived_ == nullptr) record(tell_trip(voice_, trip_, entered_));
    if (!danger_first && !at_doorway && !entered_ && arrived_ == nullptr) record(tell_newcomers());
    if (!wounds_first) record_events(earlier);
    if (arrived_ != nullptr) record(tell_arrival(*arrived_));
    const bool described = describe_scene();
    if (!danger_first && (entered_ || arrived_ != nullptr))
      record(described ? tell_nearest_newcomer() : tell_newcomers());
    record_events(later);
    if (!described && !nearest_first) report_.speech.add(tell_movements());
    record(tell_sounds(voice_, news_.sounds, "sound.heard"));
    record(closing);
    if (before_.in_danger && !view_.in_danger() && arrived_ == nullptr)
      record({{voice_.say("turn.quiet")}});
    if (report_.speech.lines.empty())
      report_.speech.add(voice_.say(view_.turn() > before_.turn ? "turn.passes" : "turn.nothing"));
    return std::move(report_);
  }

 private:
  void record(const Speech& speech) {
    report_.speech.add(speech);
    report_.events.insert(report_.events.end(), speech.lines.begin(), speech.lines.end());
  }

  /// What is told before the scenery, and what after. A wound never waits for a description.
  std::pair<News, News> divide_events() const {
    std::pair<News, News> parts{news_, news_};
    parts.first.events.clear();
    parts.second.events.clear();
    const bool urgent = displaced() || arrived_ != nullptr ||
                        std::ranges::any_of(news_.events, [](const Event& event) {
                          return std::holds_alternative<Hit>(event) ||
                                 std::holds_alternative<Harm>(event) ||
                                 std::holds_alternative<Miss>(event);
                        });
    for (const Event& event : news_.events) {
      const bool in_the_room = entered_ && parts.first.events.size() + parts.second.events.size() >=
                                               news_.events_before_room;
      const auto* deed = std::get_if<Deed>(&event);
      // What a monster does makes sense only once the monster has been told.
      const bool by_monster = deed != nullptr && deed->who.kind != nullptr;
      const bool waits =
          urgent ? in_the_room && std::holds_alternative<Said>(event) : in_the_room || by_monster;
      (waits ? parts.second : parts.first).events.push_back(event);
    }
    return parts;
  }

  void record_events(const News& part) {
    Speech events =
        tell_events(voice_, part,
                    trip_.manner == Trip::Manner::follow || trip_.manner == Trip::Manner::walk ||
                        trip_.manner == Trip::Manner::run);
    const Creature& hero = view_.hero();
    const bool told = std::ranges::any_of(part.events, [](const Event& event) {
      const auto* hit = std::get_if<Hit>(&event);
      const auto* harm = std::get_if<Harm>(&event);
      const auto* healed = std::get_if<Healed>(&event);
      const auto* deed = std::get_if<Deed>(&event);
      if (deed != nullptr)
        return deed->who.is_hero() &&
               (deed->kind == DeedKind::leveled || deed->kind == DeedKind::invigorated);
      return (hit != nullptr && hit->target.is_hero()) ||
             (harm != nullptr && harm->target.is_hero()) ||
             (healed != nullptr && healed->target.is_hero());
    });
    if (told) events.extend(tell_health(voice_));
    if (told && hero.health * 2 <= hero.max_health && before_.health * 2 > before_.max_health)
      events.extend(voice_.say("turn.half"));
    record(events);
  }

  /// Moved a long way by something other than the hero's own feet.
  bool displaced() const {
    return std::ranges::any_of(news_.events, [](const Event& event) {
      const auto* deed = std::get_if<Deed>(&event);
      return deed != nullptr && deed->who.is_hero() &&
             (deed->kind == DeedKind::teleported || deed->kind == DeedKind::blinked);
    });
  }

  Speech tell_newcomers() const {
    std::vector<std::pair<const Sighting*, int>> groups;
    for (const Sighting* monster : newcomers_) {
      const auto same = std::ranges::find_if(groups, [&](const auto& group) {
        return group.first->kind == monster->kind &&
               view_.direction_of(*group.first) == view_.direction_of(*monster);
      });
      if (same == groups.end()) {
        groups.emplace_back(monster, 1);
      } else {
        ++same->second;
      }
    }
    Speech speech;
    if (groups.size() > most_groups_appearing) {
      Tally kinds;
      for (const Sighting* monster : newcomers_) kinds.add(Noun::of(*monster->kind));
      speech.add(voice_.say("appear.crowd", {{"list", list_of(kinds.entries())},
                                             {"where", voice_.where(*newcomers_.front())}}));
      return speech;
    }
    for (const auto& [monster, count] : groups) {
      std::string_view key = monster->by_eye ? "appear.seen" : "appear.sensed";
      if (count == 1 && monster->by_eye && monster->mood == Mood::asleep) key = "appear.asleep";
      if (!monster->hostile) key = "appear.peaceful";
      speech.add(voice_.say(key, {{"who", Noun::of(*monster->kind).counted(count)},
                                  {"where", voice_.where(*monster)}}));
    }
    return speech;
  }

  std::string tell_where_now(const Sighting& enemy) const {
    // "The orc" would be taken for another one that this reply has spoken of.
    const bool alone = std::ranges::count(view_.monsters(), enemy.kind, &Sighting::kind) == 1 &&
                       last_event<Death>(news_) == nullptr;
    const Noun noun = Noun::of(*enemy.kind);
    return voice_.say("move.now", {{"who", alone ? noun.definite() : noun.counted()},
                                   {"where", voice_.where(enemy)}});
  }

  /// After the lines by direction, only a distance is left to tell.
  Speech tell_nearest_newcomer() const {
    if (newcomers_.size() < 2) return tell_newcomers();
    const Sighting& nearest = *newcomers_.front();
    return {{voice_.say("where.nearest",
                        {{"name", nearest.kind->name}, {"where", voice_.where(nearest)}})}};
  }

  Speech tell_arrival(const Arrived& arrived) const {
    Speech speech{{voice_.say("turn.arrived", {{"floor", arrived.depth}})}};
    if (arrived.first_visit) speech.extend(view_.floor_kind().description);
    return speech;
  }

  /// True if the monsters in view have been told by direction.
  bool describe_scene() {
    const bool traveled = !trip_.legs.empty() && (trip_.manner == Trip::Manner::follow ||
                                                  trip_.manner == Trip::Manner::walk);
    const bool opened_on_them =
        trip_.stop == Stop::monster &&
        (trip_.manner == Trip::Manner::follow || trip_.manner == Trip::Manner::walk);
    const bool new_scene = entered_ || arrived_ != nullptr || displaced();
    const bool monsters = !view_.monsters().empty();
    // In brief, newcomers have been told already, and are all that there is to tell.
    const bool told = voice_.brief() && newcomers_.size() == view_.monsters().size();
    if (monsters && (new_scene || traveled || opened_on_them) &&
        (told || entries_by_direction(voice_) > most_entries_in_a_turn)) {
      if (new_scene) report_.speech.add(tell_heading(voice_, entered_ && arrived_ == nullptr));
      return false;
    }
    if (new_scene) {
      const bool as_found = !trip_.room_told.lines.empty() && !monsters;
      report_.speech.add(
          as_found ? trip_.room_told
                   : tell_surroundings(voice_, entered_ && arrived_ == nullptr && !displaced()));
      const KnownRoom* room = view_.room();
      if (entered_)
        report_.events.push_back(voice_.say("room.enter.unsized", {{"room", voice_.room(*room)}}));
      if (entered_ && news_.rooms.back().second && room->kind != nullptr)
        report_.speech.add(room->kind->description);
      return true;
    }
    if (monsters && (traveled || opened_on_them)) {
      if (trip_.stop == Stop::found) report_.speech.add(tell_finds());
      report_.speech.add(tell_by_direction(voice_));
      return true;
    }
    report_.speech.add(tell_finds());
    return false;
  }

  /// Things and stairs that came into view outside any room that is about to be told.
  Speech tell_finds() const {
    const auto worth_telling = [&](Point cell) {
      return view_.cell(cell).room == no_room || view_.room_at(cell) == view_.room();
    };
    Speech speech;
    std::vector<Words> finds;
    for (const KnownThing& thing : view_.floor().things) {
      const bool fresh = !thing.dropped &&
                         std::ranges::count(news_.things, thing.id, &KnownThing::id) > 0 &&
                         !trip_.legs.empty();
      const bool underfoot =
          thing.at == view_.here() && !trip_.legs.empty() && trip_.manner != Trip::Manner::errand;
      if (underfoot || (fresh && worth_telling(thing.at) && view_.enemies().empty())) {
        finds.emplace_back(voice_.say(
            "find.entry", {{"what", voice_.item(view_.label(thing))},
                           {"where", voice_.where(thing.at, view_.direction_of(thing))}}));
      }
    }
    std::vector<Point> features = news_.stairs;
    std::erase_if(features, std::not_fn(worth_telling));
    const TerrainKind& underfoot = view_.terrain(view_.here());
    const bool stepped_onto = !trip_.legs.empty() && trip_.stop != Stop::arrived &&
                              &underfoot != &view_.terrain(before_.place.at);
    if (stepped_onto && !underfoot.scenery && !underfoot.is_door())
      add_once(features, view_.here());
    for (const Point cell : features)
      finds.emplace_back(voice_.say(
          "find.entry",
          {{"what", Noun::of(view_.terrain(cell)).counted()}, {"where", voice_.where(cell)}}));
    if (!finds.empty())
      speech.add(voice_.say(view_.has(Trait::blind) ? "find.felt" : "find.seen",
                            {{"list", list_of(finds)}}));
    return speech;
  }

  /// Who has come within reach, or else how the nearest enemy has moved; and who has gone.
  Speech tell_movements() const {
    Speech speech;
    if (view_.swallowed()) return speech;
    Tally closed_in;
    std::vector<Direction> sides;
    for (const Sighting* enemy : view_.enemies()) {
      const auto was = before_.distances.find(enemy->id);
      const int steps = distance(enemy->at, view_.here());
      if (contains(newcomers_, enemy) ||
          (was != before_.distances.end() && std::max(was->second, 1) == std::max(steps, 1)))
        continue;
      if (steps <= 1) {
        closed_in.add(Noun::of(*enemy->kind));
        add_once(sides, view_.direction_of(*enemy));
      } else if (enemy == view_.enemies().front()) {
        speech.add(tell_where_now(*enemy));
      }
    }
    const Slots reach{{"list", list_of(closed_in.entries())},
                      {"toward", voice_.toward(sides.empty() ? Direction::north : sides.front())}};
    if (!closed_in.empty())
      speech.add(voice_.say(sides.size() == 1 ? "move.reach" : "move.reach_many", reach));
    Tally gone;
    for (const Sighting& monster : view_.floor().monsters) {
      const bool glimpsed = std::ranges::any_of(
          news_.appearances, [&](const Appearance& seen) { return seen.monster.id == monster.id; });
      if (monster.in_view || monster.menaced != monster.turn) continue;
      if (before_.distances.contains(monster.id)) {
        gone.add(Noun::of(*monster.kind));
      } else if (glimpsed) {
        speech.add(voice_.say("move.glimpsed", {{"who", Noun::of(*monster.kind).counted()},
                                                {"where", voice_.where(monster.at)}}));
      }
    }
    if (!gone.empty()) speech.add(voice_.say("move.gone", {{"list", list_of(gone.entries())}}));
    return speech;
  }

  const Voice& voice_;
  const View& view_;
  const News& news_;
  const Trip& trip_;
  const Before& before_;
  const Arrived* arrived_;
  bool entered_ = false;
  std::vector<const Sighting*> newcomers_;
  TurnReport report_;
};

}  // namespace

Before::Before(const View& view)
    : turn(view.turn()),
      health(view.hero().health),
      max_health(view.hero().max_health),
      place{view.depth(), view.here()},
      in_danger(view.in_danger()) {
  for (const Sighting* monster : view.monsters())
    distances[monster->id] = distance(monster->at, view.here());
}

TurnReport tell_turn(const Voice& voice, const News& news, const Trip& trip, const Before& before,
                     const Speech& closing) {
  return Reporter(voice, news, trip, before).run(closing);
}

std::string tell_health(const Voice& voice) {
  return voice.say("health",
                   {{"health", voice.view.hero().health}, {"most", voice.view.hero().max_health}});
}

}  // namespace earshot
