find_package(Boost REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)

# Baselines are compiled for this very processor; gridwalk itself is not.
gridwalk_sources(sources support)
if(sources)
  add_library(bench_support STATIC ${sources})
  gridwalk_settings(bench_support)
  target_compile_options(bench_support PUBLIC -march=native)
  target_include_directories(bench_support PUBLIC .)
  target_link_libraries(bench_support PUBLIC gridwalk PkgConfig::GRIDWALK_CODECS PkgConfig::TCOD Boost::headers)
endif()

# routes.cpp becomes bench_routes.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  gridwalk_settings(bench_${name})
  target_link_libraries(bench_${name} PRIVATE bench_support)
endforeach()
add_dependencies(bench_exercises gridwalk_command bench_textbook)
add_dependencies(bench_pictures gridwalk_command)
