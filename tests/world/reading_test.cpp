// How a line is read: names, pronouns, counts, whose word it is, and what answers a question.

#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

Play in_a_hall(const std::string& lua, const std::string& contents,
               const std::string& carries = "") {
  return Play(lua + " floor { name = 'hall', hero = { carries = { " + carries +
              " } }, rooms = { { name = 'hall', contents = { " + contents + " } } } }");
}

constexpr const char* couple =
    R"(item { name = 'ruby' } item { name = 'coin' } item { name = 'oar', description = 'It is ash.' }
  monster { name = 'Moll', article = '', pronoun = 'she', behavior = 'peaceful', topics = { rain = 'Wet.' }, wants = { ruby = 'Mine.' } }
  monster { name = 'Dr. North', article = '', pronoun = 'he', behavior = 'peaceful', topics = { rain = 'Damp.' }, sells = { oar = 1 } })";

}  // namespace

TEST_CASE("a name is a name, whatever words are in it", "[reading]") {
  for (const std::string name :
       {"cup and ball", "7 league boot", "agent 9", "first aid kit", "all seeing eye",
        "jack in the box", "ode to joy", "St. Elmo medal", "меч", "Ключ", "pick me up",
        "her ladyship", "σφραγίδα"}) {
    INFO(name);
    Play play = in_a_hall(
        "item { name = '" + name + "', description = 'It is odd.' } item { name = 'tin cup' }",
        "'" + name + "', 'tin cup'");
    CHECK_HAS(play("examine " + name), "It is odd.");
    play("take " + name + " and tin cup");
    CHECK(play.hero().pack.size() == 2);
    CHECK_HAS(play("drop " + name), name);
    CHECK(play.hero().pack.size() == 1);
  }
}

TEST_CASE("the player's own words are kept in any script", "[reading]") {
  Play play = in_a_hall("item { name = 'ruby' }", "", "'ruby'");
  CHECK(play("note привет") == "Noted.");
  CHECK_HAS(play("notes"), "привет.");
  CHECK_HAS(play("name room Мой дом"), "мой дом");
  CHECK_HAS(play("call ruby हिन्दी"), "called हिन्दी");
  CHECK(play("drop воду") == "You have no воду.");
  CHECK(play("drop gin in the drawer") == "Drop has no use for in the drawer.");
  CHECK(play.each({"alias ход turn", "ХОД"}).ends_with("It is turn 1. "));
}

TEST_CASE("none is never taken for one", "[reading]") {
  Play play = in_a_hall(couple, "'Dr. North', 'Moll', 'oar'", "'ruby', { 'coin', count = 5 }");
  for (const char* line : {"buy 0 oars", "drop zero coins", "take 0 oars", "throw 0 coins north",
                           "give moll 0 rubies", "wait 0", "take 0th oar"})
    CHECK(play(line) == "Say 1 or more.");
  CHECK(play.world().turn == 1);
  CHECK_HAS(play("buy two oars"), "2 oars");
}

TEST_CASE("him, her, it and them stand for what was last named", "[reading]") {
  Play play = in_a_hall(couple, "'Dr. North', 'Moll', 'ruby', { 'coin', count = 5 }");
  CHECK(play.each({"ask him about rain", "ask her rain"}) == "Damp. Wet. ");
  CHECK(play("where her").starts_with("Moll is "));
  play("take ruby and coins");
  CHECK_HAS(play("drop them"), "a ruby and 5 coins");
  play("take them");
  CHECK_HAS(play.each({"examine oar", "buy it"}), "You buy an oar");
  CHECK_HAS(play.each({"examine ruby", "give it to her"}), "Mine.");
  CHECK(play("ask Dr. North about rain. Turn").starts_with("Damp. It is turn"));
}

TEST_CASE("a number beside a thing's own verb is the verb's", "[reading]") {
  Play play = in_a_hall(
      "feature { name = 'safe', verbs = { dial = function(self, game, text) game:say('Dialed ' .. "
      "text) end } }",
      "'safe'");
  for (const char* line : {"dial 7 on safe", "dial safe to 7", "dial 7 safe"})
    CHECK(play(line) == "Dialed 7.");
}

TEST_CASE("what has just been peeked at can be examined", "[reading]") {
  Play play(
      "item { name = 'opal', description = 'It is milky.' }" +
      arena("..#...\n@.+.om\n..#...", "behavior = 'still', trick = 'It sulks.'", "", "o = 'opal'"));
  play("peek");
  CHECK_HAS(play("examine opal"), "It is milky.");
  CHECK_HAS(play("examine beast"), "It sulks.");
}

TEST_CASE("a digit for a lapsed list moves nobody, however much is asked between", "[reading]") {
  Play play(base_content(), 3, {});
  play.each({"actions", "wait", "status", "look"});
  const Point stood = play.hero().at;
  play("2");
  CHECK(play.hero().at == stood);
  play("2");
  CHECK(play.hero().at != stood);
}

TEST_CASE("all that a list puts on or takes off is told", "[reading]") {
  Play play(base_content(), 3, {});
  play("explore");
  CHECK(play("remove all") == "You put away the sword, the leather jerkin and the buckler.");
  CHECK(play("wear all") == "You put on the leather jerkin and the buckler.");
  CHECK(play.each({"take jerkin off", "put it back on"})
            .ends_with("You put on the leather jerkin. "));
  CHECK(play("drop all pebbles but 2") == "You drop a pebble.");
  CHECK(play("drop potion and potion") == "You cannot drop the potion of healing.");
  CHECK(play("examine sword and buckler") == "Name one at a time.");
}

TEST_CASE("an enemy may be named with its direction, or with the weapon in hand", "[reading]") {
  Play play("item { name = 'axe', slot = 'weapon', damage = 3 }" +
            arena("m@m", "behavior = 'still'", "'axe'"));
  play("attack the beast to the west");
  CHECK(play.monster().health == 27);
  CHECK_HAS(play("hit beast with axe"), "You hit");
  CHECK(play("hit beast with spoon") == "Attack has no use for with spoon.");
  CHECK(play.each({"examine axe", "where it"}).ends_with("You carry an axe. "));
}

TEST_CASE("again is the command before it, by any of its words", "[reading]") {
  Play play(arena("@.\n.."));
  play("wait; a");
  CHECK(play.world().turn == 3);
  CHECK(play.each({"wait", "a; turn"}).ends_with("It is turn 5. "));
}

TEST_CASE("a word goes to an alias, then to the game, then to the built-in command", "[reading]") {
  const std::string pack =
      "command { name = 'look', run = function(self, game) game:say('Mine') end }";
  Play play(pack + arena("@.\n.."));
  CHECK(play("look") == "Mine.");
  CHECK(play("l").starts_with("You are in room 1."));
  play("alias look turn; look");
  CHECK(play("look") == "It is turn 1. Mine.");
  CHECK_HAS(faults_of({pack}), "Warning. Command look: it hides the built-in command look.");
  for (const std::string word :
       {"n", "north", "left", "i", "yes", "no", "quit", "help", "unalias", "new"}) {
    CHECK(play("alias " + word + " turn") == "The word " + word + " is taken by the game.");
    CHECK_HAS(faults_of({"command { name = '" + word + "', run = function() end }"}),
              "that word belongs to a built-in command.");
  }
}

TEST_CASE("every command can be shortened, but for those that leave or give up a game",
          "[reading]") {
  const Parser parser(*base_content(), base_language, command_forms(false));
  for (const CommandForm& command : command_forms(false)) {
    const Intent intent = parser.read(command.id.substr(0, command.id.size() - 1));
    const bool is_guarded =
        contains(words_of("quit", "switch", "new", "restart", "yes", "no"), command.id);
    // These give way to any other command that starts alike.
    if (command.is_minor) continue;
    const bool is_meant = intent.is(command.id) || contains(intent.completions, command.id);
    INFO(command.id);
    // A start that is a whole word is that word.
    if (intent.verb.kind != Verb::Kind::direction && intent.sentence.tokens[0].command.empty())
      CHECK(is_meant == !is_guarded);
  }
  Yard yard;
  CHECK(yard("m") == "Which? 1, map. 2, mark.");
  CHECK(yard("2").starts_with("Marked."));
  CHECK(yard.game.respond("pass Newsecret99").forget_line);
}

TEST_CASE("a question claims its answers until time passes", "[reading]") {
  Play play("item { name = 'ruby', class = 'gem' } item { name = 'opal', class = 'gem' }" +
            arena("...\n.@.\n...", "", "'ruby', 'opal'"));
  const Point start = play.hero().at;
  const std::string which = play("drop gem");
  play.each({"look", "set units meters", "xyzzy"});
  Game back(play.content, {}, play.game.parts());
  CHECK(back.open().lines.back() == which);
  for (const char* line : {"8", "y", "9; look"}) CHECK(play(line) == which);
  CHECK(play("n; look") == "Never mind. The rest is skipped.");
  play.each({"drop gem", "wait"});
  CHECK(play.reloaded()("2") == "That list has lapsed.");
  CHECK(play("2") == "That list has lapsed.");
  CHECK(play.hero().at == start);
  play("2");
  CHECK(play.hero().at != start);
}

TEST_CASE("an offer claims digits alone", "[reading]") {
  Play play(base_content(), 3, {});
  play.each({"new game", "yes"});
  CHECK(play.reloaded()("2").starts_with("You are "));
  CHECK(play("n") != "Never mind.");
  Yard yard;
  yard.each({"actions", "look"});
  CHECK(yard.world().turn == 1);
  yard("1");
  CHECK(yard.world().turn > 1);
  CHECK(yard("1") == "That list has lapsed.");
}

}  // namespace earshot::test
