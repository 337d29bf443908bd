#pragma once

#include <functional>
#include <span>

#include "world/content/model/content.hpp"
#include "world/content/model/value.hpp"

namespace earshot {

/// What a name in a definition must turn out to be, once every pack is loaded.
enum class Refers : std::uint8_t {
  monster,
  item,
  terrain,
  cloud,
  status,
  floor,
  calling,
  placement,
  item_placement,
  item_or_class,
  /// Stairs or a portal.
  way,
  ability,
  school,
  sound,
  /// Of an encounter.
  part,
  /// An item or a feature.
  thing,
  room,
  state,
  /// Terrain or a cloud.
  ground
};

struct Mention {
  Refers refers;
  std::string name;
  /// The fault to report if it is not, with its message begun.
  Fault fault;
};

/// Collects the faults of one definition, and finds the line of each.
class Report {
 public:
  Report(const Source& source, const Strings& lines, Origin origin, Faults& faults,
         std::vector<Mention>& mentions)
      : source_(source), lines_(lines), origin_(origin), faults_(faults), mentions_(mentions) {}

  /// From then on, it keeps what is noted for translators.
  void keep_wordings_in(Content& content) { content_ = &content; }
  Origin origin() const { return origin_; }
  void set_title(std::string title) { title_ = std::move(title); }
  /// Moves on to the line that gives the next part its `name`, as for each room of a floor.
  void enter_part(std::string_view name);
  void leave_parts() { part_line_ = 0; }
  /// The line of the part that was last entered, or else of the definition.
  int first_line() const { return std::max({part_line_, origin_.line, 1}); }
  /// The first line, from `first_line` on, that holds `word`.
  int line_of(std::string_view word) const;
  void error(std::string_view near, const std::string& message) {
    error_at(line_of(near), message);
  }
  void error_at(int line, const std::string& message) { faults_.push_back(fault(line, message)); }
  void warn(std::string_view near, const std::string& message);
  /// Words that the player will hear or type. `key` is their field.
  void note(Use use, std::string_view key, const std::string& text, const Strings& aliases = {});
  /// The same for words of which the first is said, and the rest mean the same.
  void note_names(Use use, std::string_view key, const Strings& names);
  /// Warns of each fault of speech, and of what is said badly in the pack's language.
  void check_by_ear(std::string_view key, const std::string& text, Strings faults);
  void mention(Refers refers, const std::string& name) {
    mentions_.push_back({refers, name, fault(line_of(name), "")});
  }

 private:
  Fault fault(int line, const std::string& message) const {
    return {source_.path, line, title_ + ": " + message};
  }

  const Source& source_;
  const Strings& lines_;
  Origin origin_;
  int part_line_ = 0;
  std::string title_;
  Faults& faults_;
  std::vector<Mention>& mentions_;
  Content* content_ = nullptr;
};

/// " Did you mean health?", or nothing.
std::string suggestion(std::string_view word, const Strings& candidates);

/// Reads a table's fields by type. A wrong one is reported and gives the default, so reading goes
/// on.
class Fields {
 public:
  using Names = std::span<const std::string_view>;

  Fields(const Value& table, Report& report) : table_(table), report_(report) {}

  Report& report() { return report_; }
  const Value& raw(std::string_view key);
  /// The fields of a table within it, which may be absent.
  Fields inner(std::string_view key) {
    expect(key, raw(key), Value::Kind::table);
    return {raw(key), report_};
  }
  bool has(std::string_view key) { return !raw(key).is(Value::Kind::nil); }
  /// The text that opens a table such as `{ "orc", count = 2 }`, or that stands for it alone.
  std::string head();
  /// The values that have no field name, for a table that may have any number.
  std::vector<const Value*> entries();

  bool flag(std::string_view key, bool fallback = false);
  int number(std::string_view key, int fallback, int least, int most);
  Dice dice(std::string_view key, Dice fallback = {});
  /// Two numbers, or one that stands for both.
  std::optional<std::pair<int, int>> pair(std::string_view key, int least, int most);
  std::string text(std::string_view key, const std::string& fallback = "");
  /// Text that is spoken, as part of a sentence or as whole ones. It is checked by ear.
  std::string fragment(std::string_view key, const std::string& fallback = "");
  /// A fragment that is translated.
  std::string words(std::string_view key, Use use, const std::string& fallback = "");
  std::string sentences(std::string_view key);
  std::string spoken(std::string_view key, const std::string& text);
  std::string reference(std::string_view key, Refers refers);

  /// One value alone stands for a list of one.
  std::vector<const Value*> list(std::string_view key);
  Strings texts(std::string_view key);
  Strings references(std::string_view key, Refers refers);
  /// Names, each on one line.
  Strings fragments(std::string_view key);
  std::optional<FunctionId> function(std::string_view key);
  /// Whatever has hooks may also have those that answer its questions and its timers.
  Hooks hooks(std::initializer_list<Hook> allowed);
  /// Calls `visit` with the fields of a table whose keys are the author's own, and each key.
  void each_key(std::string_view key,
                const std::function<void(Fields&, const std::string&)>& visit);

  std::optional<size_t> one_of(std::string_view what, const std::string& word, Names names);

  template <class Enum>
  std::optional<Enum> choice(std::string_view key, Names names) {
    const std::string word = text(key);
    const auto index = word.empty() ? std::nullopt : one_of(key, word, names);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  template <class Enum>
  Flags<Enum> choices(std::string_view key, Names names) {
    Flags<Enum> chosen;
    for (const std::string& word : texts(key)) {
      if (const auto index = one_of(key, word, names)) chosen.add(static_cast<Enum>(*index));
    }
    return chosen;
  }

  /// Reports the fields that nothing asked for.
  void finish();

 private:
  bool expect(std::string_view key, const Value& value, Value::Kind kind);
  std::optional<int> whole_number(std::string_view key, const Value& value, int least, int most);

  const Value& table_;
  Report& report_;
  Strings asked_;
  bool has_head_ = false;
};

}  // namespace earshot
