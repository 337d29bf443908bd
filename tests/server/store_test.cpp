#include <unistd.h>

#include <fstream>

#include "server/conversation/conversation.hpp"
#include "server/conversation/passwords.hpp"
#include "server/tools/transcript.hpp"
#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

struct Scratch {
  Scratch() { std::filesystem::create_directories(folder); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("earshot-test-" + std::to_string(getpid()));
};

std::string said(Conversation& conversation, std::string_view line) {
  return join(conversation.hear(line).lines, " ");
}

}  // namespace

TEST_CASE("migrations run in order, once, and all or none", "[server]") {
  const Scratch scratch;
  Database database(scratch.folder / "steps.db");
  const auto number = [&](const char* sql) {
    Query query = database.query(sql);
    query.next();
    return query.number(0);
  };
  const std::array steps{"CREATE TABLE t (a); INSERT INTO t VALUES (1)", "UPDATE t SET a = a + 1",
                         "nonsense"};
  migrate(database, std::span(steps).first(1));
  CHECK_THROWS_AS(migrate(database, steps), DatabaseError);
  CHECK(number("SELECT a FROM t") == 1);
  for (int twice = 0; twice < 2; ++twice) migrate(database, std::span(steps).first(2));
  CHECK(number("SELECT a FROM t") == 2);
  CHECK(number("PRAGMA user_version") == 2);
}

TEST_CASE("a turn that cannot be committed is undone and told, and play goes on", "[server]") {
  const Scratch scratch;
  House house({.data = scratch.folder, .seed = 1});
  Conversation conversation(house, [](const Output&) {});
  conversation.hear("Ann");
  Database saboteur(scratch.folder / "earshot.db");
  saboteur.run_script(
      "CREATE TRIGGER jam BEFORE UPDATE ON parts BEGIN SELECT RAISE(ABORT, 'a jam'); END");
  CHECK(said(conversation, "wait") ==
        "That could not be saved, so it did not happen. The cause is a jam.");
  CHECK(said(conversation, "turn") == "It is turn 1.");
  saboteur.run_script("DROP TRIGGER jam");
  conversation.hear("wait");
  CHECK(said(conversation, "turn") == "It is turn 2.");
}

TEST_CASE("the log is copied and started over while commits go on, and loses none", "[server]") {
  const Scratch scratch;
  Store store(scratch.folder);
  // The last byte of the count of restarts, in the log's header.
  const auto restarts = [&] {
    return std::ifstream(scratch.folder / "earshot.db-wal").seekg(15).get();
  };
  std::int64_t revision = 0;
  // Short of where SQLite would step in by itself.
  while (revision < 10'000 && restarts() == 0) {
    store.commit("ann", revision, {{"turn", std::to_string(revision + 1)}});
    if (revision > 2000) usleep(2000);
  }
  CHECK(restarts() == 1);
  CHECK(Store(scratch.folder).load("ann").parts.at("turn") == std::to_string(revision));
}

TEST_CASE("a database of format 1 opens whole, and plays on", "[server]") {
  const Scratch scratch;
  std::filesystem::copy_file(EARSHOT_TEST_DATA "/format-1.db", scratch.folder / "earshot.db");
  House house({.data = scratch.folder});
  Conversation conversation(house, [](const Output&) {});
  CHECK_HAS(said(conversation, "veteran"), "Floor 2, turn ");
  CHECK_HAS(said(conversation, "notes"), "Left by format one.");
  CHECK_HAS(said(conversation, "floor 1"), "the first camp");
  CHECK_HAS(said(conversation, "set"), "Units, meters.");
  CHECK_HAS(said(conversation, "alias"), "hunt");
  CHECK_HAS(said(conversation, "up"), "You reach floor 1.");
  CHECK(password_matches(house.store.account("veteran").password, "open sesame"));
}

TEST_CASE("wrong guesses are slowed by name and by address, but never for long", "[server]") {
  using namespace std::chrono_literals;
  Throttle throttle;
  const Throttle::Clock::time_point start;
  CHECK((throttle.admit("ann", "thief", start) == 0s));
  for (int guess = 0; guess < 100; ++guess) throttle.note_wrong("ann", "thief", start);
  CHECK((throttle.admit("ann", "home", start) == 4s));
  CHECK((throttle.admit("bob", "home", start) == 0s));
  for (const auto wait : {4s, 8s, 10s, 10s}) CHECK((throttle.admit("bob", "thief", start) == wait));
  CHECK((throttle.admit("ann", "thief", start + 11min) == 0s));
}

TEST_CASE("a name is the same in any case, and symbols are no name", "[server]") {
  CHECK(fold_name(" ÉLODIE  Ñu. ") == "élodie ñu");
  CHECK(fold_name("ИВАН") == "иван");
  for (const char* text : {"", "...", "x'); DROP TABLE parts", "<b>"}) CHECK_FALSE(fold_name(text));
}

TEST_CASE("a transcript's pattern is the whole reply, with three dots for any text", "[server]") {
  CHECK(fits_pattern("You ... orc ...", "You hit\nthe orc."));
  CHECK(fits_pattern("... ?", "Sure?"));
  CHECK_FALSE(fits_pattern("You hit", "You hit the orc."));
  CHECK_FALSE(fits_pattern("... orc ... You ...", "You hit the orc."));
}

}  // namespace earshot::test
