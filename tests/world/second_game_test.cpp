// A restless player in the second game, which has all that a story can have.

#include "tests/support/play.hpp"
#include "world/text/speech.hpp"

namespace earshot::test {
namespace {

/// Lines that name what is at hand, and those that need no name.
Strings lines_for(const View& view) {
  Strings lines{"explore",  "explore", "explore",  "explore", "fight all", "rest",    "take all",
                "down",     "up",      "enter",    "look",    "listen",    "journal", "recap",
                "floor",    "buy",     "sell",     "stay",    "come",      "open",    "wait 20",
                "go north", "go east", "go south", "go west"};
  for (int option = 1; view.question() && option < 40; ++option)
    lines.push_back(std::to_string(1 + (option % 3)));
  const auto add_verbs = [&](const Role& role, const std::string& name) {
    for (const Trigger& verb : role.verbs) lines.push_back(verb.words.front() + " " + name);
  };
  for (const Sighting* other : view.monsters()) {
    const MonsterKind& kind = *other->kind;
    lines.insert(lines.end(), 4, "talk " + kind.spoken());
    lines.push_back("examine " + kind.spoken());
    add_verbs(kind.role, kind.spoken());
    for (const Trigger& topic : kind.role.topics)
      lines.push_back("ask " + kind.spoken() + " about " + topic.words.front());
    for (const Trigger& want : kind.role.wants)
      lines.push_back("give " + want.words.front() + " to " + kind.spoken());
    for (const auto& ware : kind.sells)
      lines.insert(lines.end(), {"buy " + ware.first, "sell " + ware.first});
  }
  for (const KnownThing& thing : view.floor().things) {
    if (!view.sees(thing.at)) continue;
    add_verbs(thing.kind->role, thing.kind->spoken());
    for (const char* verb : {"open ", "read ", "examine "})
      lines.push_back(verb + thing.kind->spoken());
  }
  for (const auto& known : view.knowledge().floors)
    lines.push_back("go " + view.kind_of(known.first).spoken());
  return lines;
}

}  // namespace

TEST_CASE("in the second game, every reply speaks well, and is what a twin hears who reconnects",
          "[saves]") {
  for (int round = 0; round < seeds(16); ++round) {
    Random random{static_cast<std::uint64_t>(round) + 70};
    Play play(base_library(), static_cast<std::uint64_t>(round), {});
    play.each({"new game tidewater", "set mode gentle", round % 2 == 0 ? "wait" : "brief; wait"});
    REQUIRE(play.world().game->name == "tidewater");
    for (int step = 0; step < 250 && !play.world().ending; ++step) {
      const std::string line = random.pick(lines_for(play.game.view()));
      INFO("round " << round << ", step " << step << ": " << line);
      // A question of the parser's belongs to the connection, so it is dropped first.
      if (!play.game.view().question()) play("no");
      const auto twin = random.percent(20) ? std::optional(play.reloaded()(line)) : std::nullopt;
      const Reply reply = play.game.respond(line);
      REQUIRE(reply.script_errors.empty());
      REQUIRE(twin.value_or(join(reply.lines, " ")) == join(reply.lines, " "));
      for (const std::string& heard : reply.lines) {
        INFO(heard);
        REQUIRE(faults_by_ear(heard).empty());
      }
    }
  }
}

}  // namespace earshot::test
