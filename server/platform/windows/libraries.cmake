add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
add_link_options(-static -s)
find_package(Threads REQUIRED)
include(${CMAKE_CURRENT_LIST_DIR}/../from_sources.cmake)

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
source_library(spdlog spdlog::spdlog ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/spdlog.cpp)
target_link_libraries(spdlog PUBLIC headers)
target_compile_definitions(spdlog PUBLIC SPDLOG_COMPILED_LIB)

target_sources(utf8proc PRIVATE ${CMAKE_CURRENT_LIST_DIR}/iconv.cpp)
target_include_directories(utf8proc PUBLIC ${CMAKE_CURRENT_LIST_DIR}/include ${PROJECT_SOURCE_DIR})
target_link_libraries(PkgConfig::Zip INTERFACE z)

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
