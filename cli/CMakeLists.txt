find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

gridwalk_sources(sources .)
add_executable(gridwalk_command ${sources})
gridwalk_settings(gridwalk_command)
set_target_properties(gridwalk_command PROPERTIES OUTPUT_NAME gridwalk RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(gridwalk_command PRIVATE .)
# The commands hold no hot loops, and the libraries that they include are slow to optimise.
target_compile_options(gridwalk_command PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(gridwalk_command PRIVATE gridwalk CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS GRIDWALK_VERSION="${PROJECT_VERSION}")

# Loading shared libraries is most of the run time on a small input.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GRIDWALK_SANITIZE)
  target_link_options(gridwalk_command PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
endif()
