find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
# The C++ build of Lua unwinds destructors on an error. The C build jumps over them.
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(Sndfile REQUIRED IMPORTED_TARGET sndfile)

pkg_check_modules(Zip REQUIRED IMPORTED_TARGET libzip)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(OpenSSL REQUIRED)
pkg_check_modules(Devices REQUIRED IMPORTED_TARGET libedit speech-dispatcher openal)
# A turn makes hundreds of short calls into the C library, and this spares each a jump.
add_compile_options(-fno-plt)
