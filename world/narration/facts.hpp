#pragma once

#include <variant>

#include "world/meaning/message.hpp"
#include "world/narration/cues.hpp"
#include "world/narration/settings.hpp"

// The things that are worth telling of a turn. They have no words yet.

namespace earshot {

using Cast = std::map<CreatureId, Actor>;
using Sightings = std::vector<const Sighting*>;

namespace fact {

/// The next round could kill. With no `killers`, it is the ground or an ailment that could.
struct Peril {
  Cast killers;
  /// One of them has not been told of before.
  bool unheard_of = false;
  /// The kind of a killer that has just appeared, or announced an attack.
  const MonsterKind* newest = nullptr;
};

/// Events that are told as one sentence. `first` stands for them all.
struct Happening {
  const Event* first = nullptr;
  Cast subjects;
  Cast objects;
  /// The sum of their damage or healing.
  int amount = 0;
  int times = 0;
  bool fatal = false;
  /// Wounds of more sorts than one verb can tell.
  bool mixed = false;
  /// How the one monster struck now stands, if that is news.
  std::optional<Wounds> wounds;
  /// A big attack that harmed no one.
  bool dodged = false;
  /// Its things are told by their classes, as far as they are unknown.
  bool bundled = false;
  /// What was learned is explained too.
  bool explained = false;
  std::vector<Label> things;
  std::vector<const StatusKind*> statuses;
};

struct Health {
  /// The most that the hero can have is told if it has changed, and left out of a turn cut short.
  enum class Most : std::uint8_t { usual, changed, unsaid };
  bool fell_to_half = false;
  Most most = Most::usual;
};
struct Rest {
  int turns = 0;
  bool broken = false;
};
/// How far behind the hunt is.
struct Lead {};
struct Ways {};
/// The way that the hero went, in a few words or leg by leg.
struct Walk {
  bool by_legs = false;
};
/// Where or why it ended.
struct Halt {
  /// It goes on from the sentence of the walk.
  bool joined = false;
};
/// Why a command stopped, when nothing else shows it.
struct Reason {};
/// A command's own words.
struct Remark {
  Speech speech;
};
struct NewFloor {};
struct Description {
  const Definition* of = nullptr;
};

// The place where the hero now stands.
struct Location {
  bool entering = false;
  bool sized = false;
  /// A special room's name is left to `look`.
  bool by_number = false;
};
struct DoorCount {};
/// That there are no monsters, or only these friends.
struct Company {
  Sightings friends;
};
struct Contents {};
/// All of a room, as a story tells it.
struct Setting {
  bool entering = false;
  bool described = false;
  /// Those who were there as the hero came in.
  Sightings people;
};
/// Stairs, traps and hazards.
struct Features {};
/// That it is dark, or partly out of sight.
struct Obscurity {};
struct WaysOn {};
struct ByDirection {
  /// Only monsters, hazards and ways out.
  bool urgent = false;
};
struct Corridor {};
/// Things and ground that came into view on the way, or are underfoot.
struct Finds {
  std::vector<const KnownThing*> things;
  std::vector<Point> features;
};

/// Monsters that came into view, nearest first.
struct Appearance {
  enum class Form : std::uint8_t {
    /// All of one kind, direction and state.
    group,
    /// Counted by kind, with the place of the nearest.
    crowd,
    /// Only the worst is named.
    count
  };
  Sightings monsters;
  Form form = Form::group;
  /// The player has just heard of another of its kind.
  bool further = false;
  /// Its kind has been met before.
  bool familiar = false;
};
struct Position {
  const Sighting* enemy = nullptr;
  /// No other of its kind could be meant.
  bool alone = false;
  /// Another of its kind has just died.
  bool further = false;
};
/// The enemy that could do most harm, in a turn that is cut short.
struct Worst {
  const Sighting* enemy = nullptr;
};
struct Reach {
  Sightings enemies;
  /// There is one, and another of its kind has just died.
  bool further = false;
  /// There is one, which was within reach before.
  bool unmoved = false;
};
struct Departure {
  Sightings enemies;
  /// They came and went within this one command.
  bool glimpsed = false;
};

/// Big attacks that are about to land.
struct Warning {
  struct Attack {
    const PowerReadied* first = nullptr;
    int count = 0;
    /// The same attack has just landed, so this must not sound like its echo.
    bool again = false;
  };
  std::vector<Attack> attacks;
  /// Absent if the hero is clear already.
  std::optional<std::vector<Direction>> escapes;
  /// They are only counted.
  bool counted = false;
};
struct Engulfed {
  const TerrainKind* cloud = nullptr;
  std::vector<Direction> escapes;
};
struct Sounds {
  std::vector<Sound> heard;
};
/// The danger is over, as far as the hero can tell. `lurker` was last seen close by.
struct Calm {
  const Sighting* lurker = nullptr;
};
struct End {};
/// Some facts were left to `history`.
struct More {};
/// It goes without saying, and is kept only for its cue.
struct Unsaid {};

}  // namespace fact

using Topic =
    std::variant<fact::Unsaid, fact::Peril, fact::Happening, fact::Health, fact::Rest, fact::Walk,
                 fact::Halt, fact::Reason, fact::Remark, fact::NewFloor, fact::Description,
                 fact::Location, fact::DoorCount, fact::Company, fact::Contents, fact::Features,
                 fact::Obscurity, fact::WaysOn, fact::ByDirection, fact::Corridor, fact::Finds,
                 fact::Appearance, fact::Position, fact::Reach, fact::Departure, fact::Warning,
                 fact::Engulfed, fact::Sounds, fact::Calm, fact::End, fact::More, fact::Lead,
                 fact::Ways, fact::Worst, fact::Setting>;

/// What is cut last from a turn that is too long comes first. Peril is never cut.
enum class Urgency : std::uint8_t { peril, danger, news, scenery };

/// A place in the telling of a command.
struct When {
  enum class Part : std::uint8_t { lead, act, story, outcome, scene, standing, warning };
  enum class Beat : std::uint8_t { place, sight, event, after };
  Part part = Part::story;
  /// Within the story: which event, and whether just before or just after it.
  size_t event = 0;
  Beat beat = Beat::event;
  auto operator<=>(const When&) const = default;
};

struct Fact {
  Topic topic;
  When when;
  Urgency urgency = Urgency::news;
  /// What a player would silence to be rid of it, if it can be.
  std::optional<Subject> subject;
  std::vector<Cue> cues;

  template <class Kind>
  bool is() const {
    return std::holds_alternative<Kind>(topic);
  }
};
using Facts = std::vector<Fact>;

}  // namespace earshot
