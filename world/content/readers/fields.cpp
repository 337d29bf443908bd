#include "world/content/readers/fields.hpp"

#include <fmt/core.h>

#include <cmath>

#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot {

namespace {

constexpr size_t longest_definition = 1500;

}  // namespace

void Report::enter_part(std::string_view name) {
  const auto tight = [](std::string_view text) {
    return replace_all(join(split_words(text), ""), "'", "\"");
  };
  const std::string wanted = "name=\"" + tight(name) + "\"";
  // A part may share its name with the definition, whose own comes first.
  const auto first = static_cast<size_t>(part_line_ > 0 ? part_line_ : line_of("rooms") - 1);
  for (size_t i = first; i < std::min(lines_.size(), first + longest_definition); ++i) {
    if (tight(lines_[i]).find(wanted) == std::string::npos) continue;
    part_line_ = static_cast<int>(i) + 1;
    return;
  }
}

int Report::line_of(std::string_view word) const {
  const auto first = static_cast<size_t>(first_line()) - 1;
  const auto joins = [](const std::string& line, size_t at) {
    return at < line.size() && (is_letter(line[at]) || line[at] == '_');
  };
  std::optional<int> in_passing;
  for (size_t i = first; !word.empty() && i < std::min(lines_.size(), first + longest_definition);
       ++i) {
    const std::string& line = lines_[i];
    if (i > first && !line.empty() && is_letter(line[0]) && line.find('{') != std::string::npos &&
        line.find('{') < line.find('='))
      break;
    for (size_t at = line.find(word); at != std::string::npos; at = line.find(word, at + 1)) {
      if (joins(line, at - 1) || joins(line, at + word.size())) continue;
      // A field or a whole text is a better match than the same word inside a description.
      const std::string_view rest = trim(std::string_view(line).substr(at + word.size()));
      if (rest.starts_with('=') || (at > 0 && line[at - 1] == '"' && rest.starts_with('"')))
        return static_cast<int>(i) + 1;
      if (!in_passing) in_passing = static_cast<int>(i) + 1;
    }
  }
  return in_passing.value_or(first_line());
}

void Report::warn(std::string_view near, const std::string& message) {
  faults_.push_back(fault(line_of(near), message));
  faults_.back().warning = true;
}

void Report::note(Use use, std::string_view key, const std::string& text, const Strings& aliases) {
  if (content_ != nullptr && !text.empty())
    content_->wordings.push_back({use, text, fmt::format("{}, {}", title_, key), aliases, origin_});
}

void Report::note_names(Use use, std::string_view key, const Strings& names) {
  if (!names.empty()) note(use, key, names.front(), {names.begin() + 1, names.end()});
}

void Report::check_by_ear(std::string_view key, const std::string& text, Strings faults) {
  if (content_ != nullptr && !source_.is_bundled)
    append(faults, content_->tongue(source_.language).vocabulary.faults_in(text));
  for (const std::string& fault : faults) warn(key, fmt::format("its {} {}.", key, fault));
}

std::string suggestion(std::string_view word, const Strings& candidates) {
  auto meant = closest(word, candidates);
  // A start is as likely as a slip, as "fly" is for "flying".
  for (const std::string& candidate : candidates) {
    if (!meant && word.size() >= 3 && candidate.starts_with(word)) meant = candidate;
  }
  return meant ? fmt::format(" Did you mean {}?", *meant) : "";
}

const Value& Fields::raw(std::string_view key) {
  add_once(asked_, std::string(key));
  return table_[key];
}

std::string Fields::head() {
  has_head_ = true;
  if (table_.is(Value::Kind::text)) return table_.text;
  const auto entries = table_.sequence();
  if (entries.size() == 1 && entries[0]->is(Value::Kind::text)) return entries[0]->text;
  const bool bare_number = entries.size() == 2 && entries[1]->is(Value::Kind::integer);
  report_.error("", bare_number
                        ? "a number in an entry needs a field name, such as count or amount."
                        : "an entry must be one name in quotes, or a table that opens with one.");
  return "";
}

std::vector<const Value*> Fields::entries() {
  has_head_ = true;
  return table_.sequence();
}

bool Fields::expect(std::string_view key, const Value& value, Value::Kind kind) {
  if (!value.is(kind) && !value.is(Value::Kind::nil)) {
    report_.error(key,
                  fmt::format("{} must be {}, not {}.", key, describe(kind), describe(value.kind)));
  }
  return value.is(kind);
}

std::optional<int> Fields::whole_number(std::string_view key, const Value& value, int least,
                                        int most) {
  const bool whole = value.is(Value::Kind::real) && std::floor(value.real()) == value.real();
  if (!whole && value.is(Value::Kind::real)) {
    report_.error(key, fmt::format("{} must be a whole number.", key));
    return std::nullopt;
  }
  if (!whole && !expect(key, value, Value::Kind::integer)) return std::nullopt;
  if (value.real() >= least && value.real() <= most) return static_cast<int>(value.real());
  report_.error(key, fmt::format("{} must be from {} to {}.", key, least, most));
  return std::nullopt;
}

bool Fields::flag(std::string_view key, bool fallback) {
  return expect(key, raw(key), Value::Kind::boolean) ? raw(key).truthy() : fallback;
}

int Fields::number(std::string_view key, int fallback, int least, int most) {
  return whole_number(key, raw(key), least, most).value_or(fallback);
}

Dice Fields::dice(std::string_view key, Dice fallback) {
  if (!raw(key).is(Value::Kind::text)) {
    const auto value = whole_number(key, raw(key), 0, 100'000);
    return value ? Dice::fixed(*value) : fallback;
  }
  const auto parsed = Dice::parse(raw(key).text);
  if (!parsed) report_.error(key, fmt::format("{} must be a number, or dice such as 2d6.", key));
  return parsed.value_or(fallback);
}

std::optional<std::pair<int, int>> Fields::pair(std::string_view key, int least, int most) {
  const auto entries = list(key);
  if (entries.empty()) return std::nullopt;
  if (entries.size() > 2 || raw(key).is(Value::Kind::text)) {
    report_.error(key,
                  fmt::format("{} takes one number, or two in braces with a comma between.", key));
    return std::nullopt;
  }
  const auto first = whole_number(key, *entries.front(), least, most);
  const auto last = entries.size() == 1 ? first : whole_number(key, *entries.back(), least, most);
  return first && last ? std::optional(std::pair(*first, *last)) : std::nullopt;
}

std::string Fields::text(std::string_view key, const std::string& fallback) {
  return expect(key, raw(key), Value::Kind::text) ? raw(key).text : fallback;
}

std::string Fields::fragment(std::string_view key, const std::string& fallback) {
  std::string words = on_one_line(text(key, fallback));
  report_.check_by_ear(key, words, fragment_faults(words));
  return words;
}

std::string Fields::words(std::string_view key, Use use, const std::string& fallback) {
  std::string said = fragment(key, fallback);
  report_.note(use, key, said);
  return said;
}

std::string Fields::spoken(std::string_view key, const std::string& text) {
  const std::string line = join(split_words(text), " ");
  if (line.empty()) return "";
  report_.check_by_ear(key, line, speech_faults(line));
  report_.note(Use::text, key, as_sentence(line));
  return as_sentence(line);
}

std::string Fields::sentences(std::string_view key) { return spoken(key, text(key)); }

std::string Fields::reference(std::string_view key, Refers refers) {
  std::string name = text(key);
  if (!name.empty()) report_.mention(refers, name);
  return name;
}

std::vector<const Value*> Fields::list(std::string_view key) {
  const Value& value = raw(key);
  if (value.is(Value::Kind::nil)) return {};
  auto entries = value.sequence();
  const bool alone = !value.is(Value::Kind::table) || entries.size() != value.keys.size();
  return alone ? std::vector{&value} : entries;
}

Strings Fields::texts(std::string_view key) {
  Strings found;
  for (const Value* entry : list(key)) {
    if (expect(key, *entry, Value::Kind::text)) found.push_back(entry->text);
  }
  return found;
}

Strings Fields::references(std::string_view key, Refers refers) {
  Strings names = texts(key);
  for (const std::string& name : names) report_.mention(refers, name);
  return names;
}

Strings Fields::fragments(std::string_view key) {
  Strings found = texts(key);
  for (std::string& words : found) words = on_one_line(words);
  std::erase(found, "");
  return found;
}

std::optional<FunctionId> Fields::function(std::string_view key) {
  return expect(key, raw(key), Value::Kind::function)
             ? std::optional(static_cast<FunctionId>(raw(key).number))
             : std::nullopt;
}

Hooks Fields::hooks(std::initializer_list<Hook> allowed) {
  Hooks present;
  for (const auto& some : {allowed, {Hook::on_answer, Hook::on_timer}}) {
    for (const Hook hook : some) {
      if (const auto found = function(name_in(hook_names, hook))) present.set(hook, *found);
    }
  }
  return present;
}

void Fields::each_key(std::string_view key,
                      const std::function<void(Fields&, const std::string&)>& visit) {
  if (!has(key)) return;
  if (!raw(key).is(Value::Kind::table))
    return report_.error(
        key, fmt::format("{} must be in braces, with a name and an equals sign before each entry.",
                         key));
  Fields inner(raw(key), report_);
  for (const Value& name : raw(key).keys) {
    if (name.is(Value::Kind::text) && !trim(name.text).empty()) {
      visit(inner, name.text);
    } else {
      return report_.error(
          key, fmt::format("each entry of {} needs a name and an equals sign before it.", key));
    }
  }
}

std::optional<size_t> Fields::one_of(std::string_view what, const std::string& word, Names names) {
  const auto found = std::ranges::find(names, word);
  if (found != names.end()) return static_cast<size_t>(found - names.begin());
  const Strings candidates(names.begin(), names.end());
  const Strings parts = split_words(replace_all(word, ",", " "));
  const auto is_listed = [&](const std::string& part) { return contains(candidates, part); };
  const std::string hint = parts.size() > 1 && std::ranges::all_of(parts, is_listed)
                               ? " Give each word quotes of its own, and put the list in braces."
                               : suggestion(word, candidates);
  report_.error(word,
                fmt::format("{} cannot be {}.{}", what, printable(word),
                            hint.empty() ? " It can be " + join(candidates, ", ") + "." : hint));
  return std::nullopt;
}

void Fields::finish() {
  for (const Value& key : table_.keys) {
    if (!key.is(Value::Kind::text)) {
      if (!has_head_) report_.error("", "a value has no field name and equals sign before it.");
    } else if (!contains(asked_, key.text)) {
      report_.error(key.text, fmt::format("unknown field {}.{}", printable(key.text),
                                          suggestion(key.text, asked_)));
    }
  }
}

}  // namespace earshot
