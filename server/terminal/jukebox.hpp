#pragma once

#include "server/conversation/playlist.hpp"
#include "server/platform/loudspeaker.hpp"

namespace earshot {

/// Plays each reply's sounds on this computer.
class Jukebox {
 public:
  /// With no device, it must be given nothing to play.
  Jukebox(std::unique_ptr<Loudspeaker> device, SoundShelf& shelf)
      : device_(std::move(device)), shelf_(shelf) {}

  bool has_device() const { return device_ != nullptr; }
  /// The last reply's sounds are cut off, if this one has any.
  void play(const Playlist& list);

 private:
  std::unique_ptr<Loudspeaker::Playing> start(const Playback& sound, bool loops);

  std::unique_ptr<Loudspeaker> device_;
  SoundShelf& shelf_;
  std::vector<std::unique_ptr<Loudspeaker::Playing>> sounds_;
  std::unique_ptr<Loudspeaker::Playing> bed_;
  std::pair<std::string, int> bed_and_volume_;
};

}  // namespace earshot
