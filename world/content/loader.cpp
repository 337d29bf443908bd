#include "world/content/loader.hpp"

#include <fmt/core.h>

#include "world/content/campaign.hpp"
#include "world/content/cross_check.hpp"
#include "world/content/declarations.hpp"
#include "world/content/readers.hpp"
#include "world/map/board.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Short words are all a slip away from each other.
constexpr size_t shortest_doubted_class = 5;

class Loader {
 public:
  Loader(Content& content, Faults& faults, const Strings& reserved)
      : content_(content), faults_(faults), reserved_(reserved) {
    for (const std::string_view name : terrain_id::names) {
      TerrainKind placeholder;
      placeholder.name = name;
      content_.terrains.put(placeholder);
    }
  }

  void run() {
    for (int index = 0; index < count_of(content_.sources); ++index) {
      Source& source = content_.sources[static_cast<size_t>(index)];
      if (source.is_map && looks_like_board(source.text)) {
        load_board(source, index);
      } else {
        load_lua(source, index);
      }
    }
    apply_classes();
    find_feuds();
    std::erase_if(mentions_,
                  [&](const Mention& mention) { return contains(lost_names_, mention.name); });
    cross_check(content_, mentions_, faults_);
    if (!has_errors(faults_)) plan_campaigns(content_, faults_);
  }

 private:
  void load_board(const Source& source, int index) {
    try {
      FloorKind floor;
      floor.name = "board";
      floor.origin = {.source = index, .line = 1};
      floor.drawing = draw_board(read_board(source.text));
      if (!floor.drawing->start) throw BoardError(1, "The board has no open cell.");
      GameKind game;
      game.name = floor.name;
      game.origin = floor.origin;
      game.floors = {floor.name};
      content_.floors.put(std::move(floor));
      content_.games.put(std::move(game));
    } catch (const BoardError& error) {
      faults_.push_back({source.path, error.line, error.what()});
    }
  }

  void load_lua(Source& source, int index) {
    const Declarations declarations = run_declarations(source, faults_);
    lost_names_.insert(lost_names_.end(), declarations.lost_names.begin(),
                       declarations.lost_names.end());
    const Strings lines = split(source.text, '\n');
    int ordinal = 0;
    for (const Declaration& declaration : declarations.list) {
      Report report(source, lines, {index, declaration.line, ordinal++}, faults_, mentions_);
      dispatch(declaration, report);
    }
  }

  void dispatch(const Declaration& declaration, Report& report) {
    const std::string& kind = declaration.constructor;
    TerrainKind terrain;
    terrain.trap = kind == "trap";
    terrain.cloud = kind == "cloud";
    if (kind == "phrases") read_phrases(declaration.table, report, content_);
    if (kind == "monster") define(content_.monsters, declaration, report);
    if (kind == "item") define(content_.items, declaration, report);
    if (kind == "class") define(content_.classes, declaration, report);
    if (kind == "terrain" || terrain.trap || terrain.cloud)
      define(content_.terrains, declaration, report, terrain);
    if (kind == "status") define(content_.statuses, declaration, report);
    if (kind == "room") define(content_.rooms, declaration, report);
    if (kind == "floor") define(content_.floors, declaration, report);
    if (kind == "game") define(content_.games, declaration, report);
    if (kind == "calling") define(content_.callings, declaration, report);
    if (kind == "command") define(content_.commands, declaration, report);
    if (kind == "help") define(content_.topics, declaration, report);
    if (kind == "command" && contains(reserved_, declaration.table["name"].text)) {
      report.error("name", "that word belongs to a built-in command.");
    }
    if (content_.terrains.all().size() > UINT8_MAX &&
        (kind == "terrain" || terrain.trap || terrain.cloud)) {
      report.error("name", "there may be 255 kinds of terrain, traps and clouds at most.");
    }
  }

  template <class Kind>
  void define(Catalog<Kind>& catalog, const Declaration& declaration, Report& report,
              Kind kind = {}) {
    constexpr size_t longest_name = 80;
    const std::string constructor = capitalized(declaration.constructor);
    const std::string& written = declaration.table["name"].text;
    report.set_title(written.empty() ? constructor
                                     : constructor + " " + written.substr(0, longest_name));
    Fields fields(declaration.table, report);
    kind.name = fields.fragment("name");
    constexpr bool is_noun = std::is_base_of_v<Named, Kind> || std::is_same_v<Kind, StatusKind> ||
                             std::is_same_v<Kind, RoomKind>;
    if (is_noun && !kind.name.empty() && fields.has("id"))
      kind.title = std::exchange(kind.name, fields.text("id"));
    kind.origin = report.origin();
    read(fields, kind);
    fields.finish();
    if (kind.name.empty() || kind.name.size() > longest_name)
      return report.error("name", "it needs a name, of 80 characters at most.");
    const Kind* old = catalog.find(kind.name);
    if (old != nullptr && old->origin.source >= 0 &&
        content_.source_of(old->origin).layer == content_.source_of(kind.origin).layer) {
      report.error("name", fmt::format("this is a duplicate of the one at line {} of {}.",
                                       old->origin.line, content_.source_of(old->origin).path));
    }
    catalog.put(std::move(kind));
  }

  /// Done last, since a later pack may define or replace an item's class.
  void apply_classes() {
    const Strings defined = content_.classes.names();
    for (ItemKind& item : content_.items.all()) {
      if (content_.classes.find(item.class_name) == nullptr) {
        // A slip seldom falls on the first letter, and "thing" is no slip for "ring".
        if (const auto meant = closest(item.class_name, defined);
            meant && item.class_name.size() >= shortest_doubted_class &&
            meant->front() == item.class_name.front()) {
          faults_.push_back({content_.source_of(item.origin).path, item.origin.line,
                             fmt::format("Item {}: its class {} is a new one. Did you mean {}?",
                                         item.name, item.class_name, *meant),
                             true});
        }
        ItemClass implied;
        implied.name = item.class_name;
        content_.classes.put(implied);
      }
      item.slot = item.own_slot.value_or(content_.class_of(item).slot);
      item.consumed = item.own_consumed.value_or(content_.class_of(item).consumed);
    }
  }

  void find_feuds() {
    Strings hated;
    Strings groups = content_.monsters.names();
    for (const MonsterKind& kind : content_.monsters.all()) {
      for (const std::string& group : kind.hates) add_once(hated, group);
      if (!kind.faction.empty()) add_once(groups, kind.faction);
    }
    for (MonsterKind& kind : content_.monsters.all()) {
      kind.feuds = !kind.hates.empty() || kind.is_one_of(hated);
      for (const std::string& group : kind.hates) {
        if (contains(groups, group)) continue;
        faults_.push_back({content_.source_of(kind.origin).path, kind.origin.line,
                           fmt::format("Monster {}: it hates {}, which is no faction or monster.{}",
                                       kind.name, printable(group), suggestion(group, groups)),
                           true});
      }
    }
  }

  Content& content_;
  Faults& faults_;
  const Strings& reserved_;
  std::vector<Mention> mentions_;
  Strings lost_names_;
};

}  // namespace

Loaded load_content(std::vector<Source> sources, const Strings& reserved, Faults faults) {
  auto content = std::make_shared<Content>();
  content->sources = std::move(sources);
  Loader(*content, faults, reserved).run();
  std::ranges::sort(faults);
  faults.erase(std::unique(faults.begin(), faults.end()), faults.end());
  return {has_errors(faults) ? nullptr : std::move(content), std::move(faults)};
}

}  // namespace earshot
