// The part of Lua's library that scripts get. An instruction count cannot stop a loop inside a C
// function, so each one that can run long is charged for its worst case before it starts.

#include <cmath>
#include <list>

#include "world/content/lua/api.hpp"
#include "world/content/lua/pattern_work.hpp"
#include "world/content/lua/sandbox.hpp"
#include "world/text/strings.hpp"

namespace earshot {
namespace {

constexpr double steps_per_instruction = 16;
constexpr double pattern_steps_per_instruction = 100;

double length_of(lua_State* lua, int index) {
  // A number serves as a text too, and is never longer than this.
  constexpr double longest_number = 24;
  return lua_type(lua, index) == LUA_TNUMBER ? longest_number
                                             : static_cast<double>(lua_rawlen(lua, index));
}

/// Charges, then hands the arguments to the real function, which is the closure's upvalue.
template <double (*Cost)(lua_State*)>
int charged(lua_State* lua) {
  Sandbox::of(lua).spend(Cost(lua));
  return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

double linear_cost(lua_State* lua) {
  double steps = 0;
  for (int index = 1; index <= lua_gettop(lua); ++index) steps += length_of(lua, index);
  return steps / steps_per_instruction;
}

std::string_view text_at(lua_State* lua, int index) {
  size_t size = 0;
  const char* text = luaL_checklstring(lua, index, &size);
  return {text, size};
}

double pattern_cost(lua_State* lua) {
  const std::string_view pattern = text_at(lua, 2);
  const double per_way = 1 + (static_cast<double>(pattern.size()) / steps_per_instruction);
  return ways_to_match(text_at(lua, 1), pattern) * per_way / pattern_steps_per_instruction;
}

double substitution_cost(lua_State* lua) {
  return pattern_cost(lua) +
         (length_of(lua, 1) * length_of(lua, 3) / pattern_steps_per_instruction);
}

double repeat_cost(lua_State* lua) {
  return std::max(0.0, luaL_checknumber(lua, 2)) / steps_per_instruction;
}

double move_cost(lua_State* lua) {
  return std::max(0.0, luaL_checknumber(lua, 3) - luaL_checknumber(lua, 2));
}

double unpack_cost(lua_State* lua) {
  return std::max(0.0, luaL_optnumber(lua, 3, length_of(lua, 1)) - luaL_optnumber(lua, 2, 1));
}

double insert_cost(lua_State* lua) { return lua_gettop(lua) > 2 ? length_of(lua, 1) / 2 : 1; }
double remove_cost(lua_State* lua) { return lua_gettop(lua) > 1 ? length_of(lua, 1) / 2 : 1; }

/// Addresses differ from run to run, so none may reach a script.
double format_cost(lua_State* lua) {
  for (int index = 2; index <= lua_gettop(lua); ++index) {
    if (lua_istable(lua, index) || lua_isfunction(lua, index))
      raise(lua, "format takes texts and numbers only");
  }
  const std::string_view format = text_at(lua, 1);
  for (size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
    at = format.find_first_not_of("-+ #.0123456789", at + 1);
    if (at == std::string_view::npos) break;
    if (format[at] == 'p') raise(lua, "format cannot tell addresses");
  }
  return linear_cost(lua);
}

int plain_tostring(lua_State* lua) {
  luaL_checkany(lua, 1);
  if (lua_istable(lua, 1) || lua_isfunction(lua, 1)) {
    lua_pushstring(lua, luaL_typename(lua, 1));
  } else {
    luaL_tolstring(lua, 1, nullptr);
  }
  return 1;
}

/// Like pcall, but a spent budget passes straight through.
int bounded_pcall(lua_State* lua) {
  luaL_checkany(lua, 1);
  const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
  if (status == LUA_ERRMEM || (status != LUA_OK && Sandbox::of(lua).spent())) return lua_error(lua);
  // Unwinding costs far more than an instruction.
  constexpr double unwinding = 100;
  if (status != LUA_OK) Sandbox::of(lua).spend(unwinding);
  luaL_checkstack(lua, 1, nullptr);
  lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
  lua_insert(lua, 1);
  return lua_gettop(lua);
}

std::vector<Value> sorted_keys(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  std::vector<Value> keys;
  for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
    if (lua_istable(lua, -2) || lua_isfunction(lua, -2))
      raise(lua, "pairs needs keys that are texts or numbers");
    keys.push_back(read_value(lua, -2, hook_budget.longest_text));
  }
  std::ranges::sort(keys, &Value::before);
  return keys;
}

int next_in_snapshot(lua_State* lua) {
  lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3));
  while (lua_rawgeti(lua, lua_upvalueindex(2), ++place) != LUA_TNIL) {
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
      lua_pushinteger(lua, place);
      lua_replace(lua, lua_upvalueindex(3));
      return 2;
    }
    lua_pop(lua, 2);
    Sandbox::of(lua).spend(1);
  }
  return 1;
}

int ordered_pairs(lua_State* lua) {
  Value keys = Value::table();
  for (Value& key : sorted_keys(lua)) keys.append(std::move(key));
  lua_settop(lua, 1);
  push_value(lua, keys);
  lua_pushinteger(lua, 0);
  lua_pushcclosure(lua, next_in_snapshot, 3);
  return 1;
}

int ordered_next(lua_State* lua) {
  lua_settop(lua, 2);
  const Value last = read_value(lua, 2, hook_budget.longest_text);
  for (const Value& key : sorted_keys(lua)) {
    if (!last.before(key)) continue;
    push_value(lua, key);
    lua_pushvalue(lua, -1);
    lua_rawget(lua, 1);
    return 2;
  }
  lua_pushnil(lua);
  return 1;
}

/// Lua's own sort picks pivots by the clock. A list's merge sort is stable, and safe with any
/// order.
int stable_sort(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  const double size = length_of(lua, 1);
  Sandbox::of(lua).spend(size * std::log2(size + 2));
  lua_newtable(lua);
  std::list<lua_Integer> order;
  for (lua_Integer i = 1; i <= static_cast<lua_Integer>(size); ++i) {
    order.push_back(i);
    lua_rawgeti(lua, 1, i);
    lua_rawseti(lua, 3, i);
  }
  order.sort([lua](lua_Integer a, lua_Integer b) {
    lua_settop(lua, 3);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, a);
    lua_rawgeti(lua, 3, b);
    if (lua_isnil(lua, 2)) {
      Sandbox::of(lua).spend(length_of(lua, -1) / steps_per_instruction);
      return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    }
    lua_call(lua, 2, 1);
    return lua_toboolean(lua, -1) != 0;
  });
  lua_Integer place = 0;
  for (const lua_Integer from : order) {
    lua_rawgeti(lua, 3, from);
    lua_rawseti(lua, 1, ++place);
  }
  return 0;
}

int game_random(lua_State* lua) {
  Random& dice = Sandbox::of(lua).dice();
  if (lua_gettop(lua) == 0) {
    lua_pushnumber(lua, std::ldexp(static_cast<double>(dice.next() >> 11U), -53));
    return 1;
  }
  const lua_Integer low = lua_gettop(lua) > 1 ? luaL_checkinteger(lua, 1) : 1;
  const lua_Integer high = luaL_checkinteger(lua, lua_gettop(lua) > 1 ? 2 : 1);
  if (low > high || low < INT32_MIN || high > INT32_MAX)
    raise(lua, "math.random was given an empty or huge range");
  lua_pushinteger(lua, dice.between(static_cast<int>(low), static_cast<int>(high)));
  return 1;
}

// These work on the table at the top of the stack.

void replace_function(lua_State* lua, const char* name, lua_CFunction function) {
  if (function == nullptr) {
    lua_pushnil(lua);
  } else {
    lua_pushcfunction(lua, function);
  }
  lua_setfield(lua, -2, name);
}

template <double (*Cost)(lua_State*)>
void charge_for(lua_State* lua, std::initializer_list<const char*> names) {
  for (const char* name : names) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, charged<Cost>, 1);
    lua_setfield(lua, -2, name);
  }
}

/// The iterator of gmatch could be called again and again at its end, so it is made to stay ended.
int gmatch_step(lua_State* lua) {
  if (lua_isnil(lua, lua_upvalueindex(1))) return 0;
  lua_settop(lua, 0);
  lua_pushvalue(lua, lua_upvalueindex(1));
  lua_call(lua, 0, LUA_MULTRET);
  if (lua_gettop(lua) == 0) {
    lua_pushnil(lua);
    lua_replace(lua, lua_upvalueindex(1));
  }
  return lua_gettop(lua);
}

/// In gmatch a leading caret is no anchor, so the pattern is tried at every place.
double gmatch_cost(lua_State* lua) {
  const bool caret = *luaL_checkstring(lua, 2) == '^';
  return pattern_cost(lua) * (caret ? length_of(lua, 1) + 1 : 1);
}

int bounded_gmatch(lua_State* lua) {
  charged<gmatch_cost>(lua);
  lua_pushcclosure(lua, gmatch_step, 1);
  return 1;
}

}  // namespace

void open_safe_library(lua_State* lua) {
  luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
  for (const char* name :
       {"collectgarbage", "dofile", "getmetatable", "load", "loadfile", "print", "rawequal",
        "rawget", "rawlen", "rawset", "setmetatable", "warn", "xpcall", LUA_GNAME}) {
    replace_function(lua, name, nullptr);
  }
  replace_function(lua, "pcall", bounded_pcall);
  replace_function(lua, "pairs", ordered_pairs);
  replace_function(lua, "next", ordered_next);
  replace_function(lua, "tostring", plain_tostring);
  charge_for<linear_cost>(lua, {"tonumber"});

  luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
  for (const char* name : {"dump", "pack", "packsize", "unpack"})
    replace_function(lua, name, nullptr);
  charge_for<linear_cost>(lua, {"byte", "lower", "upper", "reverse"});
  charge_for<pattern_cost>(lua, {"find", "match"});
  charge_for<substitution_cost>(lua, {"gsub"});
  charge_for<repeat_cost>(lua, {"rep"});
  charge_for<format_cost>(lua, {"format"});
  lua_getfield(lua, -1, "gmatch");
  lua_pushcclosure(lua, bounded_gmatch, 1);
  lua_setfield(lua, -2, "gmatch");

  luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
  charge_for<linear_cost>(lua, {"concat"});
  charge_for<insert_cost>(lua, {"insert"});
  charge_for<remove_cost>(lua, {"remove"});
  charge_for<move_cost>(lua, {"move"});
  charge_for<unpack_cost>(lua, {"unpack"});
  replace_function(lua, "sort", stable_sort);

  luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, 1);
  charge_for<linear_cost>(lua, {"codepoint", "len", "offset"});

  luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
  replace_function(lua, "random", game_random);
  replace_function(lua, "randomseed", nullptr);
}

}  // namespace earshot
