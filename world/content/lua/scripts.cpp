#include "world/content/lua/scripts.hpp"

#include <fmt/core.h>

#include "world/content/lua/api.hpp"
#include "world/content/lua/modules.hpp"
#include "world/content/lua/sandbox.hpp"

namespace earshot {
namespace {

constexpr const char* definitions_key = "earshot.definitions";
constexpr const char* game_key = "earshot.game";
constexpr size_t largest_memory = size_t{16} * 1024;
/// A call into the game costs about this many instructions.
constexpr double call_cost = 200;
constexpr int hooks_to_start_a_file = 30;

int keep_definition(lua_State* lua) {
  if (is_requiring(lua)) return 0;
  lua_settop(lua, 1);
  lua_getfield(lua, LUA_REGISTRYINDEX, definitions_key);
  lua_pushvalue(lua, 1);
  lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
  return 0;
}

int refuse_global(lua_State* lua) {
  raise(lua, fmt::format("a hook cannot set the global {}; keep it in self.memory",
                         luaL_tolstring(lua, 2, nullptr)));
}

/// Moves the globals behind an empty table, so that reading works and every write is an error.
void freeze_globals(lua_State* lua) {
  lua_settop(lua, 0);
  lua_pushglobaltable(lua);
  lua_newtable(lua);
  for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
    lua_pushvalue(lua, -2);
    lua_insert(lua, -2);
    lua_rawset(lua, 2);
    lua_pushvalue(lua, -1);
    lua_pushnil(lua);
    lua_rawset(lua, 1);
  }
  lua_newtable(lua);
  lua_pushvalue(lua, 2);
  lua_setfield(lua, -2, "__index");
  lua_pushcfunction(lua, refuse_global);
  lua_setfield(lua, -2, "__newindex");
  lua_setmetatable(lua, 1);
}

int call_host(lua_State* lua) {
  auto* game = static_cast<GameMethods*>(lua_touserdata(lua, lua_upvalueindex(1)));
  const char* method = lua_tostring(lua, lua_upvalueindex(2));
  lua_getfield(lua, LUA_REGISTRYINDEX, game_key);
  if (lua_rawequal(lua, 1, -1) == 0)
    raise(lua, fmt::format("write a colon, not a dot, between game and {}", method));
  lua_pop(lua, 1);
  Sandbox::of(lua).spend(call_cost);
  std::vector<Value> arguments;
  for (int index = 2; index <= lua_gettop(lua); ++index)
    arguments.push_back(read_value(lua, index, 2 * hook_budget.longest_text));
  try {
    push_value(lua, game->call(method, arguments));
  } catch (const std::exception& error) {
    raise(lua, fmt::format("{} {}", method, error.what()));
  }
  return 1;
}

void make_game_table(lua_State* lua, GameMethods& game) {
  lua_newtable(lua);
  for (const std::string& method : game.methods()) {
    lua_pushlightuserdata(lua, &game);
    lua_pushstring(lua, method.c_str());
    lua_pushcclosure(lua, call_host, 2);
    lua_setfield(lua, -2, method.c_str());
  }
  lua_setfield(lua, LUA_REGISTRYINDEX, game_key);
}

void push_function(lua_State* lua, const FunctionPlace& place) {
  lua_getfield(lua, LUA_REGISTRYINDEX, definitions_key);
  lua_rawgeti(lua, -1, place.origin.ordinal + 1);
  for (const Value& key : place.path) {
    push_value(lua, key);
    lua_gettable(lua, -2);
    lua_remove(lua, -2);
  }
  lua_insert(lua, 1);
  lua_settop(lua, 1);
}

bool holds_function(const Value& value) {
  return value.is(Value::Kind::function) || std::ranges::any_of(value.values, holds_function);
}

size_t size_of(const Value& value) {
  size_t size = value.values.size();
  for (const Value& held : value.values) size += size_of(held);
  return size;
}

void lend_memory(lua_State* lua, const Value& memory) {
  push_value(lua, memory.is(Value::Kind::table) ? memory : Value::table());
  lua_setfield(lua, -2, "memory");
}

Value reclaim_memory(lua_State* lua, int owner) {
  lua_getfield(lua, owner, "memory");
  Value memory = read_value(lua, -1, largest_memory);
  if (holds_function(memory)) raise(lua, "memory holds plain data, not functions");
  if (!memory.is(Value::Kind::table) && !memory.is(Value::Kind::nil))
    raise(lua, "memory must stay a table");
  return memory.keys.empty() ? Value{} : memory;
}

}  // namespace

Scripts::Scripts(const Content& content, GameMethods& game, Random& dice, Work& work)
    : content_(content), game_(game), dice_(dice), work_(work) {}
Scripts::~Scripts() = default;

Sandbox& Scripts::sandbox_for(int source) {
  if (const auto found = sandboxes_.find(source); found != sandboxes_.end()) return *found->second;
  // The file rolls the same dice as when it was loaded, so that it defines the same things.
  Random loading_dice;
  auto sandbox = std::make_unique<Sandbox>(loading_dice);
  sandbox->run(loading_budget, [&](lua_State* lua) {
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, definitions_key);
    const Source& file = content_.sources.at(static_cast<size_t>(source));
    open_constructors(lua, keep_definition, nullptr);
    open_require(lua, content_.sources, file);
    Sandbox::restore(lua, file.compiled);
    lua_call(lua, 0, 0);
    freeze_globals(lua);
    make_game_table(lua, game_);
  });
  work_.spend(loading_budget.instructions - sandbox->instructions_left(), Work::instruction);
  work_.spend(hooks_to_start_a_file, Work::hook);
  sandbox->use_dice(dice_);
  return *sandboxes_.emplace(source, std::move(sandbox)).first->second;
}

Value Scripts::run(const HookCall& call, Value& own_memory, Value& game_memory) {
  const FunctionPlace& place = content_.functions.at(call.function);
  const Origin& origin = place.origin;
  int first_line = origin.line;
  Value result;
  try {
    sandbox_for(origin.source).run(hook_budget, [&](lua_State* lua) {
      push_function(lua, place);
      luaL_checktype(lua, 1, LUA_TFUNCTION);
      lua_Debug about{};
      lua_pushvalue(lua, 1);
      lua_getinfo(lua, ">S", &about);
      first_line = std::max(about.linedefined, 1);
      push_value(lua, call.self);
      lend_memory(lua, own_memory);
      lua_getfield(lua, LUA_REGISTRYINDEX, game_key);
      lend_memory(lua, game_memory);
      for (int index = 1; index <= 3; ++index) lua_pushvalue(lua, index);
      push_value(lua, call.other);
      push_value(lua, call.second);
      lua_call(lua, 4, 1);
      if (lua_isboolean(lua, -1)) result = Value::of(lua_toboolean(lua, -1) != 0);
      own_memory = reclaim_memory(lua, 2);
      game_memory = reclaim_memory(lua, 3);
      work_.spend(hook_budget.instructions - Sandbox::of(lua).instructions_left(),
                  Work::instruction);
      work_.spend(1, Work::hook);
      work_.spend(size_of(own_memory) + size_of(game_memory), Work::action);
    });
  } catch (const ScriptError& error) {
    work_.spend(hook_budget.instructions, Work::instruction);
    throw HookFailure(
        call, fmt::format("{}:{}: {} of {} failed: {}", content_.source_of(origin).path,
                          error.line > 0 ? error.line : first_line, name_in(hook_names, call.hook),
                          call.definition->name, error.what()));
  }
  return result;
}

}  // namespace earshot
