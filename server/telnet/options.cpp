#include "server/telnet/options.hpp"

#include "world/text/strings.hpp"

namespace earshot::telnet {
namespace {

constexpr int most_types_asked = 4;
constexpr char type_is = 0, type_send = 1;
constexpr char charset_request = 1, charset_accepted = 2, charset_rejected = 3;
constexpr unsigned mtts_utf8 = 4;

bool is_welcome(Byte option, bool ours) {
  return ours ? option == option::eor || option == option::charset || option == option::gmcp
              : option == option::terminal_type || option == option::naws ||
                    option == option::charset;
}

std::string verb_for(Byte option, bool ours, bool enable) {
  return ours ? negotiation(enable ? will : wont, option)
              : negotiation(enable ? do_ : dont, option);
}

}  // namespace

std::string Options::start() { return ask(option::terminal_type, false, true); }

std::string Options::hide_input(bool hidden) { return ask(option::echo, true, hidden); }

std::string Options::announce_msp(bool on) {
  offered_msp_ = on;
  return ask(option::msp, true, on);
}

std::optional<bool> Options::msp() const {
  const State state = ours_[option::msp].state;
  if (!offered_msp_ || state == State::want_yes || state == State::want_no) return std::nullopt;
  return state == State::yes;
}

std::string Options::prompt_mark() const {
  return {static_cast<char>(iac),
          static_cast<char>(ours_[option::eor].state == State::yes ? end_of_record : go_ahead)};
}

std::string Options::ask(Byte option, bool ours, bool enable) {
  Side& side = (ours ? ours_ : theirs_)[option];
  if (side.state == State::want_yes || side.state == State::want_no) {
    side.queued = enable != (side.state == State::want_yes);
    return "";
  }
  if (enable == (side.state == State::yes)) return "";
  side.state = enable ? State::want_yes : State::want_no;
  return verb_for(option, ours, enable);
}

std::string Options::negotiate(Byte verb, Byte option) {
  const bool ours = verb == do_ || verb == dont;
  const bool enable = verb == will || verb == do_;
  Side& side = (ours ? ours_ : theirs_)[option];
  const Side before = std::exchange(side, Side{enable ? State::yes : State::no});
  switch (before.state) {
    case State::no:
      if (!enable) return "";
      if (is_welcome(option, ours)) return verb_for(option, ours, true) + enabled(option, ours);
      side.state = State::no;
      return verb_for(option, ours, false);
    case State::yes: return enable ? "" : verb_for(option, ours, false);
    case State::want_yes:
      if (!enable) return "";
      return before.queued ? ask(option, ours, false) : enabled(option, ours);
    case State::want_no:
      if (!before.queued) side.state = State::no;
      return before.queued && !enable ? ask(option, ours, true) : "";
  }
  return "";
}

std::string Options::enabled(Byte option, bool ours) {
  if (ours && option == option::charset)
    return subnegotiation(option, charset_request + std::string(";UTF-8;ISO-8859-1;US-ASCII"));
  if (ours || option != option::terminal_type || types_asked_ >= most_types_asked) return "";
  ++types_asked_;
  awaiting_type_ = true;
  return subnegotiation(option, {&type_send, 1});
}

std::string Options::offer_extras() {
  if (std::exchange(offered_, true)) return "";
  std::string bytes = ask(option::naws, false, true);
  for (const Byte option : {option::eor, option::charset, option::gmcp})
    bytes += ask(option, true, true);
  return bytes;
}

std::string Options::hear_terminal_type(std::string_view payload) {
  if (!payload.starts_with(type_is) || !std::exchange(awaiting_type_, false)) return "";
  const std::string type = lowercase(payload.substr(1, 80));
  const bool mtts = type.starts_with("mtts ");
  if (mtts && (static_cast<unsigned>(parse_int(type.substr(5)).value_or(0)) & mtts_utf8) != 0)
    charset_ = Charset::utf8;
  // Windows telnet answers ANSI, and is said to hang if it is asked again.
  const bool done = mtts || type == last_type_ || (types_asked_ == 1 && type == "ansi");
  last_type_ = type;
  if (client_name_.empty()) client_name_ = type;
  if (done) types_asked_ = most_types_asked;
  return enabled(option::terminal_type, false);
}

std::string Options::hear_charset(std::string_view payload) {
  constexpr auto names = words_of("UTF-8", "ISO-8859-1", "US-ASCII");
  Strings named = split(lowercase(payload.substr(std::min<size_t>(1, payload.size()))), ';');
  const bool is_request = payload.starts_with(charset_request);
  // A request gives its own separator first.
  if (is_request && payload.size() > 1) named = split(lowercase(payload.substr(2)), payload[1]);
  const auto best = std::ranges::find_if(
      names, [&](std::string_view name) { return contains(named, lowercase(name)); });
  if (best != names.end() && (is_request || payload.starts_with(charset_accepted)))
    charset_ = static_cast<Charset>(best - names.begin());
  if (!is_request) return "";
  return subnegotiation(option::charset, best != names.end() ? charset_accepted + std::string(*best)
                                                             : std::string(1, charset_rejected));
}

std::string Options::receive(const Message& message) {
  if (message.kind == Message::Kind::negotiation) {
    // A timing mark is answered every time, and is never on (RFC 860).
    if (message.option == option::timing_mark && message.verb == do_)
      return negotiation(will, option::timing_mark);
    std::string bytes = negotiate(message.verb, message.option);
    if (message.option == option::terminal_type || message.verb == will || message.verb == do_)
      bytes += offer_extras();
    return bytes;
  }
  const std::string_view payload = message.text;
  if (message.option == option::naws && payload.size() >= 2)
    width_ = (static_cast<Byte>(payload[0]) * 256) + static_cast<Byte>(payload[1]);
  if (message.option == option::terminal_type) return hear_terminal_type(payload);
  return message.option == option::charset ? hear_charset(payload) : "";
}

}  // namespace earshot::telnet
