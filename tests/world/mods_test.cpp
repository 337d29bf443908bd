// Packs on top of one another, edits under a saved game, and the checker's warnings.

#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

std::shared_ptr<const Content> packs(const Strings& texts) {
  const Loaded loaded = load_packs(texts);
  INFO(faults_of(texts));
  REQUIRE(loaded.content != nullptr);
  return loaded.content;
}

}  // namespace

TEST_CASE("a pack adds short forms to a command, and takes none away", "[mods]") {
  Play play(packs({"phrases { ['also.health'] = 'Santé', ['idle.health'] = 'please' }"}), 3, {});
  const std::string health = play("health");
  for (const char* line : {"santé", "sante please", "hp"}) CHECK(play(line) == health);
  CHECK_HAS(play("help health"), "Also, hp, santé.");
  CHECK_HAS(faults_of({"phrases { ['also.health'] = 'i' }"}),
            "i is a short form of another command.");
  CHECK_HAS(faults_of({"command { name = 'i', run = function() end }"}),
            "that word belongs to a built-in command.");
}

TEST_CASE("two mods each add a floor, and the last floor is as it was", "[mods]") {
  const Strings mods{
      "floor { name = 'annex', after = 'cellars' } calling { name = 'nun', offered = true }",
      "floor { name = 'larder', after = 'cellars' }"};
  CHECK(faults_of(mods).empty());
  Play play(packs(mods), 3, {});
  CHECK(play("goal") == "Find the bell tongue on floor 14.");
  for (const auto& [number, name] :
       {std::pair(2, "annex"), {3, "larder"}, {4, "crypts"}, {14, "sanctum"}}) {
    play("jump " + std::to_string(number));
    CHECK(play.world().floor_kind().name == name);
    CHECK(play.monsters() >= 6);
  }
  CHECK_HAS(play.each({"new game", "yes", "4"}), "You are a nun.");
}

TEST_CASE("amendments stack, hooks and all, and only a real clash is told", "[mods]") {
  const std::string tough =
      "amend.monster { name = 'orc', health = 40, add = { topics = { war = function(s, game) "
      "game:say('Yes') end } } }";
  const Strings mods{tough,
                     "amend.monster { name = 'orc', behavior = 'peaceful', health = 40, add = { "
                     "topics = { tea = 'No.' } } }"};
  CHECK(faults_of(mods).empty());
  Play play(packs(mods), 1, {});
  CHECK(play.each({"spawn orc", "ask orc about war", "ask orc about tea"}).ends_with("Yes. No. "));
  CHECK(play.content->monsters.named("orc").health == 40);
  CHECK(play.content->monsters.named("orc").habitat.deepest > 0);
  CHECK_HAS(faults_of({tough, "amend.monster { name = 'orc', health = 9 }"}),
            "it clashes with the pack one, which also changes its health.");
  CHECK_HAS(faults_of({tough, "monster { name = 'orc', depth = 1 }"}),
            "it clashes with the pack one");
  CHECK_HAS(faults_of({"monster { name = 'orc', health = 40 }"}), "it will no longer turn up");
  CHECK(faults_of({"monster { name = 'orc', replace = true }"}).empty());
  CHECK_HAS(faults_of({"amend.monster { name = 'orcc' }"}), "Did you mean orc?");
}

TEST_CASE("a mod adds a room to another pack's floor", "[mods]") {
  Play play(packs({"game { name = 'g', floors = 'farm' } floor { name = 'farm', rooms = { name = "
                   "'yard' } }",
                   "amend.room { name = 'yard', contents = 'ruby' }"
                   "amend.floor { name = 'farm', add = { rooms = { name = 'barn', doors = { west = "
                   "'yard' } } } }"}),
            1, {});
  CHECK_HAS(play("look"), "a ruby");
  CHECK_HAS(play.each({"go east", "enter"}), "the barn");
}

TEST_CASE("require gives a file of the same pack, when loading and in hooks", "[mods]") {
  const std::string pack = R"(local util = require "util"
util.shout("yell")
-- util.lua
item { name = "horn", depth = 1 }
return { shout = function(name)
  command { name = name, run = function(self, game) game:say(require("lib.words").loud) end }
end }
-- lib/words.lua
return { loud = "Hey" })";
  CHECK(faults_of({pack}).empty());
  CHECK(Play(packs({pack}), 1, {})("yell").starts_with("Hey."));
  CHECK_HAS(faults_of({pack, "require 'util'"}), "has no Lua file called util");
  CHECK_HAS(faults_of({"require 'a'\n-- a.lua\nrequire 'main'"}), "requires itself");
}

TEST_CASE("a save follows a rename that says what it was", "[mods]") {
  const auto pack = [](const std::string& suffix, bool follows) {
    std::string text = R"(game { name = "gSUFFIX", floors = "fSUFFIX" WAS(g) }
      monster { name = "gooseSUFFIX", behavior = "peaceful" WAS(goose) }
      item { name = "brewSUFFIX", class = "potion", unidentified = true WAS(brew) }
      floor { name = "fSUFFIX" WAS(f), hero = { carries = "brewSUFFIX" },
        rooms = { { name = "penSUFFIX" WAS(pen), contents = "gooseSUFFIX",
          on_enter = function(self, game) self.memory.n = 7 game:after(2, "t") end,
          on_timer = function(self, game) game:say("Kept " .. self.memory.n) end } } })";
    for (const std::string name : {"g", "goose", "brew", "f", "pen"})
      text = replace_all(text, join({"WAS(", name, ")"}, ""),
                         follows ? join({", was = '", name, "'"}, "") : "");
    return packs({replace_all(text, "SUFFIX", suffix)});
  };
  const Play before(pack("", false), 1, {});
  CHECK(Play(pack("y", false), 1, before.game.parts()).game.trouble().has_value());
  Play after(pack("y", true), 1, before.game.parts());
  const std::string heard = after.each({"look", "inventory", "wait 3"});
  for (const char* part : {"the peny", "goosey", "brewy", "Kept 7."}) CHECK_HAS(heard, part);
}

TEST_CASE("each game keeps its own save", "[mods]") {
  Play play(
      packs(
          {"game { name = 'salt marsh', floors = 'fen' } floor { name = 'fen', map = '@.\\n..' }"}),
      1, {});
  play("wait 4");
  CHECK_HAS(play("new game"), "Or keep it, and play another. 1, earshot.");
  CHECK_HAS(play("1"), "Your game of salt marsh is kept.");
  CHECK_HAS(play("2"), "You are a poacher.");
  play("wait 2");
  play = play.reloaded();
  CHECK_HAS(play("new game marsh"), "turn 5.");
  CHECK_HAS(play("new game earshot"), "turn 3.");
  CHECK_HAS(play.each({"new game", "yes"}), "town bell");
  CHECK_HAS(play.each({"play salt marsh", "turn"}), "It is turn 5.");
}

TEST_CASE("the checker warns of slips that Lua lets pass", "[mods]") {
  const auto in_hook = [](const std::string& body) {
    return faults_of(
        {"command { name = 'hum', run = function(self, game, text)\n" + body + " end }"});
  };
  CHECK_HAS(in_hook("game:sey('x')"), ":2: Warning. The game has no call sey. Did you mean say?");
  CHECK_HAS(in_hook("game:say(txet)"), "Nothing is called txet. Did you mean text?");
  CHECK_HAS(in_hook("count = 1"), "cannot set the global count");
  for (const char* write : {"self.health = 5", "game:hero().health = 5", "self.place.x = 1",
                            "local h = game:hero() h.health = 1",
                            "for _, m in ipairs(game:creatures()) do m.health = 0 end"})
    CHECK_HAS(in_hook(write), "of a copy");
  CHECK_HAS(faults_of({"item { name = 'pin', depth = 1,\n depth = 2 }"}),
            ":2: Warning. The field depth is given twice");
  CHECK_HAS(faults_of({"command { name = 'hum' }"}), "it has no run");
  const auto saying = [](const std::string& dialogue) {
    return faults_of({"monster { name = 'newel', depth = 1, dialogue = " + dialogue + " }"});
  };
  CHECK_HAS(saying("{ 'Hi.', 'Bye.' }"), "can never play");
  CHECK_HAS(saying("{ 'Hi.', needs = 'ropw' }"), "Nothing sets the flag or memory key ropw");
  CHECK_HAS(saying("{ 'Hi.', after = { dusk = 3 } }"), "has none such in its timers");
  CHECK_HAS(saying("{ 'Hi.', choices = { { 'Yes', 'Good.' } } }"), "its reply as say");
  CHECK_HAS(faults_of({"monster { name = 'newel' }"}), "it is never used");
  CHECK_HAS(faults_of({"floor { name = 'attic' }"}), "it is never used");
  CHECK_HAS(faults_of({"ability { name = 'purr', school = 'furry' }"}), "it is never used");
  const auto having = [](const std::string& fields) {
    return faults_of({"monster { name = 'newel', depth = 1, " + fields + " }"});
  };
  CHECK_HAS(having("behavior = 'guard, shouts'"), "put the list in braces");
  CHECK_HAS(having("unique = True"), "Did you mean true, in small letters?");
  CHECK_HAS(having("on_turn = function(game) end"), "takes self first");
  CHECK_HAS(having("powers = { effects = { 'damage', amount = 2 } }"), "harms its own user");
  for (const std::string effects : {"{ 'damage', '2d6' }", "{ 'damage', 2 }", "{ damage = '2d6' }"})
    CHECK_HAS(having("powers = { shape = 'bolt', effects = " + effects + " }"), "field amount");
  CHECK_HAS(faults_of({"monster { name = 'newel', behavior = 'friendly' }"}),
            "It can be still, peaceful,");
  CHECK_HAS(faults_of({"floor { name = 'a', after = 'b' } floor { name = 'b', after = 'a' }"}),
            "after itself");
  const std::string sound = R"lua(total, names = 3, { a = 1, b = { a = 2 } }
    function helper(x, ...) return x < total and select("#", ...) end
    monster { name = "newel" } -- game:nothing() in a comment
    command { name = "hum", run = function(self, game)
      local seen <const>, t = {}, { health = 1 }
      t.health = 2
      for i, v in pairs(names) do if i == v then goto done end seen[i] = helper(v) end
      ::done:: self.memory.health = "game:nope()" game.memory.x = game:spawn("newel")
    end })lua";
  CHECK(faults_of({sound}).empty());
}

TEST_CASE("a way that a script opens is no fault", "[mods]") {
  const auto behind = [](const std::string& door, const std::string& more = "") {
    return faults_of({more +
                      "floor { name = 'f', after = 'cellars', rooms = { { name = 'a', doors = { "
                      "east = { 'b', door = 'bars'" +
                      door + " } } }, { name = 'b' } } }"});
  };
  CHECK_HAS(behind(""), "cannot be reached");
  CHECK(behind(", scripted = true").empty());
  CHECK(behind("", "item { name = 'crank', depth = 1, verbs = { wind = { opens = 'bars' } } }")
            .empty());
}

TEST_CASE("a script's words are made printable, and it is told what it could not do", "[mods]") {
  Play play(R"(command { name = "meddle", run = function(self, game)
      local here = game:hero().place
      game:noise(game:offset(here, "east", 2), 10, "a \27[31m\7\255 bang")
      game:noise({ x = 1000000, y = 1000000 }, 10)
      game:harm(game:hero(), 1, "bad\27[2J roof")
      game:say(game:set_terrain({ x = -5, y = -5 }, "ground") and "Done" or "Refused")
    end })" +
            arena("@..."));
  const std::string reply = play("meddle");
  CHECK_HAS(reply, "roof");
  CHECK_HAS(reply, "Refused.");
  CHECK(printable(reply) == reply);
}

TEST_CASE("a field that would be lost is named, and a sound one is not", "[mods]") {
  for (const auto& [lua, fault] : std::vector<std::pair<std::string, std::string>>{
           {"floor { name = 'pit', after = 'cellars', shapes = 'cave' }", "shapes must be a table"},
           {"floor { name = 'pit', after = 'cellars', acoustics = 'loud' }",
            "acoustics must be a table"},
           {"floor { name = 'pit', after = 'cellars', room_count = { 12, 6 } }",
            "the fewest first"},
           {"item { name = 'orb', depth = 1, use = { { range = 1 }, { range = 2 } } }",
            "only the first counts"}})
    CHECK_HAS(faults_of({lua}), fault);
  for (const char* lua : {"amend.floor { name = 'cellars', add = { acoustics = { toll = 10 } } }",
                          "command { name = 'gift', help = 'Gives.', run = function(_, game) "
                          "game:give([[ruby]]) end }"})
    CHECK(faults_of({lua}).empty());
}

}  // namespace earshot::test
