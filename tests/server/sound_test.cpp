// The sounds as they are served: each test reads the bytes of the WAV files.

#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

#include "server/sound/shelf.hpp"
#include "tests/support/play.hpp"

namespace earshot::test {
namespace {

SoundShelf& base_shelf() {
  static SoundShelf shelf(*base_content());
  return shelf;
}

Clip served(const Take& take) {
  const std::string wav = base_shelf().read(base_shelf().file_of(take)).value_or("");
  const auto word = [&](size_t at) {
    return static_cast<unsigned char>(wav.at(at)) +
           (256 * static_cast<unsigned char>(wav.at(at + 1)));
  };
  Clip clip{word(24) + (65'536 * word(26)), word(22)};
  for (size_t at = 44; at < wav.size(); at += 2)
    clip.samples.push_back(static_cast<float>(static_cast<std::int16_t>(word(at))) / 32'768);
  return clip;
}

double seconds_in(const Clip& clip) {
  return 1.0 * count_of(clip.samples) / clip.channels / clip.rate;
}

double energy_in(const Clip& clip, size_t channel) {
  double energy = 0;
  for (size_t at = channel; at < clip.samples.size(); at += static_cast<size_t>(clip.channels))
    energy += clip.samples[at] * clip.samples[at];
  return energy;
}

float peak_of(const Clip& clip) {
  const auto [low, high] = std::ranges::minmax(clip.samples);
  return std::max(-low, high);
}

void resonate(std::span<double> signal, double angle) {
  const double keep = 1 - (angle / 6);
  const double pull = 2 * keep * std::cos(angle);
  double last = 0;
  double before = 0;
  for (double& sample : signal) {
    const double now = sample + (pull * last) - (keep * keep * before);
    sample = (now - before) * (1 - (keep * keep)) / 2;
    before = last;
    last = now;
  }
}

/// How strong each of 24 bands, from 80 to 8,000 hertz, is in each 25 milliseconds of the first
/// 600. Its length as a vector is 1.
std::vector<double> picture_of(const Clip& clip) {
  constexpr size_t bands = 24;
  constexpr size_t moments = 24;
  const size_t in_a_moment = static_cast<size_t>(clip.rate) / 40;
  std::vector<double> picture(bands * moments);
  std::vector<double> signal(std::min(clip.samples.size() / 2, in_a_moment * moments));
  const std::span<double> heard(signal);
  for (size_t band = 0; band < bands; ++band) {
    const double hertz = 80 * std::pow(100, static_cast<double>(band) / (bands - 1));
    for (size_t at = 0; at < heard.size(); ++at) heard[at] = clip.samples[2 * at];
    // Twice through a resonator makes a band of about a third of an octave, as the ear's are.
    for (int pass = 0; pass < 2; ++pass) resonate(heard, 2 * std::numbers::pi * hertz / clip.rate);
    for (size_t at = 0; at < heard.size(); ++at)
      picture[(band * moments) + (at / in_a_moment)] += heard[at] * heard[at];
  }
  const double whole = std::reduce(picture.begin(), picture.end());
  for (double& energy : picture) energy = std::sqrt(energy / whole);
  return picture;
}

double likeness(const std::vector<double>& one, const std::vector<double>& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

Strings cue_names() {
  Strings names;
  for (const SoundKind& sound : base_content()->sounds.all()) {
    if (!sound.loops) names.push_back(sound.name);
  }
  return names;
}

}  // namespace

TEST_CASE("the base pack has every sound that the engine asks for", "[sound]") {
  for (const std::string_view name : signal_names)
    CHECK(!base_shelf().stock(*base_content(), std::string(name)).empty());
}

TEST_CASE("east is in the right ear, west in the left, and north is higher than south", "[sound]") {
  const Clip east = served({"hit", Direction::east});
  const Clip northeast = served({"hit", Direction::northeast});
  const Clip west = served({"hit", Direction::west});
  const Clip north = served({"hit", Direction::north});
  CHECK(energy_in(east, 1) > 20 * energy_in(east, 0));
  CHECK(energy_in(west, 0) > 20 * energy_in(west, 1));
  CHECK(energy_in(northeast, 1) > 4 * energy_in(northeast, 0));
  CHECK(energy_in(northeast, 0) > 2 * energy_in(east, 0));
  CHECK(energy_in(north, 0) == energy_in(north, 1));
  // The same waves in less time are higher.
  const Clip south = served({"hit", Direction::south});
  CHECK(south.samples == north.samples);
  CHECK(seconds_in(south) > 1.4 * seconds_in(north));
}

TEST_CASE("every cue is short, can be heard, and neither clips nor clicks", "[sound]") {
  std::vector<double> lengths;
  for (const std::string& name : cue_names()) {
    INFO(name);
    const Clip clip = served({name, Direction::east});
    lengths.push_back(seconds_in(clip));
    CHECK(seconds_in(clip) < 1.5);
    CHECK(peak_of(clip) > 0.05);
    CHECK(peak_of(clip) < 0.71);
    CHECK(std::abs(clip.samples[1]) < 0.01);
    CHECK(std::abs(clip.samples.back()) < 0.01);
  }
  std::ranges::sort(lengths);
  CHECK(lengths[lengths.size() / 2] < 0.35);
}

TEST_CASE("no two cues are near twins, whichever ways they come from", "[sound]") {
  struct Heard {
    std::string name;
    std::vector<double> picture;
  };
  std::vector<Heard> all;
  for (const std::string& name : cue_names()) {
    for (const Direction way : {Direction::north, Direction::east, Direction::south})
      all.push_back({name, picture_of(served({name, way}))});
  }
  // One cue at two pitches that are a semitone apart shows what a twin would score.
  const double twins = likeness(picture_of(served({"kill", Direction::north})),
                                picture_of(served({"kill", Direction::northeast})));
  CHECK(twins > 0.9);
  Strings alike;
  for (const Heard& one : all) {
    for (const Heard& other : all) {
      if (one.name < other.name && likeness(one.picture, other.picture) > 0.85)
        add_once(alike, one.name + " and " + other.name);
    }
  }
  INFO(join(alike, ", "));
  CHECK(alike.empty());
}

TEST_CASE("every region has a bed that is quiet, and loops with no seam", "[sound]") {
  Strings beds;
  for (const FloorKind* floor : base_content()->campaign().floors) add_once(beds, floor->ambience);
  CHECK(beds.size() == 4);
  for (const std::string& name : beds) {
    INFO(name);
    const Clip clip = served({name});
    CHECK(seconds_in(clip) == 8);
    CHECK(std::sqrt(energy_in(clip, 0) / count_of(clip.samples)) < 0.06);
    CHECK(peak_of(clip) < 0.5);
    CHECK(std::abs(clip.samples.front() - clip.samples.back()) < 0.01);
  }
}

TEST_CASE("a late take starts with silence", "[sound]") {
  const Clip late = served({"hit", {}, 2});
  CHECK(std::abs(seconds_in(late) - seconds_in(served({"hit"})) - 0.48) < 0.001);
  CHECK(energy_in(late, 0) == energy_in(served({"hit"}), 0));
}

TEST_CASE("a file's name changes with its sound, and with nothing else", "[sound]") {
  SoundShelf changed(*load_packs({R"(amend.sound { name = "hit", volume = 50 })"}).content);
  CHECK(changed.file_of({"hit"}) != base_shelf().file_of({"hit"}));
  CHECK(changed.file_of({"miss"}) == base_shelf().file_of({"miss"}));
  CHECK_FALSE(changed.read(base_shelf().file_of({"hit"})));
  for (const std::string_view from : {".0.", ".here."}) {
    for (const char* to : {".99.", ".-1.", "..", "./../."})
      CHECK_FALSE(changed.read(replace_all(changed.file_of({"hit"}), from, to)));
  }
}

TEST_CASE("any recipe that loads renders within bounds", "[sound]") {
  for (int round = 0; round < seeds(60); ++round) {
    Random random{static_cast<std::uint64_t>(round)};
    const auto edge = [&](int low, int high) {
      return random.pick(std::array{low, high, random.between(low, high)});
    };
    const int pitch = edge(20, 9000);
    std::string part =
        "{ '" + std::string(random.pick(wave_names)) + "', pitch = " + std::to_string(pitch);
    for (const auto& [field, low, high] : {std::tuple("to", 20, 9000),
                                           {"length", 5, 200},
                                           {"rise", 1, 8000},
                                           {"damping", 0, 20},
                                           {"width", 1, 200},
                                           {"formant", 0, 9000},
                                           {"flutter", 0, 200},
                                           {"waver", 0, 200},
                                           {"scatter", 0, 50},
                                           {"level", 1, 1000}})
      part += std::string(", ") + field + " = " + std::to_string(edge(low, high));
    INFO(part);
    const Loaded loaded = load_map(
        "floor { name = 'f' } sound { name = 'any', volume = 200, parts = { " + part + " } } }");
    REQUIRE(loaded.content);
    const Clip clip = SoundShelf(*loaded.content).clip_of({"any", Direction::west});
    CHECK(
        std::ranges::all_of(clip.samples, [](float sample) { return std::abs(sample) <= 0.71F; }));
  }
}

}  // namespace earshot::test
