// Any lines get answers, and leave a game that loads.

#include "tests/fuzz/fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  using namespace earshot;
  Game game(fuzz::content(), fuzz::options(), fuzz::played_game());
  for (const std::string& line : split(fuzz::as_text(data, size), '\n')) {
    const Reply reply = game.respond(line);
    fuzz::require(!reply.lines.empty() || reply.handoff.kind != Handoff::Kind::none);
  }
  const Game loaded(fuzz::content(), fuzz::options(), game.parts());
  return 0;
}
