// Topics, dialogue, shops, quests, timers and companions.

#include "tests/support/play.hpp"
#include "world/rules/generation/stocking.hpp"

namespace earshot::test {
namespace {

Play at_the_mill() {
  return {base_with_map(R"(
    monster { name = "Marta", article = "", pronoun = "she", behavior = "peaceful",
      topics = { ["mine, pit"] = { "Imps took it.", sets = "told" }, imps = { "Small.", needs = "told" } },
      sells = { buckler = 8, arrow = 1 }, buys = { gem = 5 },
      wants = { pearl = { "Mine!", done = "pearl", gives = "bandage" } },
      dialogue = {
        { "Go on.", during = "pearl" },
        { "Will you help?", unless = "bandage", choices = {
          { "Yes", say = "Good.", quest = { pearl = "Find the pearl." }, after = { dusk = 9 } },
          { "Why?", next = "why" }, { "Pay me", needs = "told" }, "No" } },
        { "It is lost.", name = "why" } },
      timers = { dusk = function(self, game) self.memory.late = true game:say("Dusk") end },
      on_talk = function(self, game) if self.memory.late then game:say("Late") end end }
    floor { name = "mill", hero = { carries = { { "coin", count = 12 }, "ruby", "opal", "pearl" } },
      rooms = { { name = "mill", contents = { "Marta", "stairs down" } } } }
    floor { name = "pit", map = "<." })"),
          1,
          {}};
}

Play with_a_hound(const std::string& map, const std::string& more = "") {
  return {base_with_map(R"(
    monster { name = "hound", health = 60, damage = 20, accuracy = 100, behavior = "companion" }
    monster { name = "imp", health = 30, damage = 2, accuracy = 100, behavior = "alert" }
    floor { name = "top", hero = { health = 50 },
      legend = { h = "hound", i = "imp", z = { "orc", asleep = true } }, map = [[
)" + map + "]] }" + more),
          1,
          {}};
}

}  // namespace

TEST_CASE("topics are listed as they become known", "[people]") {
  Play play = at_the_mill();
  CHECK_HAS(play("look"), "Marta is here.");
  CHECK(play("ask") == "Ask Marta about mine.");
  CHECK(play("ask marta about imps") == "Marta knows nothing of imps. Ask Marta about mine.");
  CHECK(play("ask bob about mine") == "You see no bob.");
  CHECK(play.world().turn == 1);
  CHECK(play("ask about the pit") == "Imps took it.");
  CHECK(play.reloaded().each({"ask marta", "imps"}) == "Ask Marta about imps or mine. Small. ");
}

TEST_CASE("dialogue branches, and its question outlasts all but time", "[people]") {
  Play play = at_the_mill();
  CHECK(play("talk") == "Will you help? 1, Yes. 2, Why? 3, No.");
  CHECK(play("7") == "Will you help? 1, Yes. 2, Why? 3, No.");
  play("quit");
  Game back(play.content, {}, play.game.parts());
  CHECK(back.open().lines.back() == "1, Yes. 2, Why? 3, No.");
  CHECK(back.respond("why").lines == Strings{"It is lost."});
  play("look");
  CHECK(play.reloaded()("why") == "It is lost.");
  play("wait");
  CHECK(play.reloaded()("yes") == "No question is open.");
  CHECK(play.each({"talk", "y"}).ends_with("Good. New in your journal: Find the pearl. "));
  CHECK(play.each({"talk", "journal"}) == "Go on. Find the pearl. ");
  CHECK(play("give ruby to marta") == "Marta does not want the ruby.");
  CHECK(play("give marta the pearl") ==
        "You give Marta a pearl. Mine! You now have a bandage. Done: Find the pearl.");
  CHECK_HAS(play("journal"), "1 finished.");
}

TEST_CASE("a timer runs on another floor, and its owner remembers", "[people]") {
  Play play = at_the_mill();
  play.each({"talk", "1", "down"});
  play = play.reloaded();
  CHECK_HAS(play("wait 12"), "Dusk.");
  CHECK_HAS(play.reloaded().each({"up", "talk"}), "Go on. Late.");
}

TEST_CASE("a shop tells its prices in a breath, and no coin is made or lost", "[people]") {
  Play play = at_the_mill();
  CHECK(play("buy") == "Arrow, 1. Buckler, 8. You have 12 coins.");
  CHECK(play("buy 2 bucklers") == "That costs 16 coins, and you have 12 coins.");
  CHECK(play("buy 3 arrows from marta") == "You buy 3 arrows for 3, and have 9 coins left.");
  CHECK_HAS(play("buy sword"), "Marta sells no sword.");
  CHECK(play("sell") == "Marta would pay this. Ruby, 5. Opal, 5. Pearl, 5.");
  CHECK(play("sell coins") == "Marta will not buy the coin.");
  CHECK(play("sell gems") == "You sell a ruby, an opal and a pearl for 15, and now have 24 coins.");
  CHECK_HAS(play.each({"buy buckler", "sell buckler"}), "now have 20 coins.");
  play.each({"attack marta", "yes"});
  CHECK_HAS(play("buy arrow"), "Marta will have nothing to do with you.");
}

TEST_CASE("a companion follows through doors and stairs, and is no news", "[people]") {
  const std::string map =
      "...#####...####...\nh.@+....+...+.+..>\n...####.###.###...\n#######.....";
  std::string alone = map;
  alone[alone.find('h')] = '.';
  Play play = with_a_hound(map, "floor { name = 'low', map = '<..\\n...' }");
  Play twin = with_a_hound(alone, "floor { name = 'low', map = '<..\\n...' }");
  for (const char* line :
       {"go east", "enter", "explore", "explore", "explore", "go room 1", "go stairs"})
    CHECK(play(line) == twin(line));
  CHECK_HAS(play("down"), "follows you.");
  CHECK_HAS(play.reloaded()("look"), "is with you.");
}

TEST_CASE("a companion fights, is fought, and is named in its kills", "[people]") {
  Play play = with_a_hound("@.h..i\n......");
  const std::string heard = play.times(5, "wait");
  CHECK_HAS(heard, "The hound kills the imp.");
  CHECK_HAS(heard, "imp hits the hound");
  CHECK(play.world().experience == 30);
  play("wait 20");
  CHECK(play.monster().health == play.monster().max_health);
}

TEST_CASE("a companion falls before it dies, and its danger is told", "[people]") {
  Play play = with_a_hound("@hi\n...");
  play.monster().health = 1;
  Creature& imp = play.world().floor().monsters.at(1);
  imp.health = imp.max_health = 1000;
  CHECK_HAS(play.times(6, "wait"), "The hound is down.");
  CHECK(play.monster().alive());
}

TEST_CASE("a companion that falls out of sight is heard to", "[people]") {
  Play play = with_a_hound("@h....#.\n......#i\n......#.");
  play.each({"wait", "stay"});
  Creature& imp = play.world().floor().monsters.at(1);
  imp.health = imp.max_health = 1000;
  play.monster().health = 1;
  play.world().floor().monsters.move(play.monster(), imp.at + Direction::north);
  CHECK_HAS(play.times(6, "wait"), "hound is down.");
  CHECK(play.monsters() == 2);
}

TEST_CASE("a companion spoils no stab", "[people]") {
  for (int seed = 1; seed <= 10; ++seed) {
    Play play = with_a_hound("h@.......\n.........");
    play.each({"wait", "hide"});
    Creature* orc = spawn_monster(play.world(), play.content->monsters.named("orc"),
                                  play.hero().at + Point{5, 0});
    orc->mood = Mood::idle;
    orc->duty = Duty::post;
    play.world().random = Random{static_cast<std::uint64_t>(seed)};
    CHECK_FALSE(has(play.each({"hide", "stab"}), "hound"));
  }
}

TEST_CASE("a companion strikes past the hero in a corridor", "[people]") {
  Play play = with_a_hound("h@i...\n######");
  CHECK_HAS(play.times(3, "wait"), "The hound kills the imp.");
  CHECK(play.hero().at.x == play.monster().at.x + 1);
}

TEST_CASE("a companion takes orders, leaves sleepers be, and changes places", "[people]") {
  Play play = with_a_hound("@h.........z\n#####.######\n#####>######");
  play.hero().conditions.push_back({&play.content->statuses.named("invisible"), 999});
  const Point post = play.monster().at;
  CHECK(play("stay") == "The hound will stay.");
  play("step east");
  CHECK(play.monster().at != post);
  play.times(4, "step east");
  CHECK(play.gap() == 5);
  CHECK(play.reloaded().each({"come", "wait 4", "where hound"}).ends_with("20 feet to the west. "));
  CHECK(play.monsters() == 2);
  CHECK(play.each({"step south", "step north", "hound, attack orc"})
            .ends_with("The hound goes for the orc. "));
  play("step south");
  play.times(16, "wait");
  CHECK(play.monsters() == 1);
}

TEST_CASE("a companion does not finish off a villager unbidden", "[people]") {
  Play play =
      with_a_hound("h@...\n.....", "amend.monster { name = 'verger', health = 30, damage = 0 }");
  play.each({"spawn verger", "attack verger", "yes"});
  CHECK_FALSE(has(play.times(5, "wait"), "hound"));
}

TEST_CASE("gentle mode takes the story and the companion back with the hero", "[people]") {
  Play play = with_a_hound("h@>\n...", R"(floor { name = 'low', map = '<..\n...' }
    command { name = 'vow', run = function(self, game) game:quest('q', 'Keep it') end }
    command { name = 'die', run = function(self, game) game:harm(game:hero(), 999) end })");
  play.each({"set mode gentle", "down", "vow", "up"});
  CHECK_HAS(play.each({"die"}), "is with you.");
  play = play.reloaded();
  CHECK_FALSE(has(play("journal"), "Keep it."));
  play("up");
  CHECK(play.monsters() == 1);
}

TEST_CASE("one who has been wronged makes no small talk", "[people]") {
  Play play(arena("@m", "behavior = { 'peaceful', 'stationary' }, says = 'Lovely weather.'"));
  CHECK(play("talk to beast") == "Lovely weather.");
  play.each({"attack beast", "yes"});
  CHECK_FALSE(has(play("talk to beast"), "weather"));
}

}  // namespace earshot::test
