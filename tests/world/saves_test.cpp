#include "tests/support/play.hpp"

namespace earshot::test {

TEST_CASE("a game saved and loaded at any turn goes on exactly like one that was not", "[saves]") {
  for (int round = 0; round < seeds(1000); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    Play steady(static_cast<std::uint64_t>(round), (round % 12) + 1);
    Play restless = steady.reloaded();
    bool question_open = false;
    for (int step = 0; step < 20; ++step) {
      // An open question belongs to the connection, and is not saved.
      if (!question_open && random.percent(35)) restless = restless.reloaded();
      const std::string command = random_command(random, steady.game.view());
      INFO("seed " << round << ", step " << step << ": " << command);
      const std::string reply = steady(command);
      REQUIRE(restless(command) == reply);
      question_open = has(reply, "?") || has(reply, "whole word") || has(reply, "or yes to") ||
                      has(reply, "Say ");
    }
    INFO("seed " << round);
    REQUIRE((restless.game.parts() == steady.game.parts()));
  }
}

TEST_CASE("only what changed is written, and floors stay as they were left", "[saves]") {
  Play play("item { name = 'ruby' }" + arena("@>\n..", "", "'ruby'"));
  play("drop ruby; down");
  play.game.take_changes();
  play("wait");
  Strings written;
  for (const auto& change : play.game.take_changes()) written.push_back(change.first);
  CHECK(written == Strings{"game/hero"});
  CHECK_HAS(play.reloaded()("up"), "The room contains a ruby.");
}

TEST_CASE("a damaged or forged save is refused, never misread", "[saves]") {
  Play play(1, 2);
  play.times(4, "explore");
  Random random{5};
  const auto is_refused = [&](const SaveParts& parts) {
    try {
      Play loaded(play.content, 1, parts);
      REQUIRE_FALSE(loaded("look").empty());
      return !troubles_in(play.content, parts).empty();
    } catch (const SaveError&) {
      return true;
    }
  };
  int refused_forgeries = 0;
  for (int round = 0; round < seeds(1500); ++round) {
    SaveParts parts = play.game.parts();
    auto part = std::next(parts.begin(), random.between(0, count_of(parts) - 1));
    if (part->first.ends_with("packs")) continue;
    std::string& bytes = part->second;
    char& byte = bytes[static_cast<size_t>(random.between(0, count_of(bytes) - 5))];
    byte = static_cast<char>(byte ^ random.between(1, 255));
    REQUIRE(is_refused(parts));
    bytes = sealed(bytes.substr(0, bytes.size() - 4));
    refused_forgeries += is_refused(parts) ? 1 : 0;
  }
  CHECK(refused_forgeries > 0);
}

TEST_CASE("a save outlives new content, and names a pack that is gone", "[saves]") {
  const std::string floor = arena("@r~\n...", "", "", "r = 'ruby', ['~'] = 'moss'");
  const std::string things = "item { name = 'ruby' } terrain { name = 'moss', article = '' }";
  Play play(things + floor);
  Play grown(load_map("terrain { name = 'ice' } item { name = 'opal', unidentified = true }" +
                      things + floor)
                 .content,
             1, play.game.parts());
  CHECK(grown("look") == play("look"));
  CHECK_HAS(Play(base_content(), 1, play.game.parts())("look"), "map.lua");
}

}  // namespace earshot::test
