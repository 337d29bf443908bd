#include "server/sound/shelf.hpp"

#include <fmt/format.h>
#include <sodium.h>

#include <fstream>

#include "server/sound/synth.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view nowhere = "here";

std::string version_of(const SoundKind& sound, const Clip& recorded) {
  std::string recipe = fmt::format("{} {} {} {} {} {}", rendering_revision, beat_milliseconds,
                                   sound.name, sound.loops, sound.volume, recorded.rate);
  for (const SoundPart& part : sound.parts) {
    const std::array numbers{static_cast<int>(part.wave),
                             part.at,
                             part.length,
                             part.pitch,
                             part.to,
                             part.level,
                             part.rise,
                             part.damping,
                             part.width,
                             part.formant,
                             part.flutter,
                             part.waver,
                             part.times,
                             part.every,
                             part.scatter};
    recipe += fmt::format(" {}", fmt::join(numbers, " "));
  }
  if (!recorded.samples.empty()) recipe += wav_of(recorded);
  const std::vector<unsigned char> bytes(recipe.begin(), recipe.end());
  std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
  crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
  return fmt::format("{:02x}", fmt::join(hash.begin(), hash.begin() + 4, ""));
}

/// Throws std::runtime_error with a clause on why not.
Clip read_recording(const Source& source, const SoundKind& sound) {
  constexpr int longest_cue = 10;
  constexpr int longest_bed = 30;
  const fs::path home = fs::absolute(source.path).parent_path();
  std::error_code error;
  const fs::path file = fs::canonical(home / replace_all(sound.file, "\\", "/"), error);
  if (error) throw std::runtime_error("is not there. Check its letter case too");
  // Whoever can reach the server can fetch its sounds.
  const fs::path pack =
      fs::canonical(fs::is_directory(source.folder) ? fs::path(source.folder) : home);
  if (std::ranges::mismatch(pack, file).in1 != pack.end())
    throw std::runtime_error("is outside its pack");
  Clip clip = read_clip(file, sound.loops ? longest_bed : longest_cue);
  level(clip, sound.volume / 100.0);
  return clip;
}

}  // namespace

SoundShelf::SoundShelf(std::shared_ptr<const Content> content) : content_(std::move(content)) {
  for (const SoundKind& sound : content_->sounds.all()) {
    const Source& source = content_->source_of(sound.origin);
    try {
      Entry entry{&sound, lowercase(to_ascii(sound.name))};
      std::erase_if(entry.stem, [](char c) { return !is_letter(c) && !is_digit(c); });
      if (entry.stem.empty()) entry.stem = "sound";
      if (!sound.file.empty()) entry.clip = read_recording(source, sound);
      entry.version = version_of(sound, entry.clip);
      entries_.emplace(sound.name, std::move(entry));
    } catch (const std::runtime_error& error) {
      faults_.push_back({source.path, sound.origin.line,
                         fmt::format("Sound {}: its file {} {}.", sound.name, printable(sound.file),
                                     error.what())});
    }
  }
}

std::string SoundShelf::file_of(const Take& take) const {
  const Entry& entry = entries_.at(take.sound);
  const bool is_placed = take.way && on_compass(*take.way) && !entry.kind->loops;
  return fmt::format("{}.{}.{}.{}.wav", entry.stem, is_placed ? name_of(*take.way) : nowhere,
                     entry.kind->loops ? 0 : std::min(take.beats_late, most_beats_late),
                     entry.version);
}

std::optional<std::string> SoundShelf::read(std::string_view file) {
  const Strings parts = split(file, '.');
  if (parts.size() != 5) return std::nullopt;
  Take take{.beats_late = std::max(0, parse_int(parts[2]).value_or(0))};
  for (const Direction way : compass) {
    if (name_of(way) == parts[1]) take.way = way;
  }
  for (const auto& [name, entry] : entries_) {
    take.sound = name;
    if (entry.version == parts[3] && file_of(take) == file) return wav_of(clip_of(take));
  }
  return std::nullopt;
}

int SoundShelf::write_all(const fs::path& folder) {
  std::vector<Take> takes;
  for (const auto& [name, entry] : entries_) {
    takes.push_back({name});
    if (entry.kind->loops) continue;
    for (const Direction way : compass) takes.push_back({name, way});
  }
  std::error_code ignored;
  fs::create_directories(folder, ignored);
  for (const Take& take : takes) {
    if (!(std::ofstream(folder / file_of(take), std::ios::binary) << wav_of(clip_of(take))).flush())
      throw std::runtime_error(fmt::format("The folder {} cannot be written to: {}.",
                                           folder.string(),
                                           std::generic_category().message(errno)));
  }
  return count_of(takes);
}

Clip SoundShelf::clip_of(const Take& take) {
  Entry& entry = entries_.at(take.sound);
  if (entry.clip.samples.empty()) {
    entry.clip = synthesize(*entry.kind);
    level(entry.clip, entry.kind->volume / 100.0);
  }
  return entry.kind->loops ? entry.clip
                           : placed(entry.clip, take.way, take.beats_late * beat_milliseconds);
}

}  // namespace earshot
