# Builds the libraries from the Debian sources that scripts/setup-windows has fetched, under the names
# that they have on Linux.

enable_language(C)
set(sources ${PROJECT_BINARY_DIR}/sources)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
add_link_options(-static -s)
find_package(Threads REQUIRED)

function(windows_library name alias headers)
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

# Compiled apart, spdlog keeps windows.h, and its macros such as far, out of the game's code.
file(CONFIGURE OUTPUT spdlog.cpp CONTENT [[
#include <spdlog/spdlog-inl.h>
#include <spdlog/common-inl.h>
#include <spdlog/details/backtracer-inl.h>
#include <spdlog/details/log_msg-inl.h>
#include <spdlog/details/log_msg_buffer-inl.h>
#include <spdlog/details/null_mutex.h>
#include <spdlog/details/os-inl.h>
#include <spdlog/details/periodic_worker-inl.h>
#include <spdlog/details/registry-inl.h>
#include <spdlog/logger-inl.h>
#include <spdlog/pattern_formatter-inl.h>
#include <spdlog/sinks/base_sink-inl.h>
#include <spdlog/sinks/sink-inl.h>
#include <spdlog/sinks/wincolor_sink-inl.h>
template class spdlog::sinks::base_sink<std::mutex>;
template class spdlog::sinks::base_sink<spdlog::details::null_mutex>;
template class spdlog::sinks::wincolor_sink<spdlog::details::console_mutex>;
template class spdlog::sinks::wincolor_stdout_sink<spdlog::details::console_mutex>;
]])
windows_library(spdlog spdlog::spdlog ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/spdlog.cpp)
target_link_libraries(spdlog PUBLIC headers)
target_compile_definitions(spdlog PUBLIC SPDLOG_COMPILED_LIB)

file(GLOB files ${sources}/lua5.4/src/*.c)
list(FILTER files EXCLUDE REGEX "/luac?\\.c$")
set_source_files_properties(${files} PROPERTIES LANGUAGE CXX)
windows_library(lua PkgConfig::Lua ${sources}/lua5.4/src ${files})
target_compile_definitions(lua PRIVATE LUA_COMPAT_5_3)

windows_library(sqlite SQLite::SQLite3 ${sources}/sqlite3 ${sources}/sqlite3/sqlite3.c)

windows_library(utf8proc PkgConfig::Utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
target_sources(utf8proc PRIVATE ${CMAKE_CURRENT_LIST_DIR}/iconv.cpp)
target_include_directories(utf8proc PUBLIC ${CMAKE_CURRENT_LIST_DIR}/include ${PROJECT_SOURCE_DIR})

set(sodium ${sources}/libsodium/src/libsodium)
file(GLOB_RECURSE files ${sodium}/*.c)
file(COPY ${sources}/libsodium/builds/msvc/version.h DESTINATION ${sodium}/include/sodium)
windows_library(sodium PkgConfig::Sodium ${sodium}/include ${files})
target_include_directories(sodium PRIVATE ${sodium}/include/sodium)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)

add_library(PkgConfig::Sndfile STATIC IMPORTED)
set_target_properties(PkgConfig::Sndfile PROPERTIES IMPORTED_LOCATION ${sources}/built/lib/libsndfile.a)
target_include_directories(PkgConfig::Sndfile INTERFACE ${sources}/built/include)

add_library(PkgConfig::Zip INTERFACE IMPORTED)
target_include_directories(PkgConfig::Zip INTERFACE ${sources}/built/include)
target_compile_definitions(PkgConfig::Zip INTERFACE ZIP_STATIC)
target_link_libraries(PkgConfig::Zip INTERFACE ${sources}/built/lib/libzip.a z)

add_library(OpenSSL::SSL INTERFACE IMPORTED)
target_include_directories(OpenSSL::SSL INTERFACE ${sources}/built/include)
target_link_libraries(OpenSSL::SSL INTERFACE
  ${sources}/built/lib/libssl.a ${sources}/built/lib/libcrypto.a crypt32 ws2_32 mswsock)

add_library(PkgConfig::Devices INTERFACE IMPORTED)
target_link_libraries(PkgConfig::Devices INTERFACE winmm)
target_sources(PkgConfig::Devices INTERFACE ${CMAKE_CURRENT_LIST_DIR}/utf8_paths.cpp)
target_link_options(PkgConfig::Devices INTERFACE LINKER:--wrap=mbrtowc)
# A file of Beast's templates has more sections than the usual object format holds.
add_compile_options(-Wa,-mbig-obj)
