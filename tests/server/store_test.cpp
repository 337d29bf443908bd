#include "server/conversation/conversation.hpp"
#include "server/conversation/names.hpp"
#include "server/conversation/passwords.hpp"
#include "server/conversation/tokens.hpp"
#include "server/store/schema.hpp"
#include "server/tools/transcript.hpp"
#include "tests/support/play.hpp"
#include "tests/support/scratch_folder.hpp"

namespace earshot::test {
namespace {

std::string said(Conversation& conversation, std::string_view line) {
  return join(conversation.hear(line).lines, " ");
}

std::shared_ptr<Commit> turn_of(const Account& account, SaveChanges changes) {
  return std::make_shared<Commit>(Commit{account, std::move(changes)});
}

void commit(Store& store, Account& account, SaveChanges changes) {
  const auto turn = turn_of(account, std::move(changes));
  store.commit({turn});
  if (turn->failure) std::rethrow_exception(turn->failure);
  account = turn->account;
}

}  // namespace

TEST_CASE("migrations run in order, once, and all or none", "[server]") {
  const ScratchFolder scratch;
  Database database(scratch.folder / "steps.db");
  const std::array<SchemaStep, 3> steps{
      [](Database& to) { to.run_script("CREATE TABLE t (a); INSERT INTO t VALUES (1)"); },
      [](Database& to) { to.run_script("UPDATE t SET a = a + 1"); },
      [](Database& to) { to.run_script("nonsense"); }};
  migrate(database, std::span(steps).first(1));
  CHECK_THROWS_AS(migrate(database, steps), DatabaseError);
  CHECK(database.number("SELECT a FROM t") == 1);
  for (int twice = 0; twice < 2; ++twice) migrate(database, std::span(steps).first(2));
  CHECK(database.number("SELECT a FROM t") == 2);
  CHECK(database.number("PRAGMA user_version") == 2);
}

TEST_CASE("a turn that cannot be committed is undone and told, and play goes on", "[server]") {
  const ScratchFolder scratch;
  Services services({.data = scratch.folder, .seed = 1});
  Conversation conversation(services, [](const Output&) {});
  conversation.hear("Ann");
  Database saboteur(scratch.folder / "earshot.db");
  saboteur.run_script(
      "CREATE TRIGGER jam BEFORE UPDATE ON players BEGIN SELECT RAISE(ABORT, 'a jam'); END");
  CHECK(said(conversation, "wait") ==
        "That could not be saved, so it did not happen. The cause is a jam.");
  CHECK(said(conversation, "turn") == "It is turn 1.");
  saboteur.run_script("DROP TRIGGER jam");
  conversation.hear("wait");
  CHECK(said(conversation, "turn") == "It is turn 2.");
}

TEST_CASE("a database of each format opens whole, and plays on", "[server]") {
  const ScratchFolder scratch;
  const std::string file = GENERATE("format-1.db", "format-2.db", "format-3.db");
  std::filesystem::copy_file(EARSHOT_TEST_DATA "/" + file, scratch.folder / "earshot.db");
  Services services({.data = scratch.folder});
  Conversation conversation(services, [](const Output&) {});
  CHECK_HAS(said(conversation, "veteran"), "Floor 2, turn ");
  CHECK_HAS(said(conversation, "notes"), "Left by format one.");
  CHECK_HAS(said(conversation, "floor 1"), "the first camp");
  CHECK_HAS(said(conversation, "set"), "Units, meters.");
  CHECK_HAS(said(conversation, "alias"), "hunt");
  CHECK_HAS(said(conversation, "up"), "You reach floor 1.");
  CHECK(password_matches(services.store.account("veteran").password, "open sesame") == true);
  if (file == "format-1.db") return;
  CHECK_HAS(said(conversation, "resume"), "the saltings, turn 4.");
  Conversation other(services, [](const Output&) {});
  CHECK_HAS(said(other, "learner"), "Floor 4, turn 1799.");
  CHECK_HAS(said(other, "abilities"), "Ready, trip and decoy.");
  CHECK_HAS(said(other, "lore sexton"), "You know the sexton by");
  if (file == "format-2.db") return;
  Conversation third(services, [](const Output&) {});
  said(third, "quitter");
  CHECK_HAS(said(third, "scores"), "103 games");
  said(third, "set language es");
  CHECK_HAS(said(third, "historial"), "Sueltas una espada apodada niña.");
}

TEST_CASE("what is loaded is what was committed, whatever the sizes of the parts", "[server]") {
  const ScratchFolder scratch;
  Store store(scratch.folder);
  Account account{"ann"};
  SaveParts expected;
  Random random{3};
  for (int round = 0; round < 400; ++round) {
    SaveChanges changes;
    for (int count = random.between(1, 4); count > 0; --count) {
      const std::string key = "part " + std::to_string(random.between(1, 8));
      const auto size = static_cast<size_t>(random.between(0, random.percent(80) ? 1500 : 70'000));
      changes[key] = expected[key] = std::string(size, static_cast<char>(round));
      if (!random.percent(20)) continue;
      changes[key].reset();
      expected.erase(key);
    }
    commit(store, account, changes);
    REQUIRE((store.load("ann").parts == expected));
    if (random.percent(20)) account = store.account("ann");
  }
}

TEST_CASE("commits that wait go together, and one that is out of date stops no other", "[server]") {
  const ScratchFolder scratch;
  Scribe scribe(scratch.folder);
  const std::array turns{turn_of({"ann"}, {{"hero", "hers"}}), turn_of({"ann"}, {{"hero", "late"}}),
                         turn_of({"bob"}, {{"hero", "his"}})};
  for (const auto& turn : turns) scribe.queue(turn);
  scribe.see_through(*turns[0]);
  CHECK(turns[2]->is_done);
  CHECK_THROWS_AS(std::rethrow_exception(turns[1]->failure), StoreConflict);
  CHECK(scribe.store().load("ann").parts.at("hero") == "hers");
  CHECK(scribe.store().load("bob").parts.at("hero") == "his");
  // One that is done has its reply at once, and does not wait for the next group.
  const auto next = turn_of(turns[0]->account, {{"hero", "again"}});
  scribe.queue(next);
  scribe.see_through(*turns[2]);
  CHECK_FALSE(next->is_done);
}

TEST_CASE("a server and another program each see at once what the other commits", "[server]") {
  const ScratchFolder scratch;
  std::array stores{Store(scratch.folder), Store(scratch.folder)};
  std::array accounts{Account{"ann"}, Account{"bob"}};
  std::array<std::string, 2> latest;
  Random random{5};
  // Enough for the log to start over several times.
  for (int round = 0; round < 1200; ++round) {
    const size_t writer = random.percent(80) ? 0 : 1;
    latest.at(writer) = std::string(random.percent(95) ? 100 : 5000, 'x') + std::to_string(round);
    commit(stores.at(writer), accounts.at(writer), {{"hero", latest.at(writer)}});
    if (random.percent(30))
      REQUIRE(stores.at(1 - writer).load(accounts.at(writer).name).parts.at("hero") ==
              latest.at(writer));
  }
  CHECK(std::filesystem::file_size(scratch.folder / "earshot.db-wal") < 8U << 20U);
}

TEST_CASE("a removed name's turn is never written to the next player of that name", "[server]") {
  const ScratchFolder scratch;
  Store store(scratch.folder);
  Account first{"ann"};
  Account second{"ann"};
  commit(store, first, {{"hero", "old"}});
  store.remove("ann", [](const StoredGame&) {});
  commit(store, second, {{"hero", "new"}});
  CHECK_THROWS_AS(commit(store, first, {{"hero", "old again"}}), StoreConflict);
  CHECK(store.load("ann").parts.at("hero") == "new");
}

TEST_CASE("an address may make new names again an hour later", "[server]") {
  using namespace std::chrono_literals;
  NameQuota quota(2);
  const Throttle::Clock::time_point start;
  quota.note_name("here", start);
  quota.note_name("here", start + 30min);
  CHECK_FALSE(quota.has_room("here", start + 59min));
  CHECK(quota.has_room("there", start + 59min));
  CHECK(quota.has_room("here", start + 60min));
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

TEST_CASE("a token opens one name, until it expires or another is issued", "[server]") {
  using namespace std::chrono_literals;
  const auto now = std::chrono::system_clock::now();
  Account ann{"ann"};
  CHECK_FALSE(is_valid_token(ann, "", now));
  const std::string token = issue_token(ann, now);
  CHECK(is_valid_token(ann, token, now + 23h));
  CHECK_FALSE(is_valid_token(ann, token, now + 25h));
  for (const std::string& other : {token + "0", token.substr(0, 11), std::string(), ann.token})
    CHECK_FALSE(is_valid_token(ann, other, now));
  CHECK(issue_token(ann, now) != token);
  CHECK_FALSE(is_valid_token(ann, token, now));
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
