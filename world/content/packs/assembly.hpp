#pragma once

#include "world/content/packs/library.hpp"
#include "world/content/readers/loader.hpp"

namespace earshot {

/// Decides which packs each game is played with, and sets aside those that are broken.
class Assembly {
 public:
  using Load = std::function<Loaded(std::vector<Source>)>;

  /// The first is the base, and a map comes last.
  Assembly(std::vector<Pack> packs, Load load);

  /// In the order of loading, each with its faults.
  const std::vector<Pack>& packs() const { return packs_; }
  /// Absent if the base is broken.
  std::optional<Library> library();
  /// The content of its own game, or for a mod of the first that it joins. With a file of it, new
  /// games start on that file's floors.
  Loaded content_of(const Pack& pack, const Source* as_map = nullptr);

 private:
  /// Places in `packs_`, in the order of loading.
  using Members = std::vector<size_t>;

  /// It and all that it needs, by way of others too.
  std::set<size_t> with_needs(size_t pack) const;
  bool heads_an_edition(size_t pack) const;
  bool joins(size_t mod, size_t head) const;
  size_t usual_head() const;
  Members members_of(size_t head) const;
  bool is_all_bundled(const Members& members) const;
  std::vector<Source> sources_of(const Members& members) const;
  /// The translated names of other games and their things, for the lists of games and of scores.
  std::vector<Source> names_beyond(const Members& members) const;
  const Loaded& loaded(const Members& members);
  void infer_needs(size_t pack);
  /// False if every edition loads.
  bool set_aside_one();
  /// A game of `pack` whose name `other` has too, though neither means to replace the other's.
  const Listing* namesake(size_t pack, size_t other) const;
  /// False if there are none.
  bool set_aside_namesakes();
  void keep_warnings();
  std::shared_ptr<const Edition> edition_of(const Members& members);

  std::vector<Pack> packs_;
  Load load_;
  /// For each pack, those that it needs by its manifest or by what it names.
  std::vector<std::set<size_t>> needs_;
  std::map<Members, Loaded> loaded_;
};

}  // namespace earshot
