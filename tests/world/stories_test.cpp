// Reactions to verbs, a story's manners, and what its players type.

#include <fmt/format.h>

#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

Play in_a_parlor(const std::string& more) {
  return {base_with_map(R"(
    item { name = "hat" } item { name = "box", container = true } item { name = "fan" }
    monster { name = "aunt", behavior = "peaceful" }
    game { name = "g", floors = "f", manners = "story" }
    floor { name = "f", hero = { carries = "box" }, rooms = {
      { name = "parlor", contents = { "hat", "fan", "aunt" }, scenery = { rug = "Worn." },
        doors = { north = "hall" } }, { name = "hall" } } } )" +
                        more),
          1,
          {}};
}

Play playing(const std::string& game) {
  Play play(base_library(), 1, {});
  play("play " + game);
  return play;
}

}  // namespace

TEST_CASE("nouns, the room and the game react in turn, before and after an act", "[stories]") {
  const auto around = [](const std::string& kind, const std::string& name) {
    return fmt::format(
        "amend.{0} {{ name = '{1}', before = {{ put = {{ 'Before {1}.', noun = 'hat' }} }},"
        " after = {{ put = {{ 'After {1}.', second = 'box' }} }} }}",
        kind, name);
  };
  Play play = in_a_parlor(around("game", "g") + around("room", "parlor") + around("item", "box") +
                          around("item", "hat"));
  play("take all");
  CHECK(play("put hat in box") ==
        "Before hat. Before box. Before parlor. Before g. You put the hat in the box. "
        "After hat. After box. After parlor. After g.");
}

TEST_CASE("instead stops an act however it is typed, and only that act", "[stories]") {
  const std::string rules = R"(
    amend.item { name = "hat", instead = { take = "It is pinned." } }
    amend.monster { name = "aunt", instead = { go = { "Sit.", witness = true, noun = "north" } } })";
  for (const char* line : {"take hat", "get hat", "pick up the hat", "take all", "loot"}) {
    Play play = in_a_parlor(rules);
    CHECK_HAS(play(line), "It is pinned.");
    CHECK_FALSE(has(play("inventory"), "hat"));
  }
  CHECK_HAS(in_a_parlor(rules)("take all"), "You take the fan.");
  for (const char* line : {"n", "north", "go north", "out", "explore", "go to hall", "walk n"}) {
    Play play = in_a_parlor(rules);
    INFO(line);
    play.each({"jump hall", "south"});
    CHECK(play.each({line, "look"}).find("You are in the parlor.") != std::string::npos);
  }
}

TEST_CASE("any word may be a verb, and a function has both nouns", "[stories]") {
  Play play = in_a_parlor(R"(
    amend.item { name = "fan", instead = { wave = function(_, game, noun, second)
      game:say(noun.name .. " at " .. (second and (second.name or second) or "nothing") .. ".") end } }
    amend.item { name = "hat", instead = { take = function() return false end } }
    amend.room { name = "parlor", instead = { any = { "Leave it.", noun = "rug" } } })");
  CHECK(play("wave fan at aunt") == "fan at aunt.");
  CHECK(play("wave the fan over the hat") == "fan at hat.");
  CHECK(play("wave fan") == "fan at nothing.");
  CHECK(play("wave hat") == "You cannot do that with the hat.");
  CHECK(play("take hat") == "You take the hat.");
  CHECK(play.each({"pull rug", "look under rug", "wave rug"}) == "Leave it. Leave it. Leave it. ");
}

TEST_CASE("what is elsewhere cannot be acted on by its name, but can be spoken of", "[stories]") {
  Play play = in_a_parlor(R"(amend.game { name = "g", instead = {
    dust = { { "Dusted.", noun = "box", second = { "fan", "rug" } } },
    say = { "Said.", noun = "fan" } } })");
  CHECK(play.each({"dust box with fan", "dust box on rug"}) == "Dusted. Dusted. ");
  play("north");
  CHECK(play.each({"dust box with fan", "dust box on rug"}) ==
        "You see no fan. A fan, last seen in the parlor. You see no rug. ");
  CHECK(play("say fan") == "Said.");
  for (const char* line : {"talk to aunt", "aunt, hello"})
    CHECK(play(line) == "The aunt is not here.");
}

TEST_CASE("a passage can spare one noun, remove a thing, and hand on to another verb",
          "[stories]") {
  Play play = in_a_parlor(R"(amend.item { name = "box", instead = {
    put = { "Hats only.", second = "box", except = "hat" },
    shake = { "Gone.", removes = { "hat", "fan" } },
    rattle = function(_, game) game:run("shake box") end } })");
  CHECK(play.each({"put fan in box", "put hat in box"}) ==
        "Hats only. You take the hat. You put the hat in the box. ");
  CHECK(play("rattle box") == "Gone.");
  CHECK(play.each({"look in box", "items"}) == "It is empty. You see nothing to take. ");
}

TEST_CASE("rooms may be up and down from each other", "[stories]") {
  Play play(base_with_map(R"(
    monster { name = "cook", behavior = "peaceful", sound = "clogs", route = { "attic", "cellar" } }
    game { name = "g", floors = "f", manners = "story" }
    floor { name = "f", rooms = {
      { name = "hall", doors = { north = "den", up = "attic", down = "cellar" } },
      { name = "attic", contents = "cook", doors = { down = "hall" } }, { name = "den" },
      { name = "cellar", instead = { go = { "Not yet.", noun = "up" } } } } })"),
            1, {});
  CHECK_HAS(play("look"), "You can go north, up and down.");
  CHECK(play.each({"east", "south", "west"}) == play.times(3, "southwest"));
  CHECK_HAS(play("listen"), "Above you");
  const std::string heard = play.each({"wait 9", "wait", "wait"});
  CHECK_HAS(heard, "The cook comes in from above. The cook leaves for the floor below.");
  CHECK_HAS(play("u"), "You enter the attic. You can go down.");
  CHECK(play("up") == "You cannot go that way.");
  CHECK_HAS(play("go downstairs; d"), "You enter the cellar.");
  CHECK(play("up").starts_with("Not yet."));
}

TEST_CASE("a story has a plain answer to the usual tries, and no brawl", "[stories]") {
  Play play = in_a_parlor("");
  for (const char* line : {"sit", "eat hat", "knock", "kiss aunt", "wake aunt"})
    CHECK(play(line) == "There is no need to do that.");
  play("take hat");
  for (const char* line : {"attack aunt", "throw hat at aunt", "take aunt"})
    CHECK(play(line) == "The aunt would not care for that.");
  CHECK(play("aunt, go north") == "The aunt has other ideas.");
  CHECK(play("talk to fan") == "You cannot do that with the fan.");
}

TEST_CASE("undo takes back a line, a memory and an ending", "[stories]") {
  Play play =
      in_a_parlor(R"(amend.item { name = "hat", after = { take = { sets = "seen", points = 1 } },
    instead = { eat = { lose = "Felt." }, smell = { "Seen.", needs = "seen" } } })");
  CHECK(play("undo") == "There is no turn to take back.");
  const SaveParts start = play.game.parts();
  play.each({"take hat", "look", "smell hat"});
  CHECK_HAS(play("eat hat"), "Type undo");
  CHECK(play("undo").starts_with("Undone, eat hat."));
  CHECK(play("scores") == "You have finished no games yet.");
  CHECK(play("smell hat") == "Seen.");
  while (play("undo").starts_with("Undone")) CHECK(play("turn") != "It is turn 3.");
  CHECK(play.reloaded().each({"score", "turn"}) == "You have 0 of 1 points. It is turn 1. ");
  CHECK(play("smell hat") != "Seen.");
  CHECK(play.each({"take hat; north", "undo"})
            .ends_with("Undone, take hat, and the rest of that line. You are in the parlor. "));
  CHECK_HAS(Play(1, 1)("wait; undo"), "gentle");
}

TEST_CASE("oops mends the word that was not understood", "[stories]") {
  Play play = in_a_parlor("");
  CHECK(play.each({"take hqt", "oops hat"}).ends_with("You take the hat. "));
  CHECK(play.each({"put zzz in box", "oops hat"}).ends_with("You put the hat in the box. "));
  CHECK(play.each({"tqke fan", "oops take"}).ends_with("You take the fan. "));
  CHECK(play("oops hat") == "There is no slip to mend.");
}

TEST_CASE("the wizard lists flags, timers and memory, and jumps to a room", "[stories]") {
  Play play = in_a_parlor(R"(amend.monster { name = "aunt", timers = { tea = "Tea." },
    dialogue = { "Well?", sets = "met", after = { tea = 9 }, quest = { call = "Call." },
      run = function(self) self.memory.visits = 4 end } })");
  play("talk");
  CHECK_HAS(play("flags"), "met");
  CHECK_HAS(play("flags"), "call");
  CHECK_HAS(play("timers"), "tea");
  CHECK_HAS(play("memory"), "visits");
  CHECK_HAS(play("jump hall"), "the hall.");
}

TEST_CASE("the checker finds a mistyped name wherever a story has one", "[stories]") {
  const auto in_hook = [](const std::string& body) {
    return faults_of({"command { name = 'hum', run = function(_, game)\n" + body + " end }"});
  };
  CHECK_HAS(in_hook("game:carries('rubby')"), ":2: ");
  for (const char* call : {"carries", "give", "take", "spawn", "wearing", "holder", "state"})
    CHECK_HAS(in_hook(fmt::format("game:{}('rubby')", call)), "Did you mean ruby?");
  CHECK_HAS(in_hook("game.memory.bribed = true return game.memory.bribbed"),
            "Did you mean bribed?");
  CHECK_HAS(
      in_hook("game.memory[game:turn()] = 1 game.memory.bribed = true return game.memory.bribbed"),
      "Did you mean bribed?");
  CHECK(in_hook("game.memory[game:room()] = true return game.memory.hall").empty());
  CHECK_HAS(in_hook("game:quest('rescue', 'Go.') game:done('resuce')"), "Did you mean rescue?");
  CHECK_HAS(in_hook("local known = game.memory known.thawed = true return known.thawd"),
            "Did you mean thawed?");
  CHECK_HAS(in_hook("return game:state('ruby') == 'shutt'"), "Did you mean shut?");
  CHECK(in_hook("return game:state('ruby') == 'plain'").empty());
  const auto person = [](const std::string& fields) {
    return faults_of({"monster { name = 'newel', depth = 1, " + fields + " }"});
  };
  CHECK_HAS(person("dialogue = { 'Hi.', needs = 'rope', quest = { rope = 'Go.' } }"),
            "Nothing finishes the quest rope.");
  CHECK_HAS(person("sells = { ruby = 5 }, buys = { gem = 6 }"),
            "sells ruby for 5 and buys it back for 6");
  CHECK_HAS(person("sells = { ruby = 5 }, stock = { opal = 1 }"), "opal");
  CHECK_HAS(person("sees = { 'Hi.', needs = { wearing = 'rubby' } }"), "Did you mean ruby?");
  CHECK_HAS(person("instead = { opne = 'No.' }"), "Did you mean open?");
  CHECK_HAS(person("instead = { put = { 'No.', second = 'rubby' } }"), "Did you mean ruby?");
  CHECK_HAS(person("route = 'nowhere'"), "nowhere");
}

TEST_CASE("a missing end is one error, with none before it", "[stories]") {
  const std::string user =
      "local util = require 'util'\n"
      "floor { name = 'f', rooms = { { name = 'r', contents = { 'pin', 'peg' } } } }\n";
  const std::string broken =
      "item { name = 'pin', on_use = function(_, game)\n"
      "if game:turn() > 1 then game:say('x')\nend }\nitem { name = 'peg' }\n";
  const Faults faults = load_packs({user + "-- util.lua\n" + broken}).faults;
  REQUIRE(faults.size() == 1);
  CHECK_HAS(faults[0].text(), "util.lua:");
}

TEST_CASE("Tidewater answers what story players type", "[stories]") {
  Play play = playing("tidewater");
  play("spawn oar; take oar; spawn conch; take conch");
  const std::vector<std::pair<std::string, std::string>> exchanges{
      {"look under boats", "One crab"},
      {"search boats", "One crab"},
      {"listen to sea", "missing stair"},
      {"smell", "You smell"},
      {"touch boats", "You touch"},
      {"show conch to odile", "Ezekiel used to blow one."},
      {"tell odile about conch", "Ezekiel used to blow one."},
      {"odile, hello", "?"},
      {"hint", "Odile"},
      {"about", "by Earshot"},
      {"north; west; ask barnaby for toffee", "toffee"},
      {"out", "the fish market"},
      {"jump slipway; put oar in locker", "You put a ferry oar in the ferry locker."},
      {"close locker", "You close the ferry locker."}};
  for (const auto& [line, part] : exchanges) {
    INFO(line);
    CHECK_HAS(play(line), part);
  }
}

TEST_CASE("a story tells no measure, number or letter, whatever is typed", "[stories]") {
  const Strings errands{"north",     "south",      "north",      "buy lamp",
                        "buy apron", "wear apron", "light lamp", "open drawer",
                        "dial 1874", "take all",   "ring bell",  "wait 5"};
  const Strings nouns{"", "", "dobbs", "mab", "lamp", "safe", "north", "all", "bird", "satchel"};
  Strings verbs = command_words();
  for (const char* word :
       {"set", "map", "play", "new", "daily", "tutorial", "restart", "resume", "help", "undo",
        "again", "oops", "repeat", "spawn", "alias", "reload", "record"})
    std::erase_if(verbs, [&](const std::string& verb) {
      return Parser(*base_content(), base_language, command_forms(true)).read(verb).is(word);
    });
  for (int round = 0; round < seeds(40); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    Play play = playing("nightingale");
    for (int step = 0; step < 150 && !play.world().ending; ++step) {
      const std::string line =
          random.percent(40) ? random.pick(errands) : random.pick(verbs) + " " + random.pick(nouns);
      const std::string reply = play(line);
      INFO("seed " << round << ", step " << step << ": " << line << ": " << reply);
      for (const char* word : {" feet", "onster", "room 1", "room 2", "oor A", "oor B"})
        CHECK_FALSE(has(reply, word));
    }
  }
}

TEST_CASE("the heist has a second ending, and each way of being caught", "[stories]") {
  const auto ending_of = [](const Strings& lines) {
    Play play = playing("nightingale");
    return play.each(lines);
  };
  const std::string in = "buy apron; buy lamp; wear apron; north";
  const std::string to_the_bird = "wait; north; light lamp; dial 1874; take bird";
  CHECK_HAS(ending_of({in, "wait 9", "wait 9", to_the_bird, "put bird in bag; south", "south",
                       "sell bird"}),
            "Mab counts out");
  CHECK_HAS(ending_of({in, "wait 9", "wait 9", to_the_bird, "south"}), "That is lot one");
  CHECK_HAS(ending_of({in, "wait 9", "north"}), "Someone is breathing");
  CHECK_HAS(ending_of({in, "take snuffbox"}), "do not pocket");
  CHECK_HAS(ending_of({"north", "south", "north"}), "You again");
  CHECK_HAS(ending_of(Strings(12, "wait 50")), "Crake is home");
}

}  // namespace earshot::test
