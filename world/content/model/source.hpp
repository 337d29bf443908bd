#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>

#include "world/text/strings.hpp"

namespace earshot {

/// The files of a zip, by their paths within it.
using Archive = std::map<std::string, std::string>;

struct PoFile;

/// One file of content.
struct Source {
  std::string path;
  std::string pack;
  std::string text;
  /// Which pack it came in, by order of loading. A name may be defined once in each.
  int layer = 0;
  /// New games start on this file's first floor.
  bool is_map = false;
  /// The path of its pack.
  std::string folder;
  /// Where the pack's files begin, which is deeper if it was unzipped into a folder of its own.
  std::string root;
  /// The packs that `require` looks in, after its own.
  Strings needs;
  /// It comes with the program.
  bool is_bundled = false;
  /// Its pack has a game, whose names are its own whatever else has them.
  bool has_game = false;
  /// Present if its pack is a zip.
  std::shared_ptr<const Archive> archive;
  /// Compiled while loading, for its hooks.
  std::string compiled;
  /// That of its pack. If it is empty, it is the base language.
  std::string language;
  /// Present if it is a file of translations, which then has no text.
  std::shared_ptr<const PoFile> translations;
};

/// Something wrong with content.
struct Fault {
  std::string file;
  int line = 1;
  std::string message;
  bool warning = false;

  /// "file:line: message".
  std::string text() const;
  auto operator<=>(const Fault&) const = default;
};
using Faults = std::vector<Fault>;

bool has_errors(const Faults& faults);

/// Throws std::runtime_error with a sentence on why not.
std::string read_bytes(const std::filesystem::path& path, int most_megabytes);
inline constexpr int largest_text_megabytes = 8;
/// A file's text, however it was saved. It throws likewise.
std::string read_text_file(const std::filesystem::path& path);

/// The file that `require` means by a name, in the pack of `from` or one that it needs. Null if
/// there is none.
const Source* find_module(const std::vector<Source>& sources, const Source& from,
                          std::string_view name);

}  // namespace earshot
