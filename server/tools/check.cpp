#include "server/tools/check.hpp"

#include <fmt/core.h>

#include "server/library/library.hpp"
#include "server/tools/sample.hpp"
#include "server/tools/transcript.hpp"
#include "world/content/readers/campaign.hpp"
#include "world/map/board.hpp"

namespace earshot {
namespace {

class Checker {
 public:
  explicit Checker(const CheckRequest& request) : request_(request) {}

  CheckReport run() {
    const Loaded packs = load({request_.packs, {}});
    if (packs.content) {
      const bool bundled = request_.packs.empty() && request_.files.empty();
      for (int index = 0; index < count_of(packs.content->sources); ++index) {
        if (bundled || !packs.content->sources[static_cast<size_t>(index)].is_bundled)
          try_out(packs, index);
      }
    }
    for (const auto& file : request_.files) check_file(file);
    return std::move(report_);
  }

 private:
  Loaded load(const ContentPaths& paths) {
    Loaded loaded = load_with_base(paths);
    for (const Fault& fault : loaded.faults) add_once(report_.faults, fault);
    return loaded;
  }

  static bool is_board(const std::filesystem::path& file) {
    try {
      return looks_like_board(read_text_file(file));
    } catch (const std::runtime_error&) {
      // Loading it as a map reports why it cannot be read.
      return !std::filesystem::is_directory(file);
    }
  }

  void check_file(const std::filesystem::path& file) {
    ContentPaths paths{request_.packs, {}};
    if (is_board(file)) {
      paths.map = file;
    } else {
      paths.packs.push_back(file);
    }
    const Loaded loaded = load(paths);
    for (int index = 0; loaded.content && index < count_of(loaded.content->sources); ++index) {
      if (loaded.content->sources[static_cast<size_t>(index)].layer ==
          loaded.content->sources.back().layer)
        try_out(loaded, index);
    }
  }

  static bool greets_hero(const FloorKind* floor) {
    const auto has_hook = [](const Definition& place) { return place.hooks.has(Hook::on_enter); };
    return has_hook(*floor) || (!floor->rooms.empty() && has_hook(floor->rooms.front()));
  }

  /// Surveys and describes one file's floors, and plays its transcript.
  void try_out(const Loaded& loaded, int index) {
    const Source& source = loaded.content->sources[static_cast<size_t>(index)];
    const std::vector<const FloorKind*> floors = floors_in(*loaded.content, index);
    for (const FloorKind* floor : floors) {
      for (const Fault& fault : survey_floor(*loaded.content, *floor))
        add_once(report_.faults, fault);
      if (!request_.describe) continue;
      for (std::string& line : describe_floor(*loaded.content, *floor, request_.seed))
        report_.descriptions.push_back(std::move(line));
    }
    for (const RoomKind& room : loaded.content->rooms.all()) {
      if (!request_.describe || room.origin.source != index) continue;
      for (std::string& line : describe_room(*loaded.content, room, request_.seed))
        report_.descriptions.push_back(std::move(line));
    }
    const std::vector<TranscriptStep> steps = read_transcript(source.text);
    if (steps.empty() && std::ranges::none_of(floors, greets_hero)) return;
    if (!steps.empty()) ++report_.transcripts;
    std::shared_ptr<const Content> content = loaded.content;
    // A file with a floor or a game is played as a map would be, which starts on those.
    const bool has_game =
        std::ranges::any_of(loaded.content->games.all(),
                            [&](const GameKind& game) { return game.origin.source == index; });
    if (!floors.empty() || has_game) {
      ContentPaths paths{request_.packs, source.path};
      if (const auto owner = std::ranges::find_if(
              request_.files,
              [&](const auto& file) { return source.path.starts_with(file.string()); });
          owner != request_.files.end())
        paths.packs.push_back(*owner);
      content = load(paths).content;
    }
    for (const Fault& fault : content ? play_transcript(content, source.path, steps) : Faults{})
      add_once(report_.faults, fault);
  }

  const CheckRequest& request_;
  CheckReport report_;
};

std::string counted(std::ptrdiff_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count == 0 ? "no" : std::to_string(count), noun,
                     count == 1 ? "" : "s");
}

}  // namespace

std::string CheckReport::summary() const {
  const auto warnings = std::ranges::count_if(faults, &Fault::warning);
  return capitalized(fmt::format("{}, {}, {} played.",
                                 counted(std::ssize(faults) - warnings, "error"),
                                 counted(warnings, "warning"), counted(transcripts, "transcript")));
}

CheckReport check_content(const CheckRequest& request) { return Checker(request).run(); }

}  // namespace earshot
