#include "server/terminal/terminal.hpp"

#include <iostream>

#include "server/conversation/styling.hpp"
#include "server/platform/console.hpp"
#include "server/platform/speaker.hpp"
#include "server/terminal/jukebox.hpp"

namespace earshot {
namespace {

/// Keeps no more of a line than shows that it is too long.
std::optional<std::string> read_piped_line(const std::string& prompt) {
  std::cout << prompt << std::flush;
  std::string line;
  for (char c = 0; std::cin.get(c);) {
    if (c == '\r' && std::cin.peek() == '\n') continue;
    if (c == '\n' || c == '\r') return line;
    if (line.size() <= limit::line_bytes) line += c;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

/// The rows of a map are for the eye.
std::string words_in(const Output& output, const Conversation& conversation) {
  Strings lines = output.lines;
  const auto is_drawn = [&](const std::string& line) {
    return conversation.game() != nullptr && conversation.game()->is_drawn(line);
  };
  if (std::erase_if(lines, is_drawn) > 0) lines.push_back(conversation.say("map.drawn"));
  return join(lines, "\n");
}

}  // namespace

bool play_in_terminal(Services& services, const TerminalOptions& options) {
  const Display display{console_shows_unicode() ? Charset::utf8 : Charset::ascii};
  const bool interactive = is_terminal(Stream::input) && is_terminal(Stream::output);
  Jukebox jukebox(interactive || options.speak ? Loudspeaker::open() : nullptr, services.sounds);
  std::optional<Output> last_words;
  Conversation conversation(services, [&](Output told) { last_words = std::move(told); });
  conversation.set_client({.plays_sound = jukebox.has_device()});
  Output output = options.name.empty() ? conversation.greet() : conversation.hear(options.name);
  if (!options.name.empty() && conversation.game() == nullptr) {
    if (!output.lines.empty()) std::cerr << output.lines.front() << '\n';
    return false;
  }
  const std::unique_ptr<Speaker> speaker = options.speak ? Speaker::connect() : nullptr;
  if (options.speak && !speaker) std::cout << conversation.say(Speaker::why_missing()) << '\n';
  // The user's own voice is left alone, until another language is chosen.
  std::string spoken(base_language);
  bool stale = false;
  while (true) {
    // Piped input was all written in advance, and is always kept.
    stale = interactive && (stale || output.signs.new_danger) && input_is_waiting();
    const bool hides = is_terminal(Stream::input) && conversation.wants_secret();
    const std::string text = render(output, conversation, display);
    if (!hides) std::cout << text << std::flush;
    if (interactive && output.forget_line) forget_lines();
    jukebox.play(playlist_for(output, conversation, services.sounds));
    const std::string language = conversation.language().tongue().code;
    if (speaker && std::exchange(spoken, language) != language) speaker->use_language(language);
    if (speaker) speaker->say(words_in(output, conversation), output.signs.new_danger);
    if (output.hang_up || !std::cout) return true;
    const auto read_line = interactive ? read_edited_line : read_piped_line;
    const auto line = hides ? read_hidden_line(text) : read_line(prompt_for(output, conversation));
    if (!line) return true;
    // A line that was typed ahead must not cut off the danger that it missed.
    if (speaker && !stale) speaker->hush();
    services.make_rounds();
    output = last_words ? *last_words : conversation.hear(*line, stale);
  }
}

}  // namespace earshot
