#pragma once

#include "server/sound/clip.hpp"
#include "world/content/model/content.hpp"

namespace earshot {

/// The time from the start of one of a reply's sounds to the start of the next.
inline constexpr int beat_milliseconds = 240;

/// One sound as a client is to get it.
struct Take {
  std::string sound;
  std::optional<Direction> way;
  /// The beats of silence before it, for a client that starts all sounds at once.
  int beats_late = 0;
};

/// Sounds, as files with names. Recipes are rendered when first asked for.
class SoundShelf {
 public:
  static constexpr int most_beats_late = 15;

  explicit SoundShelf(const Content& content);

  /// What a take calls one of some content's sounds, since two games may each have their own of one
  /// name. Empty if there is none, or its file has gone bad.
  std::string stock(const Content& content, const std::string& sound);
  /// Such as "dooropen.east.0.1f3a9c07.wav". It has only letters, digits and dots, as MSP needs,
  /// and changes whenever the sound does.
  std::string file_of(const Take& take) const;
  /// The bytes of a file, if there is one of that name.
  std::optional<std::string> read(std::string_view file);
  /// Writes every file that has no lateness, and counts them. Throws std::runtime_error.
  int write_all(const std::filesystem::path& folder);
  /// A bed has one channel, and a cue two.
  Clip clip_of(const Take& take);

 private:
  struct Entry {
    SoundKind kind;
    /// All that it is made from, but for the bytes of its file.
    std::string recipe;
    std::string stem;
    std::string version;
    Clip clip;
  };

  std::map<std::string, Entry> entries_;
};

/// A fault for each sound whose file will not do.
Faults faults_of_recordings(const Content& content);

}  // namespace earshot
