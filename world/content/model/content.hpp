#pragma once

#include <deque>
#include <map>
#include <set>

#include "world/content/model/games.hpp"
#include "world/content/model/sounds.hpp"
#include "world/content/model/source.hpp"
#include "world/content/model/things.hpp"
#include "world/content/model/tongue.hpp"
#include "world/content/model/value.hpp"

namespace earshot {

/// The definitions of one kind. One that is replaced keeps its place.
template <class Kind>
class Catalog {
 public:
  const Kind* find(std::string_view name) const {
    const auto found = index_.find(name);
    return found == index_.end() ? nullptr : &kinds_[found->second];
  }
  /// By the id that a save has for it, which may be a former one.
  const Kind* find_saved(std::string_view name) const {
    if (const Kind* kind = find(name)) return kind;
    const auto found =
        std::ranges::find_if(kinds_, [&](const Kind& kind) { return contains(kind.was, name); });
    return found == kinds_.end() ? nullptr : &*found;
  }
  /// For names that loading has checked.
  const Kind& named(std::string_view name) const { return kinds_[index_of(name)]; }
  size_t index_of(std::string_view name) const { return index_.at(std::string(name)); }
  const Kind& operator[](size_t index) const { return kinds_[index]; }
  const std::deque<Kind>& all() const { return kinds_; }
  std::deque<Kind>& all() { return kinds_; }

  Strings names() const {
    Strings found;
    for (const Kind& kind : kinds_) found.push_back(kind.name);
    return found;
  }

  void put(Kind kind) {
    const auto [place, added] = index_.try_emplace(kind.name, kinds_.size());
    if (added) kinds_.emplace_back();
    kinds_[place->second] = std::move(kind);
  }

 private:
  std::deque<Kind> kinds_;
  std::map<std::string, size_t, std::less<>> index_;
};

/// The dungeon that a new game is played in.
struct Campaign {
  const GameKind* game = nullptr;
  /// From floor 1 down.
  std::vector<const FloorKind*> floors;
  Strings callings;
  int start_depth = 1;
  /// It starts on a `--map` floor, and so without the game's introduction.
  bool borrowed = false;
};

/// What a placement's name stands for.
enum class Placed : std::uint8_t { nothing, monster, item, terrain, any_monster, any_item };

/// How a function is found again, when its file is run afresh.
struct FunctionPlace {
  Origin origin;
  /// The keys that lead to it from its definition's table.
  std::vector<Value> path;
};

/// All the definitions of the loaded packs.
struct Content {
  Content() = default;
  Content(const Content&) = delete;
  Content& operator=(const Content&) = delete;

  std::vector<Source> sources;
  /// Their names, in the order of loading.
  Strings packs;
  Catalog<MonsterKind> monsters;
  Catalog<ItemKind> items;
  Catalog<ItemClass> classes;
  Catalog<TerrainKind> terrains;
  Catalog<StatusKind> statuses;
  Catalog<RoomKind> rooms;
  Catalog<Encounter> encounters;
  Catalog<FloorKind> floors;
  Catalog<GameKind> games;
  Catalog<Calling> callings;
  Catalog<Ability> abilities;
  Catalog<ScriptedCommand> commands;
  Catalog<HelpTopic> topics;
  Catalog<SoundKind> sounds;
  /// The first is the base language's.
  std::deque<Tongue> tongues{{.code = std::string(base_language)}};
  /// All that the definitions have for a translator.
  std::vector<Wording> wordings;
  /// The language of each text that was not written in the base language.
  ByText<std::string> written_in;
  std::vector<FunctionPlace> functions;
  /// The first is the one that a new player starts in.
  std::vector<Campaign> campaigns;
  /// It has a floor so large that making, mapping or crossing it is slow in itself, whatever the
  /// budget of a line.
  bool is_heavy = false;
  /// All that anything has of its own, or reacts to.
  std::set<std::string, std::less<>> verbs;
  /// Something acts before, instead of or after a verb.
  bool has_reactions = false;
  /// The sum of all that are declared.
  int points = 0;
  /// Each terrain's `opaque`, by id, packed close for sight to read.
  std::vector<std::uint8_t> opaque_terrains;

  const Tongue& base_tongue() const { return tongues.front(); }
  /// The base language's, if no language is offered by that code.
  const Tongue& tongue(std::string_view code) const;
  /// By its code or one of its names, as they are typed. Null if none is offered.
  const Tongue* tongue_called(std::string_view words) const;
  const Tongue& tongue_of(std::string_view text) const;
  /// Adds it if it is new.
  Tongue& open_tongue(const std::string& code);

  TerrainId terrain_named(std::string_view name) const {
    return static_cast<TerrainId>(terrains.index_of(name));
  }
  const ItemClass& class_of(const ItemKind& item) const { return classes.named(item.class_name); }
  Fault fault_at(const Origin& origin, std::string message, bool is_warning = false) const {
    return {source_of(origin).path, origin.line, std::move(message), is_warning};
  }
  const Source& source_of(const Origin& origin) const {
    return sources.at(static_cast<size_t>(origin.source));
  }
  const Campaign& campaign() const { return campaigns.front(); }
  /// Null if there is no such game.
  const Campaign* campaign_named(std::string_view name) const;
  /// A floor, and then those that are put in after it.
  std::vector<const FloorKind*> floors_from(const FloorKind& first) const;
  template <class Visit>
  void each_role(Visit visit) const {
    const auto visit_all = [&](const auto& kinds) {
      for (const auto& kind : kinds) visit(kind, kind.role);
    };
    visit_all(items.all());
    visit_all(monsters.all());
    visit_all(rooms.all());
    visit_all(games.all());
    for (const FloorKind& floor : floors.all()) visit_all(floor.rooms);
  }
  /// Whether anyone or anything has this verb.
  bool has_verb(std::string_view word) const { return verbs.contains(word); }
  /// A named room, or one of `floor`'s own, by the id that a save has for it.
  const RoomKind* room_named(std::string_view name, const FloorKind* floor) const;

  /// A monster, an item, a terrain or a class, by the id that a save has for it.
  const Named* noun_named(std::string_view name) const;
  /// Where a monster, an item and a terrain share a name, the one defined last has it.
  Placed what_is(std::string_view name) const;
  Grid<TerrainId> terrain_of(const Drawing& drawing) const;
};

}  // namespace earshot
