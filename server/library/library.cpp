#include "server/library/library.hpp"

#include "server/library/pack_files.hpp"
#include "server/platform/system.hpp"
#include "server/sound/shelf.hpp"
#include "world/rules/scripting/script_api.hpp"

namespace earshot {

std::filesystem::path bundled_content() {
  std::error_code error;
  const auto beside = program_file().parent_path();
  const auto prefix = beside.parent_path();
  for (const auto& folder :
       {beside / "content", prefix / "share/earshot/content", prefix / "content"}) {
    if (std::filesystem::exists(folder / "base/lang/en", error)) return folder;
  }
  return EARSHOT_SOURCE_CONTENT;
}

std::filesystem::path bundled_page() {
  const auto home = bundled_content().parent_path();
  return std::filesystem::exists(home / "web") ? home / "web" : home / "server/web/page/public";
}

std::vector<Pack> read_packs(const ContentPaths& paths) {
  using enum Pack::Standing;
  std::vector<Pack> packs{read_pack(bundled_content() / "base", base)};
  const auto add = [&](const std::filesystem::path& path, Pack::Standing standing) {
    // A pack that is named is read once, wherever else it is found.
    const auto covers_it = [&](const std::filesystem::path& given) {
      std::error_code error;
      return equivalent(path, given, error) || equivalent(path.parent_path(), given, error);
    };
    if (standing == named || std::ranges::none_of(paths.packs, covers_it))
      packs.push_back(read_pack(path, standing));
  };
  for (const char* name : {"tutorial", "tidewater", "example", "spring", "lighthouse"})
    add(bundled_content() / name, bundled);
  for (const auto& path : packs_in(paths.installed)) add(path, installed);
  for (const auto& path : paths.packs) add(path, named);
  if (paths.map.empty()) return packs;
  Pack drawn = read_pack(paths.map, map);
  // A file of a pack may be played as a map, and is then still one of that pack.
  for (const Pack& pack : packs) {
    for (const Source& source : drawn.sources.empty() ? std::vector<Source>{} : pack.sources) {
      if (std::error_code error; !std::filesystem::equivalent(source.path, paths.map, error))
        continue;
      drawn.sources.front().folder = source.folder;
      if (drawn.manifest.name != pack.manifest.name) drawn.manifest.needs = {pack.manifest.name};
    }
  }
  packs.push_back(std::move(drawn));
  return packs;
}

Assembly assemble(std::vector<Pack> packs) {
  return {std::move(packs), [](std::vector<Source> sources) {
            Loaded loaded = load_content(std::move(sources), script_methods());
            if (!loaded.content) return loaded;
            for (const Fault& fault : faults_of_recordings(*loaded.content))
              loaded.faults.push_back(fault);
            if (has_errors(loaded.faults)) loaded.content.reset();
            return loaded;
          }};
}

Faults Stock::faults() const {
  Faults all;
  for (const Pack& pack : packs) {
    for (const Fault& fault : pack.passed_over.empty() ? pack.faults : Faults{})
      add_once(all, fault);
    if (!pack.passed_over.empty() && pack.standing > Pack::Standing::bundled)
      all.push_back({pack.path, 1, pack.passed_over, true});
  }
  return all;
}

Stock load_library(const ContentPaths& paths) {
  Assembly assembly = assemble(read_packs(paths));
  const bool is_refused = std::ranges::any_of(assembly.packs(), [](const Pack& pack) {
    return pack.standing != Pack::Standing::installed && pack.passed_over.empty() &&
           !pack.is_used();
  });
  return {is_refused ? std::nullopt : assembly.library(), assembly.packs()};
}

Strings errors_in(const Faults& faults) {
  Strings errors;
  for (const Fault& fault : faults) {
    if (!fault.warning) errors.push_back(fault.text());
  }
  return errors;
}

Stock load_or_refuse(const ContentPaths& paths) {
  Stock stock = load_library(paths);
  if (!stock.library) throw std::runtime_error(join(errors_in(stock.faults()), "\n"));
  return stock;
}

}  // namespace earshot
