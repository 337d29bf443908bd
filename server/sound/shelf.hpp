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

/// The sounds of some content, as files with names. Recipes are rendered when first asked for.
class SoundShelf {
 public:
  static constexpr int most_beats_late = 15;

  explicit SoundShelf(std::shared_ptr<const Content> content);

  /// A fault for each sound whose file will not do. Such a sound is left out.
  const Faults& faults() const { return faults_; }
  bool has(const std::string& sound) const { return entries_.contains(sound); }
  /// Such as "dooropen.east.0.1f3a9c.wav". It has only letters, digits and dots, as MSP needs, and
  /// changes whenever the sound does.
  std::string file_of(const Take& take) const;
  /// The bytes of a file, if there is one of that name.
  std::optional<std::string> read(std::string_view file);
  /// Writes every file that has no lateness, and counts them. Throws std::runtime_error.
  int write_all(const std::filesystem::path& folder);
  /// A bed has one channel, and a cue two.
  Clip clip_of(const Take& take);

 private:
  struct Entry {
    const SoundKind* kind = nullptr;
    std::string stem;
    std::string version;
    Clip clip;
  };

  std::shared_ptr<const Content> content_;
  std::map<std::string, Entry> entries_;
  Faults faults_;
};

}  // namespace earshot
