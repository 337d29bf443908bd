// The authoring loop: the parts of the wizard's commands that need files.

#include <fstream>

#include "server/conversation/conversation.hpp"
#include "server/library/library.hpp"

namespace earshot {
namespace {

/// A whole path would be spoken slash by slash.
void tell_faults(const Faults& faults, Output& output) {
  for (Fault fault : faults) {
    fault.file = std::filesystem::path(fault.file).filename().string();
    output.lines.push_back(fault.text());
  }
}

}  // namespace

void Conversation::reload(Output& output) {
  Game& game = *game_;
  Stock stock = load_library(services_.options.paths);
  tell_faults(stock.faults(), output);
  // An author who breaks a pack goes on with it as it was.
  const bool loses_a_pack =
      stock.library && std::ranges::any_of(stock.packs, [&](const Pack& pack) {
        return has_errors(pack.faults) && contains(services_.library().packs(), pack.manifest.name);
      });
  bool is_reloaded = false;
  try {
    if (stock.library && !loses_a_pack) {
      services_.stock = std::move(stock);
      services_.sounds = SoundShelf(services_.content());
      Game fresh(services_.library(), services_.game_options(language_), game.parts());
      if (const auto& trouble = fresh.trouble(); trouble && !game.trouble()) {
        output.lines.push_back(say("wizard.needs", {{"what", verbatim(trouble->what())}}));
        output.lines.push_back(say("wizard.way_on"));
        game.offer_library(services_.library());
      } else {
        game = std::move(fresh);
        is_reloaded = true;
      }
    }
  } catch (const SaveError& error) {
    output.lines.push_back(say_cause("save.unreadable", error));
  }
  output.lines.push_back(say(is_reloaded ? "wizard.reloaded" : "wizard.kept"));
}

void Conversation::check(Output& output) const {
  const auto [faults, summary] = services_.options.check(services_.options.paths);
  tell_faults(faults, output);
  output.lines.push_back(summary);
}

void Conversation::toggle_recording(const std::string& name, Output& output) {
  if (!recording_file_.empty()) {
    output.lines.push_back(recording_.empty()
                               ? say("wizard.recorded_nothing")
                               : say("wizard.recorded", {{"file", verbatim(recording_file_)}}));
    recording_file_.clear();
    return;
  }
  // The name holds only letters, digits and spaces. An earlier recording is never overwritten.
  const std::string stem = name.empty() ? "transcript" : replace_all(name, " ", "-");
  recording_file_ = stem + ".lua";
  for (int copy = 2; std::filesystem::exists(services_.options.data / recording_file_); ++copy)
    recording_file_ = stem + "-" + std::to_string(copy) + ".lua";
  recording_.clear();
  output.lines.push_back(say("wizard.recording", {{"file", verbatim(recording_file_)}}));
}

void Conversation::record(std::string_view line, Output& output) {
  if (recording_file_.empty() || output.forget_line) return;
  // A player's text must not be able to close the Lua comment.
  recording_ += replace_all(
      replace_all("> " + std::string(trim(line)) + "\n" + join(output.lines, "\n") + "\n", "]",
                  "] "),
      "] \n", "]\n");
  if ((std::ofstream(services_.options.data / recording_file_) << "--[[ transcript\n"
                                                               << recording_ << "]]\n")
          .flush())
    return;
  recording_file_.clear();
  output.lines.push_back(say("wizard.cannot_record"));
}

}  // namespace earshot
