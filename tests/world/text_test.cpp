#include "tests/support/play.hpp"
#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot::test {

TEST_CASE("a file reads the same however it was saved", "[text]") {
  using namespace std::string_literals;
  const std::string plain = "é\nb\n";
  CHECK(decode_file("\xEF\xBB\xBFé\r\nb\r\n") == plain);
  CHECK(decode_file("\xE9\rb\r") == plain);
  CHECK(decode_file("\xFF\xFE\xE9\0\r\0\n\0b\0\n\0"s) == plain);
  CHECK(decode_file("\xFE\xFF\0\xE9\0\n\0b\0\n"s) == plain);
}

TEST_CASE("any bytes become valid, printable text", "[text]") {
  Random random{1};
  for (int round = 0; round < seeds(2000); ++round) {
    std::string bytes;
    for (int length = random.between(0, 12); length > 0; --length)
      bytes += static_cast<char>(random.next());
    const std::string text = printable(bytes);
    REQUIRE(encode_utf8(decode_utf8(text)) == text);
    REQUIRE(std::ranges::all_of(to_ascii(text), [](char c) { return c >= ' ' && c <= '~'; }));
  }
  CHECK(to_ascii("“Café” straße’s") == "\"Cafe\" strasse's");
}

TEST_CASE("a slip finds its word, and nonsense finds none", "[text]") {
  CHECK(closest("atack", {"attack", "back"}) == "attack");
  CHECK(closest("lokk", {"look", "take"}) == "look");
  CHECK(closest("tkae", {"look", "take"}) == "take");
  CHECK_FALSE(closest("xyzzy", {"look", "take"}));
}

TEST_CASE("what a screen reader speaks badly is found", "[text]") {
  for (const char* line : {"", "No full stop", "HP 12/20.", "It is 30x60.", "Door A is north.",
                           "It is 0 feet away.", "Wait 1 turns.", "- an orc."}) {
    INFO(line);
    CHECK(faults_by_ear(line).size() == 1);
  }
  CHECK(faults_by_ear("You see door A, and an orc 10 feet away.").empty());
}

}  // namespace earshot::test
