#include "world/content/lua/modules.hpp"

#include <fmt/core.h>

#include "world/content/lua/api.hpp"
#include "world/content/lua/sandbox.hpp"
#include "world/content/model/enums.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

/// What each required file returned, by its path, and the path of the one that is running.
constexpr const char* modules_key = "earshot.modules";
constexpr const char* running_key = "earshot.requiring";

int require_module(lua_State* lua) {
  const auto* sources = static_cast<std::vector<Source>*>(lua_touserdata(lua, lua_upvalueindex(1)));
  const auto* file = static_cast<Source*>(lua_touserdata(lua, lua_upvalueindex(2)));
  const std::string name = luaL_checkstring(lua, 1);
  // A required file's own requires are looked for in its own pack.
  if (lua_getfield(lua, LUA_REGISTRYINDEX, running_key) == LUA_TSTRING)
    file = &*std::ranges::find(*sources, std::string(lua_tostring(lua, -1)), &Source::path);
  const Source* module = find_module(*sources, *file, name);
  if (module == nullptr)
    raise(lua, fmt::format("this pack has no Lua file called {} to require", printable(name)));
  const char* path = module->path.c_str();
  lua_settop(lua, 0);
  luaL_getsubtable(lua, LUA_REGISTRYINDEX, modules_key);
  if (lua_getfield(lua, 1, path) == LUA_TLIGHTUSERDATA)
    raise(lua, fmt::format("the file {} requires itself, by way of another", printable(name)));
  if (!lua_isnil(lua, -1)) return 1;
  lua_pushlightuserdata(lua, nullptr);
  lua_setfield(lua, 1, path);
  lua_getfield(lua, LUA_REGISTRYINDEX, running_key);
  const int outer = lua_gettop(lua);
  lua_pushstring(lua, path);
  lua_setfield(lua, LUA_REGISTRYINDEX, running_key);
  Sandbox::of(lua).spend(static_cast<double>(module->text.size()));
  const std::string chunk = "=" + std::filesystem::path(path).filename().string();
  if (luaL_loadbufferx(lua, module->text.data(), module->text.size(), chunk.c_str(), "t") != LUA_OK)
    raise(lua, fmt::format("{} {}", broken_module, printable(name)));
  const int status = lua_pcall(lua, 0, 1, 0);
  lua_pushvalue(lua, outer);
  lua_setfield(lua, LUA_REGISTRYINDEX, running_key);
  if (status == LUA_OK && lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
  status == LUA_OK ? lua_pushvalue(lua, -1) : lua_pushnil(lua);
  lua_setfield(lua, 1, path);
  return status == LUA_OK ? 1 : lua_error(lua);
}

}  // namespace

void open_require(lua_State* lua, const std::vector<Source>& sources, const Source& file) {
  // Lua has no pointer to a constant. Neither is written to.
  lua_pushlightuserdata(lua, const_cast<std::vector<Source>*>(&sources));
  lua_pushlightuserdata(lua, const_cast<Source*>(&file));
  lua_pushcclosure(lua, require_module, 2);
  lua_setglobal(lua, "require");
}

bool is_requiring(lua_State* lua) {
  const bool running = lua_getfield(lua, LUA_REGISTRYINDEX, running_key) != LUA_TNIL;
  lua_pop(lua, 1);
  return running;
}

void open_constructors(lua_State* lua, int (*collect)(lua_State*), void* context) {
  const auto push = [&](const std::string& name) {
    lua_pushlightuserdata(lua, context);
    lua_pushstring(lua, name.c_str());
    lua_pushcclosure(lua, collect, 2);
  };
  const std::string amend(amend_name);
  lua_newtable(lua);
  for (const std::string_view constructor : constructor_names) {
    const std::string name(constructor);
    push(name);
    lua_setglobal(lua, name.c_str());
    push(fmt::format("{}.{}", amend, name));
    lua_setfield(lua, -2, name.c_str());
  }
  lua_setglobal(lua, amend.c_str());
}

}  // namespace earshot
