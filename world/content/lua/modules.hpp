#pragma once

#include "world/content/model/source.hpp"

struct lua_State;

namespace earshot {

/// How an error opens, if a required file is not Lua.
inline constexpr std::string_view broken_module = "there is a fault in the file";

/// Gives a file's state `require`, for its pack and those that it needs. Both must outlast the
/// state.
void open_require(lua_State* lua, const std::vector<Source>& sources, const Source& file);

/// Whether a required file is being run. What it defines is left to its own turn to load.
bool is_requiring(lua_State* lua);

/// Sets each constructor, and each function of `amend`, to a closure of `collect`. Its upvalues are
/// `context` and the name that it is called by.
void open_constructors(lua_State* lua, int (*collect)(lua_State*), void* context);

}  // namespace earshot
