#pragma once

#include <functional>
#include <mutex>

#include "world/content/model/content.hpp"
#include "world/content/packs/pack.hpp"

namespace earshot {

/// The content that some games are played with, which is loaded when it is first wanted.
class Edition {
 public:
  using Load = std::function<std::shared_ptr<const Content>()>;
  explicit Edition(Load load) : load_(std::move(load)) {}
  explicit Edition(const std::shared_ptr<const Content>& content)
      : is_heavy(content && content->is_heavy), load_([content] { return content; }) {}
  /// Only the program's own wait to be loaded, and none of those is heavy.
  bool is_heavy = false;
  /// From any thread. Null if it has errors.
  const std::shared_ptr<const Content>& content() const;

 private:
  Load load_;
  mutable std::once_flag loaded_;
  mutable std::shared_ptr<const Content> content_;
};

inline constexpr std::string_view tutorial_name = "tutorial";

/// Every game that can be played, each with its own content. Copies share that.
class Library {
 public:
  struct Entry : Listing {
    std::shared_ptr<const Edition> edition;

    /// Throws std::runtime_error if the program's own content has been damaged.
    const Content& content() const;
    const Campaign& campaign() const { return *content().campaign_named(name); }
  };

  /// New players start in the first.
  Library(std::vector<Entry> games, Strings packs, std::shared_ptr<const Edition> everything);
  /// Of the games of one content.
  Library(const std::shared_ptr<const Content>& content);  // NOLINT(*-explicit-*)

  /// The same, but that new players start in the first game of this content.
  Library starting_with(const std::shared_ptr<const Content>& content) const;

  const Entry& start() const { return games_.front(); }
  /// By its name, or a former one. Null if there is none.
  const Entry* find(std::string_view game) const;
  /// All but the tutorial.
  std::vector<const Entry*> offered() const;
  bool is_heavy() const;
  const Strings& packs() const { return packs_; }
  /// All the packs at once, as games were played in save formats 1 and 2. It may be null.
  const Content* everything() const { return everything_->content().get(); }

 private:
  std::vector<Entry> games_;
  Strings packs_;
  std::shared_ptr<const Edition> everything_;
};

}  // namespace earshot
