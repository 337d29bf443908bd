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
target_compile_definitions(server_library PRIVATE
  EARSHOT_VERSION="${PROJECT_VERSION}" EARSHOT_SOURCE_CONTENT="${PROJECT_SOURCE_DIR}/content")

# The fronts are slow to compile and hold no logic, so the sanitized tests do without them.
if(EARSHOT_SANITIZE)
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
