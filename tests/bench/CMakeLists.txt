pkg_check_modules(Tcod REQUIRED IMPORTED_TARGET libtcod)

add_executable(bench_echo echo.cpp)

add_executable(bench_grids grids.cpp)
target_link_libraries(bench_grids PRIVATE server_tools PkgConfig::Tcod)

add_custom_target(benchmarks DEPENDS earshot bench_echo bench_grids)
