#include "server/tools/translate.hpp"

#include <fmt/core.h>

#include <fstream>

#include "server/library/library.hpp"
#include "server/library/pack_files.hpp"
#include "server/tools/worksheet.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

namespace fs = std::filesystem;

/// One pack, loaded with all that it needs.
struct Workshop {
  Pack pack;
  std::shared_ptr<const Content> content;
};

Workshop open_pack(const fs::path& path, const std::optional<Source>& more = {}) {
  std::error_code error;
  const bool is_base = equivalent(path, bundled_content() / "base", error);
  std::vector<Pack> packs = read_packs({is_base ? std::vector<fs::path>{} : std::vector{path}});
  Pack& own = is_base ? packs.front() : packs.back();
  const std::string own_path = own.path;
  if (more) {
    own.sources.push_back(*more);
    own.sources.back().pack = own.manifest.name;
  }
  Assembly assembly = assemble(std::move(packs));
  const Pack& pack = *std::ranges::find(assembly.packs(), own_path, &Pack::path);
  if (!pack.is_used())
    throw std::runtime_error(
        fmt::format("The pack {} does not load. Run earshot check on it.", path.string()));
  return {pack, assembly.content_of(pack).content};
}

std::string write_sheet(const Worksheet& sheet, const fs::path& file) {
  // It may hold hours of work, so it is replaced whole or not at all.
  const fs::path draft = file.string() + ".new";
  std::error_code error;
  if (std::ofstream out(draft, std::ios::binary); out << write_po(sheet.file) << std::flush) {
    out.close();
    rename(draft, file, error);
  } else {
    error = std::make_error_code(std::errc::io_error);
  }
  if (error) throw std::runtime_error(fmt::format("{} cannot be written.", file.string()));
  const auto& entries = sheet.file.entries;
  return fmt::format("Wrote {}, with {} texts, of which {} are missing and {} stale.",
                     file.string(), entries.size(),
                     std::ranges::count(entries, "", &PoEntry::translation),
                     std::ranges::count_if(entries, &PoEntry::is_fuzzy));
}

}  // namespace

std::string language_code(const std::string& typed) {
  std::string code = replace_all(lowercase(typed), "_", "-");
  if (!code.empty() && !is_language_code(code))
    throw std::runtime_error(
        fmt::format("{} is not a language's code, such as es.", printable(typed)));
  return code;
}

Faults untranslated(const Content& content, const Pack& pack, const std::string& language) {
  const Worksheet sheet = worksheet_for(content, pack, language);
  Faults faults;
  for (size_t index = 0; index < sheet.origins.size(); ++index) {
    const PoEntry& entry = sheet.file.entries[index];
    if (!entry.translation.empty() && !entry.is_fuzzy) continue;
    faults.push_back({sheet.origins[index].first, sheet.origins[index].second,
                      fmt::format("{} in {}: {}", entry.is_fuzzy ? "Stale" : "Missing", language,
                                  as_sentence(entry.original)),
                      true});
  }
  return faults;
}

Strings export_translations(const fs::path& pack, const std::string& language,
                            const fs::path& file) {
  if (std::error_code error; exists(file, error))
    throw std::runtime_error(fmt::format(
        "{} exists, and may hold someone's work. Import it, or name a new file.", file.string()));
  const Workshop shop = open_pack(pack);
  return {write_sheet(worksheet_for(*shop.content, shop.pack, language), file)};
}

Strings import_translations(const fs::path& pack, const fs::path& file) {
  if (std::error_code error; !is_directory(pack, error))
    throw std::runtime_error(
        fmt::format("{} is not a folder. Unzip the pack first.", pack.string()));
  const Pack given = read_pack(file, Pack::Standing::named);
  if (!given.faults.empty()) throw std::runtime_error(given.faults.front().text());
  if (given.sources.size() != 1 || !given.sources.front().translations)
    throw std::runtime_error(fmt::format("{} is not a file that ends in po.", file.string()));
  const std::string& language = given.sources.front().translations->language;
  const Workshop shop = open_pack(pack, given.sources.front());
  Strings lines;
  for (const Fault& fault : shop.pack.faults) {
    if (fault.file == file.string()) lines.push_back(fault.text());
  }
  const auto own = std::ranges::find_if(shop.pack.sources, [&](const Source& source) {
    return source.translations && source.translations->language == language &&
           source.path != file.string();
  });
  const fs::path place =
      own != shop.pack.sources.end() ? fs::path(own->path) : pack / "lang" / language / "texts.po";
  std::error_code error;
  create_directories(place.parent_path(), error);
  lines.push_back(write_sheet(worksheet_for(*shop.content, shop.pack, language), place));
  return lines;
}

}  // namespace earshot
