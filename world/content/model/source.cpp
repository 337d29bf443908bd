#include "world/content/model/source.hpp"

#include <fmt/core.h>

#include <fstream>

#include "world/text/unicode.hpp"

namespace earshot {

namespace fs = std::filesystem;

std::string Fault::text() const {
  return fmt::format("{}:{}: {}{}", file, line, warning ? "Warning. " : "", message);
}

bool has_errors(const Faults& faults) { return !std::ranges::all_of(faults, &Fault::warning); }

std::string read_bytes(const fs::path& path, int most_megabytes) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error)
    throw std::runtime_error(fmt::format("This file cannot be read: {}.", error.message()));
  if (size > static_cast<std::uintmax_t>(most_megabytes) << 20U)
    throw std::runtime_error(fmt::format("This file is larger than {} MB.", most_megabytes));
  std::string bytes(static_cast<size_t>(size), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw std::runtime_error("This file cannot be read. Check its permissions.");
  return bytes;
}

std::string read_text_file(const fs::path& path) {
  return decode_file(read_bytes(path, largest_text_megabytes));
}

const Source* find_module(const std::vector<Source>& sources, const Source& from,
                          std::string_view name) {
  const std::string stem(name.ends_with(".lua") ? name.substr(0, name.size() - 4) : name);
  const std::string file = folded(replace_all(stem, ".", "/")) + ".lua";
  const auto is_named = [&](const Source& source) {
    const auto path_from = [&](const std::string& top) {
      return folded(fs::path(source.path).lexically_relative(top).generic_string());
    };
    return !source.is_map && (path_from(source.root) == file || path_from(source.folder) == file ||
                              folded(source.pack) + "/" + path_from(source.root) == file);
  };
  for (const Source& source : sources) {
    if (source.folder == from.folder && is_named(source)) return &source;
  }
  for (const std::string& pack : from.needs) {
    for (const Source& source : sources) {
      if (source.pack == pack && is_named(source)) return &source;
    }
  }
  return nullptr;
}

}  // namespace earshot
