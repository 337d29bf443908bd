// Installing packs in a data folder.

#include <fmt/core.h>

#include "server/admin/admin.hpp"
#include "server/library/pack_files.hpp"
#include "server/platform/presence.hpp"
#include "server/platform/system.hpp"
#include "server/store/files.hpp"

namespace earshot::admin {
namespace {

namespace fs = std::filesystem;

bool has_sound_files(const Content& content, const Pack& pack) {
  return std::ranges::any_of(content.sounds.all(), [&](const SoundKind& sound) {
    return !sound.file.empty() && content.source_of(sound.origin).path == pack.path;
  });
}

std::string line_for(const Pack& pack) {
  const Manifest& manifest = pack.manifest;
  std::string line = pack.title();
  if (!manifest.author.empty()) line += ", by " + manifest.author;
  if (!manifest.license.empty()) line += ", license " + manifest.license;
  line += pack.standing == Pack::Standing::installed ? "." : ". It comes with Earshot.";
  if (!pack.passed_over.empty())
    return fmt::format("{} The one in {} is not used. {}", line, pack.path, pack.passed_over);
  if (!pack.is_used()) return line + " It is set aside. " + errors_in(pack.faults).front();
  if (!manifest.needs.empty()) line += " It needs " + join(manifest.needs, ", ") + ".";
  return line;
}

/// Moves it among the copies that are kept unasked, and says where.
std::string keep_pack(const Path& folder, const Pack& pack) {
  const Path kept = place_to_keep(folder, "pack", "");
  fs::create_directory(kept);
  give_to_folders_owner(kept);
  const Path place = kept / Path(pack.path).filename();
  fs::rename(pack.path, place);
  return fmt::format("{} is kept in {}.", pack.title(), place.string());
}

bool is_installed_as(const Pack& pack, const std::string& name) {
  return pack.standing == Pack::Standing::installed && pack.is_called(name);
}

/// A line for each installed pack that works in one set, and not in the other.
Strings packs_lost(const std::vector<Pack>& before, const std::vector<Pack>& after) {
  Strings lines;
  for (const Pack& pack : after) {
    const auto old = std::ranges::find(before, pack.path, &Pack::path);
    if (old != before.end() && old->is_used() && has_errors(pack.faults))
      lines.push_back(line_for(pack));
  }
  return lines;
}

void mention_restart(const Path& folder, Strings& lines) {
  if (Presence(folder).is_on(role::host))
    lines.emplace_back("Earshot is running, and will see this when it next starts.");
}

template <class Change>
auto changing_packs(const Path& folder, Change change) {
  try {
    return change();
  } catch (const fs::filesystem_error& error) {
    throw std::runtime_error(fmt::format("The packs in {} cannot be changed: {}.",
                                         (folder / "packs").string(), error.code().message()));
  }
}

}  // namespace

Strings list_packs(const Path& folder) {
  Strings lines;
  for (const Pack& pack : load_library({.installed = folder / "packs"}).packs) {
    if (pack.standing != Pack::Standing::base) lines.push_back(line_for(pack));
  }
  return lines;
}

Strings add_pack(const Path& folder, const Path& file) {
  const Path shelf = folder / "packs";
  const Pack fresh = read_pack(file, Pack::Standing::installed);
  const std::string& name = fresh.manifest.name;
  std::vector<Pack> packs = read_packs({.installed = shelf});
  const std::vector<Pack> before = assemble(packs).packs();
  std::erase_if(packs, [&](const Pack& pack) { return is_installed_as(pack, name); });
  packs.push_back(fresh);
  Assembly trial = assemble(packs);
  const std::vector<Pack>& after = trial.packs();
  const Pack& added = *std::ranges::find_if(after, [&](const Pack& pack) {
    return pack.standing == fresh.standing && pack.path == fresh.path;
  });
  if (!added.passed_over.empty()) throw std::runtime_error("It is not added. " + added.passed_over);
  if (!added.is_used() || added.sources.empty())
    throw std::runtime_error(fmt::format(
        "{}\nThe pack is not added.",
        added.is_used() ? added.faults.front().text() : join(errors_in(added.faults), "\n")));
  for (const Pack& old : before) {
    if (is_installed_as(old, name) && old.is_used() &&
        version_numbers(old.manifest.version) > version_numbers(fresh.manifest.version))
      throw std::runtime_error(fmt::format(
          "{} is installed, which is later. To go back, remove it first.", old.title()));
  }
  const std::string ending = fs::is_directory(file) ? "" : lowercase(file.extension().string());
  if (!fs::is_directory(file) && !contains(words_of(".lua", ".po", ".zip"), ending))
    throw std::runtime_error(
        "It is not added. A pack is a folder, or its name ends in zip, lua or po.");
  if (ending == ".lua" && has_sound_files(*trial.content_of(added).content, fresh))
    throw std::runtime_error("It is not added. It has sound files, so add its folder or a zip.");
  const Path place = shelf / (lowercase(name).ends_with(ending) ? name : name + ending);
  Strings lines{fmt::format("Added {}.", fresh.title())};
  changing_packs(folder, [&] {
    if (fs::create_directories(shelf)) give_to_folders_owner(shelf);
    // A hidden name, until it is whole.
    const Path part = shelf / ".adding";
    fs::remove_all(part);
    fs::copy(file, part, fs::copy_options::recursive);
    for (const Pack& old : before) {
      if (is_installed_as(old, name) || old.path == place.string())
        lines.push_back(keep_pack(folder, old));
    }
    fs::rename(part, place);
  });
  for (const Listing& game : added.games)
    lines.push_back(fmt::format("To play it, type play {}.", game.name));
  append(lines, packs_lost(before, after));
  mention_restart(folder, lines);
  return lines;
}

Strings remove_pack(const Path& folder, const std::string& name) {
  const std::vector<Pack> before = load_library({.installed = folder / "packs"}).packs;
  Strings lines;
  for (const Pack& pack : before) {
    if (is_installed_as(pack, name) ||
        (pack.standing == Pack::Standing::installed && Path(pack.path).filename() == name))
      lines.push_back("Removed. " +
                      changing_packs(folder, [&] { return keep_pack(folder, pack); }));
  }
  if (lines.empty())
    throw std::runtime_error(
        fmt::format("No pack called {} has been added; see earshot packs.", name));
  lines.emplace_back("Any saves that need it will wait.");
  append(lines, packs_lost(before, load_library({.installed = folder / "packs"}).packs));
  mention_restart(folder, lines);
  return lines;
}

}  // namespace earshot::admin
