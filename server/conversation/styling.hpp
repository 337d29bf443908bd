#pragma once

#include "server/conversation/conversation.hpp"

namespace earshot {

struct Display {
  /// What the client is known to take, or else is likeliest to.
  Charset charset = Charset::ascii;
  /// The client's own width, if it gave one.
  int width = 0;
  std::string_view line_end = "\n";
};

/// A reply as text for a terminal or a MUD client: plain, unless the player asked for wrapping or
/// color.
std::string render(const Output& output, const Conversation& conversation, const Display& display);

/// The prompt, if the player asked for one and the conversation goes on.
std::string prompt_for(const Output& output, const Conversation& conversation);

}  // namespace earshot
