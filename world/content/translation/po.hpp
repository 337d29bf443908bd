#pragma once

#include <stdexcept>

#include "world/text/strings.hpp"

// Gettext's PO files, as far as translators' tools write them.
namespace earshot {

struct PoEntry {
  std::string context;
  std::string original;
  std::string translation;
  /// Ours, for the translator. The first says where it is used.
  Strings notes;
  /// The translator's own.
  Strings comments;
  /// It needs a second look, and is not used.
  bool is_fuzzy = false;
  /// For a fuzzy one, the original that it was made for.
  std::string previous;
  int line = 0;
};

struct PoFile {
  /// As its header has it, but in small letters and with hyphens.
  std::string language;
  /// The rest of the header, a line each.
  Strings header;
  std::vector<PoEntry> entries;
};

struct PoError : std::runtime_error {
  PoError(int its_line, const std::string& what) : std::runtime_error(what), line(its_line) {}
  int line;
};

/// Throws PoError.
PoFile read_po(std::string_view text);
std::string write_po(const PoFile& file);

}  // namespace earshot
