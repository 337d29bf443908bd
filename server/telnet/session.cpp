#include "server/telnet/session.hpp"

#include <deque>

#include "server/conversation/names.hpp"
#include "server/conversation/styling.hpp"
#include "server/telnet/gmcp.hpp"
#include "server/telnet/media.hpp"
#include "server/telnet/options.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// A web page can make a browser post to any port, so such a request must never be played.
bool is_http_request(std::string_view line) {
  const Strings words = split_words(line);
  const bool long_request =
      line.size() > limit::line_bytes && words.size() >= 2 && words[1].starts_with('/');
  return long_request || (words.size() == 3 && words[2].starts_with("HTTP/"));
}

class TelnetChannel : public Channel {
 public:
  TelnetChannel(Services& services, const std::string& address, std::string sounds_url,
                std::function<void()> wake)
      : shelf_(services.sounds),
        media_(std::move(sounds_url)),
        conversation_(
            services,
            [this, wake = std::move(wake)](const Output& output) {
              send(output);
              wake();
            },
            address) {
    note_client();
    outbox_ = options_.start();
    send(conversation_.greet());
  }

  void receive(std::string_view bytes) override {
    for (telnet::Message& message : decoder_.feed(bytes)) waiting_.push_back(std::move(message));
  }

  std::string respond() override {
    // An answer that came late may have raised an alarm, which the next line must wait for.
    bool answered = alarmed_;
    // What follows a line goes out in the same write, up to the next line.
    while (!waiting_.empty() && !busy()) {
      if (waiting_.front().kind == Kind::line && (answered || finished_)) break;
      const telnet::Message message = std::move(waiting_.front());
      waiting_.pop_front();
      const bool stale = stale_ > 0;
      stale_ -= stale ? 1 : 0;
      if (message.kind == Kind::line) {
        hear(message.text, stale);
        answered = true;
      } else if (message.kind == Kind::knock) {
        outbox_ += text_of({{conversation_.say("server.here")}});
      } else {
        negotiate(message);
      }
    }
    return std::exchange(outbox_, {});
  }

  bool alarmed() const override { return alarmed_; }
  void mark_stale() override {
    stale_ = waiting_.size();
    alarmed_ = false;
  }
  bool finished() const override { return finished_; }
  bool busy() const override { return conversation_.busy(); }

 private:
  using Kind = telnet::Message::Kind;

  void hear(const std::string& line, bool stale) {
    if (conversation_.game() == nullptr && !conversation_.wants_secret() && is_http_request(line)) {
      finished_ = true;
      return;
    }
    if (!is_ascii(line))
      typed_in_ = encode_utf8(decode_utf8(line)) == line ? Charset::utf8 : Charset::latin1;
    const auto now = Conversation::Clock::now();
    const auto let_in_at = std::exchange(let_in_at_, std::nullopt);
    if (conversation_.game() == nullptr && !conversation_.wants_secret()) let_in_at_ = now;
    // Mudlet sends a saved password a second after the name, though none was asked for.
    if (gmcp_.logs_in_by_timers() && let_in_at && now - *let_in_at < std::chrono::seconds(2) &&
        conversation_.game() != nullptr && !trim(line).empty() &&
        !reads_as_command(conversation_.content(), conversation_.language().tongue().vocabulary,
                          std::string(first_word(folded(line)))))
      return;
    send(conversation_.hear(line, stale));
  }

  void negotiate(const telnet::Message& message) {
    const bool had_gmcp = options_.gmcp();
    outbox_ += options_.receive(message);
    note_client();
    if (!options_.gmcp()) return;
    const bool spoke =
        message.kind == Kind::subnegotiation && message.option == telnet::option::gmcp;
    const Gmcp::Heard heard = spoke ? gmcp_.hear(message.text, conversation_) : Gmcp::Heard{};
    note_client();
    send_gmcp(heard.answers);
    if (const auto& saved = heard.credentials; saved && !finished_) {
      send(conversation_.hear_credentials(saved->name, saved->password));
    } else if (spoke || !had_gmcp) {
      send_gmcp(gmcp_.report({}, conversation_));
      play({});
    }
  }

  /// MUSHclient refuses MSP, but has a plugin that takes the lines of sounds, and plays the last.
  bool has_msp_plugin() const { return options_.client_name() == "mushclient"; }

  void note_client() {
    // A client that ignores the offer is believed only if the setting was made from it.
    conversation_.set_client(
        {.is_telnet = true,
         .plays_sound = options_.gmcp() && gmcp_.plays_media() && media_.is_served(),
         .takes_msp = has_msp_plugin() || options_.msp().value_or(has_had_msp_off_)});
  }

  void play(const Output& output) {
    const Game* game = conversation_.game();
    const bool is_set = game != nullptr && game->settings().chose("msp", "on");
    has_had_msp_off_ = game != nullptr && (has_had_msp_off_ || !is_set);
    const bool by_gmcp = conversation_.client().plays_sound;
    const bool msp = is_set && !by_gmcp;
    if (std::exchange(msp_, msp) != msp) outbox_ += options_.announce_msp(msp);
    note_client();
    const Media::Way by_msp =
        msp && conversation_.client().takes_msp ? Media::Way::msp : Media::Way::none;
    const Media::Way way = by_gmcp ? Media::Way::gmcp : by_msp;
    if (way == Media::Way::none && media_.is_silent()) return;
    Playlist list = playlist_for(output, conversation_, shelf_);
    if (way == Media::Way::msp && has_msp_plugin()) {
      std::ranges::stable_partition(list.sounds, &Playback::grave);
      list = {{list.sounds.begin(), list.sounds.begin() + (list.sounds.empty() ? 0 : 1)}};
    }
    const Media::Orders orders = media_.play(list, way, shelf_);
    if (options_.gmcp()) send_gmcp(orders.gmcp);
    // One that has refused would read out even the order to stop.
    if (!conversation_.client().takes_msp) return;
    for (const std::string& line : orders.msp) outbox_ += line + "\r\n";
  }

  /// English needs no accents, so only another language is worth a guess.
  Charset charset() const {
    if (options_.charset()) return *options_.charset();
    if (conversation_.language().tongue().code == base_language) return Charset::ascii;
    // MUD clients and Windows telnet that have not said otherwise use the system's old code page.
    const std::string& client = options_.client_name();
    const auto is_it = [&](std::string_view name) { return client.starts_with(name); };
    const bool is_old =
        std::ranges::any_of(words_of("ansi", "vtnt", "mushclient", "vip", "zmud", "cmud"), is_it);
    return typed_in_.value_or(is_old ? Charset::latin1 : Charset::utf8);
  }

  std::string text_of(const Output& output) const {
    std::string text = render(output, conversation_, {charset(), options_.width(), "\r\n"});
    // A note or a pack's text must not be taken for an order to fetch and play a file.
    if (msp_) text = replace_all(replace_all(text, "!!", "! !"), "!!", "! !");
    return telnet::escaped(std::move(text));
  }

  void send_gmcp(const Strings& messages) {
    for (const std::string& message : messages)
      outbox_ += telnet::subnegotiation(telnet::option::gmcp, message);
  }

  void send(const Output& output) {
    if (busy()) return;
    if (std::exchange(hiding_, conversation_.wants_secret()) != conversation_.wants_secret())
      outbox_ += options_.hide_input(hiding_);
    if (options_.gmcp()) send_gmcp(gmcp_.report(output, conversation_));
    play(output);
    outbox_ += text_of(output);
    if (const std::string prompt = prompt_for(output, conversation_); !prompt.empty())
      outbox_ += prompt + options_.prompt_mark();
    alarmed_ = output.signs.new_danger;
    finished_ = finished_ || output.hang_up;
  }

  telnet::Decoder decoder_{limit::line_bytes};
  telnet::Options options_;
  Gmcp gmcp_;
  SoundShelf& shelf_;
  Media media_;
  std::deque<telnet::Message> waiting_;
  /// How many of the waiting messages came before the last alarm.
  size_t stale_ = 0;
  std::string outbox_;
  /// That of the last accent that the player typed.
  std::optional<Charset> typed_in_;
  bool hiding_ = false;
  bool msp_ = false;
  bool has_had_msp_off_ = false;
  /// When a name was taken that needed no password, until the next line.
  std::optional<Conversation::Clock::time_point> let_in_at_;
  bool alarmed_ = false;
  bool finished_ = false;
  Conversation conversation_;
};

}  // namespace

std::unique_ptr<Channel> make_telnet_channel(Services& services, const std::string& address,
                                             std::string sounds_url, std::function<void()> wake) {
  return std::make_unique<TelnetChannel>(services, address, std::move(sounds_url), std::move(wake));
}

}  // namespace earshot
