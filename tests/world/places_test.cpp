// Branches, portals, the outdoors and fixtures.

#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

const std::string country = R"(
  floor { name = "village", outdoors = true, hero = { health = 50 }, rooms = {
    { name = "green", size = { 5, 5 }, scenery = { ["elm, tree"] = "It is old." },
      doors = { north = "road", south = "heath", east = "inn" } },
    { name = "road", contents = { { "stairs down", to = "mine" } } },
    { name = "heath", contents = { { "stairs down", to = "barrow" } } },
    { name = "inn", outdoors = false } } }
  floor { name = "mine", rooms = { { name = "shaft", contents = { "stairs up", "stairs down", "ruby" } } } }
  floor { name = "seam", after = "mine",
    rooms = { { name = "face", contents = { "stairs up", { "portal", to = "barrow" } } } } }
  floor { name = "barrow", rooms = { { name = "tomb", contents = { "stairs up", { "portal", to = "seam" } } } } }
)";

Play in_the_country() { return {base_with_map(country), 1, {}}; }

Play in_a_room_with(const std::string& definitions, const std::string& contents) {
  return {
      base_with_map(definitions + "floor { name = 'f', hero = { carries = { 'ruby', 'opal' } }," +
                    "rooms = { { name = 'cell', contents = { " + contents + " } } } }"),
      1,
      {}};
}

}  // namespace

TEST_CASE("go, find, route and floor work across branches", "[places]") {
  Play play = in_the_country();
  CHECK_HAS(play("go north"), "Stairs lead down to the mine.");
  CHECK_HAS(play("go mine"), "You reach floor 1's mine.");
  CHECK_HAS(play.each({"up", "go green", "go south", "down"}), "You reach floor 1's barrow.");
  play = play.reloaded();
  CHECK(play("find ruby") == "A ruby, in room 1 on floor 1's mine.");
  CHECK_HAS(play("find mine"),
            "The stairs down to the mine are in room 2 on floor 1, the village.");
  CHECK_HAS(play("route ruby"), "Then take the stairs, for floor 1's mine.");
  CHECK_HAS(play("floor village"), "The stairs down to the barrow are in room 3");
  CHECK_HAS(play("find stairs on village"), "Stairs down to the mine, in room 2");
  CHECK(play("floor 2") == "Which? 1, the mine. 2, the barrow.");
  CHECK_HAS(play("go ruby"), "You reach the ruby.");
  CHECK_HAS(play("down"), "You reach floor 1's seam.");
  CHECK_HAS(play("enter portal"), "You reach floor 1's barrow.");
  CHECK_HAS(play("up"), "room 3, the heath");
  play("go green");
  CHECK(play("down").starts_with("Which?"));
  CHECK_HAS(play("barrow"), "the tomb");
  CHECK_HAS(play("go seam"), "the face");
  CHECK_HAS(in_the_country()("jump barrow"), "the tomb");
}

TEST_CASE("a branch is the same in whatever order it is found", "[places]") {
  const auto content =
      base_with_map(R"(floor { name = "top", map = "a@b\n...", hero = { health = 999 },
    legend = { a = { "stairs down", to = "warren" }, b = { "stairs down", to = "grotto" } } }
    floor { name = "warren", monsters = 0 } floor { name = "grotto", monsters = 0 })");
  Play one(content, 4, {});
  Play other(content, 4, {});
  one.each({"go warren", "up", "go grotto"});
  other("go grotto");
  CHECK(one.world().floor_kind().name == "grotto");
  CHECK((one.world().floor().map.terrain.cells() == other.world().floor().map.terrain.cells()));
}

TEST_CASE("outdoors, nothing is said of doors, walls or corridors", "[places]") {
  for (const char* verbosity : {"normal", "brief", "full"}) {
    Play play = in_the_country();
    play(std::string("set verbosity ") + verbosity);
    Random random{7};
    const Strings lines{"look",       "exits",      "floor",       "ahead",      "recap",
                        "where am i", "step north", "why",         "step north", "step west",
                        "go north",   "go green",   "route green", "listen",     "enter"};
    for (int step = 0; step < 300; ++step) {
      const std::string& line = random.pick(lines);
      const std::string reply = lowercase(play(line));
      if (!play.game.view().is_outdoors()) play("go green");
      INFO(line << ": " << reply);
      CHECK_FALSE((has(reply, "corridor") || has(reply, "wall") || has(reply, "doorway") ||
                   has(reply, "doors")));
    }
  }
  Play play = in_the_country();
  CHECK_HAS(play("look"), "Paths lead north, east and south.");
  CHECK_HAS(play("go east"), "the inn. It is 50 by 40 feet. There is one door here, A.");
}

TEST_CASE("scenery is examined, and never denied", "[places]") {
  Play play = in_the_country();
  CHECK(play.each({"examine tree", "look at the elm"}) == "It is old. It is old. ");
  CHECK(play("take elm") == "You cannot do that with the elm.");
  CHECK(play("where elm") == "The elm is here.");
  CHECK(play.each({"go north", "examine elm"}).ends_with("You see no elm. "));
}

TEST_CASE("a door that only a script opens is named as what bars the way", "[places]") {
  Play play(base_with_map(R"(
    terrain { name = "hatch", door = "jammed", solid = true, opaque = true, scripted = true }
    floor { name = "f", rooms = { { name = "a", doors = { east = { "b", door = "hatch" } } }, { name = "b" } } })"),
            1, {});
  for (const char* line : {"explore", "go east", "open hatch"})
    CHECK_HAS(play(line), "It does not open by hand.");
}

TEST_CASE("a container gives up what it holds once, for its key", "[places]") {
  Play play = in_a_room_with(
      "feature { name = 'chest', key = 'opal', holds = { 'coin', count = 3 } }"
      "feature { name = 'safe', key = 'pearl' }",
      "'chest', 'safe'");
  CHECK(play.each({"pickup all", "take all"}).ends_with("There is nothing here to take. "));
  CHECK(play("take chest") == "You cannot do that with the chest.");
  CHECK(play("open safe") == "It is locked. You need a pearl.");
  CHECK(play("open chest") ==
        "The opal turns, and stays in the lock. You open the chest. Inside are 3 coins.");
  play = play.reloaded();
  CHECK(play("open chest") == "The chest is open already.");
  CHECK(play("take coins from chest") == "You take 3 coins.");
  CHECK_HAS(play("examine chest"), "It is empty.");
}

TEST_CASE("a fixture has verbs of its own, and a memory", "[places]") {
  Play play = in_a_room_with(R"(
    feature { name = "sun lever", verbs = { ["pull, yank"] = function(self, game)
      self.memory.n = (self.memory.n or 0) + 1 game:say("Pull " .. self.memory.n) end } }
    feature { name = "moon lever", verbs = { pull = "Stiff.", turn = "Round." } }
    feature { name = "altar", verbs = { offer = { target = "carried",
      run = function(self, game, thing) game:take(thing.name) game:say("Gone, " .. thing.name) end } } }
  )",
                             "'sun lever', 'moon lever', 'altar'");
  CHECK(play("pull lever").starts_with("Which?"));
  CHECK(play("sun") == "Pull 1.");
  CHECK(play.reloaded().each({"yank", "use sun lever"}) == "Pull 2. Pull 3. ");
  CHECK(play("turn moon lever") == "Round.");
  CHECK(play("turn") == "It is turn 3.");
  CHECK(play("tickle moon lever") == "You cannot do that with the moon lever. Try pull or turn.");
  CHECK(play("offer ruby on altar") == "Gone, ruby.");
  CHECK(play.each({"offer", "opal"}) == "Say what to offer. Gone, opal. ");
  CHECK(play("pull altar") == "You pull the altar, and nothing comes of it. Try offer.");
  CHECK_HAS(play("examine moon lever"), "Try pull or turn.");
}

TEST_CASE("a pack's command asks the parser, and runs built-in commands", "[places]") {
  Play play = in_a_room_with(R"(
    local function tell(self, game, found) game:say("Found " .. found.name) end
    command { name = "weigh", target = "carried", run = tell }
    command { name = "point", target = "thing", run = tell }
    command { name = "salué", target = "creature", run = tell }
    command { name = "journal", run = function(self, game) game:say("Mine") game:run("journal") end }
    command { name = "loop", run = function(self, game) game:run("loop") game:run("turn") end }
  )",
                             "'pearl', 'verger'");
  CHECK(play("weigh gem") == "Which? 1, ruby. 2, opal.");
  CHECK(play("2") == "Found opal.");
  CHECK(play("weigh pearl") == "You have no pearl.");
  CHECK(play.each({"point pearl", "salué verger", "salue verger"}) ==
        "Found pearl. Found verger. Found verger. ");
  CHECK(play("journal") == "Mine. Find the bell tongue on floor 12.");
  CHECK(play("loop").size() < 100);
}

}  // namespace earshot::test
