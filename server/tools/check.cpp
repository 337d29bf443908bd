#include "server/tools/check.hpp"

#include <fmt/core.h>

#include "server/library/library.hpp"
#include "server/library/pack_files.hpp"
#include "server/tools/sample.hpp"
#include "server/tools/transcript.hpp"
#include "server/tools/translate.hpp"
#include "world/content/readers/campaign.hpp"
#include "world/map/board.hpp"

namespace earshot {
namespace {

class Checker {
 public:
  explicit Checker(const CheckRequest& request) : request_(request) {}

  CheckReport run() {
    const std::vector<Pack> packs = read_packs({request_.packs, {}, request_.installed});
    const bool checks_bundled = request_.packs.empty() && request_.files.empty();
    check(packs, [&](const Pack& pack) {
      return checks_bundled || pack.standing > Pack::Standing::bundled;
    });
    for (const auto& file : request_.files) {
      Pack own = read_pack(file, is_board(file) ? Pack::Standing::map : Pack::Standing::named);
      std::vector<Pack> with_file = packs;
      std::erase_if(with_file, [&](const Pack& pack) {
        std::error_code error;
        return pack.standing == Pack::Standing::bundled &&
               std::filesystem::equivalent(pack.path, file, error);
      });
      for (const Pack& pack : packs) {
        if (pack.standing == Pack::Standing::named && pack.manifest.name != own.manifest.name)
          own.manifest.needs.push_back(pack.manifest.name);
      }
      with_file.push_back(std::move(own));
      check(with_file, [&](const Pack& pack) { return pack.path == file.string(); });
    }
    return std::move(report_);
  }

 private:
  void note(const Faults& faults) {
    for (const Fault& fault : faults) add_once(report_.faults, fault);
  }

  void check(std::vector<Pack> packs, const std::function<bool(const Pack&)>& is_wanted) {
    Assembly assembly = assemble(std::move(packs));
    const std::optional<Library> library = assembly.library();
    note(Stock{library, assembly.packs()}.faults());
    for (const Pack& pack : assembly.packs()) {
      if (!library || !pack.is_used() || !is_wanted(pack)) continue;
      const Loaded loaded = assembly.content_of(pack);
      // The program's own games have not been loaded until now.
      if (pack.standing == Pack::Standing::bundled) note(loaded.faults);
      if (loaded.content && !request_.language.empty())
        note(untranslated(*loaded.content, pack, request_.language));
      for (int index = 0; loaded.content && index < count_of(loaded.content->sources); ++index) {
        const Source& source = loaded.content->sources[static_cast<size_t>(index)];
        if (std::ranges::count(pack.sources, source.path, &Source::path) == 0) continue;
        describe(*loaded.content, index);
        play(assembly, pack, *library, loaded, index);
      }
    }
  }

  static bool is_board(const std::filesystem::path& file) {
    try {
      return looks_like_board(read_text_file(file));
    } catch (const std::runtime_error&) {
      // Loading it as a map reports why it cannot be read.
      return !std::filesystem::is_directory(file);
    }
  }

  static bool greets_hero(const FloorKind* floor) {
    const auto has_hook = [](const Definition& place) { return place.hooks.has(Hook::on_enter); };
    return has_hook(*floor) || (!floor->rooms.empty() && has_hook(floor->rooms.front()));
  }

  void describe(const Content& content, int source) {
    for (const FloorKind* floor : floors_in(content, source)) {
      note(survey_floor(content, *floor));
      if (request_.describe)
        append(report_.descriptions, describe_floor(content, *floor, request_.seed));
    }
    for (const RoomKind& room : content.rooms.all()) {
      if (request_.describe && room.origin.source == source)
        append(report_.descriptions, describe_room(content, room, request_.seed));
    }
  }

  /// Plays a file's transcript, in the game of its own pack.
  void play(Assembly& assembly, const Pack& pack, const Library& library, Loaded loaded,
            int index) {
    const Source source = loaded.content->sources[static_cast<size_t>(index)];
    const std::vector<const FloorKind*> floors = floors_in(*loaded.content, index);
    const std::vector<TranscriptStep> steps = read_transcript(source.text);
    if (steps.empty() && std::ranges::none_of(floors, greets_hero)) return;
    if (!steps.empty()) ++report_.transcripts;
    const auto is_in_file = [&](const GameKind& game) { return game.origin.source == index; };
    // A file with a floor or a game is played as a map would be, which starts on those.
    if (!source.is_map &&
        (!floors.empty() || std::ranges::any_of(loaded.content->games.all(), is_in_file))) {
      loaded = assembly.content_of(pack, &source);
      if (!loaded.content) return note(loaded.faults);
    }
    note(play_transcript(library.starting_with(loaded.content), source.path, steps));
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
