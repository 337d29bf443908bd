#pragma once

#include <functional>
#include <stdexcept>

#include "world/content/model/value.hpp"
#include "world/map/random.hpp"

struct lua_State;

namespace earshot {

struct ScriptError : std::runtime_error {
  ScriptError(int line_number, const std::string& message)
      : runtime_error(message), line(line_number) {}
  /// 0 if no line of the script is to blame.
  int line;
};

struct Budget {
  std::int64_t instructions;
  size_t memory;
  size_t longest_text;
};

/// A Lua state for one file, which can reach nothing outside itself.
class Sandbox {
 public:
  /// `math.random` draws from `dice`.
  explicit Sandbox(Random& dice);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  static Sandbox& of(lua_State* lua);

  /// Runs `work` within a budget. All use of the state goes through here. Throws ScriptError.
  void run(const Budget& budget, const std::function<void(lua_State*)>& work);

  /// Compiles text, never bytecode, and leaves the function on the stack.
  static void compile(lua_State* lua, std::string_view text);
  /// The bytecode of the function on top of the stack, and the way back from it.
  static std::string dump(lua_State* lua);
  static void restore(lua_State* lua, std::string_view compiled);
  /// The script's line that is running.
  static int current_line(lua_State* lua);

  /// Charges for work done outside Lua's own instructions, and raises an error past the budget.
  void spend(double instructions);
  bool spent() const { return instructions_left_ < 0; }
  std::int64_t instructions_left() const { return instructions_left_; }
  Random& dice() { return *dice_; }
  void use_dice(Random& dice) { dice_ = &dice; }

 private:
  static void* allocate(void* self, void* block, size_t old_size, size_t new_size);

  Random* dice_;
  std::int64_t instructions_left_ = 0;
  size_t used_ = 0;
  size_t memory_limit_ = SIZE_MAX;
  size_t longest_text_ = SIZE_MAX;
  lua_State* lua_;
};

/// Fills the globals with the safe part of Lua's library.
void open_safe_library(lua_State* lua);

/// Copies a value out of Lua. Raises an error if it weighs more than `bytes`, or holds itself.
Value read_value(lua_State* lua, int index, size_t bytes);
void push_value(lua_State* lua, const Value& value);

/// Raises a Lua error that names the script's line.
[[noreturn]] void raise(lua_State* lua, const std::string& message);

inline constexpr Budget loading_budget{20'000'000, size_t{128} << 20U, size_t{8} << 20U};
inline constexpr Budget hook_budget{500'000, size_t{8} << 20U, size_t{64} << 10U};

}  // namespace earshot
