find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

gridwalk_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/manual/[^/]*$")
add_library(gridwalk_commands OBJECT ${sources})
gridwalk_settings(gridwalk_commands)
target_include_directories(gridwalk_commands PUBLIC .)
# The commands hold no hot loops, and the libraries that they include are slow to optimise.
target_compile_options(gridwalk_commands PUBLIC $<$<CONFIG:Release>:-O1>)
target_compile_definitions(gridwalk_commands INTERFACE GRIDWALK_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridwalk_commands PRIVATE gridwalk CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(gridwalk_command main.cpp)
gridwalk_settings(gridwalk_command)
set_target_properties(gridwalk_command PROPERTIES OUTPUT_NAME gridwalk RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gridwalk_command PRIVATE gridwalk_commands gridwalk)

# Loading the C++ runtime is most of the run time on a small input. So it is linked in, with the one library
# that would load it again.
find_library(GRIDWALK_YAML_ARCHIVE libyaml-cpp.a)
if(GRIDWALK_YAML_ARCHIVE AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GRIDWALK_SANITIZE)
  target_link_libraries(gridwalk_command PRIVATE ${GRIDWALK_YAML_ARCHIVE})
  target_link_options(gridwalk_command PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
endif()

# The man page and shell completions are written from the commands' own flags.
if(GRIDWALK_INSTALL AND NOT CMAKE_CROSSCOMPILING)
  gridwalk_sources(sources manual)
  add_executable(gridwalk_manual ${sources})
  gridwalk_settings(gridwalk_manual)
  target_link_libraries(gridwalk_manual PRIVATE gridwalk_commands gridwalk)
  set(manual ${CMAKE_CURRENT_BINARY_DIR})
  add_custom_command(TARGET gridwalk_manual POST_BUILD COMMAND gridwalk_manual ${manual} VERBATIM)
  install(FILES ${manual}/gridwalk.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}/gridwalk.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gridwalk)
  install(FILES ${manual}/gridwalk.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _gridwalk)
  install(FILES ${manual}/gridwalk.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()
