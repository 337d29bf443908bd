#include "server/web/session.hpp"

#include <deque>

#include "server/conversation/conversation.hpp"
#include "server/conversation/cue_json.hpp"
#include "world/language/chart.hpp"

namespace earshot {
namespace {

using nlohmann::json;

json local_view(const View& view) {
  json cells = json::array();
  json walls = json::array();
  for (int y = -sight_range; y <= sight_range; ++y) {
    std::string symbols;
    std::string blocks;
    for (int x = -sight_range; x <= sight_range; ++x) {
      const Point cell = view.here() + Point{x, y};
      const char known = view.terrain(cell).opaque ? '#' : '.';
      symbols += chart_symbol(view, cell);
      blocks += view.cell(cell).known() ? known : ' ';
    }
    cells.push_back(symbols);
    walls.push_back(blocks);
  }
  return {{"health", view.hero().health},
          {"maxHealth", view.hero().max_health},
          {"facing", name_of(view.facing())},
          {"cells", cells},
          {"walls", walls}};
}

std::string as_json(const Output& output, const Conversation& conversation) {
  json frame{{"lines", output.lines},
             {"danger", output.new_danger},
             {"closed", output.hang_up},
             {"secret", conversation.wants_secret()},
             {"cues", json::array()},
             {"name", nullptr},
             {"view", nullptr},
             {"token", nullptr},
             {"stopping", output.interrupted.has_value()}};
  for (const Cue& cue : output.cues) frame["cues"].push_back(cue_as_json(cue));
  if (conversation.game() != nullptr) frame["name"] = conversation.name();
  if (conversation.game() != nullptr && !conversation.token().empty())
    frame["token"] = conversation.token();
  // The page does not reconnect after a frame that is closed, and after a restart it should.
  if (const auto& player = output.interrupted) {
    frame["closed"] = false;
    if (!player->empty()) frame["name"] = *player;
  }
  if (const auto view = conversation.view()) frame["view"] = local_view(*view);
  return frame.dump(-1, ' ', false, json::error_handler_t::replace);
}

class WebChannel : public Channel {
 public:
  WebChannel(Services& services, const std::string& address, bool json_frames,
             std::function<void()> wake)
      : json_(json_frames),
        conversation_(
            services,
            [this, wake = std::move(wake)](const Output& output) {
              send(output);
              wake();
            },
            address) {
    send(conversation_.greet());
  }

  void receive(std::string_view frame) override { waiting_.emplace_back(frame); }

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
    outbox_.push_back(json_ ? as_json(output, conversation_) : join(output.lines, "\n") + "\n");
    alarmed_ = output.new_danger;
    finished_ = finished_ || output.hang_up;
  }

  bool json_;
  std::deque<std::string> waiting_;
  std::deque<std::string> outbox_;
  size_t stale_ = 0;
  bool alarmed_ = false;
  bool finished_ = false;
  Conversation conversation_;
};

}  // namespace

std::unique_ptr<Channel> make_web_channel(Services& services, const std::string& address,
                                          bool json_frames, std::function<void()> wake) {
  return std::make_unique<WebChannel>(services, address, json_frames, std::move(wake));
}

}  // namespace earshot
