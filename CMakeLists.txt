cmake_minimum_required(VERSION 3.25)
project(earshot VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The standard headers cost more than our own code, so files are compiled in batches.
set(CMAKE_UNITY_BUILD ON)
set(EARSHOT_BATCH 7 CACHE STRING "Files in a batch; 0 for a whole layer")
set(CMAKE_UNITY_BUILD_BATCH_SIZE ${EARSHOT_BATCH})

option(EARSHOT_TESTS "Build the C++ tests" OFF)
option(EARSHOT_SANITIZE "Build with the address and undefined-behavior sanitizers" OFF)
option(EARSHOT_FUZZ "Build the libFuzzer targets, which needs Clang" OFF)
option(EARSHOT_BENCH "Build the benchmarks, which need libtcod" OFF)

include(GNUInstallDirs)
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Each system finds the same libraries in its own way.
string(TOLOWER ${CMAKE_SYSTEM_NAME} platform)
include(server/platform/${platform}/libraries.cmake)

# Designated initializers leave out fields on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers -Werror)
include_directories(${PROJECT_SOURCE_DIR})
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Clang raises this inside GCC 12's own std::stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(EARSHOT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC raises these falsely inside the standard library and Asio when it optimizes.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-mismatched-new-delete
    -Wno-array-bounds)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  # It raises this for any function that takes a temporary and returns a reference.
  add_compile_options(-Wno-dangling-reference)
endif()

# A layer is the files under one folder, and may use only the layers that it names.
function(earshot_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY EARSHOT_LAYERS ${name})
endfunction()

add_subdirectory(world)
add_subdirectory(server)
if(TARGET earshot AND NOT WIN32)
  add_subdirectory(server/packaging)
endif()
if(EARSHOT_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(EARSHOT_BENCH)
  add_subdirectory(tests/bench bench)
endif()
if(EARSHOT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
