#pragma once

#include <fmt/core.h>

#include "world/rules/state/queries.hpp"
#include "world/rules/state/scene.hpp"

namespace earshot {

inline constexpr size_t longest_speech = 4000;

/// One call's arguments, each checked as it is read.
struct Call {
  Scene& scene;
  World& world;
  const std::vector<Value>& arguments;

  const Value& at(size_t index) const {
    static const Value nothing;
    return index < arguments.size() ? arguments[index] : nothing;
  }
  bool has(size_t index) const { return !at(index).is(Value::Kind::nil); }

  [[noreturn]] static void refuse(size_t index, std::string_view wanted) {
    throw std::invalid_argument(fmt::format("needs {} as argument {}", wanted, index + 1));
  }

  static int whole(const Value& value, size_t index, std::string_view wanted) {
    constexpr double limit = 1'000'000;
    const bool number = value.is(Value::Kind::integer) || value.is(Value::Kind::real);
    if (!number || !(std::abs(value.real()) <= limit)) refuse(index, wanted);
    return static_cast<int>(value.real());
  }
  int number(size_t index) const { return whole(at(index), index, "a number, up to a million"); }

  int rolled(size_t index) const {
    if (!at(index).is(Value::Kind::text)) return number(index);
    const auto dice = Dice::parse(at(index).text);
    if (!dice) refuse(index, "dice such as 2d6");
    return dice->roll(world.random);
  }

  int count(size_t index) const {
    const int wanted = rolled(index);
    if (wanted < 0) refuse(index, "a count that is not negative");
    return wanted;
  }

  std::string text(size_t index) const {
    if (at(index).is(Value::Kind::integer)) return std::to_string(at(index).number);
    if (!at(index).is(Value::Kind::text) || at(index).text.size() > longest_speech)
      refuse(index, "a text of 4,000 bytes at most");
    return at(index).text;
  }

  /// A place, or anything that has one.
  Point place(size_t index) const {
    const Value& value = at(index)["place"].truthy() ? at(index)["place"] : at(index);
    const int x = whole(value["x"], index, "a place");
    return {x, whole(value["y"], index, "a place")};
  }

  /// Null if it has left the floor since the script was given it.
  Creature* creature(size_t index) const {
    Creature* found = find_creature(world, whole(at(index)["id"], index, "a creature"));
    return found != nullptr && found->alive() ? found : nullptr;
  }

  template <class Kind>
  const Kind& named(size_t index, const Catalog<Kind>& catalog) const {
    const Kind* kind = catalog.find(text(index));
    if (kind != nullptr) return *kind;
    const auto meant = closest(text(index), catalog.names());
    throw std::invalid_argument(fmt::format("knows nothing called {}{}", text(index),
                                            meant ? "; did you mean " + *meant : ""));
  }
};

using MethodTable = std::map<std::string_view, Value (*)(const Call&)>;

/// The calls for questions, timers, quests and companions.
MethodTable story_methods();
MethodTable things_methods();

}  // namespace earshot
