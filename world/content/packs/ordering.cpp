#include "world/content/packs/ordering.hpp"

#include <fmt/core.h>

#include <functional>

#include "world/content/readers/fields.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Without what file managers and people add to the name of a copy, as in "heist - Copy (2)".
std::string original_name(const Pack& pack) {
  std::string name = folded(pack.manifest.name);
  if (pack.manifest.is_written) return name;
  for (size_t before = 0; std::exchange(before, name.size()) != name.size();) {
    const size_t number = name.find_last_not_of("0123456789)");
    if (number != std::string::npos && number + 1 < name.size() &&
        (name[number] == '(' || name.substr(0, number + 1).ends_with(" copy ")))
      name = trim(name.substr(0, number));
    for (const std::string_view mark :
         {".lua", ".bak", ".old", ".orig", ".backup", "~", " - copy", " copy"}) {
      if (name.ends_with(mark)) name.resize(name.size() - mark.size());
    }
  }
  return name;
}

bool are_copies(const Pack& one, const Pack& other) {
  using enum Pack::Standing;
  const auto [first, last] = std::minmax(one.standing, other.standing);
  if (first == base || last == map || original_name(one) != original_name(other)) return false;
  // A folder may have the name of one of the program's own packs by chance, and a file a folder's.
  const auto is_a_file = [](const Pack& pack) {
    return !pack.sources.empty() && pack.sources.front().path == pack.path;
  };
  return (one.manifest.is_written && other.manifest.is_written) ||
         (first != bundled && is_a_file(one) == is_a_file(other));
}

/// The greater is used.
auto rank_of(const Pack& pack) {
  const std::string file = std::filesystem::path(pack.path).filename().string();
  return std::tuple(version_numbers(pack.manifest.version),
                    pack.manifest.version.find('-') == std::string::npos, pack.standing,
                    -std::ssize(file));
}

}  // namespace

void choose_among_copies(std::vector<Pack>& packs) {
  for (Pack& pack : packs) {
    const Pack* best = &pack;
    for (const Pack& other : packs) {
      if (other.is_used() && are_copies(pack, other) &&
          std::pair(rank_of(other), &other) > std::pair(rank_of(*best), best))
        best = &other;
    }
    if (best != &pack)
      pack.passed_over = fmt::format("It is a copy of {}, in {}, which is used instead.",
                                     best->title(), best->path);
  }
}

std::optional<size_t> find_pack(const std::vector<Pack>& packs, std::string_view name) {
  std::optional<size_t> found;
  for (size_t index = 0; index < packs.size(); ++index) {
    if (packs[index].is_used() && packs[index].is_called(name)) found = index;
  }
  return found;
}

void order_by_needs(std::vector<Pack>& packs) {
  std::vector<size_t> order;
  std::set<size_t> begun;
  const std::function<void(size_t)> place = [&](size_t index) {
    if (!begun.insert(index).second) return;
    for (const std::string& name : packs[index].manifest.needs) {
      if (const auto needed = find_pack(packs, name)) place(*needed);
    }
    order.push_back(index);
  };
  for (size_t index = 0; index < packs.size(); ++index) place(index);
  std::vector<Pack> ordered;
  ordered.reserve(packs.size());
  for (const size_t index : order) ordered.push_back(std::move(packs[index]));
  packs = std::move(ordered);
}

void refuse_unmet_needs(std::vector<Pack>& packs) {
  for (size_t index = 0; index < packs.size(); ++index) {
    Pack& pack = packs[index];
    for (const std::string& name : pack.is_used() ? pack.manifest.needs : Strings{}) {
      const auto needed = find_pack(packs, name);
      if (needed && *needed < index) continue;
      Strings names;
      for (const Pack& other : packs) names.push_back(folded(other.manifest.name));
      std::string why = "is not installed." + suggestion(folded(name), names);
      if (std::ranges::any_of(packs, [&](const Pack& other) { return other.is_called(name); }))
        why = needed ? "needs it in turn." : "is set aside.";
      pack.faults.push_back(
          {pack.path, 1, fmt::format("It needs the pack {}, which {}", printable(name), why)});
    }
  }
}

}  // namespace earshot
