// The acts that come with each reply, and `actions`.

#include "tests/support/yard.hpp"

namespace earshot::test {
namespace {

std::string labels_on_offer(Play& play) {
  Strings labels;
  for (const Choice& choice : play.game.choices()) {
    if (choice.group != Choice::Group::more) labels.push_back(choice.label);
  }
  return join(labels, ", ");
}

/// As a button would.
std::string press(Play& play, const std::string& label) {
  const std::vector<Choice> choices = play.game.choices();
  const auto found = std::ranges::find(choices, label, &Choice::label);
  INFO(label << " among " << labels_on_offer(play));
  REQUIRE(found != choices.end());
  return play(found->line);
}

/// A choice may fail in the dungeon, but never for its words.
bool is_misread(const std::string& reply) {
  return std::ranges::any_of(
      words_of("There is no command", "has no use for", "You see no", "You have no ",
               "You know of no door", "You know of no room", "You cannot do that",
               "You cannot rest in", "No question", "Say what", "is no monster"),
      [&](std::string_view refusal) { return has(reply, refusal); });
}

}  // namespace

TEST_CASE("the acts on offer are those that make sense", "[choices]") {
  Yard yard;
  CHECK(labels_on_offer(yard) == "Explore");
  yard.put("sleeper", 4);
  yard.look_around();
  CHECK(labels_on_offer(yard) == "Fight, Stab sleeper, Ignore them");
  Yard fight;
  fight.give("potion of healing");
  fight.await_windup(fight.engage("slugger", 1));
  fight.hero().health = fight.hero().max_health / 2;
  CHECK(labels_on_offer(fight) ==
        "Dodge, Brace, Interrupt, Fight, Retreat, Flee, Drink potion of healing");
}

TEST_CASE("actions reads them by number, down to one thing carried", "[choices]") {
  Yard yard;
  yard("drop all; go east");
  yard.give("potion of healing");
  CHECK(yard("actions").starts_with("1, Explore. 2, Things carried."));
  CHECK(yard("9").starts_with("1, Explore."));
  CHECK_HAS(yard("2"), "Potion of healing");
  press(yard, "Potion of healing");
  CHECK(labels_on_offer(yard).starts_with("Drink potion of healing, Examine potion of healing"));
  CHECK_HAS(yard("1"), "You drink");
  CHECK(yard.carried("potion of healing") == 0);
}

TEST_CASE("a word after a menu is a command, and a late press is no step", "[choices]") {
  Yard yard;
  yard("actions");
  CHECK(yard("turn") == "It is turn 1.");
  yard.give("potion of healing");
  yard.give("potion of speed");
  yard("drink potion");
  const std::string line = yard.game.choices().at(0).line;
  CHECK_HAS(yard(line), "You drink");
  const Point here = yard.hero().at;
  yard(line);
  CHECK(yard.hero().at == here);
}

TEST_CASE("an open question's answers come first, and actions keeps it open", "[choices]") {
  Yard yard;
  const std::string asked = yard("new game");
  CHECK(labels_on_offer(yard).starts_with("Yes, No, "));
  CHECK(yard("actions") == asked);
  CHECK(press(yard, "No") == "Never mind.");
  yard.give("dagger");
  yard("throw dagger");
  CHECK_HAS(press(yard, "East"), "dagger");
  CHECK(yard.carried("dagger") == 0);
}

TEST_CASE("a person's talk, topics, questions and wares can all be pressed", "[choices]") {
  Play play(base_with_map(R"(
    monster { name = "Marta", article = "", behavior = "peaceful", topics = { mine = "It flooded." },
      sells = { buckler = 8 },
      on_talk = function(self, game) game:ask("Tea?", { "Yes, please.", "2 sugars", "look" }) end,
      on_answer = function(self, game, answer) game:say("She heard " .. answer) end }
    floor { name = "inn", map = "######\n#@..M#\n#....#\n######", legend = { M = "Marta" },
      hero = { carries = { { "coin", count = 10 } } } })"),
            1, {});
  const auto choose = [&](const std::string& label) {
    press(play, "Marta");
    return press(play, label);
  };
  CHECK_HAS(choose("Ask about mine"), "It flooded.");
  CHECK_HAS(choose("Buy buckler, 8 coins"), "buckler");
  for (const std::string answer : {"Yes, please.", "2 sugars", "look"}) {
    choose("Talk to Marta");
    CHECK_HAS(play("actions"), "Tea?");
    CHECK_HAS(press(play, capitalized(answer)), "She heard " + answer);
  }
}

TEST_CASE("a branch, the stairs and any known room can be reached by presses", "[choices]") {
  Play play(1, 2);
  play.world().floor().monsters = {};
  play("reveal");
  press(play, "Doors and places");
  CHECK_HAS(labels_on_offer(play), "Go up");
  press(play, "Other rooms");
  CHECK_HAS(play(play.game.choices().at(0).line), "room");
  for (int tries = 0; tries < 20 && play.game.view().floor_kind().name != "taproom"; ++tries) {
    press(play, "Doors and places");
    press(play, "Go to the taproom");
  }
  CHECK(play.game.view().floor_kind().name == "taproom");
}

TEST_CASE("explore is on offer only until there is nothing left", "[choices]") {
  Yard yard;
  for (int tries = 0; tries < 20 && has(labels_on_offer(yard), "Explore"); ++tries)
    press(yard, "Explore");
  CHECK(labels_on_offer(yard) == "Go down");
}

TEST_CASE("after a death a new game is on offer, and then the callings", "[choices]") {
  Play play(base_content(), 1, {});
  play("spawn 5 troll");
  for (int turn = 0; turn < 200 && !play.world().ending; ++turn) play("wait");
  CHECK(labels_on_offer(play) == "New game");
  press(play, "New game");
  CHECK_HAS(press(play, "Poacher"), "You are a poacher.");
}

TEST_CASE("a choice whose word the player has taken for an alias is not offered", "[choices]") {
  Yard yard;
  yard.put("sleeper", 4);
  yard.look_around();
  yard("alias stab flee");
  CHECK(labels_on_offer(yard) == "Fight, Ignore them");
}

TEST_CASE("whatever is offered can be done, and the acts keep their order", "[choices]") {
  for (int round = 0; round < seeds(36); ++round) {
    const auto seed = static_cast<std::uint64_t>(round) + 8000;
    Random random{seed};
    Play play(seed, (round % 12) + 1);
    if (round % 6 == 5) play("new game tidewater");
    play("pickup all");
    bool was_prompted = false;
    for (int step = 0; step < 150; ++step) {
      const std::vector<Choice> choices = play.game.choices();
      REQUIRE_FALSE(choices.empty());
      CHECK(std::ranges::is_sorted(choices, {}, &Choice::group));
      CHECK(std::ranges::count_if(choices, [](const Choice& one) {
              return one.group != Choice::Group::answer;
            }) <= 18);
      const auto answers = std::ranges::count(choices, Choice::Group::answer, &Choice::group);
      const int last = answers > 0 ? static_cast<int>(answers) : count_of(choices);
      const Choice& choice = choices.at(static_cast<size_t>(
          answers == 0 && random.percent(50) ? 0 : random.between(0, last - 1)));
      if (contains(words_of("new game", "tutorial"), choice.line) && !play.world().ending) continue;
      // Words that are put together at random need make no sense.
      if (choice.line.starts_with("compose")) {
        play("wait");
        continue;
      }
      const Reply answer = play.game.respond(choice.line);
      const std::string reply = join(answer.lines, " ");
      INFO("game " << round << ", " << choice.label << ", as " << choice.line << ": " << reply);
      // A prompt is answered from all that is at hand, whether it suits or not.
      const bool completes_prompt = answers > 0 && was_prompted;
      CHECK_FALSE((answer.refused && !completes_prompt));
      was_prompted = reply.starts_with("Say ");
      CHECK_FALSE((is_misread(reply) && reply.size() < 70));
    }
  }
}

}  // namespace earshot::test
