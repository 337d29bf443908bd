// What players have really typed, in English and in Spanish, and what it should do.

#include "server/library/library.hpp"
#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

using Exchanges = std::vector<std::pair<std::string, std::string>>;

void check_replies(Play& play, const Exchanges& exchanges) {
  for (const auto& [line, part] : exchanges) {
    const std::string reply = play(line);
    INFO(line << ": " << reply);
    CHECK(has(reply, part));
  }
}

Play village_in(const std::string& language) {
  Play play(base_library(), 1, {});
  play.each({"play tidewater", "set language " + language});
  return play;
}

Play cell_with(const std::string& contents, const std::string& definitions = "") {
  return {Library(base_with_map(definitions + R"(floor { name = "cells", rooms = {
            { name = "cell", size = { 3, 3 }, contents = { )" +
                                contents + R"( }, doors = { east = "yard", south = "well" } },
            { name = "yard" }, { name = "well" } } })")),
          1,
          {}};
}

}  // namespace

TEST_CASE("a place that has been told of can be gone to by its name", "[commands]") {
  Play play = village_in("en");
  check_replies(play, {{"go to the garden", "You know of no garden"},
                       {"go to market", "the fish market"},
                       {"enter shop", "the chandler's shop"},
                       {"go to quay", "the dry quay"},
                       {"take the east path", "the net racks"},
                       {"talk to odile", "Odile is not here"},
                       {"go to odile", "the dry quay"},
                       {"odile, what do you know about the whaler", "East to the shingle"},
                       {"go through the south door", "the slipway"},
                       {"open locker", "cordial"},
                       {"take it all", "cordial"},
                       {"take a step north", "north"},
                       {"take the causeway", "fog flats"}});
}

TEST_CASE("a village is played in everyday Spanish", "[spanish]") {
  Play play = village_in("es");
  check_replies(play, {{"hablame del pueblo", "Gertrudis y Nico"},
                       {"odile, que sabes del ballenero", "pedregal"},
                       {"que hago ahora", "marea"},
                       {"como estoy", "Salud 60"},
                       {"mis notas", "No tienes notas"},
                       {"bajale al volumen", "Volumen, 70"},
                       {"ve al mercado", "mercado de pescado"},
                       {"entra en la tienda", "tienda naval"},
                       {"hablar con el", "favor"},
                       {"no gracias", "De acuerdo"},
                       {"ve al muelle", "muelle seco"},
                       {"ve por la senda oeste", "ahumadero"},
                       {"ve a ver a odile", "muelle seco"},
                       {"ve al varadero", "varadero"},
                       {"habla con gertrudis", "Gertrudis no está aquí"},
                       {"abre el arcon", "licor"},
                       {"cogelo todo", "licor"},
                       {"da un paso al norte", "al norte"},
                       {"me tomo el licor", "Bebes"},
                       {"toma la calzada", "arenal"}});
}

TEST_CASE("a door's letter is not the start of a thing's name", "[commands]") {
  Play play = cell_with(R"("bell", "book")", R"(
    feature { name = "bell", instead = { push = "No." } }
    feature { name = "book" })");
  CHECK_FALSE(has(play("enter b"), "Which"));
  CHECK(has(play("look"), "the well"));
}

TEST_CASE("a thing whose name has a door in it is taken", "[commands]") {
  Play play = cell_with(R"("door key")", R"(item { name = "door key", class = "gem" })");
  play("go to yard");
  CHECK(has(play("take door key"), "You take a door key"));
}

TEST_CASE("an option is picked by its words, though another has the same ones", "[commands]") {
  Play play = cell_with(R"("pipe")", R"(feature { name = "pipe", verbs = { knock = { "How?",
    choices = { { "Three, then one", say = "Wrong." }, { "One, then three", say = "Right." } } } } })");
  play("knock");
  CHECK(has(play("one then three"), "Right."));
}

TEST_CASE("buy opens the pedlar's offer", "[commands]") {
  for (const char* line : {"buy", "buy potions"}) {
    Play play = cell_with(R"("pedlar")");
    CHECK(has(play(line), "One purchase"));
    play.each({"set language es", "me quedo con las pociones"});
    CHECK(has(play("inventario"), "2 pociones"));
  }
}

TEST_CASE("it is what a monster has just dropped, and then the monster that is left",
          "[commands]") {
  Play play = cell_with(R"("thief", "post")", R"(
    monster { name = "thief", health = 1, behavior = "still", drops = "ruby" }
    monster { name = "post", health = 900, behavior = "still" })");
  CHECK(has(play("fight thief"), "drops a ruby"));
  CHECK(has(play("hit it"), "post"));
  CHECK(has(play("take it"), "You take a ruby"));
}

TEST_CASE("a text's distances are told in the player's units", "[commands]") {
  Play play = cell_with(R"("sign")", R"(feature { name = "sign",
    description = "Keep 30 feet off, or 10 feet in fog. It is 10 to 20 feet deep, and 5 feet wide." })");
  check_replies(play, {{"examine sign", "Keep 30 feet off, or 10 feet in fog."},
                       {"set units steps; examine sign", "Keep 3 steps off, or 1 step in fog."},
                       {"set units meters; examine sign", "Keep 9 meters off"},
                       {"examine sign", "10 to 20 feet deep, and 5 feet wide"},
                       {"please note it is 30 feet", "Noted"},
                       {"my notes", ", it is 30 feet"},
                       {"set language es; ayuda empellón", "9 metros"}});
}

TEST_CASE("each command answers each of a language's small words", "[commands]") {
  for (const std::string language : {"en", "es"}) {
    const Tongue& tongue = base_content()->tongue(language);
    for (const char* company : {"", R"("orc", "pedlar", "ruby")"}) {
      Play start = cell_with(company);
      start("set language " + language);
      for (const CommandForm& command : command_forms(false)) {
        Play play = start.reloaded();
        const std::string verb = play.game.language().say("command." + std::string(command.id));
        for (const std::string_view term : term_names) {
          for (const auto& word : tongue.vocabulary.list("word." + std::string(term))) {
            const Reply reply = play.game.respond(verb + " " + word.word);
            INFO(verb << " " << word.word);
            CHECK((!reply.lines.empty() || reply.handoff.kind != Handoff::Kind::none));
          }
        }
      }
    }
  }
  CHECK(cell_with("")("ask her") == "There is no one here to ask.");
}

}  // namespace earshot::test
