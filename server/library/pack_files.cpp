#include "server/library/pack_files.hpp"

#include <fmt/core.h>

#include "server/library/zip.hpp"
#include "world/content/translation/po.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

namespace fs = std::filesystem;

/// Editors, archivers and file managers leave these beside the real files.
bool is_litter(const fs::path& name) {
  return name.string().starts_with('.') || name == "__MACOSX";
}

std::string ending_of(const fs::path& path) { return lowercase(path.extension().string()); }

bool is_content(const fs::path& path) {
  return ending_of(path) == ".lua" || ending_of(path) == ".po";
}

std::string last_name(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).filename().string();
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (is_litter(entry->path().filename())) {
      entry.disable_recursion_pending();
    } else {
      files.push_back(entry->path().lexically_relative(folder));
    }
  }
  if (error)
    throw std::runtime_error(fmt::format("This pack cannot be read: {}.", error.message()));
  return files;
}

std::vector<fs::path> files_in(const Archive& archive) {
  std::vector<fs::path> files;
  for (const auto& entry : archive) {
    if (const fs::path path(entry.first); std::ranges::none_of(path, is_litter))
      files.push_back(path);
  }
  return files;
}

/// The deepest folder that holds them all.
fs::path common_folder(const std::vector<fs::path>& files) {
  fs::path folder = files.empty() ? "" : files.front().parent_path();
  for (const fs::path& file : files) {
    while (std::ranges::mismatch(folder, file).in1 != folder.end()) folder = folder.parent_path();
  }
  return folder;
}

void add_source(Pack& pack, Source source) {
  try {
    if (ending_of(source.path) == ".po")
      source.translations = std::make_shared<const PoFile>(read_po(std::exchange(source.text, {})));
    pack.sources.push_back(std::move(source));
  } catch (const PoError& error) {
    pack.faults.push_back({source.path, error.line, error.what()});
  }
}

/// `files` are paths within the pack.
void add_sources(Pack& pack, std::vector<fs::path> files,
                 const std::shared_ptr<const Archive>& zip) {
  const fs::path top(pack.path);
  for (const fs::path& file : files) {
    // Notepad adds this, and Windows hides it.
    if (lowercase(file.string()).ends_with(".lua.txt"))
      pack.faults.push_back(
          {(top / file).string(), 1, "This file is skipped, since its name ends in txt.", true});
  }
  std::erase_if(files, [](const fs::path& file) { return !is_content(file); });
  if (files.empty()) pack.faults.push_back({pack.path, 1, "This pack holds no Lua files.", !zip});
  std::ranges::sort(files);
  std::vector<fs::path> scripts = files;
  std::erase_if(scripts, [](const fs::path& file) { return ending_of(file) != ".lua"; });
  const fs::path root = common_folder(scripts.empty() ? files : scripts);
  if (zip && !root.empty()) pack.manifest.name = root.begin()->string();
  for (const fs::path& file : files) {
    Source source{.path = (top / file).string(), .folder = pack.path};
    source.root = root.empty() ? pack.path : (top / root).string();
    source.archive = zip;
    try {
      source.text = zip ? decode_file(zip->at(file.generic_string())) : read_text_file(source.path);
      add_source(pack, std::move(source));
    } catch (const std::runtime_error& error) {
      pack.faults.push_back({source.path, 1, error.what()});
    }
  }
}

}  // namespace

Pack read_pack(const fs::path& path, Pack::Standing standing) {
  Pack pack{.path = path.string(), .standing = standing, .manifest = {.name = last_name(path)}};
  std::error_code error;
  try {
    if (standing == Pack::Standing::map) {
      pack.sources.push_back({.path = pack.path, .text = read_text_file(path), .is_map = true});
    } else if (!fs::is_regular_file(path, error)) {
      add_sources(pack, files_under(path), nullptr);
    } else if (ending_of(path) == ".zip") {
      pack.manifest.name = path.stem().string();
      const auto zip = std::make_shared<const Archive>(read_zip(path));
      add_sources(pack, files_in(*zip), zip);
    } else {
      add_source(pack, {.path = pack.path, .text = read_text_file(path), .folder = pack.path});
    }
  } catch (const std::runtime_error& failure) {
    pack.faults.push_back({pack.path, 1, failure.what()});
  }
  read_manifest(pack, EARSHOT_VERSION);
  return pack;
}

std::vector<fs::path> packs_in(const fs::path& folder) {
  std::vector<fs::path> packs;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(folder, error)) {
    const fs::path& path = entry.path();
    if (!is_litter(path.filename()) &&
        (entry.is_directory(error) || is_content(path) || ending_of(path) == ".zip"))
      packs.push_back(path);
  }
  std::ranges::sort(packs);
  return packs;
}

}  // namespace earshot
