#pragma once

#include <set>

#include "world/save/archive.hpp"
#include "world/save/run.hpp"

namespace earshot {

/// A player's save: parts by name, such as "game/hero" and "game/floor/3/map".
using SaveParts = std::map<std::string, std::string, std::less<>>;

/// The parts to write, and with no bytes those to delete.
using SaveChanges = std::map<std::string, std::optional<std::string>, std::less<>>;

/// The floor that the hero is on, from a slot's part "hero". It needs no content. Throws SaveError.
int saved_depth(std::string_view hero_part);

/// The parts whose checksums are wrong, but for those that have been shelved as damaged.
Strings damaged_parts(const SaveParts& parts);

/// Keeps a player's game as parts, and notes which of them change.
class Save {
 public:
  Save() = default;
  explicit Save(SaveParts parts) : parts_(std::move(parts)) {}

  const SaveParts& parts() const { return parts_; }
  SaveChanges take_changes() { return std::exchange(changes_, {}); }

  /// A slot is "game", "tutorial", or a place on a shelf, such as "aside/2".
  bool holds(std::string_view slot) const { return parts_.contains(std::string(slot) + "/hero"); }
  void erase(std::string_view slot);
  void forget_floor(std::string_view slot, FloorId id);
  /// Gives a slot's parts to another, which must be empty, with not a byte changed.
  void move(std::string_view slot, std::string_view new_slot);
  /// The slots on a shelf, oldest first.
  Strings slots_on(std::string_view shelf) const;
  std::string next_slot_on(std::string_view shelf) const;

  /// A slot with a wrong checksum can never load again, so it goes where nothing looks for it.
  bool shelve_if_damaged(std::string_view slot);
  /// Shelves each part of the profile that is damaged, and puts a fresh one there. Gives their
  /// names.
  Strings mend_profile(const Content& content);

  // The records take what they write by reference, since one function both writes and reads each.
  void store(const Content& content, Profile& profile);
  /// Of the floors, only those in `touched` can have changed.
  void store(std::string_view slot, Run& run, const std::set<FloorId>& touched);

  /// These throw SaveError.
  Profile load_profile(const Content& content) const;
  void load(const Content& content, std::string_view slot, Run& run);

  std::string game_in(std::string_view slot) const;
  /// Those that it was played with.
  Strings packs_of(std::string_view slot) const;

  /// A slot's parts, and the way to put them back.
  SaveParts copy_of(std::string_view slot) const;
  void put_back(std::string_view slot, const SaveParts& parts);

 private:
  /// How the parts of a slot that seldom change stood, when they were last stored or loaded.
  struct Revisions {
    struct Grids {
      std::optional<int> map;
      std::optional<int> cells;
    };
    std::string slot;
    std::optional<int> packs;
    std::optional<int> setup;
    std::optional<int> met;
    std::map<FloorId, Grids> floors;
  };

  template <class Transfer>
  void put(Writer& writer, const std::string& key, Transfer transfer);
  template <class Transfer>
  void get(const Content& content, const std::string& key, Transfer transfer,
           const FloorKind* floor = nullptr) const;
  std::set<int> places_on(std::string_view shelf) const;

  SaveParts parts_;
  SaveChanges changes_;
  Revisions revisions_;
  std::optional<int> lore_revision_;
};

}  // namespace earshot
