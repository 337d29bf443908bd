#include "server/terminal/jukebox.hpp"

namespace earshot {

std::unique_ptr<Loudspeaker::Playing> Jukebox::start(const Playback& sound, bool loops) {
  const Clip clip = shelf_.clip_of(sound.take);
  const float gain = static_cast<float>(sound.volume) * INT16_MAX / 100;
  std::vector<std::int16_t> samples;
  samples.reserve(clip.samples.size());
  for (const float sample : clip.samples)
    samples.push_back(static_cast<std::int16_t>(sample * gain));
  return device_->play(std::move(samples), clip.rate, clip.channels, loops);
}

void Jukebox::play(const Playlist& list) {
  if (!list.sounds.empty()) sounds_.clear();
  for (Playback sound : list.sounds) {
    sound.take.beats_late = count_of(sounds_);
    sounds_.push_back(start(sound, false));
  }
  const auto wanted =
      list.bed ? std::pair(list.bed->take.sound, list.bed->volume) : decltype(bed_and_volume_){};
  if (std::exchange(bed_and_volume_, wanted) != wanted)
    bed_ = list.bed ? start(*list.bed, true) : nullptr;
}

}  // namespace earshot
