#include "server/sound/clip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <sndfile.hh>

namespace earshot {
namespace {

/// Lets libsndfile read a file that is in memory, as one from a zip is.
struct Tape {
  std::string_view bytes;
  sf_count_t at = 0;

  static Tape& of(void* self) { return *static_cast<Tape*>(self); }
  static sf_count_t length(void* self) { return std::ssize(of(self).bytes); }
  static sf_count_t tell(void* self) { return of(self).at; }
  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    const sf_count_t from = whence == SEEK_END ? length(self) : tell(self);
    return of(self).at =
               std::clamp<sf_count_t>(offset + (whence == SEEK_SET ? 0 : from), 0, length(self));
  }
  static sf_count_t read(void* into, sf_count_t count, void* self) {
    const auto copied = static_cast<sf_count_t>(of(self).bytes.copy(
        static_cast<char*>(into), static_cast<size_t>(count), static_cast<size_t>(tell(self))));
    of(self).at += copied;
    return copied;
  }
};

}  // namespace

Clip read_clip(std::string_view bytes, int most_seconds) {
  SF_VIRTUAL_IO calls{Tape::length, Tape::seek, Tape::read, nullptr, Tape::tell};
  Tape tape{bytes};
  SndfileHandle source(calls, &tape);
  if (source.error() != 0) throw std::runtime_error("is no sound in a known form, such as WAV");
  if (source.samplerate() < 11'025 || source.samplerate() > 96'000 || source.channels() > 8)
    throw std::runtime_error("needs from 11,025 to 96,000 samples a second, on 8 channels at most");
  if (source.frames() > sf_count_t{most_seconds} * source.samplerate())
    throw std::runtime_error(fmt::format("is longer than {} seconds", most_seconds));
  Clip clip{source.samplerate()};
  std::vector<float> frame(static_cast<size_t>(source.channels()));
  while (source.readf(frame.data(), 1) == 1)
    clip.samples.push_back(std::reduce(frame.begin(), frame.end()) /
                           static_cast<float>(frame.size()));
  if (clip.samples.empty() ||
      !std::ranges::all_of(clip.samples, [](float sample) { return std::isfinite(sample); }))
    throw std::runtime_error("is empty or damaged");
  return clip;
}

void level(Clip& clip, double volume) {
  constexpr double usual = 0.14;
  constexpr double highest_peak = 0.7;
  const auto window = static_cast<size_t>(clip.rate / 10);
  const std::vector<float>& samples = clip.samples;
  double energy = 0;
  double most_energy = 0;
  double peak = 0;
  for (size_t index = 0; index < samples.size(); ++index) {
    energy += samples[index] * samples[index];
    if (index >= window) energy -= samples[index - window] * samples[index - window];
    most_energy = std::max(most_energy, energy);
    peak = std::max<double>(peak, std::abs(samples[index]));
  }
  if (most_energy <= 0) return;
  const double loudness = std::sqrt(most_energy / static_cast<double>(window));
  const auto gain = static_cast<float>(std::min(usual * volume / loudness, highest_peak / peak));
  for (float& sample : clip.samples) sample *= gain;
}

Clip placed(const Clip& mono, std::optional<Direction> way, int milliseconds_late) {
  // Short of the very side, which one ear alone would find harsh.
  constexpr double widest = 0.8;
  constexpr double semitones = 3;
  const Point step = way && on_compass(*way) ? offset(*way) : Point{};
  const double length = std::max(1.0, std::hypot(step.x, step.y));
  const double angle = (1 + (widest * step.x / length)) * std::numbers::pi / 4;
  // To play the same samples faster is to raise their pitch.
  const double pitch = std::exp2(semitones * -step.y / length / 12);
  Clip stereo{static_cast<int>(std::lround(mono.rate * pitch)), 2};
  stereo.samples.resize(
      2 * (static_cast<size_t>(stereo.rate) * static_cast<size_t>(milliseconds_late) / 1000));
  const auto left = static_cast<float>(std::cos(angle));
  const auto right = static_cast<float>(std::sin(angle));
  for (const float sample : mono.samples) {
    stereo.samples.push_back(sample * left);
    stereo.samples.push_back(sample * right);
  }
  return stereo;
}

std::string wav_of(const Clip& clip) {
  std::string bytes;
  const auto put = [&](auto number, int size) {
    for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(number >> (8 * byte));
  };
  const size_t data = 2 * clip.samples.size();
  bytes += "RIFF";
  put(36 + data, 4);
  bytes += "WAVEfmt ";
  for (const auto& [number, size] : {std::pair(16, 4),
                                     {1, 2},
                                     {clip.channels, 2},
                                     {clip.rate, 4},
                                     {2 * clip.channels * clip.rate, 4},
                                     {2 * clip.channels, 2},
                                     {16, 2}})
    put(number, size);
  bytes += "data";
  put(data, 4);
  for (const float sample : clip.samples) put(static_cast<int>(sample * INT16_MAX), 2);
  return bytes;
}

}  // namespace earshot
