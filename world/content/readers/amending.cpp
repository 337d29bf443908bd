#include "world/content/readers/amending.hpp"

#include <fmt/core.h>

#include "world/text/unicode.hpp"

namespace earshot {
namespace {

std::string catalog_for(std::string_view constructor) {
  if (constructor == "trap" || constructor == "cloud") return "terrain";
  return constructor == "feature" ? "item" : std::string(constructor);
}

/// One value alone stands for a list of one.
Value as_list(const Value& value) {
  if (value.is(Value::Kind::table) && value.sequence().size() == value.keys.size()) return value;
  Value list = Value::table();
  if (!value.is(Value::Kind::nil)) list.append(value);
  return list;
}

bool is_keyed(std::string_view field) {
  return contains(
      words_of("topics", "verbs", "wants", "timers", "sells", "buys", "scenery", "legend", "doors",
               "shapes", "stock", "states", "before", "instead", "after", "acoustics", "points"),
      field);
}

}  // namespace

const std::string& id_in(const Value& table) {
  return table["id"].is(Value::Kind::text) ? table["id"].text : table["name"].text;
}

bool Drafts::has(std::string_view constructor, const Value& table) const {
  const auto has_room = [&](const auto& entry) {
    return std::ranges::any_of(as_list(entry.second.table["rooms"]).values,
                               [&](const Value& room) { return id_in(room) == id_in(table); });
  };
  return drafts_.contains({catalog_for(constructor), id_in(table)}) ||
         (constructor == "room" && std::ranges::any_of(drafts_, has_room));
}

std::string Drafts::file_of(const Origin& origin) const {
  const Source& source = content_.source_of(origin);
  return source.layer == 0 ? "the base game" : "the pack " + source.pack;
}

void Drafts::add(const Declaration& declaration, Report& report) {
  const Key key{catalog_for(declaration.constructor), id_in(declaration.table)};
  const Draft old = std::exchange(
      drafts_[key], Draft{declaration.constructor, report.origin(), declaration.table});
  const auto claims = std::exchange(claims_[key], {});
  if (old.origin.source < 0 || declaration.table["replace"].truthy()) return;
  const Source& theirs = content_.source_of(old.origin);
  const Source& ours = content_.source_of(report.origin());
  // A file by itself is a map or a trial, and means what it says.
  if (ours.is_map || (ours.path == ours.folder && theirs.is_bundled) ||
      theirs.layer == ours.layer || ours.has_game)
    return;
  const std::string advice = fmt::format(
      "Use amend.{} to change a part, or add replace equals true.", declaration.constructor);
  if (!theirs.is_bundled || !claims.empty()) {
    const Origin& rival = claims.empty() ? old.origin : claims.begin()->second;
    return report.warn("name", fmt::format("it clashes with {}, and replaces what that wrote. {}",
                                           file_of(rival), advice));
  }
  const std::string loss =
      old.table["depth"].truthy() && !declaration.table["depth"].truthy() && key.first != "floor"
          ? ", and with no depth it will no longer turn up"
          : "";
  report.warn("name", fmt::format("it replaces the one in {} whole{}. {}", file_of(old.origin),
                                  loss, advice));
}

Value* Drafts::find_described_room(const std::string& name, const std::string& floor,
                                   Draft*& owner) {
  for (auto& [key, draft] : drafts_) {
    if (key.first != "floor" || (!floor.empty() && key.second != floor)) continue;
    const Value rooms = as_list(draft.table["rooms"]);
    for (size_t index = 0; index < rooms.values.size(); ++index) {
      if (rooms.values[index]["name"].text != name) continue;
      owner = &draft;
      return &draft.table.set("rooms", rooms).values.back().values[index];
    }
  }
  return nullptr;
}

const Draft* Drafts::amend(std::string_view constructor, const Value& amendment, Report& report) {
  const Key key{catalog_for(constructor), id_in(amendment)};
  const auto found = drafts_.find(key);
  Draft* draft = found != drafts_.end() ? &found->second : nullptr;
  Value* table = draft != nullptr ? &draft->table : nullptr;
  Value changes = amendment;
  if (constructor == "room" && (draft == nullptr || amendment["floor"].truthy())) {
    table = find_described_room(key.second, amendment["floor"].text, draft);
    changes.erase("floor");
  }
  if (table == nullptr) {
    Strings names;
    for (const auto& other : drafts_) {
      if (other.first.first == key.first) names.push_back(other.first.second);
    }
    report.error("name",
                 fmt::format("there is no {} called {} to amend. It must be defined before "
                             "this is loaded.{}",
                             constructor, printable(key.second), suggestion(key.second, names)));
    return nullptr;
  }
  // With no id beside it, the name only says which is meant.
  if (!changes["id"].truthy()) changes.erase("name");
  change(*table, key, changes, report);
  return draft;
}

void Drafts::change(Value& table, const Key& key, const Value& amendment, Report& report) {
  Value changes = amendment;
  changes.erase("add");
  for (size_t index = 0; index < changes.keys.size(); ++index) {
    const std::string& field = changes.keys[index].text;
    if (field.empty())
      return report.error("", "a value has no field name and equals sign before it.");
    note_claim(key, field, table[field] != changes.values[index], report);
    table.set(field, changes.values[index]);
  }
  Fields(amendment, report).each_key("add", [&](Fields& additions, const std::string& field) {
    Value merged = table[field].is(Value::Kind::table) ? table[field] : Value::table();
    if (is_keyed(field)) {
      additions.each_key(field, [&](Fields& entries, const std::string& name) {
        note_claim(key, field + " " + name, merged[name] != entries.raw(name), report);
        merged.set(name, entries.raw(name));
      });
    } else {
      merged = as_list(table[field]);
      for (const Value* entry : additions.list(field)) merged.append(*entry);
    }
    // It loses nothing, so it is no clash. But to set the field afterwards would lose it.
    claims_[key][field] = report.origin();
    table.set(field, std::move(merged));
  });
}

void Drafts::note_claim(const Key& key, const std::string& field, bool differs, Report& report) {
  const Origin rival = std::exchange(claims_[key][field], report.origin());
  const Source& ours = content_.source_of(report.origin());
  if (rival.source < 0 || !differs || ours.is_map || content_.source_of(rival).layer == ours.layer)
    return;
  report.warn(field, fmt::format("it clashes with {}, which also changes its {}. This one wins.",
                                 file_of(rival), field));
}

}  // namespace earshot
