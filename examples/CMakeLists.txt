# Standalone answers to the exercises: solutions/maze.cpp becomes solution_maze.
file(GLOB solutions CONFIGURE_DEPENDS solutions/*.cpp)
foreach(source IN LISTS solutions)
  cmake_path(GET source STEM name)
  add_executable(solution_${name} ${source})
  gridwalk_settings(solution_${name})
endforeach()

# Programs that use the library: library/walkers.cpp becomes example_walkers, and must run to success.
file(GLOB programs CONFIGURE_DEPENDS library/*.cpp)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  gridwalk_settings(example_${name})
  target_link_libraries(example_${name} PRIVATE gridwalk::core)
  add_test(NAME example.${name} COMMAND example_${name})
endforeach()
