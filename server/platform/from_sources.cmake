# For a system that Debian has no libraries for. Builds them from the sources that its set-up script
# has fetched, under the names that they have on Linux.

enable_language(C)
set(sources ${PROJECT_BINARY_DIR}/sources)

function(source_library name alias headers)
  add_library(${name} STATIC ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_compile_options(${name} PRIVATE -w)
  add_library(${alias} ALIAS ${name})
endfunction()

# These are only headers, which are the same on every system.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(folder boost CLI fmt nlohmann spdlog)
  file(CREATE_LINK /usr/include/${folder} ${PROJECT_BINARY_DIR}/include/${folder} SYMBOLIC)
endforeach()
add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include)
target_compile_definitions(headers INTERFACE FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
foreach(alias Boost::headers CLI11::CLI11 fmt::fmt)
  add_library(${alias} ALIAS headers)
endforeach()

file(GLOB files ${sources}/lua5.4/src/*.c)
list(FILTER files EXCLUDE REGEX "/luac?\\.c$")
set_source_files_properties(${files} PROPERTIES LANGUAGE CXX)
source_library(lua PkgConfig::Lua ${sources}/lua5.4/src ${files})
target_compile_definitions(lua PRIVATE LUA_COMPAT_5_3)

source_library(sqlite SQLite::SQLite3 ${sources}/sqlite3 ${sources}/sqlite3/sqlite3.c)

source_library(utf8proc PkgConfig::Utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

set(sodium ${sources}/libsodium/src/libsodium)
file(GLOB_RECURSE files ${sodium}/*.c)
file(COPY ${sources}/libsodium/builds/msvc/version.h DESTINATION ${sodium}/include/sodium)
source_library(sodium PkgConfig::Sodium ${sodium}/include ${files})
target_include_directories(sodium PRIVATE ${sodium}/include/sodium)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)

add_library(PkgConfig::Sndfile STATIC IMPORTED)
set_target_properties(PkgConfig::Sndfile PROPERTIES IMPORTED_LOCATION ${sources}/built/lib/libsndfile.a)
target_include_directories(PkgConfig::Sndfile INTERFACE ${sources}/built/include)

add_library(PkgConfig::Zip INTERFACE IMPORTED)
target_include_directories(PkgConfig::Zip INTERFACE ${sources}/built/include)
target_compile_definitions(PkgConfig::Zip INTERFACE ZIP_STATIC)
target_link_libraries(PkgConfig::Zip INTERFACE ${sources}/built/lib/libzip.a)
