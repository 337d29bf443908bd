#include "world/content/packs/library.hpp"

namespace earshot {

const std::shared_ptr<const Content>& Edition::content() const {
  std::call_once(loaded_, [&] { content_ = load_(); });
  return content_;
}

const Content& Library::Entry::content() const {
  if (!edition->content() || edition->content()->campaign_named(name) == nullptr)
    throw std::runtime_error("the pack " + pack.name + " does not load");
  return *edition->content();
}

Library::Library(std::vector<Entry> games, Strings packs, std::shared_ptr<const Edition> everything)
    : games_(std::move(games)), packs_(std::move(packs)), everything_(std::move(everything)) {}

Library::Library(const std::shared_ptr<const Content>& content)
    : packs_(content->packs), everything_(std::make_shared<Edition>(content)) {
  for (const Campaign& campaign : content->campaigns)
    games_.push_back(
        {{campaign.game->name, campaign.game->was, campaign.game->description}, everything_});
}

Library Library::starting_with(const std::shared_ptr<const Content>& content) const {
  Entry first = Library(content).start();
  if (const Entry* listed = find(first.name)) first.pack = listed->pack;
  Library other = *this;
  std::erase_if(other.games_, [&](const Entry& game) { return game.name == first.name; });
  other.games_.insert(other.games_.begin(), std::move(first));
  return other;
}

const Library::Entry* Library::find(std::string_view game) const {
  auto found = std::ranges::find(games_, game, &Entry::name);
  if (found == games_.end() && !game.empty())
    found = std::ranges::find_if(games_, [&](const Entry& one) { return contains(one.was, game); });
  return found == games_.end() ? nullptr : &*found;
}

bool Library::is_heavy() const {
  return std::ranges::any_of(games_, [](const Entry& game) { return game.edition->is_heavy; });
}

std::vector<const Library::Entry*> Library::offered() const {
  std::vector<const Entry*> games;
  for (const Entry& game : games_) {
    if (game.name != tutorial_name || &game == &start()) games.push_back(&game);
  }
  return games;
}

}  // namespace earshot
