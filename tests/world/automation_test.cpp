// The commands of many turns do only what a careful player would.

#include <set>

#include "tests/support/yard.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot::test {
namespace {

std::string ogre_of(int damage) {
  return "monster { name = 'ogre', health = 900, accuracy = 100, behavior = 'alert', damage = " +
         std::to_string(damage) + " }" + arena("@o\n..", "", "", "o = 'ogre'");
}

const std::string sparker =
    "behavior = { 'alert', 'stationary' }, powers = { shape = 'beam', name = 'spark', windup = "
    "true, cooldown = 2, range = 12, effects = { 'damage', amount = 20 } }";

void await_warning(Play& play) {
  for (int turn = 0; turn < 5 && !play.monster().windup; ++turn) play("wait");
  REQUIRE(play.monster().windup.has_value());
}

/// It grows with anything that brings a game nearer its end.
std::int64_t progress_in(Play& play) {
  const View view = play.game.view();
  std::int64_t progress =
      play.world().experience + count_of(play.hero().pack) + (1000 * view.depth());
  for (const KnownCell& cell : view.floor().cells.cells()) progress += static_cast<int>(cell.sense);
  for (const Creature& monster : play.world().floor().monsters)
    progress += monster.max_health - monster.health;
  return progress;
}

/// What a player who only does as the game advises would type after a reply.
std::string advised(const View& view, const std::string& reply, const std::string& last) {
  if (has(reply, "when it dies. Go ahead anyway?")) return "yes";
  if (is_threatened(view, view.here()) && has(reply, "No step gets")) return "brace";
  if (is_threatened(view, view.here()) || has(reply, "To get clear"))
    return last == "dodge" && !has(reply, "You step") ? "fight" : "dodge";
  if (has(reply, "Wait for it to clear") || has(reply, "No step gets"))
    return hazard_at(view, view.here()) != nullptr ? "search" : "wait";
  if (has(reply, "Fight, or") || has(reply, "Fight again") || has(reply, "blocks the way") ||
      has(reply, "hold back") || view.swallowed())
    return "fight";
  return "explore";
}

}  // namespace

TEST_CASE("fight stops before the caution line, and then fights a round at a time",
          "[automation]") {
  Play play(ogre_of(25));
  CHECK_HAS(play("fight"), "You break off, for your health.");
  CHECK(play.hero().health == 50);
  Play resumed = play.reloaded();
  CHECK_FALSE(has(resumed("fight"), "You break off."));
  CHECK(resumed.hero().health == 25);
  Play outmatched(ogre_of(70));
  CHECK(outmatched("fight") == "One round could cost you 70 health. Fight again to risk it.");
  CHECK(outmatched.world().turn == 1);
  outmatched("fight");
  CHECK(outmatched.world().turn == 2);
  Play reckless(ogre_of(25));
  CHECK_HAS(reckless.each({"set caution off", "fight"}), "You are dead");
}

TEST_CASE("no first fight takes the hero below the caution line", "[automation]") {
  for (const MonsterKind& kind : base_content()->monsters.all()) {
    for (int round = 0; round < seeds(6); ++round) {
      Yard yard(static_cast<std::uint64_t>(round));
      yard.hero().health = yard.hero().max_health = 100;
      yard.give(round % 2 == 0 ? "sword" : "sledge");
      for (int made = 0; made <= round % 3; ++made) yard("spawn " + kind.name);
      const std::string reply = yard("fight");
      INFO(kind.name << ", seed " << round << ": " << reply);
      // A hero who is stunned has no say in the rounds that follow.
      CHECK((yard.hero().health >= 40 || has(reply, "stunned")));
    }
  }
}

TEST_CASE("a round at a time, fight still goes out to one who shoots from afar", "[automation]") {
  Play play(arena("@.......m",
                  "behavior = { 'alert', 'skirmish' }, damage = 0, powers = { shape = "
                  "'bolt', name = 'dart', range = 9, cooldown = 2, effects = 'damage' }"));
  play.hero().health = 30;
  play.times(25, "fight");
  CHECK(play.hero().at.x > 4);
}

TEST_CASE("fight asks before closing with what bursts", "[automation]") {
  Yard yard;
  yard.give("sword");
  yard.put("puffball", 3);
  CHECK(yard("fight") == "The puffball bursts when it dies. Go ahead anyway?");
  CHECK(yard.world().turn == 1);
  CHECK_HAS(yard("yes"), "You kill the puffball.");
  Yard proof;
  proof.give("ring of composure");
  proof.put("puffball", 3);
  CHECK_HAS(proof("fight"), "You kill the puffball.");
  Yard crowd;
  crowd.put("newt", 1);
  crowd.put("puffball", 4);
  CHECK_HAS(crowd("fight all"), "You hold back from a puffball");
  CHECK(crowd.monsters() == 1);
}

TEST_CASE("fight all clears a weak crowd in one short summary", "[automation]") {
  Yard yard;
  yard.give("sword");
  yard.world().experience = -1000;
  for (int mouse = 0; mouse < 14; ++mouse) yard.put("church mouse", 2 + (mouse % 7), mouse / 7);
  const std::string reply = yard("fight all");
  CHECK(yard.monsters() == 0);
  CHECK_HAS(reply, "You kill 14 church mice.");
  CHECK(split_words(reply).size() < 30);
}

TEST_CASE("a turn that is cut short still names the worst enemy", "[automation]") {
  Yard yard;
  yard.engage("troll", 12);
  for (int one = 0; one < 18; ++one)
    yard.engage(std::array{"cellar rat", "bat", "mole"}.at(static_cast<size_t>(one % 3)),
                (one % 6) - 2, std::array{1, -1, 2}.at(static_cast<size_t>(one / 6)));
  int cuts = 0;
  for (int turn = 0; turn < 6; ++turn) {
    const std::string reply = yard("attack");
    if (!has(reply, "More in history.")) continue;
    ++cuts;
    CHECK_HAS(reply, "troll");
  }
  CHECK(cuts > 0);
}

TEST_CASE("dodge takes the best step clear", "[automation]") {
  Play play("monster { name = 'crab', damage = 9, behavior = { 'alert', 'stationary' } }" +
            arena(".c....\n......\n.@...m\n......\n......", sparker, "", "c = 'crab'"));
  CHECK(play("dodge") == "Nothing is about to strike you here.");
  for (int turn = 0; turn < 5 && !is_threatened(play.game.view(), play.hero().at); ++turn)
    play("wait");
  CHECK_HAS(play("dodge"), "You step southeast.");
  CHECK(play.hero().health == 100);
}

TEST_CASE("flee dodges, says where it is going, and keeps going past what is far", "[automation]") {
  Play play(arena("m...........@...........>\n.........................", sparker));
  await_warning(play);
  CHECK(play("flee").starts_with("You flee for the stairs down."));
  CHECK(play.hero().health == 100);
  CHECK(play.game.view().terrain(play.hero().at).stairs == Stairs::down);
  Play passing(
      "monster { name = 'toad', behavior = 'stationary' }" +
      arena("m...@.......>\n.......#.####\n#######...t..\n#######......", "", "", "t = 'toad'"));
  CHECK_HAS(passing("flee"), "You reach the stairs down.");
}

TEST_CASE("flee does not run toward a known guardian", "[automation]") {
  Play play("monster { name = 'keeper', behavior = 'guard' }" +
            arena("...#####.......#####....\n........'..@..'......k.>\n...#####...m...#####....",
                  "behavior = 'alert'", "", "k = 'keeper'"));
  const Point start = play.hero().at;
  REQUIRE(has(play("scan"), "keeper"));
  play("flee");
  CHECK(play.hero().at.x < start.x);
}

TEST_CASE("explore and go name what bars the way, and how to pass", "[automation]") {
  const auto barred_by = [](const std::string& terrain, const std::string& command) {
    Play play("trap { name = 'spike', hidden = false, effects = 'damage' } item { name = 'ruby' }" +
              arena("..####..\n@..X...r\n..####..", "", "", "r = 'ruby', X = '" + terrain + "'"));
    return play.times(3, command);
  };
  CHECK_HAS(barred_by("lava", "go ruby"),
            "The way is barred by lava, 30 feet to the east. You could fly over.");
  CHECK_HAS(barred_by("spike", "explore"), "Or step in, and bear it.");
  CHECK_HAS(barred_by("locked door", "explore"), "It takes an iron key.");
  CHECK_FALSE(has(barred_by("locked door", "explore"), "nothing left"));
}

TEST_CASE("travel crosses what cannot harm the hero", "[automation]") {
  for (const char* gift : {"resists = 'fire'", "traits = 'flying'"}) {
    Play play(
        "terrain { name = 'embers', danger = 'harmful', effects = { 'damage', element = 'fire' } } "
        "item { name = 'charm', " +
        std::string(gift) + " }" +
        arena("..####..\n@..X....\n..####..", "", "'charm'", "X = 'embers'"));
    CHECK_HAS(play.times(2, "explore"), "You enter room 2.");
    CHECK(play.hero().health == 100);
  }
}

TEST_CASE("travel goes round a known sleeper, and is not stopped by it again", "[automation]") {
  Yard yard;
  yard.give("felt slippers");
  yard.afflict(yard.hero(), "invisible");
  const Point bed = yard.put("sleeper", 7).at;
  CHECK(std::ranges::all_of(route_to(yard.game.view(), yard.at(13)).value_or(Path{bed}),
                            [&](Point cell) { return distance(cell, bed) > 2; }));
  CHECK_HAS(yard.times(2, "explore"), "You enter room 2.");
  CHECK_HAS(yard.reloaded()("go room 1"), "You enter room 1.");
}

TEST_CASE("travel opens no door on a caged monster", "[automation]") {
  for (const char* command : {"explore", "go ruby", "go room 2", "fight"}) {
    Play play("item { name = 'ruby' }" + arena("@.#...\n..|rm.\n..#...\n..+...",
                                               "behavior = 'sleeps'", "",
                                               "r = 'ruby', ['|'] = 'bars'"));
    const std::string heard = play.times(3, command);
    CHECK_HAS(heard, "keeps a beast in");
    CHECK_HAS(play("open"), "You open");
  }
}

TEST_CASE("open does as travel advised, though the cage is out of sight", "[automation]") {
  Play play(arena("...#####@.#...\n.#.#####..|.m.\n.#.#####..#...\n.#........+...",
                  "behavior = 'sleeps'", "", "['|'] = 'bars'"));
  std::string heard;
  for (int tries = 0; tries < 8 && play.game.view().room() != nullptr; ++tries) play("explore");
  for (int tries = 0; tries < 3; ++tries) heard = play("explore");
  CHECK_HAS(heard, "Type open if you mean to.");
  REQUIRE_FALSE(play.game.view().sees(play.monster().at + Point{-2, 2}));
  CHECK_HAS(play("open"), "You open");
}

TEST_CASE("avoid keeps travel out of a room, until it is lifted", "[automation]") {
  Play play(arena("..###..###..\n@..........>\n..###..###.."));
  CHECK(play("avoid room 2") == "You avoid room 2.");
  play = play.reloaded();
  for (const char* command : {"explore", "down", "go room 3", "go a"})
    CHECK_HAS(play(command), "The way is through room 2, which you avoid.");
  CHECK(play("unavoid 2") == "You avoid no room on this floor.");
  CHECK_HAS(play("explore"), "You enter room 2.");
}

TEST_CASE("wait and rest refuse in fire", "[automation]") {
  Yard yard;
  yard.give("potion of flame");
  yard.insist("drink");
  CHECK_HAS(yard("rest"), "You cannot rest in fire.");
  CHECK_HAS(yard("wait 5"), "You are in fire.");
  CHECK(yard.world().turn == 2);
}

TEST_CASE("explore does not send the player to a fight that there is no way to", "[automation]") {
  for (const char* mood : {"behavior = 'sleeps'", "behavior = { 'alert', 'skirmish' }"}) {
    Play play(arena("@..LLLLL\n...LLLmL\n...LLLLL\n.#######\n.#######\n..",
                    std::string("traits = 'flying', ") + mood, "", "L = 'lava'"));
    play.world().floor().map.terrain[play.monster().at] = play.content->terrain_named("lava");
    CHECK_FALSE(has(play("explore"), "Fight"));
  }
}

TEST_CASE("no automatic command enters known danger", "[automation]") {
  const Strings automatic{"explore", "explore", "fight", "fight all", "flee",    "dodge",
                          "retreat", "down",    "back",  "rest",      "take all"};
  const Strings hazards{"lava", "chasm", "snare", "flame jet"};
  at_random_moments(120, 25, [&](Play& play, Random& random, const std::string& /*command*/) {
    play("face " + std::string(name_of(random.pick(compass))));
    if (random.percent(50)) play.each({"spawn " + random.pick(hazards), "search"});
    if (random.percent(25)) play("spawn " + random.pick(play.content->monsters.all()).name);
    const View view = play.game.view();
    const Place from = view.place();
    std::set<Point> dangers;
    for (const Point cell : view.floor().bounds) {
      if (view.terrain(cell).danger != Danger::none && hazard_at(view, cell) != nullptr)
        dangers.insert(cell);
    }
    const std::string& command = random.pick(automatic);
    const std::string reply = play(command);
    INFO(command << ": " << reply);
    const std::string story = reply + play("history 1");
    const bool forced = has(story, "thrown back") || has(story, "dragged") ||
                        has(story, "places with") || has(story, "swallows");
    if (forced || dangers.contains(from.at)) return;
    CHECK_FALSE((has(reply, "You fall") || has(reply, "ava hurts you")));
    CHECK((view.floor_id() != from.floor || !dangers.contains(view.here())));
  });
}

TEST_CASE("doing as the game advises always gets somewhere", "[automation]") {
  constexpr int patience = 40;
  for (int round = 0; round < seeds(120); ++round) {
    Play play(static_cast<std::uint64_t>(round) + 9000, (round % 12) + 1);
    play.hero().health = play.hero().max_health = 1'000'000;
    play.hero().might = 12;
    std::set<std::int64_t> reached;
    std::string command;
    std::string reply;
    Strings since_progress;
    for (int step = 0; step < 400 && !has(reply, "nothing left") && !has(reply, "is barred");
         ++step) {
      command = advised(play.game.view(), reply, command);
      reply = play(command);
      since_progress.push_back(join({command, reply}, ": "));
      if (reached.insert(progress_in(play)).second) since_progress.clear();
      INFO("seed " << round + 9000 << "\n" << join(since_progress, "\n"));
      REQUIRE(count_of(since_progress) < patience);
    }
  }
}

}  // namespace earshot::test
