// People who walk, keep appointments, watch and trade.

#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

Play with_a_warden(const std::string& fields, const std::string& manners = "story",
                   const std::string& door = "'chapel'") {
  return {base_with_map(R"(
    item { name = "cowl", slot = "head" } item { name = "plate" } item { name = "sack", container = true }
    feature { name = "altar", surface = true, holds = "plate" }
    command { name = "fetch", run = function(_, game, room) game:walk("warden", room) end }
    monster { name = "warden", behavior = "peaceful", )" +
                        fields + R"( }
    game { name = "g", floors = "f", manners = ")" +
                        manners + R"(" }
    floor { name = "f", hero = { carries = { "sack", { "coin", count = 20 } } }, rooms = {
      { name = "nave", contents = { "altar", "cowl" }, doors = { east = "vestry", west = )" +
                        door + R"( } },
      { name = "vestry", contents = "warden" }, { name = "chapel" } } })"),
          1,
          {}};
}

std::string room_of_warden(Play& play) {
  const FloorMap& map = play.world().floor().map;
  const auto found =
      std::ranges::find(map.named_rooms, map.rooms.at(play.monster().at), &NamedRoom::id);
  return found != map.named_rooms.end() ? found->kind->name : "";
}

}  // namespace

TEST_CASE("a route is walked over and over, and each coming and going is told", "[rounds]") {
  Play play = with_a_warden("route = { 'vestry', 'chapel' }", GENERATE("story", "dungeon"));
  Strings visited;
  std::string heard;
  std::string last = "vestry";
  int crossings = 0;
  for (int turn = 0; turn < 120; ++turn) {
    heard += play("wait");
    play = play.reloaded();
    const std::string room = room_of_warden(play);
    crossings += (room == "nave") != (last == "nave") ? 1 : 0;
    last = room;
    if (room != "nave" && !room.empty() && (visited.empty() || visited.back() != room))
      visited.push_back(room);
  }
  CHECK(join(visited, " ").starts_with("vestry chapel vestry chapel"));
  int told = 0;
  for (const std::string& word : split_words(heard))
    told += word == "comes" || word == "leaves" ? 1 : 0;
  CHECK(told == crossings);
  CHECK_HAS(heard, "The warden comes in from the east.");
  CHECK_HAS(heard, "The warden leaves to the west.");
}

TEST_CASE("in a story, someone is heard the turn before they come in", "[rounds]") {
  Play play = with_a_warden("route = { 'vestry', 'nave' }");
  for (int visit = 0; visit < 3; ++visit) {
    CHECK(play("wait 20").ends_with("coming from the east."));
    CHECK(play("wait") == "The warden comes in from the east.");
    CHECK(play("wait 20") == "The warden leaves to the east.");
  }
}

TEST_CASE("no one walks off while the hero is talking to them", "[rounds]") {
  Play play = with_a_warden("route = { 'vestry', 'chapel' }, dialogue = 'Hm.'");
  play("east");
  CHECK(play.times(6, "talk") == "Hm. Hm. Hm. Hm. Hm. Hm. ");
  CHECK(play("wait 9") == "The warden leaves to the west.");
}

TEST_CASE("a locked door stops a walker who has no key", "[rounds]") {
  const std::string door = "{ 'chapel', door = 'locked door' }";
  for (const bool has_key : {false, true}) {
    Play play = with_a_warden(
        has_key ? "route = 'chapel', carries = 'iron key'" : "route = 'chapel'", "story", door);
    play.times(9, "wait");
    CHECK((room_of_warden(play) == "chapel") == has_key);
  }
}

TEST_CASE("a hook sends someone, who then takes up the route again", "[rounds]") {
  Play play = with_a_warden("route = 'vestry', linger = 2");
  play("fetch chapel");
  play.times(3, "wait");
  CHECK(room_of_warden(play) == "chapel");
  play.times(6, "wait");
  CHECK(room_of_warden(play) == "vestry");
  CHECK_HAS(play("fetch crypt"), "a fault in its script");
}

TEST_CASE("each entry of a schedule is played once, at its turn", "[rounds]") {
  Play play = with_a_warden(R"(schedule = {
    { "Vespers.", turn = 9, route = "chapel" }, { "Matins.", turn = 4 },
    { "Never.", turn = 6, needs = "plate" } })");
  CHECK(play("wait 20") == "Matins.");
  CHECK(play("turn") == "It is turn 4.");
  play = play.reloaded();
  CHECK(play("wait 20").starts_with("Vespers."));
  CHECK_FALSE(has(play.times(20, "wait"), "Vespers"));
  CHECK(room_of_warden(play) == "chapel");
}

TEST_CASE("a watcher reacts to each new sight, and a disguise is one line", "[rounds]") {
  Play play = with_a_warden(R"(sees = {
    { "Thief!", needs = { holding = "plate" }, lose = "Caught." },
    { "Brother.", needs = { wearing = "cowl" } }, "Stranger." })");
  play("take all; put plate in sack");
  CHECK_HAS(play("east"), "Stranger.");
  CHECK_FALSE(has(play.reloaded()("wait"), "Stranger."));
  CHECK_HAS(play("wear cowl"), "Brother.");
  CHECK_FALSE(has(play("west"), "Brother."));
  CHECK_HAS(play("east"), "Brother.");
  CHECK_HAS(play("take plate from sack"), "Thief! Caught.");
}

TEST_CASE("a theft is of what is owned, and must be seen", "[rounds]") {
  const std::string fields = "owns = 'altar', theft = { 'Mine!', noun = 'plate', angers = true }";
  CHECK_FALSE(has(with_a_warden(fields)("take plate"), "Mine!"));
  Play play = with_a_warden(fields + ", route = 'nave'");
  play.times(3, "wait");
  CHECK_FALSE(has(play("take cowl"), "Mine!"));
  CHECK_HAS(play("take plate"), "Mine!");
  CHECK(play.game.view().in_danger());
}

TEST_CASE("stock runs out for good, and a trader who only buys says so", "[rounds]") {
  Play play = with_a_warden("sells = { plate = 2, cowl = 1 }, stock = { plate = 2 }");
  play("east");
  CHECK_HAS(play("buy 3 plates"), "only 2");
  CHECK_HAS(play("buy 2 plates"), "have 16 coins left.");
  play = play.reloaded();
  CHECK(play("buy plate") == "The warden has sold out of plates.");
  CHECK_HAS(play("buy 5 cowls"), "have 11 coins left.");
  CHECK_HAS(with_a_warden("buys = { plate = 2 }")("east; buy"), "only buys");
}

}  // namespace earshot::test
