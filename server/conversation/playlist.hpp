#pragma once

#include "server/conversation/conversation.hpp"

namespace earshot {

struct Playback {
  /// With north ahead, or the way that the hero faces if the player's bearings are relative.
  Take take;
  /// With the way that the hero faces ahead.
  Take turned;
  /// From 1 to 100.
  int volume = 0;
  bool grave = false;
};

/// What a front is to play with a reply.
struct Playlist {
  /// A beat apart.
  std::vector<Playback> sounds;
  /// What should be looping now.
  std::optional<Playback> bed;
};

Playlist playlist_for(const Output& output, const Conversation& conversation, SoundShelf& shelf);

}  // namespace earshot
