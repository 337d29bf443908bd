// Any bytes give the same messages wherever they are split, and none is unbounded.

#include "server/telnet/options.hpp"
#include "tests/fuzz/fuzzing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
  using namespace earshot;
  constexpr size_t longest_line = 32;
  const std::string_view bytes = fuzz::as_text(data, size);
  const size_t cut = size == 0 ? 0 : data[0] % size;
  telnet::Decoder decoder(longest_line);
  std::vector<telnet::Message> messages = decoder.feed(bytes.substr(0, cut));
  for (telnet::Message& message : decoder.feed(bytes.substr(cut)))
    messages.push_back(std::move(message));
  fuzz::require(messages == telnet::Decoder(longest_line).feed(bytes));
  telnet::Options options;
  options.start();
  for (const telnet::Message& message : messages) {
    if (message.kind == telnet::Message::Kind::line) {
      fuzz::require(message.text.size() <= longest_line + 1);
      options.hide_input(message.text.empty());
    } else {
      options.receive(message);
    }
  }
  return 0;
}
