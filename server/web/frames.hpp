#pragma once

#include "server/conversation/conversation.hpp"

namespace earshot {

/// A reply as the page gets it. docs/web.md describes each field.
std::string json_frame(const Output& output, const Conversation& conversation, SoundShelf& shelf,
                       bool with_labels);

}  // namespace earshot
