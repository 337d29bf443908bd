add_library(server_platform STATIC platform/${platform}/system.cpp platform/${platform}/presence.cpp)
earshot_layer(server_store store
  server_platform world_save SQLite::SQLite3 spdlog::spdlog Threads::Threads)
earshot_layer(server_sound sound world_content PkgConfig::Sndfile PkgConfig::Sodium)
earshot_layer(server_library library world server_platform server_sound PkgConfig::Zip)
earshot_layer(server_tools tools server_library)
earshot_layer(server_conversation conversation server_store server_library PkgConfig::Sodium)
earshot_layer(server_admin admin server_conversation)
earshot_layer(server_telnet telnet server_conversation)
earshot_layer(server_web web server_conversation)
earshot_layer(server_browser browser server_admin server_web)
target_compile_definitions(server_library PRIVATE
  EARSHOT_VERSION="${PROJECT_VERSION}" EARSHOT_SOURCE_CONTENT="${PROJECT_SOURCE_DIR}/content")

# The fronts are slow to compile and hold no logic, so the sanitized tests do without them.
if(EARSHOT_SANITIZE)
  return()
endif()

if(EMSCRIPTEN)
  file(CONFIGURE OUTPUT no_main.cpp CONTENT "")
  add_executable(engine ${CMAKE_CURRENT_BINARY_DIR}/no_main.cpp)
  target_link_libraries(engine PRIVATE server_browser)
  target_link_options(engine PRIVATE --no-entry -sEXPORTED_FUNCTIONS=_earshot_act,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8 -sEXPORT_ES6 -sENVIRONMENT=worker,web
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sDYNAMIC_EXECUTION=0
    --embed-file=${PROJECT_SOURCE_DIR}/content@/content
    "SHELL:--exclude-file *.d.lua" "SHELL:--exclude-file */walkthroughs")
  file(GLOB_RECURSE content CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*)
  set_target_properties(engine PROPERTIES LINK_DEPENDS "${content}")
  return()
endif()

file(GLOB fronts CONFIGURE_DEPENDS *.cpp net/*.cpp terminal/*.cpp)
foreach(device console speaker loudspeaker)
  list(APPEND fronts platform/${platform}/${device}.cpp)
endforeach()
add_executable(earshot ${fronts})
set_target_properties(earshot PROPERTIES
  UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(earshot PRIVATE
  EARSHOT_VERSION="${PROJECT_VERSION}" BOOST_ASIO_NO_DEPRECATED)
target_link_libraries(earshot PRIVATE
  server_admin server_tools server_telnet server_web Boost::headers CLI11::CLI11 OpenSSL::SSL
  PkgConfig::Devices)
