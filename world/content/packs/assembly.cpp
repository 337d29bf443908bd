#include "world/content/packs/assembly.hpp"

#include <fmt/core.h>

#include <ranges>

#include "world/content/packs/ordering.hpp"
#include "world/content/translation/po.hpp"

namespace earshot {
namespace {

using Standing = Pack::Standing;

bool holds_file(const Pack& pack, const Fault& fault) {
  return std::ranges::count(pack.sources, fault.file, &Source::path) > 0;
}

}  // namespace

Assembly::Assembly(std::vector<Pack> packs, Load load)
    : packs_(std::move(packs)), load_(std::move(load)), needs_(packs_.size()) {
  choose_among_copies(packs_);
  order_by_needs(packs_);
  refuse_unmet_needs(packs_);
  for (size_t index = 1; index < packs_.size(); ++index) {
    if (!packs_[index].is_used()) continue;
    for (const std::string& name : packs_[index].manifest.needs)
      needs_[index].insert(find_pack(packs_, name).value_or(0));
    const std::set<size_t> reached = with_needs(index);
    std::vector<Source> sources = sources_of({reached.begin(), reached.end()});
    for (Source& source : packs_[index].sources) source.needs = sources.back().needs;
    survey(packs_[index], sources);
  }
  for (size_t index = 1; index < packs_.size(); ++index) {
    const Pack& pack = packs_[index];
    if (pack.is_used() && !pack.manifest.is_written) infer_needs(index);
  }
  while (packs_.front().is_used() && (set_aside_one() || set_aside_namesakes()))
    refuse_unmet_needs(packs_);
  if (packs_.front().is_used()) keep_warnings();
}

std::set<size_t> Assembly::with_needs(size_t pack) const {
  std::set<size_t> all{pack};
  for (Members waiting{pack}; !waiting.empty();) {
    const std::set<size_t>& next = needs_[waiting.back()];
    waiting.pop_back();
    for (const size_t needed : next) {
      if (packs_[needed].is_used() && all.insert(needed).second) waiting.push_back(needed);
    }
  }
  return all;
}

bool Assembly::heads_an_edition(size_t pack) const {
  const Pack& one = packs_[pack];
  return one.is_used() && (pack == 0 || !one.games.empty() || one.standing == Standing::map);
}

bool Assembly::joins(size_t mod, size_t head) const {
  if (!packs_[mod].is_used() || heads_an_edition(mod)) return false;
  const std::set<size_t> needed = with_needs(mod);
  if (needed.contains(head)) return true;
  const auto is_a_game = [&](size_t pack) { return pack > 0 && heads_an_edition(pack); };
  // A game with no manifest cannot say which mods it stands on.
  return std::ranges::none_of(needed, is_a_game) &&
         (head == 0 || packs_[mod].only_rewords || !packs_[head].manifest.is_written);
}

/// Of the game that new players start in, if there is no map.
size_t Assembly::usual_head() const {
  size_t head = 0;
  for (size_t index = 0; index < packs_.size(); ++index) {
    const Pack& pack = packs_[index];
    const auto is_offered = [](const Listing& game) { return game.name != tutorial_name; };
    if (pack.is_used() && pack.standing > Standing::bundled && pack.standing < Standing::map &&
        std::ranges::any_of(pack.games, is_offered))
      head = index;
  }
  return head;
}

Assembly::Members Assembly::members_of(size_t head) const {
  if (packs_[head].standing == Standing::map) {
    Members members = members_of(usual_head());
    for (const size_t needed : with_needs(head)) add_once(members, needed);
    return members;
  }
  std::set<size_t> all = with_needs(head);
  all.insert(0);
  for (size_t mod = 0; mod < packs_.size(); ++mod) {
    if (joins(mod, head)) all.merge(with_needs(mod));
  }
  // A game has the last word, but for the mods that name it.
  Members members(all.begin(), all.end());
  std::ranges::stable_sort(members, {}, [&](size_t pack) {
    const bool names_it = head != 0 && pack != 0 && with_needs(pack).contains(head);
    return std::pair(names_it, names_it && pack != head);
  });
  return members;
}

bool Assembly::is_all_bundled(const Members& members) const {
  return std::ranges::all_of(
      members, [&](size_t pack) { return packs_[pack].standing <= Standing::bundled; });
}

std::vector<Source> Assembly::sources_of(const Members& members) const {
  std::vector<Source> sources = names_beyond(members);
  int layer = 0;
  for (const size_t member : members) {
    const Pack& pack = packs_[member];
    Strings needs;
    for (const size_t needed : with_needs(member))
      needs.insert(needs.begin(), packs_[needed].manifest.name);
    for (Source source : pack.sources) {
      source.layer = layer;
      source.needs = needs;
      source.is_bundled = pack.standing <= Standing::bundled;
      source.has_game = !pack.games.empty();
      sources.push_back(std::move(source));
    }
    ++layer;
  }
  return sources;
}

std::vector<Source> Assembly::names_beyond(const Members& members) const {
  std::vector<Source> sources;
  for (size_t index = 1; index < packs_.size(); ++index) {
    const Pack& pack = packs_[index];
    if (contains(members, index) || !heads_an_edition(index)) continue;
    for (const Source& source : pack.sources) {
      if (!source.translations) continue;
      PoFile names{source.translations->language};
      std::ranges::copy_if(source.translations->entries, std::back_inserter(names.entries),
                           [&](const PoEntry& entry) {
                             return entry.context == name_in(use_names, Use::noun) ||
                                    std::ranges::count(pack.games, entry.original,
                                                       &Listing::description) > 0;
                           });
      sources.push_back({.path = source.path,
                         .pack = packs_.front().manifest.name,
                         .is_bundled = true,
                         .translations = std::make_shared<const PoFile>(std::move(names))});
    }
  }
  return sources;
}

const Loaded& Assembly::loaded(const Members& members) {
  const auto found = loaded_.find(members);
  return found != loaded_.end() ? found->second : loaded_[members] = load_(sources_of(members));
}

/// It needs whichever packs define what it names and lacks.
void Assembly::infer_needs(size_t pack) {
  Pack& own = packs_[pack];
  for (size_t known = SIZE_MAX; std::exchange(known, needs_[pack].size()) != needs_[pack].size();) {
    Members members{0};
    for (const size_t needed : with_needs(pack)) {
      if (needed != pack && needed != 0) members.push_back(needed);
    }
    members.push_back(pack);
    if (own.standing == Standing::map) members = members_of(pack);
    for (const std::string& name : loaded(members).missing) {
      const auto has_it = [&](const Pack& other) {
        return &other != &own && other.is_used() && other.standing != Standing::map &&
               other.defines.contains(name);
      };
      const auto found = std::ranges::find_if(packs_ | std::views::reverse, has_it);
      if (found == packs_.rend() ||
          !needs_[pack].insert(static_cast<size_t>(&*found - packs_.data())).second)
        continue;
      // One game seldom means to borrow from another.
      if (!found->games.empty() && !own.games.empty())
        own.faults.push_back(
            {own.path, 1,
             fmt::format("Its {} is that of the pack {}. Define it, or list that pack in requires.",
                         name, found->manifest.name),
             true});
    }
  }
}

bool Assembly::set_aside_one() {
  for (size_t head = 0; head < packs_.size(); ++head) {
    const Members members = heads_an_edition(head) ? members_of(head) : Members{};
    // The program's other games wait to be loaded until someone plays them.
    if (head != 0 && is_all_bundled(members)) continue;
    const Loaded& result = loaded(members);
    if (result.content) continue;
    const auto is_at_fault = [&](size_t pack) {
      return packs_[pack].standing > Standing::bundled &&
             std::ranges::any_of(result.faults, [&](const Fault& fault) {
               return !fault.warning && holds_file(packs_[pack], fault);
             });
    };
    // The faults of those that follow it may be only its own again.
    const auto first = std::ranges::find_if(members, is_at_fault);
    Pack& blamed = packs_[first != members.end() ? *first : members.back()];
    for (const Fault& fault : result.faults) {
      if (first == members.end() || holds_file(blamed, fault)) blamed.faults.push_back(fault);
    }
    return true;
  }
  return false;
}

const Listing* Assembly::namesake(size_t pack, size_t other) const {
  const Pack& own = packs_[pack];
  const Pack& rival = packs_[other];
  // With no manifest, a pack cannot say that it stands on one of the program's own.
  const bool competes = rival.standing == Standing::installed ||
                        (rival.standing == Standing::bundled && own.manifest.is_written);
  if (own.standing != Standing::installed || !competes || !own.is_used() || !rival.is_used() ||
      with_needs(pack).contains(other) || with_needs(other).contains(pack))
    return nullptr;
  const auto found = std::ranges::find_if(own.games, [&](const Listing& game) {
    return game.name != tutorial_name &&
           std::ranges::count(rival.games, game.name, &Listing::name) > 0;
  });
  return found != own.games.end() ? &*found : nullptr;
}

/// Saves go by a game's name. Both packs wait, since either might open the other's.
bool Assembly::set_aside_namesakes() {
  std::map<size_t, std::string> reasons;
  for (size_t pack = 0; pack < packs_.size(); ++pack) {
    for (size_t other = 0; other < packs_.size(); ++other) {
      if (const Listing* game = namesake(pack, other))
        reasons[pack] = fmt::format("The pack {} also has a game called {}. Only one may.",
                                    packs_[other].title(), game->name);
    }
  }
  for (const auto& [pack, reason] : reasons)
    packs_[pack].faults.push_back({packs_[pack].path, 1, reason});
  return !reasons.empty();
}

/// What one game leaves unused, another may use. So a warning must hold wherever its pack is.
void Assembly::keep_warnings() {
  std::map<size_t, Faults> warnings;
  for (size_t head = 0; head < packs_.size(); ++head) {
    const Members members = heads_an_edition(head) ? members_of(head) : Members{};
    if (head != 0 && is_all_bundled(members)) continue;
    const Faults& faults = loaded(members).faults;
    for (const size_t member : members) {
      const auto [kept, is_first] = warnings.try_emplace(member, faults);
      std::erase_if(kept->second, [&](const Fault& fault) {
        return !holds_file(packs_[member], fault) || !contains(faults, fault);
      });
    }
  }
  for (const auto& [pack, faults] : warnings)
    packs_[pack].faults.insert(packs_[pack].faults.end(), faults.begin(), faults.end());
}

std::shared_ptr<const Edition> Assembly::edition_of(const Members& members) {
  if (loaded_.contains(members)) return std::make_shared<Edition>(loaded(members).content);
  return std::make_shared<Edition>(
      [load = load_, sources = sources_of(members)] { return load(sources).content; });
}

std::optional<Library> Assembly::library() {
  if (!packs_.front().is_used()) return std::nullopt;
  std::vector<Library::Entry> games;
  const auto list = [&](const Listing& game, const std::shared_ptr<const Edition>& edition) {
    const auto old = std::ranges::find(games, game.name, &Listing::name);
    (old != games.end() ? *old : games.emplace_back()) = {game, edition};
  };
  Members all;
  Strings names;
  for (size_t index = 0; index < packs_.size(); ++index) {
    if (!packs_[index].is_used()) continue;
    all.push_back(index);
    names.push_back(packs_[index].manifest.name);
  }
  const size_t first = packs_[all.back()].standing == Standing::map ? all.back() : usual_head();
  const std::string start = loaded(members_of(first)).content->campaign().game->name;
  for (const size_t head : all) {
    if (!heads_an_edition(head)) continue;
    const auto edition = edition_of(members_of(head));
    for (const Listing& game : packs_[head].games) list(game, edition);
    if (head != 0 && head != first) continue;
    // The base is not surveyed, and a map may be set into another pack's game.
    const Content& content = *edition->content();
    for (const Campaign& campaign : content.campaigns) {
      const GameKind& game = *campaign.game;
      const size_t owner = find_pack(packs_, content.source_of(game.origin).pack).value_or(0);
      if (head == 0 || game.name == start)
        list({game.name, game.was, game.description, packs_[owner].manifest}, edition);
    }
  }
  std::ranges::stable_partition(games, [&](const Listing& game) { return game.name == start; });
  return Library(std::move(games), std::move(names), edition_of(all));
}

Loaded Assembly::content_of(const Pack& pack, const Source* as_map) {
  const auto index = static_cast<size_t>(&pack - packs_.data());
  size_t head = index;
  for (size_t other = packs_.size(); other-- > 0;) {
    if (heads_an_edition(other) && joins(index, other)) head = other;
  }
  if (as_map == nullptr) return loaded(members_of(head));
  std::vector<Source> sources = sources_of(members_of(head));
  Source map = *as_map;
  map.is_map = true;
  map.layer = sources.back().layer + 1;
  sources.push_back(std::move(map));
  return load_(std::move(sources));
}

}  // namespace earshot
