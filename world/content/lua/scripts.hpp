#pragma once

#include <map>
#include <memory>

#include "world/content/model/content.hpp"
#include "world/content/model/value.hpp"
#include "world/map/work.hpp"

namespace earshot {

class Sandbox;

/// What a hook's `game` argument reaches. The rules implement it.
class GameMethods {
 public:
  virtual ~GameMethods() = default;
  virtual Strings methods() const = 0;
  /// Throws std::invalid_argument, with a clause for the author, at a bad argument.
  virtual Value call(std::string_view method, const std::vector<Value>& arguments) = 0;
};

struct HookCall {
  const Definition* definition = nullptr;
  Hook hook = Hook::on_use;
  FunctionId function = 0;
  /// The table that the hook gets as `self`.
  Value self;
  Value other;
  Value second;
};

/// A hook went wrong. Its message is "file:line: what", for the log.
struct HookFailure : std::runtime_error {
  HookFailure(const HookCall& call, const std::string& message)
      : runtime_error(message), definition(call.definition), hook(call.hook) {}
  const Definition* definition;
  Hook hook;
};

/// Runs hooks for one command of one game. Each file gets a fresh Lua state when its first hook
/// runs, so nothing outside `memory` can outlast the command or reach another game.
class Scripts {
 public:
  Scripts(const Content& content, GameMethods& game, Random& dice, Work& work);
  ~Scripts();
  Scripts(const Scripts&) = delete;
  Scripts& operator=(const Scripts&) = delete;

  /// Returns what the hook returned if that is true or false, and updates both memories. Throws
  /// HookFailure.
  Value run(const HookCall& call, Value& own_memory, Value& game_memory);

 private:
  Sandbox& sandbox_for(int source);

  const Content& content_;
  GameMethods& game_;
  Random& dice_;
  Work& work_;
  std::map<int, std::unique_ptr<Sandbox>> sandboxes_;
};

}  // namespace earshot
