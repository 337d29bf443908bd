// What people type out of habit from other games, or by dictation.

#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

Yard stocked_yard() {
  Yard yard;
  for (const char* item : {"potion of healing", "wand of sleep", "sword", "ruby", "opal", "pearl"})
    yard.give(item);
  yard.look_around();
  return yard;
}

/// Two lines have the same reply, and leave the game the same.
void check_same(const std::string& habit, const std::string& plain) {
  Yard one = stocked_yard();
  Yard other = stocked_yard();
  INFO(habit);
  CHECK(one.each(split(habit, '|')).ends_with(other(plain) + " "));
  CHECK((one.game.parts() == other.game.parts()));
}

}  // namespace

TEST_CASE("a word that a command cannot use is never dropped", "[habits]") {
  for (const CommandGroup& group : command_groups(true)) {
    for (const Command& command : group.commands) {
      if (command.takes == Command::Takes::text || command.id == "record") continue;
      Yard yard = stocked_yard();
      yard.game.set_client({.plays_sound = true});
      yard.give("sling");
      yard.put("post", 3);
      const SaveParts before = yard.game.parts();
      const std::string line = std::string(command.id) + " xyzzy";
      const Reply reply = yard.game.respond(line);
      const std::string heard = join(reply.lines, " ");
      INFO(line << ": " << heard);
      CHECK((yard.game.parts() == before));
      CHECK(reply.handoff.kind == Handoff::Kind::none);
      CHECK((has(heard, "xyzzy") || has(heard, "Say ") || has(heard, "You can silence") ||
             has(heard, "no command new") || has(heard, "no one here") ||
             has(heard, "no companion") || has(heard, "You have nothing to") ||
             has(heard, "nothing here to dial") || has(heard, "no slip")));
    }
  }
  for (const char* line :
       {"wait 3 xyzzy", "history 2 xyzzy", "range 30 xyzzy", "set units feet xyzzy",
        "drink healing north", "drink 2 healing", "shoot xyzzy at post"}) {
    Yard yard = stocked_yard();
    yard.give("sling");
    yard.put("post", 3);
    const std::string heard = yard(line);
    INFO(line << ": " << heard);
    CHECK(
        (has(heard, "has no use for") || has(heard, "Say how far") || has(heard, "One at a time")));
    CHECK(yard.world().turn == 1);
  }
}

TEST_CASE("the habits of other games mean what they do there", "[habits]") {
  for (const auto& [habit, plain] : std::vector<std::pair<std::string, std::string>>{
           {"q healing", "drink healing"},
           {"z north", "zap north"},
           {"z 3", "wait 3"},
           {"5z", "wait 5"},
           {">", "down"},
           {"<", "up"},
           {".", "wait"},
           {"?", "help"},
           {"?fight", "help fight"},
           {"3e", "step east; step east; step east"},
           {"2f", "fight; fight"},
           {"drop ruby, opal and pearl", "drop ruby and opal and pearl"},
           {"drop gems except ruby and opal", "drop pearl"},
           {"drop all but gems, wand", "drop healing"},
           {"drop ruby then take it. look", "drop ruby; take it; look"},
           {"drop ruby, and then wait", "drop ruby; wait"},
           {"monsters", "scan"},
           {"xp", "level"},
           {"sleep", "rest"},
           {"loot", "take all"},
           {"what is here", "look"},
           {"What do I have?", "inventory"},
           {"look in room", "look"},
           {"brief off", "set verbosity normal"},
           {"normal", "set verbosity normal"},
           {"units meters", "set units meters"},
           {"give up", "restart"},
           {"go door ay", "go a"},
           {"Go to room too.", "go room 2"},
           {"examine door bee", "examine door b"},
           {"quit game", "quit"}})
    check_same(habit, plain);
}

TEST_CASE("a noun answers a prompt, and a command drops it", "[habits]") {
  for (const auto& [habit, plain] :
       std::vector<std::pair<std::string, std::string>>{{"drop|sword", "drop sword"},
                                                        {"drop|all but ruby", "drop all but ruby"},
                                                        {"examine|heal", "examine healing"},
                                                        {"find|ruby", "find ruby"},
                                                        {"step|north", "step north"},
                                                        {"face|n", "face north"},
                                                        {"go|door a", "go a"},
                                                        {"go|room 1", "go room 1"},
                                                        {"zap|east", "zap east"},
                                                        {"range|30", "range 30"},
                                                        {"name|armory", "name armory"},
                                                        {"drop|look", "look"},
                                                        {"drop|no|sword", "sword"}})
    check_same(habit, plain);
}

TEST_CASE("a slip in an exception takes nothing", "[habits]") {
  Yard yard = stocked_yard();
  yard("drop gems");
  CHECK_HAS(yard("take all but rubby"), "You see no rubby.");
  CHECK(yard("take all but ruby") == "You take an opal and a pearl.");
}

TEST_CASE("the player's own text keeps its full stops and its thens", "[habits]") {
  Play play("command { name = 'say', run = function(self, game, text) game:say(text) end }" +
            arena("@.\n.."));
  CHECK(play("say Wait. Look then go") == "Wait. Look then go.");
  CHECK(play.each({"alias jot note", "jot First rest. Look then go"}).ends_with("Noted. "));
  CHECK_HAS(play("notes"), "First rest. Look then go.");
  CHECK(play.world().turn == 1);
}

TEST_CASE("the questions of other games are answered", "[habits]") {
  Yard yard = stocked_yard();
  yard.give("arrow", 7);
  CHECK(yard("What can I do?") == yard("actions"));
  CHECK(yard("scan") == "You see no monsters.");
  CHECK(yard("items") == "You see nothing to take.");
  CHECK(yard.each({"drop ruby", "items"}).ends_with("You see a ruby. "));
  CHECK_HAS(yard("level"), "Level 1. ");
  CHECK(yard("goal") == "Find the bell tongue on floor 12.");
  CHECK_HAS(yard("ammo"), "7 arrows");
  CHECK_HAS(yard("discoveries"), "potion is a potion of healing.");
  CHECK_HAS(yard("undo"), "gentle");
  CHECK(yard.each({"restart", "yes"}) ==
        "To give up this game, type new game, and then yes. No question is open. ");
  CHECK(yard("unlock") == "There is no locked door there.");
  yard.put("post", 11);
  CHECK(yard("scan") == "You see a post 110 feet to the east.");
  yard.times(3, "step west");
  REQUIRE(yard("scan") == "You see no monsters.");
  yard("go post");
  CHECK(yard.gap() == 1);
}

TEST_CASE("listen takes a door, however it is dictated", "[habits]") {
  Play play(arena("m.+..+..\n..#.@#..", "sound = 'a hum', behavior = 'still'"));
  CHECK(play("listen a") == "You hear nothing.");
  for (const char* line : {"listen b", "Listen at door bee.", "listen northwest"})
    CHECK(play(line) == "Behind door B, a hum.");
}

TEST_CASE("no start of a word leaves the game", "[habits]") {
  Yard yard;
  for (const std::string word : {"quit", "exit", "logout", "bye", "switch"}) {
    for (size_t size = 1; size < word.size(); ++size) {
      INFO(word.substr(0, size));
      CHECK(yard.game.respond(word.substr(0, size)).handoff.kind == Handoff::Kind::none);
    }
    CHECK(yard.game.respond(word).handoff.kind != Handoff::Kind::none);
  }
  CHECK(yard("qiut") == "There is no command qiut. Did you mean quit?");
}

TEST_CASE("help knows each calling, setting, subject and monster met", "[habits]") {
  Yard yard;
  Strings subjects = yard.content->campaign().game->callings;
  for (const SettingKind& setting : setting_kinds()) subjects.emplace_back(setting.name);
  for (const HelpTopic& topic : yard.content->topics.all()) {
    subjects.push_back(topic.name);
    for (const std::string& alias : topic.aliases)
      CHECK_HAS(yard("help " + alias), topic.description);
  }
  for (const char* subject :
       {"stealth", "braille", "passwords", "poisoned", "sleep", "north", "new game"})
    subjects.emplace_back(subject);
  for (const std::string& subject : subjects) {
    const std::string reply = yard("help " + subject);
    INFO(subject << ": " << reply);
    CHECK((split_words(reply).size() > 6 && !has(reply, "no help") && !has(reply, "Which?")));
  }
  CHECK(yard("help cellar rat") == "There is no help on cellar rat.");
  yard.put("cellar rat", 1);
  yard("fight");
  REQUIRE(yard.monsters() == 0);
  CHECK_HAS(yard.reloaded()("help rat"), "Rats bite harder in company.");
}

TEST_CASE("the offer of callings stays open until time passes", "[habits]") {
  Play play(base_content(), 1, {});
  play.each(
      {"new game", "yes", "help poacher", "pocher", "look", "help st", "1", "set units feet"});
  CHECK_HAS(play("2"), "You are a poacher.");
  play.each({"new game", "yes", "wait"});
  CHECK_FALSE(has(play("2"), "poacher"));
}

TEST_CASE("a near miss is answered with what was wanted", "[habits]") {
  Yard yard = stocked_yard();
  CHECK(yard("go 5") == "For a room, type go room 5.");
  CHECK(yard("find all") == "You know of nothing that is left lying.");
  yard("drop ruby");
  yard.hero().at = yard.at(18);
  yard.look_around();
  CHECK(yard("where ruby") == "You see no ruby. A ruby, last seen in room 1.");
}

}  // namespace earshot::test
