#pragma once

#include "world/content/model/content.hpp"

namespace earshot {

struct CheckRequest {
  std::vector<std::filesystem::path> packs;
  /// Each is checked by itself, on top of the packs.
  std::vector<std::filesystem::path> files;
  bool describe = false;
  std::uint64_t seed = 1;
  /// A folder of more packs.
  std::filesystem::path installed;
  /// If it is given, what lacks a translation into it is warned of.
  std::string language;
};

struct CheckReport {
  Faults faults;
  int transcripts = 0;
  Strings descriptions;

  /// "No errors, 1 warning, 2 transcripts played."
  std::string summary() const;
};

/// With no packs and no files, it checks the content that comes with the program.
CheckReport check_content(const CheckRequest& request);

/// A floor in prose: each room, its size, its doors and what is where.
Strings describe_floor(const Content& content, const FloorKind& floor, std::uint64_t seed);
/// The same for a named room of the generated floors.
Strings describe_room(const Content& content, const RoomKind& room, std::uint64_t seed);

}  // namespace earshot
