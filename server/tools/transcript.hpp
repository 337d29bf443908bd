#pragma once

#include "world/content/packs/library.hpp"

namespace earshot {

/// One command of a transcript, and what its reply must be.
struct TranscriptStep {
  int line = 0;
  std::string command;
  bool crash = false;
  /// With "..." for any text. Empty for any reply.
  std::string expected;
  Strings banned;
};

/// The steps in a file's transcript comment; none if it has no such comment.
std::vector<TranscriptStep> read_transcript(std::string_view file_text);

/// Whether a reply is what a pattern allows. Line breaks count as spaces.
bool fits_pattern(std::string_view pattern, std::string_view reply);

/// Plays steps in a new game of seed 1. Gives the first fault, if any, and warnings for bad speech.
Faults play_transcript(const Library& library, const std::string& path,
                       const std::vector<TranscriptStep>& steps);

}  // namespace earshot
