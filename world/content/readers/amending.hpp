#pragma once

#include <map>

#include "world/content/readers/declarations.hpp"
#include "world/content/readers/fields.hpp"

namespace earshot {

/// A definition as it was written, and as it has been amended since.
struct Draft {
  std::string constructor;
  Origin origin;
  Value table;
};

const std::string& id_in(const Value& table);

/// Keeps what each pack wrote, so that a later one can change part of it, and tells of clashes.
class Drafts {
 public:
  explicit Drafts(const Content& content) : content_(content) {}

  /// Whether there is one already that this table names.
  bool has(std::string_view constructor, const Value& table) const;
  /// Notes a new definition. It warns if that loses what another pack wrote.
  void add(const Declaration& declaration, Report& report);
  /// The definition with the amendment made, to be read again. Null if it names none.
  const Draft* amend(std::string_view constructor, const Value& amendment, Report& report);

 private:
  /// The catalog, and the id.
  using Key = std::pair<std::string, std::string>;

  Value* find_described_room(const std::string& name, const std::string& floor, Draft*& owner);
  void change(Value& table, const Key& key, const Value& amendment, Report& report);
  void note_claim(const Key& key, const std::string& field, bool differs, Report& report);
  std::string file_of(const Origin& origin) const;

  const Content& content_;
  std::map<Key, Draft> drafts_;
  /// Who last amended each field.
  std::map<Key, std::map<std::string, Origin>> claims_;
};

}  // namespace earshot
