#include <nlohmann/json.hpp>

#include "server/telnet/options.hpp"
#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

std::string from_hex(const std::string& hex) {
  std::string bytes;
  for (size_t at = 0; at < hex.size(); at += 2)
    bytes += static_cast<char>(std::stoi(hex.substr(at, 2), nullptr, 16));
  return bytes;
}

/// Decodes bytes whole, and requires the same messages when they are split at any one place or at
/// all.
std::vector<telnet::Message> decode_any_split(std::string_view bytes) {
  const auto whole = telnet::Decoder(1024).feed(bytes);
  for (size_t cut = 1; cut <= bytes.size(); ++cut) {
    telnet::Decoder decoder(1024);
    std::vector<telnet::Message> messages;
    for (size_t at = 0; at < bytes.size();) {
      const size_t size = cut == bytes.size() ? 1 : (at == 0 ? cut : bytes.size());
      for (const auto& message : decoder.feed(bytes.substr(at, size))) messages.push_back(message);
      at += size;
    }
    REQUIRE((messages == whole));
  }
  return whole;
}

Strings lines_in(const std::string& hex) {
  Strings lines;
  for (const auto& message : decode_any_split(from_hex(hex))) {
    if (message.kind == telnet::Message::Kind::line) lines.push_back(message.text);
  }
  return lines;
}

}  // namespace

TEST_CASE("each way of typing an l is one l, however it is split", "[server]") {
  for (const char* hex :
       {"6c0a", "6c0d00", "6c0d0a", "6c0a0d", "6c0d", "3b086c0a", "3b7f6c0a", "e282ac7f6c0a",
        "3bfff76c0a", "3b3bfff86c0a", "1b5b411b4f421b5b313b35436c0a", "fffa1800f041fff06c0a",
        "fffa1f00ff0028fff06c0a", "fffa1f005000fffff06c0a", "6cfffd060d0a"}) {
    INFO(hex);
    CHECK(lines_in(hex) == Strings{"l"});
  }
  CHECK(lines_in("fffffac90a") == Strings{"\xFF\xFA\xC9"});
  CHECK(lines_in("0d0a0d0a0a0a").size() == 4);
}

TEST_CASE("the captured clients negotiate to an end, split at every byte", "[server]") {
  const auto clients =
      nlohmann::json::parse(read_text_file(EARSHOT_TEST_DATA "/telnet-handshakes.json"));
  REQUIRE(clients.size() == 7);
  for (const auto& client : clients) {
    INFO(client["client"].get<std::string>());
    std::map<std::string, Strings> answers;
    for (const auto& [request, reply] : client["replies"].items()) {
      for (const auto& hex : reply.is_array() ? reply : nlohmann::json::array({reply}))
        answers[from_hex(request)].push_back(from_hex(hex));
    }
    telnet::Options options;
    std::string from_server = options.start();
    std::string from_client = from_hex(client["sends_on_connect_hex"]);
    int types_asked = 0;
    for (int round = 0; !from_server.empty(); ++round) {
      REQUIRE(round < 8);
      for (const auto& request : decode_any_split(std::exchange(from_server, {}))) {
        const bool plain = request.kind == telnet::Message::Kind::negotiation;
        types_asked += !plain && request.option == telnet::option::terminal_type ? 1 : 0;
        Strings& replies = answers[plain ? telnet::negotiation(request.verb, request.option)
                                         : telnet::subnegotiation(request.option, request.text)];
        if (replies.empty()) continue;
        from_client += replies.front();
        if (replies.size() > 1) replies.erase(replies.begin());
      }
      for (const auto& message : decode_any_split(std::exchange(from_client, {})))
        from_server += options.receive(message);
    }
    CHECK(types_asked <= 4);
    for (const auto& keys : client.value("keys", nlohmann::json::object())) {
      if (keys.is_string()) decode_any_split(from_hex(keys));
    }
  }
}

TEST_CASE("two ends that both follow RFC 1143 always fall silent", "[server]") {
  Random random{9};
  for (int round = 0; round < seeds(500); ++round) {
    std::array<telnet::Options, 2> ends;
    std::string flying = ends[0].start();
    for (int noise = 0; noise < 12; ++noise) {
      const auto verb = static_cast<telnet::Byte>(random.between(telnet::will, telnet::dont));
      flying += ends[0].hide_input(random.percent(50));
      flying += telnet::negotiation(
          verb, random.pick(std::array<telnet::Byte, 6>{1, 24, 25, 31, 201, 99}));
    }
    for (size_t hop = 1; !flying.empty(); ++hop) {
      REQUIRE(hop < 12);
      for (const auto& message : telnet::Decoder(1024).feed(std::exchange(flying, {})))
        flying += ends.at(hop % 2).receive(message);
    }
  }
}

}  // namespace earshot::test
