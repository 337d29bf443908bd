#include "server/web/session.hpp"

#include <deque>
#include <nlohmann/json.hpp>

#include "server/conversation/cue_json.hpp"
#include "server/web/frames.hpp"

namespace earshot {
namespace {

class WebChannel : public Channel {
 public:
  WebChannel(Services& services, const std::string& address, std::string_view query,
             std::function<void()> wake)
      : shelf_(services.sounds),
        json_(split(query, '&').front() == "json"),
        conversation_(
            services,
            [this, wake = std::move(wake)](const Output& output) {
              send(output);
              wake();
            },
            address) {
    conversation_.set_client({.is_page = true});
    for (const std::string& part : split(query, '&')) {
      constexpr std::string_view key = "languages=";
      if (part.starts_with(key)) conversation_.prefer_languages(part.substr(key.size()));
    }
    send(conversation_.greet());
  }

  void receive(std::string_view frame) override { waiting_.emplace_back(frame); }

  void receive_note(std::string_view frame) override {
    const auto note = nlohmann::json::parse(frame, nullptr, false);
    Client client = conversation_.client();
    for (const auto& [key, flag] :
         {std::pair("sound", &client.plays_sound), {"taps", &client.taps}}) {
      if (const auto value = note.find(key); value != note.end() && value->is_boolean())
        *flag = value->get<bool>();
    }
    conversation_.set_client(client);
    if (note.contains("game") || note.contains("seed"))
      conversation_.wish_for(
          {text_field(note, "game"), parse_int<std::uint64_t>(text_field(note, "seed"))});
  }

  std::string respond() override {
    if (outbox_.empty() && !waiting_.empty() && !finished_ && !busy()) {
      const std::string line = std::move(waiting_.front());
      waiting_.pop_front();
      const bool stale = stale_ > 0;
      stale_ -= stale ? 1 : 0;
      const Output output = conversation_.hear(line, stale);
      if (!busy()) send(output);
    }
    if (outbox_.empty()) return "";
    std::string frame = std::move(outbox_.front());
    outbox_.pop_front();
    return frame;
  }

  bool alarmed() const override { return alarmed_; }
  void mark_stale() override {
    stale_ = waiting_.size();
    alarmed_ = false;
  }
  bool finished() const override { return finished_; }
  bool busy() const override { return conversation_.busy(); }

 private:
  void send(const Output& output) {
    const std::string language = conversation_.language().tongue().code;
    const bool has_changed = std::exchange(labelled_in_, language) != language;
    outbox_.push_back(json_ ? json_frame(output, conversation_, shelf_, has_changed)
                            : join(output.lines, "\n") + "\n");
    alarmed_ = output.signs.new_danger;
    finished_ = finished_ || output.hang_up;
  }

  SoundShelf& shelf_;
  bool json_;
  std::string labelled_in_;
  std::deque<std::string> waiting_;
  std::deque<std::string> outbox_;
  size_t stale_ = 0;
  bool alarmed_ = false;
  bool finished_ = false;
  Conversation conversation_;
};

}  // namespace

std::unique_ptr<Channel> make_web_channel(Services& services, const std::string& address,
                                          std::string_view query, std::function<void()> wake) {
  return std::make_unique<WebChannel>(services, address, query, std::move(wake));
}

}  // namespace earshot
