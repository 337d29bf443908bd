// Play by buttons alone.

#include "tests/support/yard.hpp"
#include "world/commands/request.hpp"

namespace earshot::test {
namespace {

Strings labels_of(Play& play) {
  Strings labels;
  for (const Choice& choice : play.game.choices()) labels.push_back(choice.label);
  return labels;
}

/// Presses the buttons of these labels in turn, and gives the last reply.
std::string tap(Play& play, const Strings& labels) {
  play.game.set_client({.is_page = true, .taps = true});
  std::string reply;
  for (const std::string& label : labels) {
    const std::vector<Choice> choices = play.game.choices();
    const auto found = std::ranges::find(choices, label, &Choice::label);
    INFO(label << " among " << join(labels_of(play), ", "));
    REQUIRE(found != choices.end());
    reply = play(found->line);
  }
  return reply;
}

Strings answers_of(Play& play) {
  Strings labels;
  for (const Choice& choice : play.game.choices()) {
    if (choice.group == Choice::Group::answer && choice.label != "Cancel")
      labels.push_back(choice.label);
  }
  return labels;
}

}  // namespace

TEST_CASE("every command, setting and value can be tapped", "[choices]") {
  Yard yard;
  tap(yard, {"Any command"});
  Strings offered{"Compose"};
  for (const std::string& group : answers_of(yard)) {
    tap(yard, {"Cancel", "Any command", group});
    append(offered, answers_of(yard));
  }
  for (const CommandForm& command : command_forms(false))
    CHECK(contains(offered, capitalized(yard.game.language().word(
                                phrase("command." + std::string(command.id))))));
  tap(yard, {"Cancel", "Any command", "Game", "Set"});
  CHECK(answers_of(yard).size() == setting_kinds().size() + 2);
  CHECK_HAS(tap(yard, {"Units", "Meters", "Do it, set units meters"}), "meters");
}

TEST_CASE("a lure is thrown, and a wand aimed, by taps", "[choices]") {
  Yard yard;
  yard.give("pebble");
  yard.give("wand of lightning");
  yard.put("post", 3);
  CHECK_HAS(tap(yard, {"Things carried", "Pebble", "Choose where to throw it", "Northeast"}),
            "pebble");
  CHECK(yard.carried("pebble") == 0);
  CHECK_HAS(tap(yard, {"Things carried", "Wand of lightning", "Aim wand of lightning"}), "post");
  tap(yard, {"Things carried", "Wand of lightning", "Choose where to zap it", "East"});
  if (contains(labels_of(yard), "Yes")) tap(yard, {"Yes"});
  CHECK(Yard::wounds_of(yard.monster()) > 0);
}

TEST_CASE("games are switched and resumed, and a story's own verbs used, by taps", "[choices]") {
  Play play(base_library(), 1, {});
  CHECK_HAS(tap(play, {"The game", "Play another game", "Spring is late"}), "fortieth of February");
  tap(play, {"Go east", "Take all", "Go west", "Go south", "Any command", "Extras", "Fill"});
  CHECK_HAS(tap(play, {"Kettle", "Do it, fill kettle"}), "You pack the kettle with snow.");
  CHECK_HAS(tap(play, {"The game", "Resume another game"}), "bell tongue");
}

TEST_CASE("a player who taps is never told to type, nor told a menu in words", "[choices]") {
  for (int round = 0; round < seeds(30); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    Play play(base_library(), static_cast<std::uint64_t>(round), {});
    play.game.set_client({.is_page = true, .taps = true});
    // The callings were told before there were buttons.
    play("1");
    if (round % 3 == 0) play("tutorial");
    for (int step = 0; step < 150; ++step) {
      const Choice choice = random.pick(play.game.choices());
      const std::string reply = " " + lowercase(play(choice.line));
      INFO("seed " << round << ", " << choice.line << ":" << reply);
      REQUIRE_FALSE((has(reply, " type ") || has(reply, " typing ")));
      const Strings answers = answers_of(play);
      if (!answers.empty() && !has(choice.line, "history") && !has(choice.line, "learn"))
        CHECK_FALSE(has(reply, " 1, " + lowercase(answers[0])));
    }
  }
}

TEST_CASE("what any pack's text says to type is offered as a button", "[choices]") {
  Play play(base_with_map(R"(
    feature { name = "gong", text = "Type wait 2, then smell gong, or type look if you must.", verbs = { ring = "Bong." } }
    floor { name = "f", rooms = { { name = "r", contents = "gong" } } })"),
            1, {});
  CHECK(tap(play, {"Gong", "Read gong"}) ==
        "Choose wait 2, then smell gong, or choose look if you must.");
  CHECK_HAS(join(labels_of(play), ", "), "Wait 2, Smell gong, Look");
}

}  // namespace earshot::test
