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

std::string recipe_of(const SoundKind& sound) {
  std::string recipe = fmt::format("{} {} {} {} {}", rendering_revision, beat_milliseconds,
                                   sound.name, sound.loops, sound.volume);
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
  return recipe;
}

std::string version_of(const SoundKind& sound, const Clip& recorded) {
  std::string recipe = recipe_of(sound);
  if (!recorded.samples.empty()) recipe += wav_of(recorded);
  const std::vector<unsigned char> bytes(recipe.begin(), recipe.end());
  std::array<unsigned char, crypto_generichash_BYTES_MIN> hash{};
  crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
  return fmt::format("{:02x}", fmt::join(hash.begin(), hash.begin() + 4, ""));
}

std::string bytes_of(const Source& source, const SoundKind& sound) {
  constexpr int most_megabytes = 64;
  const fs::path home = fs::path(source.path).parent_path();
  const fs::path written = home / replace_all(sound.file, "\\", "/");
  constexpr const char* missing = "is not there. Check its letter case too";
  if (source.archive) {
    // macOS writes an accent apart from its letter.
    const std::string wanted =
        folded(written.lexically_normal()
                   .lexically_relative(fs::path(source.folder).lexically_normal())
                   .generic_string());
    for (const auto& [path, bytes] : *source.archive) {
      if (folded(path) == wanted) return bytes;
    }
    throw std::runtime_error("is not in the zip");
  }
  std::error_code error;
  const fs::path file = fs::canonical(written, error);
  if (error || !fs::is_regular_file(file)) throw std::runtime_error(missing);
  // Whoever can reach the server can fetch its sounds.
  const fs::path pack =
      fs::canonical(fs::is_directory(source.folder) ? fs::path(source.folder)
                                                    : fs::absolute(source.path).parent_path());
  if (std::ranges::mismatch(pack, file).in1 != pack.end())
    throw std::runtime_error("is outside its pack");
  try {
    return read_bytes(file, most_megabytes);
  } catch (const std::runtime_error&) {
    throw std::runtime_error("cannot be read, or is larger than 64 MB");
  }
}

/// Throws std::runtime_error with a clause on why not.
Clip read_recording(const Source& source, const SoundKind& sound) {
  constexpr int longest_cue = 10;
  constexpr int longest_bed = 30;
  Clip clip = read_clip(bytes_of(source, sound), sound.loops ? longest_bed : longest_cue);
  level(clip, sound.volume / 100.0);
  return clip;
}

}  // namespace

Faults faults_of_recordings(const Content& content) {
  Faults faults;
  for (const SoundKind& sound : content.sounds.all()) {
    const Source& source = content.source_of(sound.origin);
    try {
      if (!sound.file.empty()) read_recording(source, sound);
    } catch (const std::runtime_error& error) {
      faults.push_back({source.path, sound.origin.line,
                        fmt::format("Sound {}: its file {} {}.", sound.name, printable(sound.file),
                                    error.what())});
    }
  }
  return faults;
}

SoundShelf::SoundShelf(const Content& content) {
  for (const SoundKind& sound : content.sounds.all()) stock(content, sound.name);
}

std::string SoundShelf::stock(const Content& content, const std::string& sound) {
  const SoundKind* kind = content.sounds.find(sound);
  if (kind == nullptr) return "";
  const Source& source = content.source_of(kind->origin);
  const std::string recipe =
      recipe_of(*kind) + (kind->file.empty() ? "" : source.path + kind->file);
  const auto namesake = entries_.find(sound);
  std::string key =
      namesake == entries_.end() || namesake->second.recipe == recipe ? sound : recipe;
  if (entries_.contains(key)) return key;
  Entry entry{*kind, recipe, lowercase(to_ascii(sound))};
  std::erase_if(entry.stem, [](char c) { return !is_letter(c) && !is_digit(c); });
  if (entry.stem.empty()) entry.stem = "sound";
  try {
    if (!kind->file.empty()) entry.clip = read_recording(source, *kind);
  } catch (const std::runtime_error&) {
    return "";
  }
  entry.version = version_of(*kind, entry.clip);
  entries_.emplace(key, std::move(entry));
  return key;
}

std::string SoundShelf::file_of(const Take& take) const {
  const Entry& entry = entries_.at(take.sound);
  const bool is_placed = take.way && on_compass(*take.way) && !entry.kind.loops;
  return fmt::format("{}.{}.{}.{}.wav", entry.stem, is_placed ? name_of(*take.way) : nowhere,
                     entry.kind.loops ? 0 : std::min(take.beats_late, most_beats_late),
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
    if (entry.kind.loops) continue;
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
    entry.clip = synthesize(entry.kind);
    level(entry.clip, entry.kind.volume / 100.0);
  }
  return entry.kind.loops ? entry.clip
                          : placed(entry.clip, take.way, take.beats_late * beat_milliseconds);
}

}  // namespace earshot
