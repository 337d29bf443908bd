#include "world/content/lua/sandbox.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstdlib>
#include <numeric>

#include "world/content/lua/api.hpp"
#include "world/text/strings.hpp"

namespace earshot {
namespace {

// Lua cuts long chunk names short, so every chunk has this one and the caller adds the path.
constexpr const char* chunk_name = "=script";
constexpr std::string_view position_prefix = "script:";
constexpr int instructions_per_check = 1000;
constexpr size_t bytes_per_instruction = 64;
constexpr int deepest_table = 20;

/// Gives every error a line, even `error({})`.
int locate_error(lua_State* lua) {
  const char* message =
      lua_isstring(lua, 1) != 0 ? lua_tostring(lua, 1) : "an error with no message";
  if (!std::string_view(message).starts_with(position_prefix)) {
    lua_pushfstring(lua, "script:%d: %s", Sandbox::current_line(lua), message);
  }
  return 1;
}

int run_work(lua_State* lua) {
  const auto* work = static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
  lua_pop(lua, 1);
  (*work)(lua);
  return 0;
}

ScriptError script_error(std::string_view message) {
  if (!message.starts_with(position_prefix)) return {0, std::string(message)};
  message.remove_prefix(position_prefix.size());
  const size_t colon = std::min(message.find(':'), message.size());
  return {parse_int(message.substr(0, colon)).value_or(0),
          std::string(trim(message.substr(std::min(colon + 1, message.size()))))};
}

void sort_entries(Value& table) {
  std::vector<size_t> order(table.keys.size());
  std::iota(order.begin(), order.end(), size_t{0});
  std::ranges::sort(order, [&](size_t a, size_t b) { return table.keys[a].before(table.keys[b]); });
  Value sorted = Value::table();
  for (const size_t i : order) {
    sorted.keys.push_back(std::move(table.keys[i]));
    sorted.values.push_back(std::move(table.values[i]));
  }
  table = std::move(sorted);
}

Value read_within(lua_State* lua, int index, size_t& bytes, int depth) {
  const auto weigh = [&](size_t size) {
    if (size > bytes) raise(lua, "a value is too large to keep");
    bytes -= size;
  };
  weigh(sizeof(std::int64_t));
  switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN: return Value::of(lua_toboolean(lua, index) != 0);
    case LUA_TFUNCTION: return {.kind = Value::Kind::function};
    case LUA_TNUMBER:
      if (lua_isinteger(lua, index) != 0)
        return {.kind = Value::Kind::integer, .number = lua_tointeger(lua, index)};
      return {.kind = Value::Kind::real,
              .number = std::bit_cast<std::int64_t>(lua_tonumber(lua, index))};
    case LUA_TSTRING: {
      size_t size = 0;
      const char* text = lua_tolstring(lua, index, &size);
      weigh(size);
      return Value::of(std::string_view(text, size));
    }
    case LUA_TTABLE: break;
    default: return {};
  }
  if (depth > deepest_table) raise(lua, "a table is nested too deeply, or holds itself");
  luaL_checkstack(lua, 3, nullptr);
  Value table = Value::table();
  for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
    if (lua_istable(lua, -2) || lua_isfunction(lua, -2))
      raise(lua, "a table's keys must be texts or numbers");
    table.keys.push_back(read_within(lua, lua_absindex(lua, -2), bytes, depth + 1));
    table.values.push_back(read_within(lua, lua_absindex(lua, -1), bytes, depth + 1));
  }
  sort_entries(table);
  return table;
}

}  // namespace

Sandbox::Sandbox(Random& dice) : dice_(&dice), lua_(lua_newstate(allocate, this)) {
  if (lua_ == nullptr) throw std::bad_alloc();
  lua_sethook(
      lua_, [](lua_State* lua, lua_Debug*) { of(lua).spend(instructions_per_check); },
      LUA_MASKCOUNT, instructions_per_check);
  run(loading_budget, open_safe_library);
}

Sandbox::~Sandbox() { lua_close(lua_); }

Sandbox& Sandbox::of(lua_State* lua) {
  void* self = nullptr;
  lua_getallocf(lua, &self);
  return *static_cast<Sandbox*>(self);
}

void* Sandbox::allocate(void* self, void* block, size_t old_size, size_t new_size) {
  auto& sandbox = *static_cast<Sandbox*>(self);
  // For a new block, Lua passes the type of the object in place of its old size.
  const bool new_text = block == nullptr && old_size == LUA_TSTRING;
  const size_t held = block == nullptr ? 0 : old_size;
  if (new_size == 0) {
    sandbox.used_ -= held;
    std::free(block);
    return nullptr;
  }
  if (new_size > held) {
    if (new_size - held > sandbox.memory_limit_ - std::min(sandbox.used_, sandbox.memory_limit_))
      return nullptr;
    // Only texts are charged for, by length. All else has a size that differs at 32 bits, and takes
    // instructions to fill.
    constexpr size_t text_header = (2 * sizeof(void*)) + 9;
    const size_t length = new_text ? new_size - text_header : 0;
    if (length > sandbox.longest_text_) return nullptr;
    sandbox.instructions_left_ -= static_cast<std::int64_t>(length / bytes_per_instruction);
  }
  void* moved = std::realloc(block, new_size);
  if (moved != nullptr) sandbox.used_ += new_size - held;
  return moved;
}

void Sandbox::run(const Budget& budget, const std::function<void(lua_State*)>& work) {
  instructions_left_ = budget.instructions;
  memory_limit_ = used_ + budget.memory;
  longest_text_ = budget.longest_text;
  lua_settop(lua_, 0);
  lua_pushcfunction(lua_, locate_error);
  lua_pushcfunction(lua_, run_work);
  // A C++ exception that reached lua_pcall would lose its message.
  std::function<void(lua_State*)> guarded = [&](lua_State* lua) {
    try {
      work(lua);
    } catch (const std::exception& error) {
      raise(lua, error.what());
    }
  };
  lua_pushlightuserdata(lua_, &guarded);
  const int status = lua_pcall(lua_, 1, 0, 1);
  if (status == LUA_ERRMEM) throw ScriptError(0, "it used more memory than a script may");
  if (status != LUA_OK)
    throw script_error(lua_isstring(lua_, -1) != 0 ? lua_tostring(lua_, -1) : "it failed");
}

void Sandbox::compile(lua_State* lua, std::string_view text) {
  if (luaL_loadbufferx(lua, text.data(), text.size(), chunk_name, "t") != LUA_OK) lua_error(lua);
}

std::string Sandbox::dump(lua_State* lua) {
  std::string compiled;
  const auto append = [](lua_State*, const void* bytes, size_t size, void* out) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
    return 0;
  };
  lua_dump(lua, append, &compiled, 0);
  return compiled;
}

void Sandbox::restore(lua_State* lua, std::string_view compiled) {
  if (luaL_loadbufferx(lua, compiled.data(), compiled.size(), chunk_name, "b") != LUA_OK)
    lua_error(lua);
}

int Sandbox::current_line(lua_State* lua) {
  lua_Debug frame{};
  for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
    if (lua_getinfo(lua, "Sl", &frame) != 0 && frame.currentline > 0 &&
        std::string_view(frame.source) == chunk_name)
      return frame.currentline;
  }
  return 0;
}

void Sandbox::spend(double instructions) {
  const bool affordable = instructions <= static_cast<double>(instructions_left_);
  instructions_left_ =
      affordable ? instructions_left_ - static_cast<std::int64_t>(instructions) : -1;
  if (!affordable) raise(lua_, "it ran for longer than a script may");
}

void raise(lua_State* lua, const std::string& message) {
  lua_pushstring(
      lua, fmt::format("{}{}: {}", position_prefix, Sandbox::current_line(lua), message).c_str());
  lua_error(lua);
  std::abort();
}

Value read_value(lua_State* lua, int index, size_t bytes) {
  size_t left = bytes;
  Value value = read_within(lua, lua_absindex(lua, index), left, 0);
  Sandbox::of(lua).spend(static_cast<double>(bytes - left) / sizeof(std::int64_t));
  return value;
}

void push_value(lua_State* lua, const Value& value) {
  luaL_checkstack(lua, 3, nullptr);
  switch (value.kind) {
    case Value::Kind::boolean: lua_pushboolean(lua, value.number != 0 ? 1 : 0); break;
    case Value::Kind::integer: lua_pushinteger(lua, value.number); break;
    case Value::Kind::real: lua_pushnumber(lua, value.real()); break;
    case Value::Kind::text: lua_pushlstring(lua, value.text.data(), value.text.size()); break;
    case Value::Kind::table:
      lua_newtable(lua);
      for (size_t i = 0; i < value.keys.size(); ++i) {
        push_value(lua, value.keys[i]);
        push_value(lua, value.values[i]);
        lua_rawset(lua, -3);
      }
      break;
    default: lua_pushnil(lua);
  }
}

}  // namespace earshot
