add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)
include(${CMAKE_CURRENT_LIST_DIR}/../from_sources.cmake)

# Debian's Lua asks this where to find modules, and the sandbox loads none.
file(CONFIGURE OUTPUT include/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
target_link_libraries(lua PUBLIC headers)

add_library(Threads::Threads INTERFACE IMPORTED)
add_library(spdlog::spdlog ALIAS headers)
target_link_libraries(PkgConfig::Zip INTERFACE ${sources}/built/lib/libz.a)
# Its files are in memory, with one thread to use them. The worker keeps them between turns.
target_compile_definitions(sqlite PRIVATE SQLITE_THREADSAFE=0 SQLITE_OMIT_WAL SQLITE_OMIT_JSON
  SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED SQLITE_OMIT_SHARED_CACHE SQLITE_NO_SYNC)
