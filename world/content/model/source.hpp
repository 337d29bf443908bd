#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace earshot {

/// One file of content.
struct Source {
  std::string path;
  /// The name by which a save asks for it: its pack's folder, or its own file name.
  std::string pack;
  std::string text;
  /// Which pack it came in, by order of loading. A name may be defined once in each.
  int layer = 0;
  /// New games start on this file's first floor.
  bool is_map = false;
  /// The path of its pack, in which `require` looks.
  std::string folder;
  /// Its game is offered, but no new player starts in it.
  bool is_extra = false;
  /// It comes with the program.
  bool is_bundled = false;
  /// Compiled while loading, if it has hooks to run later.
  std::string compiled;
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

/// A file's text, however it was saved. Throws std::runtime_error with a sentence on why not.
std::string read_text_file(const std::filesystem::path& path);

/// Where content comes from, in the order of loading.
struct ContentPaths {
  std::vector<std::filesystem::path> packs;
  std::filesystem::path map;
  /// How many of the packs come with the program, and how many of those are the main game's.
  int bundled = 0;
  int main = 0;
};

/// The file that `require` means by a name, in the pack of `from`. Null if there is none.
const Source* find_module(const std::vector<Source>& sources, const Source& from,
                          std::string_view name);

std::vector<Source> read_sources(const ContentPaths& paths, Faults& faults);

}  // namespace earshot
