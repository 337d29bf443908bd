#include "server/library/zip.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <array>
#include <utility>

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr int most_zip_megabytes = 64;
constexpr zip_int64_t most_zipped_files = 2000;

[[noreturn]] void refuse_zip(const std::string& why) {
  throw std::runtime_error(fmt::format("This zip cannot be used: {}.", why));
}

std::string path_within(std::string_view written) {
  // PowerShell writes backslashes.
  const std::string name = replace_all(std::string(written), "\\", "/");
  Strings parts = split(name, '/');
  if (name.starts_with('/') || contains(parts, "..") || parts.front().ends_with(':'))
    refuse_zip(fmt::format("the path {} leaves the pack", printable(written)));
  std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
  return name.ends_with('/') ? "" : printable(join(parts, "/"));
}

/// The sizes that a zip declares are not trusted.
std::string unpack(zip_t* zip, zip_uint64_t index, size_t most) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip, index, 0),
                                                                zip_fclose);
  if (!file) refuse_zip(lowercase(zip_strerror(zip)));
  std::string bytes;
  std::array<char, BUFSIZ> block{};
  for (zip_int64_t length = 1; length != 0 && bytes.size() <= most;) {
    length = zip_fread(file.get(), block.data(), block.size());
    if (length < 0) refuse_zip("it is damaged");
    bytes.append(block.data(), static_cast<size_t>(length));
  }
  return bytes;
}

}  // namespace

Archive read_zip(const std::filesystem::path& file) {
  const std::string bytes = read_bytes(file, most_zip_megabytes);
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  const std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
      zip_open_from_source(source, ZIP_RDONLY, nullptr), zip_discard);
  if (!zip) {
    zip_source_free(source);
    refuse_zip("it is cut short, or is no zip");
  }
  const zip_int64_t count = zip_get_num_entries(zip.get(), 0);
  if (count > most_zipped_files) refuse_zip("it holds more than 2,000 files");
  Archive archive;
  size_t room = size_t{most_zip_megabytes} << 20U;
  for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
    const char* written = zip_get_name(zip.get(), index, 0);
    const std::string path = path_within(written != nullptr ? written : "");
    if (path.empty()) continue;
    const std::string& unpacked = archive[path] = unpack(zip.get(), index, room);
    if (unpacked.size() > room) refuse_zip("it unpacks to more than 64 MB");
    if (lowercase(path).ends_with(".lua") && unpacked.size() > size_t{largest_text_megabytes}
                                                                   << 20U)
      refuse_zip(fmt::format("{} is larger than {} MB", path, largest_text_megabytes));
    room -= unpacked.size();
  }
  return archive;
}

}  // namespace earshot
