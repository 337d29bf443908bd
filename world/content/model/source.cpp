#include "world/content/model/source.hpp"

#include <fmt/core.h>

#include <fstream>

#include "world/text/strings.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = std::uintmax_t{8} * 1024 * 1024;

void read_into(std::vector<Source>& sources, Source source, Faults& faults) {
  try {
    source.text = read_text_file(source.path);
    sources.push_back(std::move(source));
  } catch (const std::runtime_error& error) {
    faults.push_back({source.path, 1, error.what()});
  }
}

std::vector<fs::path> lua_files(const fs::path& folder, Faults& faults) {
  std::vector<fs::path> files;
  std::error_code error;
  if (fs::is_regular_file(folder, error)) return {folder};
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    // Editors and archivers leave hidden copies beside the real files.
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (lowercase(entry->path().extension().string()) == ".lua") {
      files.push_back(entry->path());
    } else if (lowercase(entry->path().filename().string()).ends_with(".lua.txt")) {
      // Notepad adds this, and Windows hides it.
      faults.push_back(
          {entry->path().string(), 1, "This file is skipped, since its name ends in txt.", true});
    }
  }
  if (error) {
    faults.push_back(
        {folder.string(), 1, fmt::format("This pack cannot be read: {}.", error.message())});
  } else if (files.empty()) {
    faults.push_back({folder.string(), 1, "This pack holds no Lua files.", true});
  }
  std::ranges::sort(files);
  return files;
}

std::string last_name(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

}  // namespace

std::string Fault::text() const {
  return fmt::format("{}:{}: {}{}", file, line, warning ? "Warning. " : "", message);
}

bool has_errors(const Faults& faults) { return !std::ranges::all_of(faults, &Fault::warning); }

std::string read_text_file(const fs::path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error)
    throw std::runtime_error(fmt::format("This file cannot be read: {}.", error.message()));
  if (size > largest_file) throw std::runtime_error("This file is larger than 8 MB.");
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw std::runtime_error("This file cannot be read. Check its permissions.");
  }
  return decode_file(bytes);
}

const Source* find_module(const std::vector<Source>& sources, const Source& from,
                          std::string_view name) {
  std::string file(name.ends_with(".lua") ? name.substr(0, name.size() - 4) : name);
  file = lowercase(replace_all(file, ".", "/")) + ".lua";
  const auto found = std::ranges::find_if(sources, [&](const Source& source) {
    return !source.is_map && source.folder == from.folder &&
           lowercase(fs::path(source.path).lexically_relative(source.folder).generic_string()) ==
               file;
  });
  return found == sources.end() ? nullptr : &*found;
}

std::vector<Source> read_sources(const ContentPaths& paths, Faults& faults) {
  std::vector<Source> sources;
  Source next;
  for (const fs::path& pack : paths.packs) {
    next.pack = last_name(pack);
    next.folder = pack.string();
    next.is_bundled = next.layer < paths.bundled;
    next.is_extra = next.is_bundled && next.layer >= paths.main;
    for (const fs::path& file : lua_files(pack, faults)) {
      next.path = file.string();
      read_into(sources, next, faults);
    }
    ++next.layer;
  }
  if (paths.map.empty()) return sources;
  Source map{.path = paths.map.string(), .pack = last_name(paths.map), .layer = next.layer};
  map.is_map = true;
  // A file of a pack may be played as a map, and still requires from that pack.
  for (const Source& source : sources) {
    std::error_code error;
    if (fs::equivalent(source.path, paths.map, error)) map.folder = source.folder;
  }
  read_into(sources, std::move(map), faults);
  return sources;
}

}  // namespace earshot
