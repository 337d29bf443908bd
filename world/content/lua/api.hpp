#pragma once

// Not <lua.hpp>, which forces C linkage: Debian 13's C++ build of Lua has C++ names.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
