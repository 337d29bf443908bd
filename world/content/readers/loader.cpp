#include "world/content/readers/loader.hpp"

#include <fmt/core.h>

#include "world/content/lint/cross_check.hpp"
#include "world/content/lint/lua_lint.hpp"
#include "world/content/lint/story_lint.hpp"
#include "world/content/lint/unused.hpp"
#include "world/content/packs/pack.hpp"
#include "world/content/readers/amending.hpp"
#include "world/content/readers/campaign.hpp"
#include "world/content/readers/declarations.hpp"
#include "world/content/readers/phrases.hpp"
#include "world/content/readers/readers.hpp"
#include "world/content/translation/tongues.hpp"
#include "world/map/board.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// Short words are all a slip away from each other.
constexpr size_t shortest_doubted_class = 5;
constexpr size_t longest_name = 80;

class Loader {
 public:
  Loader(Content& content, Faults& faults, const Strings& methods)
      : content_(content), faults_(faults), methods_(methods), drafts_(content) {
    for (const std::string_view name : terrain_id::names) {
      TerrainKind placeholder;
      placeholder.name = name;
      content_.terrains.put(placeholder);
    }
  }

  /// Gives the names that are missing.
  Strings run() && {
    for (int index = 0; index < count_of(content_.sources); ++index) {
      Source& source = content_.sources[static_cast<size_t>(index)];
      if (source.is_map && looks_like_board(source.text)) {
        load_board(source, index);
      } else if (!source.translations) {
        load_lua(source, index);
      }
    }
    apply_classes();
    find_feuds();
    list_verbs();
    add_up_points();
    finish_tongues(content_, faults_);
    share_out_words();
    for (const TerrainKind& terrain : content_.terrains.all())
      content_.opaque_terrains.push_back(terrain.opaque ? 1 : 0);
    content_.is_heavy = std::ranges::any_of(content_.floors.all(), [](const FloorKind& floor) {
      constexpr int large = 100 * 100;
      return floor.drawing && floor.drawing->cells.bounds().area() > large;
    });
    std::erase_if(mentions_,
                  [&](const Mention& mention) { return contains(lost_names_, mention.name); });
    append(missing_, cross_check(content_, mentions_, faults_));
    if (!has_errors(faults_)) plan_campaigns(content_, faults_);
    if (!has_errors(faults_)) warn_of_unused(content_, mentions_, faults_);
    if (!has_errors(faults_)) warn_of_story_slips(content_, faults_);
    return std::move(missing_);
  }

 private:
  void list_verbs() {
    content_.each_role([&](const Definition&, const Role& role) {
      for (const Trigger& verb : role.verbs)
        content_.verbs.insert(verb.words.begin(), verb.words.end());
      for (const std::vector<Trigger>& phase : role.phases) {
        for (const Trigger& verb : phase)
          content_.verbs.insert(verb.words.begin(), verb.words.end());
        content_.has_reactions = content_.has_reactions || !phase.empty();
      }
    });
    content_.verbs.erase(std::string(any_verb));
  }

  void add_up_points() {
    std::map<std::string, int> most;
    const auto add = [&](const std::vector<Award>& awards) {
      for (const auto& [name, points] : awards) most[name] = std::max(most[name], points);
    };
    content_.each_role([&](const auto& owner, const Role& role) {
      if constexpr (requires { owner.awards; }) add(owner.awards);
      for (const Passage& passage : role.passages) add(passage.awards);
    });
    for (const auto& award : most) content_.points += award.second;
  }

  void share_out_words() {
    for (const ScriptedCommand& command : content_.commands.all()) {
      const Vocabulary& vocabulary =
          content_.tongue(content_.source_of(command.origin).language).vocabulary;
      const std::string& hidden = vocabulary.gloss(command.name).command;
      if (vocabulary.is_fixed(command.name)) {
        faults_.push_back(content_.fault_at(
            command.origin,
            fmt::format("Command {}: that word belongs to a built-in command.", command.name)));
      } else if (!hidden.empty()) {
        faults_.push_back(content_.fault_at(
            command.origin,
            fmt::format("Command {}: it hides the built-in command {}.", command.name, hidden),
            true));
      }
    }
  }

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
    Declarations declarations = run_declarations(content_.sources, source, faults_);
    append(lost_names_, declarations.lost_names);
    if (declarations.lost_names.empty()) lint_lua(source, methods_, faults_, mentions_);
    const Strings lines = split(source.text, '\n');
    int ordinal = 0;
    for (Declaration& declaration : declarations.list) {
      Report report(source, lines, {index, declaration.line, ordinal++}, faults_, mentions_);
      report.keep_wordings_in(content_);
      FunctionPlace place{report.origin()};
      number_functions(declaration.table, place);
      declare(declaration, report);
    }
  }

  /// A function then keeps its id, into whichever definition an amendment puts it.
  void number_functions(Value& value, FunctionPlace& place) {
    if (value.is(Value::Kind::function)) {
      value.number = std::ssize(content_.functions);
      content_.functions.push_back(place);
    }
    for (size_t index = 0; index < value.keys.size(); ++index) {
      place.path.push_back(value.keys[index]);
      number_functions(value.values[index], place);
      place.path.pop_back();
    }
  }

  /// A file of a pack may be the map too, and must not then add what it adds a second time.
  bool is_read_twice(const Origin& origin) const {
    const Source& source = content_.source_of(origin);
    return source.is_map && !source.folder.empty();
  }

  void declare(const Declaration& declaration, Report& report) {
    const Strings words = split(declaration.constructor, '.');
    const std::string& kind = words.back();
    if (kind == "phrases") return read_phrases(declaration.table, report, content_);
    if (kind == "pack") {
      report.set_title("Pack");
      if (!may_hold_manifest(content_.source_of(report.origin())))
        report.error("", "a manifest belongs in pack.lua, at the top of its pack.");
      return;
    }
    const std::string& written = declaration.table["name"].text;
    const bool changes_another = words.size() > 1 || declaration.table["replace"].truthy();
    if (changes_another && !drafts_.has(kind, declaration.table))
      missing_.push_back(id_in(declaration.table));
    report.set_title(std::string(trim(capitalized(kind) + " " + written.substr(0, longest_name))));
    if (words.size() == 1) {
      drafts_.add(declaration, report);
      dispatch({kind, report.origin(), declaration.table}, report);
    } else if (!contains(lost_names_, written) && !is_read_twice(report.origin())) {
      if (const Draft* draft = drafts_.amend(kind, declaration.table, report))
        dispatch(*draft, report);
    }
  }

  void dispatch(const Draft& draft, Report& report) {
    const std::string& kind = draft.constructor;
    TerrainKind terrain;
    terrain.trap = kind == "trap";
    terrain.cloud = kind == "cloud";
    ItemKind item;
    item.fixed = kind == "feature";
    if (kind == "monster") define(content_.monsters, draft, report);
    if (kind == "item" || item.fixed) define(content_.items, draft, report, item);
    if (kind == "class") define(content_.classes, draft, report);
    if (kind == "terrain" || terrain.trap || terrain.cloud) {
      define(content_.terrains, draft, report, terrain);
      if (content_.terrains.all().size() > UINT8_MAX)
        report.error("name", "there may be 255 kinds of terrain, traps and clouds at most.");
    }
    if (kind == "status") define(content_.statuses, draft, report);
    if (kind == "room") define(content_.rooms, draft, report);
    if (kind == "encounter") define(content_.encounters, draft, report);
    if (kind == "floor") define(content_.floors, draft, report);
    if (kind == "game") define(content_.games, draft, report);
    if (kind == "calling") define(content_.callings, draft, report);
    if (kind == "ability") define(content_.abilities, draft, report);
    if (kind == "command") define(content_.commands, draft, report);
    if (kind == "help") define(content_.topics, draft, report);
    if (kind == "sound") define(content_.sounds, draft, report);
  }

  template <class Kind>
  void define(Catalog<Kind>& catalog, const Draft& draft, Report& report, Kind kind = {}) {
    Fields fields(draft.table, report);
    kind.name = fields.fragment("name");
    constexpr bool may_have_id = std::is_base_of_v<Named, Kind> ||
                                 std::is_same_v<Kind, StatusKind> ||
                                 std::is_same_v<Kind, RoomKind> || std::is_same_v<Kind, FloorKind>;
    if (may_have_id && !kind.name.empty() && fields.has("id"))
      kind.title = std::exchange(kind.name, fields.text("id"));
    kind.was = fields.texts("was");
    fields.flag("replace");
    kind.origin = draft.origin;
    read(fields, kind);
    fields.finish();
    if (kind.name.empty() || kind.name.size() > longest_name)
      return report.error("name", "it needs a name, of 80 characters at most.");
    const Kind* old = catalog.find(kind.name);
    if (old != nullptr && old->origin.source >= 0 && old->origin != kind.origin &&
        content_.source_of(old->origin).layer == content_.source_of(kind.origin).layer) {
      report.error("name", fmt::format("this is a duplicate of the one at line {} of {}.",
                                       old->origin.line, content_.source_of(old->origin).path));
    }
    kind.replaces = old != nullptr && (old->replaces || old->origin != kind.origin);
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
          faults_.push_back(
              content_.fault_at(item.origin,
                                fmt::format("Item {}: its class {} is a new one. Did you mean {}?",
                                            item.name, item.class_name, *meant),
                                true));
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
        faults_.push_back(content_.fault_at(
            kind.origin,
            fmt::format("Monster {}: it hates {}, which is no faction or monster.{}", kind.name,
                        printable(group), suggestion(group, groups)),
            true));
      }
    }
  }

  Content& content_;
  Faults& faults_;
  const Strings& methods_;
  Drafts drafts_;
  std::vector<Mention> mentions_;
  Strings lost_names_;
  Strings missing_;
};

}  // namespace

Loaded load_content(std::vector<Source> sources, const Strings& methods) {
  Faults faults;
  auto content = std::make_shared<Content>();
  content->sources = std::move(sources);
  for (const Source& source : content->sources) add_once(content->packs, source.pack);
  Strings missing = Loader(*content, faults, methods).run();
  std::ranges::sort(faults);
  faults.erase(std::unique(faults.begin(), faults.end()), faults.end());
  return {has_errors(faults) ? nullptr : std::move(content), std::move(faults), std::move(missing)};
}

}  // namespace earshot
