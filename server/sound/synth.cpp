#include "server/sound/synth.hpp"

#include <cmath>
#include <numbers>

#include "world/map/random.hpp"

namespace earshot {
namespace {

constexpr int sample_rate = 32'000;
constexpr double highest_partial = 11'000;

size_t samples_in(double milliseconds) {
  return static_cast<size_t>(std::max(0.0, milliseconds) * sample_rate / 1000);
}

/// Of a number of whole turns. A table is several times as fast as `std::sin`.
float sine_of(double turns) {
  constexpr size_t size = 16'384;
  static const auto table = [] {
    std::vector<float> values(size);
    for (size_t index = 0; index < size; ++index)
      values[index] =
          static_cast<float>(std::sin(2 * std::numbers::pi * static_cast<double>(index) / size));
    return values;
  }();
  return table[static_cast<size_t>(turns * size) % size];
}

struct Partial {
  double ratio = 1;
  double gain = 1;
  /// How fast it dies beyond the rest, over the length of the note.
  double damping = 0;
};

std::vector<Partial> harmonics(int count, int step, double falloff, double damping) {
  std::vector<Partial> partials;
  for (int number = 1; number <= count; number += step)
    partials.push_back({1.0 * number, std::pow(number, -falloff), damping * (number - 1)});
  return partials;
}

std::vector<Partial> partials_of(Wave wave) {
  switch (wave) {
    case Wave::sine:
    case Wave::noise: break;
    case Wave::soft: return harmonics(3, 1, 2, 0);
    case Wave::hollow: return harmonics(9, 2, 1.3, 0);
    case Wave::reed: return harmonics(14, 1, 1, 0);
    case Wave::pluck: return harmonics(8, 1, 1, 1.5);
    // A church bell's hum, prime, tierce, quint and nominal, and the modes of a free bar.
    case Wave::bell:
      return {{0.5, 0.3, 0}, {1, 1, 0.5}, {1.2, 0.5, 1}, {1.5, 0.25, 2}, {2, 0.6, 2}, {3, 0.25, 4}};
    case Wave::wood: return {{1, 1, 0}, {2.76, 0.5, 5}, {5.4, 0.25, 10}};
  }
  return {Partial{}};
}

/// Each sample's pitch, in turns.
std::vector<double> course_of(const SoundPart& part, double detuning) {
  constexpr double wobble = 0.04;
  std::vector<double> course(samples_in(part.length));
  const double slide =
      std::pow(1.0 * part.to / part.pitch, 1.0 / static_cast<double>(course.size()));
  double pitch = part.pitch * detuning / sample_rate;
  double time = 0;
  for (double& turns : course) {
    turns = pitch * (1 + (wobble * sine_of(time * part.waver)));
    pitch *= slide;
    time += 1.0 / sample_rate;
  }
  return course;
}

std::vector<float> tone_of(const SoundPart& part, const std::vector<double>& course) {
  std::vector<float> samples(course.size());
  for (const Partial& partial : partials_of(part.wave)) {
    if (partial.ratio * std::max(part.pitch, part.to) > highest_partial) continue;
    double gain = partial.gain;
    if (part.formant > 0) {
      const double octaves =
          std::log2(partial.ratio * std::sqrt(part.pitch * part.to) / part.formant);
      gain *= 0.15 + (3 * std::exp(-5 * octaves * octaves));
    }
    const double decay = std::exp(-partial.damping / static_cast<double>(course.size()));
    double phase = 0;
    for (size_t index = 0; index < samples.size(); ++index) {
      samples[index] += static_cast<float>(gain) * sine_of(phase);
      phase += course[index] * partial.ratio;
      gain *= decay;
    }
  }
  return samples;
}

/// White noise through two band-pass filters in a row, which follow the pitch.
std::vector<float> noise_of(const SoundPart& part, const std::vector<double>& course,
                            Random& dice) {
  std::vector<float> samples(course.size());
  for (float& sample : samples) sample = static_cast<float>(dice.between(-1000, 1000)) / 1000;
  const double width = part.width / 100.0;
  for (int pass = 0; pass < 2; ++pass) {
    double band = 0;
    double low = 0;
    for (size_t index = 0; index < samples.size(); ++index) {
      // A state-variable filter in its trapezoidal form, which is stable at any pitch.
      const double half = std::min(course[index], 0.45) / 2;
      const double slope = sine_of(half) / sine_of(half + 0.25);
      const double out =
          ((slope * (samples[index] - low)) + band) / (1 + (slope * (slope + width)));
      band = (2 * out) - band;
      low += 2 * slope * out;
      samples[index] = static_cast<float>(out);
    }
  }
  return samples;
}

/// Gives a note its level, its rise and its fall. It starts and ends at nothing, so it cannot
/// click.
void shape(std::vector<float>& samples, const SoundPart& part, double level) {
  double energy = 1e-12;
  for (const float sample : samples) energy += sample * sample;
  const auto length = static_cast<double>(samples.size());
  const double rise = std::min(static_cast<double>(samples_in(part.rise)), length * 0.9);
  const double fall = std::min(std::max(rise, length / 4), length - rise);
  const double decay = std::exp(-part.damping / (length - rise));
  double gain = level / std::sqrt(energy / length);
  double at = 0;
  for (float& sample : samples) {
    const double edge = std::min({1.0, at / rise, (length - at) / fall});
    const double beat =
        part.flutter > 0 ? 0.55 + (0.45 * sine_of(at * part.flutter / sample_rate)) : 1;
    sample *= static_cast<float>(gain * sine_of(edge / 4) * beat);
    if (++at > rise) gain *= decay;
  }
}

}  // namespace

Clip synthesize(const SoundKind& sound) {
  Clip clip{sample_rate};
  if (sound.loops) clip.samples.resize(samples_in(bed_milliseconds));
  Random dice;
  for (const SoundPart& part : sound.parts) {
    const auto stray = [&] { return dice.between(-part.scatter, part.scatter) / 100.0; };
    for (int time = 0; time < part.times; ++time) {
      const size_t start = samples_in(part.at + (part.every * (time + stray())));
      const std::vector<double> course = course_of(part, 1 + stray());
      std::vector<float> note =
          part.wave == Wave::noise ? noise_of(part, course, dice) : tone_of(part, course);
      shape(note, part, part.level * (1 + stray()));
      if (!sound.loops) clip.samples.resize(std::max(clip.samples.size(), start + note.size()));
      for (size_t index = 0; index < note.size(); ++index)
        clip.samples[(start + index) % clip.samples.size()] += note[index];
    }
  }
  return clip;
}

}  // namespace earshot
