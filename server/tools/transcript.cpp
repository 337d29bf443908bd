#include "server/tools/transcript.hpp"

#include <fmt/core.h>

#include "world/session/game.hpp"
#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

std::string one_line(std::string_view text) { return join(split_words(to_ascii(text)), " "); }

std::optional<std::string> mismatch_of(const TranscriptStep& step, const std::string& heard) {
  for (const std::string& banned : step.banned) {
    if (heard.find(to_ascii(banned)) != std::string::npos)
      return fmt::format("must not hold: {}", as_sentence(banned));
  }
  if (step.expected.empty() || fits_pattern(step.expected, heard)) return std::nullopt;
  return fmt::format("should be: {}", as_sentence(step.expected));
}

}  // namespace

std::vector<TranscriptStep> read_transcript(std::string_view file_text) {
  std::vector<TranscriptStep> steps;
  bool inside = false;
  bool follows_brackets = false;
  int number = 0;
  for (const std::string& raw : split(file_text, '\n')) {
    ++number;
    const std::string_view line =
        trim(inside ? std::string_view(raw).substr(0, raw.find("]]")) : raw);
    if (!inside) {
      // The word may be on the line after the brackets.
      const std::string tight = lowercase(join(split_words(line), ""));
      inside = tight == "--[[transcript" || (follows_brackets && tight == "transcript");
      follows_brackets = tight == "--[[";
    } else if (line.starts_with('>') || line == "@crash") {
      steps.push_back({number, std::string(trim(line.substr(1))), line == "@crash"});
    } else if (!steps.empty() && line.starts_with("! ")) {
      steps.back().banned.emplace_back(line.substr(2));
    } else if (!steps.empty()) {
      steps.back().expected = trim(steps.back().expected + " " + std::string(line));
    }
    if (raw.find("]]") != std::string::npos) inside = false;
  }
  return steps;
}

bool fits_pattern(std::string_view pattern, std::string_view reply) {
  const Strings parts = split(replace_all(one_line(pattern), "...", "\n"), '\n');
  const std::string heard = one_line(reply);
  if (parts.size() == 1) return parts[0] == heard;
  std::string_view rest = heard;
  if (!rest.starts_with(trim(parts.front()))) return false;
  for (size_t index = 0; index + 1 < parts.size(); ++index) {
    const size_t at = rest.find(trim(parts[index]));
    if (at == std::string_view::npos) return false;
    rest.remove_prefix(at + trim(parts[index]).size());
  }
  return rest.ends_with(trim(parts.back()));
}

Faults play_transcript(const Library& library, const std::string& path,
                       const std::vector<TranscriptStep>& steps) {
  const GameOptions options{[] { return 1; }};
  Game game(library, options);
  Faults faults;
  for (const std::string& error : game.open().script_errors) {
    faults.push_back({path, steps.empty() ? 1 : steps.front().line,
                      fmt::format("The start of the game had a failed hook. {}.", error), true});
  }
  for (const TranscriptStep& step : steps) {
    if (step.crash) {
      game = Game(library, options, game.parts());
      continue;
    }
    const Reply reply = game.respond(step.command);
    const std::string heard = one_line(join(reply.lines, " "));
    const std::string title = fmt::format("Transcript: the reply to {}", step.command);
    for (const std::string& error : reply.script_errors)
      faults.push_back(
          {path, step.line, fmt::format("{} had a failed hook. {}.", title, error), true});
    if (const auto mismatch = mismatch_of(step, heard)) {
      faults.push_back({path, step.line, fmt::format("{} {} It was: {}", title, *mismatch, heard)});
      break;
    }
    if (game.settings().chose("layout", "list") ||
        (!reply.lines.empty() && game.is_drawn(reply.lines.back())))
      continue;
    for (const std::string& line : reply.lines) {
      for (const std::string& fault : game.language().faults_in(line))
        faults.push_back({path, step.line, fmt::format("{} {}.", title, fault), true});
    }
  }
  return faults;
}

}  // namespace earshot
