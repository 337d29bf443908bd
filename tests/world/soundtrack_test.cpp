// Which sounds a reply has, and which words they may stand for.

#include "world/narration/soundtrack.hpp"
#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

constexpr Client with_speakers{.plays_sound = true};

struct LoudYard : Yard {
  LoudYard() { game.set_client(with_speakers); }

  /// Each as its name, and its direction if it has one.
  std::string sounds_of(const std::string& line) {
    Strings names;
    for (const Cue& cue : game.respond(line).sounds)
      names.push_back(cue.sound +
                      (cue.direction ? " " + std::string(name_of(*cue.direction)) : ""));
    return join(names, ", ");
  }
};

}  // namespace

TEST_CASE("a blow sounds by its weapon, and from where it lands", "[sound]") {
  for (const auto& [weapon, sound] :
       {std::pair("axe", "slash east"), {"spear", "thrust east"}, {"sledge", "hit east"}}) {
    LoudYard yard;
    yard.put("post", 1);
    yard.give(weapon);
    yard.look_around();
    CHECK(yard.sounds_of("attack post") == sound);
  }
}

TEST_CASE("an announced attack, a wound and peril each have a sound", "[sound]") {
  LoudYard yard;
  yard.engage("crusher", 0, -1);
  std::string heard;
  for (int turn = 0; turn < 6; ++turn) heard += yard.sounds_of("wait") + "; ";
  CHECK_HAS(heard, "warning north");
  CHECK((has(heard, "hurt") || has(heard, "wound")));
  LoudYard frail;
  frail.engage("crusher", 1);
  frail.hero().health = 20;
  frail.hero().max_health = 25;
  CHECK(frail.sounds_of("wait") == "peril, warning east");
}

TEST_CASE("a monster is heard by its family as it appears, and listen plays what it tells",
          "[sound]") {
  LoudYard yard;
  yard.engage("black dog", 22).mood = Mood::idle;
  yard.hero().at = yard.at(12);
  yard.look_around();
  CHECK(yard("listen") == "Behind door A, a dragging chain.");
  CHECK(yard.sounds_of("listen") == "growl east");
  CHECK(yard.sounds_of("repeat") == "growl east");
  CHECK(yard.sounds_of("listen west").empty());
  yard.world().floor().monsters.at(0).mood = Mood::asleep;
  CHECK(yard.sounds_of("listen") == "snore east");
}

TEST_CASE("replace leaves a kill and the quiet to their sounds, and history keeps the words",
          "[sound]") {
  LoudYard yard;
  yard("set sounds replace");
  yard.put("gnat", 1);
  yard.look_around();
  const Reply reply = yard.game.respond("attack gnat");
  CHECK(reply.lines == Strings{"Done."});
  CHECK(std::ranges::count(reply.sounds, "kill", &Cue::sound) == 1);
  CHECK_HAS(yard("history"), "gnat");
}

TEST_CASE("a lone enemy's state is a sound, and among several it is told", "[sound]") {
  for (const bool is_alone : {true, false}) {
    LoudYard yard;
    yard("set sounds replace");
    if (!is_alone) yard.engage("brute", 5);
    Creature& post = yard.put("post", 1);
    post.health = (post.max_health / 2) + 1;
    yard.look_around();
    const Reply reply = yard.game.respond("attack post");
    CHECK(reply.sounds.back().sound == "badly hurt");
    CHECK(has(join(reply.lines, " "), "badly hurt") != is_alone);
  }
}

TEST_CASE("replace never leaves harm to a friend unsaid", "[sound]") {
  LoudYard yard;
  yard("set sounds replace");
  yard.put("grocer", 1).health = 1;
  std::string told;
  for (int tries = 0; tries < 20 && yard.monsters() > 0; ++tries)
    told = yard.insist("attack grocer");
  CHECK_HAS(told.substr(told.rfind('?') + 1), "grocer");
}

TEST_CASE("replace names a kill while an enemy is left", "[sound]") {
  LoudYard yard;
  yard("set sounds replace");
  yard.put("gnat", 1);
  yard.engage("brute", 5);
  yard.look_around();
  CHECK_HAS(yard("attack gnat"), "gnat");
}

TEST_CASE("replace is refused where no sound can arrive, and lapses if sound is lost", "[sound]") {
  Yard yard;
  CHECK(yard("set sounds replace") == "No sound can arrive here.");
  CHECK(yard("sounds") == "No sound can arrive here.");
  yard.game.set_client({.is_telnet = true, .takes_msp = true});
  CHECK_HAS(yard("set sounds replace"), "set msp on");
  CHECK(yard("set msp on; set sounds replace") == "Msp, on. Sounds, replace.");
  for (const char* loss : {"set volume 0", "set volume 50; set msp off"}) {
    yard(loss);
    yard.put("gnat", 1);
    yard.look_around();
    CHECK_HAS(yard("attack gnat"), "gnat");
  }
}

TEST_CASE("sounds teaches every sound once, one at a time", "[sound]") {
  LoudYard yard;
  Strings taught;
  for (size_t lesson = 0; lesson < yard.content->sounds.all().size(); ++lesson) {
    const Reply reply = yard.game.respond("sounds");
    REQUIRE(reply.sounds.size() == 1);
    CHECK(yard.content->sounds.named(reply.sounds[0].sound).description.size() > 4);
    CHECK_HAS(reply.lines.at(0), yard.content->sounds.named(reply.sounds[0].sound).description);
    add_once(taught, reply.sounds[0].sound);
  }
  CHECK(taught.size() == yard.content->sounds.all().size());
  CHECK(yard.sounds_of("sounds warning west") == "warning west");
  CHECK(yard.sounds_of("sounds east") == "warning east");
  CHECK(yard.sounds_of("sounds voices") == "snore");
  CHECK(yard("sounds warnign") == "There is no sound called warnign. Did you mean warning?");
}

TEST_CASE("a hook plays a pack's sound, and a room's bed comes before its floor's", "[sound]") {
  Play play(base_with_map(R"(
    sound { name = "moo", parts = { { "reed", pitch = 120 } } }
    command { name = "moo", run = function(self, game) game:play("moo") game:say("Moo.") end }
    floor { name = "farm", ambience = "shore", rooms = {
      { name = "yard", doors = { east = "byre" } }, { name = "byre", ambience = "taproom" } } })"),
            1, {});
  play.game.set_client(with_speakers);
  CHECK(play.game.respond("moo").sounds.at(0).sound == "moo");
  CHECK(ambience_of(play.game.view()) == "shore");
  play("go a");
  CHECK(ambience_of(play.game.view()) == "taproom");
  CHECK_HAS(faults_of({R"(amend.monster { name = "orc", voice = "growel" })"}),
            "there is no sound called growel. Did you mean growl?");
  CHECK_HAS(faults_of({R"(sound { name = "moo" })"}), "it needs either parts or a file.");
}

TEST_CASE("replace changes no game, no history and no word of a danger", "[sound]") {
  constexpr auto dangers = words_of("Health", "could kill", "in reach", "Dodge", "asleep", "trap");
  int shortened = 0;
  for (int round = 0; round < seeds(24); ++round) {
    const auto seed = static_cast<std::uint64_t>(round) + 7000;
    Random random{seed};
    Play words(seed, (round % 12) + 1);
    Play sounds(seed, (round % 12) + 1);
    sounds.game.set_client(with_speakers);
    sounds("set sounds replace");
    if (round % 2 == 0) CHECK(words("brief") == sounds("brief"));
    for (int step = 0; step < 60 && !words.world().ending; ++step) {
      const std::string command = random.percent(60) ? random.pick(Strings{"fight", "explore"})
                                                     : random_command(random, words.game.view());
      const std::string told = words(command);
      const Reply reply = sounds.game.respond(command);
      const std::string left = join(reply.lines, " ");
      INFO(command << ": " << told << " / " << left);
      REQUIRE(words.world().turn == sounds.world().turn);
      if (command.starts_with("set") || command.starts_with("r") || left == told) continue;
      ++shortened;
      CHECK_FALSE(reply.sounds.empty());
      CHECK(reply.sounds.size() <= 2 * most_sounds);
      for (const std::string_view danger : dangers) CHECK(has(left, danger) >= has(told, danger));
    }
    CHECK(words("history 30") == sounds("history 30"));
  }
  CHECK(shortened > 0);
}

}  // namespace earshot::test
