#include "world/content/model/value.hpp"

#include <algorithm>
#include <bit>

#include "world/content/model/enums.hpp"

namespace earshot {

double Value::real() const {
  return is(Kind::real) ? std::bit_cast<double>(number) : static_cast<double>(number);
}

const Value& Value::operator[](std::string_view key) const {
  static const Value nothing;
  for (size_t i = 0; i < keys.size(); ++i) {
    if (keys[i].is(Kind::text) && keys[i].text == key) return values[i];
  }
  return nothing;
}

Value& Value::set(std::string_view key, Value value) {
  erase(key);
  keys.push_back(of(key));
  values.push_back(std::move(value));
  return *this;
}

void Value::erase(std::string_view key) {
  const auto found = std::ranges::find_if(
      keys, [&](const Value& held) { return held.is(Kind::text) && held.text == key; });
  if (found == keys.end()) return;
  values.erase(values.begin() + (found - keys.begin()));
  keys.erase(found);
}

void Value::append(Value value) {
  keys.push_back(of(static_cast<int>(keys.size()) + 1));
  values.push_back(std::move(value));
}

std::vector<const Value*> Value::sequence() const {
  std::vector<const Value*> found;
  for (size_t i = 0; i < keys.size(); ++i) {
    if (keys[i].is(Kind::integer)) found.push_back(&values[i]);
  }
  return found;
}

bool Value::before(const Value& other) const {
  if (kind != other.kind) return kind < other.kind;
  if (is(Kind::real)) return real() < other.real();
  return is(Kind::text) ? text < other.text : number < other.number;
}

std::string_view describe(Value::Kind kind) {
  return name_in(words_of("nothing", "true or false", "a number", "a fraction", "a text", "a table",
                          "a function"),
                 kind);
}

}  // namespace earshot
