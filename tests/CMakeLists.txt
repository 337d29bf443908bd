find_package(Catch2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS support/*.cpp world/*.cpp server/*.cpp)
add_executable(unit_tests ${sources})
# The tests spend their time in the game's code, so optimizing their own would only slow the build.
target_compile_options(unit_tests PRIVATE -O0)
target_compile_definitions(unit_tests PRIVATE EARSHOT_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(unit_tests PRIVATE server_tools server_telnet server_web Catch2::Catch2WithMain)
if(EARSHOT_BATCH)
  set_target_properties(unit_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 9)
endif()

# The slow groups run side by side. The last test takes all the others, so that none is left out.
foreach(group map floors saves truth budget narration automation promises sound choices spanish)
  add_test(NAME ${group} COMMAND unit_tests "[${group}]" --warn NoAssertions)
  string(APPEND others "~[${group}]")
endforeach()
add_test(NAME others COMMAND unit_tests ${others} --warn NoAssertions)
# It is the longest, so it starts first.
set_tests_properties(others PROPERTIES COST 1)

# Each layer is linked whole, with only the layers that it names, so a backward call fails here.
if(NOT EARSHOT_SANITIZE)
  file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() {}\n")
  get_property(layers GLOBAL PROPERTY EARSHOT_LAYERS)
  add_library(empty_main OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty_main.cpp)
  foreach(layer ${layers})
    add_executable(link_${layer} $<TARGET_OBJECTS:empty_main>)
    target_link_libraries(link_${layer} PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${layer}>")
  endforeach()
endif()
