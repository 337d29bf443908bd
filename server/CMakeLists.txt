find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(Sndfile REQUIRED IMPORTED_TARGET sndfile)

earshot_layer(server_store store world_save SQLite::SQLite3 Threads::Threads)
earshot_layer(server_sound sound world_content PkgConfig::Sndfile PkgConfig::Sodium)
earshot_layer(server_tools tools world server_sound)
earshot_layer(server_conversation conversation
  server_store server_tools spdlog::spdlog PkgConfig::Sodium)
earshot_layer(server_admin admin server_conversation)
earshot_layer(server_telnet telnet server_conversation)
earshot_layer(server_web web server_conversation)
target_compile_definitions(server_tools PRIVATE
  EARSHOT_SOURCE_CONTENT="${PROJECT_SOURCE_DIR}/content")

# The fronts are slow to compile and hold no logic, so the sanitized tests do without them.
if(EARSHOT_SANITIZE)
  return()
endif()

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(OpenSSL REQUIRED)
pkg_check_modules(Terminal REQUIRED IMPORTED_TARGET libedit speech-dispatcher)

file(GLOB fronts CONFIGURE_DEPENDS *.cpp net/*.cpp terminal/*.cpp)
add_executable(earshot ${fronts})
set_target_properties(earshot PROPERTIES
  UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(earshot PRIVATE
  EARSHOT_VERSION="${PROJECT_VERSION}" BOOST_ASIO_NO_DEPRECATED)
target_link_libraries(earshot PRIVATE
  server_admin server_telnet server_web Boost::headers CLI11::CLI11 OpenSSL::SSL
  PkgConfig::Terminal)
