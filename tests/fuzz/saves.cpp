// A save with any bytes changed, and its checksum forged, is refused or can be played.

#include "tests/fuzz/fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  using namespace earshot;
  constexpr size_t checksum_size = 4;
  SaveParts parts = fuzz::played_game();
  // Each four bytes are one edit: which part, where in it, and the new byte.
  for (size_t at = 0; at + 4 <= size; at += 4) {
    std::string& bytes = std::next(parts.begin(), data[at] % count_of(parts))->second;
    bytes.resize(bytes.size() - checksum_size);
    bytes[((size_t{data[at + 1]} << 8U) | data[at + 2]) % bytes.size()] =
        static_cast<char>(data[at + 3]);
    bytes = sealed(bytes);
  }
  try {
    Game game(fuzz::content(), fuzz::options(), parts);
    game.open();
    for (const char* line : {"look", "fight", "floor 1", "find all", "i", "back"})
      game.respond(line);
  } catch (const SaveError&) {
    return 0;
  }
  return 0;
}
