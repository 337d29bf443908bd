#pragma once

#include "world/map/router.hpp"
#include "world/senses/knowledge.hpp"

namespace earshot {

/// Turns the world and its events into the hero's knowledge and news, as each event happens.
class Senses : public Witness {
 public:
  Senses(const World& world, Knowledge& knowledge) : world_(world), knowledge_(knowledge) {}

  void notice(Event event) override;
  /// Takes in all that is in view. Doing it twice changes nothing.
  void look_around();

  // In hearing.cpp.
  /// What can be heard of the monsters and terrain that are out of view.
  std::vector<Sound> listen(const Bestiary& bestiary) const;
  Fork listen_at_fork(const Bestiary& bestiary) const;
  /// What waits behind the door of a way, unless it has been heard already.
  std::optional<Overheard> overhear_way(Point door, const Bestiary& bestiary);
  /// Any other enemies that are heard by way of a next step, if they are new and worth a stop.
  std::optional<Overheard> overhear(Point step, const Bestiary& bestiary);
  Glimpse peek(Point door);

  const News& news() const { return news_; }

 private:
  /// All that decides which ground is in view.
  struct Outlook {
    Place from;
    int revision = 0;
    int in_light = 0;
    int in_darkness = 0;
    bool operator==(const Outlook&) const = default;
  };

  KnownFloor& floor();
  void see_terrain();
  void see_monsters();
  void see_things(bool everywhere);
  /// Reaching for a thing shows what is left of it, even out of sight.
  void handle_thing(ItemId id);
  void track_hero();
  void stop_ignoring(CreatureId attacker);
  Sighting& record(const Creature& monster);
  /// Whether the hero perceives an actor. If not, its kind is cleared.
  bool recognize(Actor& actor);
  void meet(const MonsterKind& kind);
  bool is_audible(const Creature& monster) const;
  Sound sound_of(const Creature& monster, const Bestiary& bestiary) const;
  std::vector<const Creature*> heard_in(RoomId room) const;
  Sound loudest_of(const std::vector<const Creature*>& there, const Bestiary& bestiary) const;
  Sound locate(const Router& sound, Point source) const;

  // Each returns whether the hero learns of the event.
  bool perceive(Hit& hit);
  bool perceive(Miss& miss);
  bool perceive(Harm& harm);
  bool perceive(Death& death);
  bool perceive(Healed& healed) { return recognize(healed.target); }
  bool perceive(StatusChange& change) { return recognize(change.target); }
  bool perceive(PowerUsed& used);
  bool perceive(PowerReadied& readied);
  bool perceive(Noise& noise);
  bool perceive(Said& said);
  static bool perceive(Sounded& /*sounded*/) { return true; }
  static bool perceive(Noted& /*noted*/) { return true; }
  bool perceive(Arrived& arrived);
  bool perceive(Revealed& revealed);
  bool perceive(Moment& moment);
  bool perceive(Deed& deed);

  const World& world_;
  Knowledge& knowledge_;
  News news_;
  Outlook outlook_;
};

}  // namespace earshot
