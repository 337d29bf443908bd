#include "server/library/library.hpp"

#include "server/platform/system.hpp"
#include "server/sound/shelf.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/session/game.hpp"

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

ContentPaths with_base_packs(const ContentPaths& extra) {
  ContentPaths paths{{bundled_content() / "base", bundled_content() / "tutorial"}, extra.map};
  paths.main = count_of(paths.packs);
  // Given as a pack, the second game is the one that new players start in.
  const auto second_game = bundled_content() / "tidewater";
  if (std::ranges::none_of(extra.packs,
                           [&](const std::filesystem::path& pack) {
                             std::error_code error;
                             return std::filesystem::equivalent(pack, second_game, error);
                           }) &&
      std::filesystem::exists(second_game))
    paths.packs.push_back(second_game);
  paths.bundled = count_of(paths.packs);
  paths.packs.insert(paths.packs.end(), extra.packs.begin(), extra.packs.end());
  return paths;
}

Loaded load_with_base(const ContentPaths& extra) {
  Faults faults;
  std::vector<Source> sources = read_sources(with_base_packs(extra), faults);
  Loaded loaded = load_content(std::move(sources), script_methods(), std::move(faults));
  if (!loaded.content) return loaded;
  const SoundShelf shelf(loaded.content);
  loaded.faults.insert(loaded.faults.end(), shelf.faults().begin(), shelf.faults().end());
  if (has_errors(loaded.faults)) loaded.content.reset();
  return loaded;
}

}  // namespace earshot
