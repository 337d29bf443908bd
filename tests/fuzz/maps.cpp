// Any map file, Lua or a board, is refused with a fault or can be played.

#include "server/library/pack_files.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "world/text/unicode.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  using namespace earshot;
  static const std::vector<Source> base = [] {
    std::vector<Source> sources =
        read_pack(bundled_content() / "base/lang/en", Pack::Standing::base).sources;
    sources.push_back(
        read_pack(bundled_content() / "base/terrain.lua", Pack::Standing::base).sources.at(0));
    sources.push_back(
        {.path = "game.lua", .text = "floor { name = 'top' } game { name = 'fuzz' }", .layer = 2});
    return sources;
  }();
  std::vector<Source> sources = base;
  sources.push_back({.path = "map.lua",
                     .text = decode_file(fuzz::as_text(data, size)),
                     .layer = 3,
                     .is_map = true});
  const Loaded loaded = load_content(std::move(sources), {});
  fuzz::require((loaded.content == nullptr) == has_errors(loaded.faults));
  if (!loaded.content) return 0;
  Game game(loaded.content, fuzz::options());
  for (const char* line : {"look", "explore", "fight", "use", "floor"}) game.respond(line);
  return 0;
}
