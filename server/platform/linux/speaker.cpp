#include "server/platform/speaker.hpp"

#include <libspeechd.h>

#include <cstdlib>

namespace earshot {
namespace {

class DispatcherSpeaker : public Speaker {
 public:
  explicit DispatcherSpeaker(SPDConnection* connection) : connection_(connection, &spd_close) {}
  void say(const std::string& text, bool urgent) override {
    spd_say(connection_.get(), urgent ? SPD_IMPORTANT : SPD_MESSAGE, text.c_str());
  }
  void use_language(const std::string& code) override {
    spd_set_language(connection_.get(), code.c_str());
  }
  void hush() override { spd_cancel(connection_.get()); }

 private:
  std::unique_ptr<SPDConnection, decltype(&spd_close)> connection_;
};

}  // namespace

const char* Speaker::why_missing() { return "speech.missing"; }

std::unique_ptr<Speaker> Speaker::connect() {
  // An address that the user chose is not ours to start a service on.
  const int may_start = std::getenv("SPEECHD_ADDRESS") == nullptr ? 1 : 0;
  char* why_not = nullptr;
  SPDConnection* connection =
      spd_open2("earshot", "main", nullptr, SPD_MODE_SINGLE, nullptr, may_start, &why_not);
  std::free(why_not);
  return connection == nullptr ? nullptr : std::make_unique<DispatcherSpeaker>(connection);
}

}  // namespace earshot
