find_package(Threads REQUIRED)

gridwalk_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/manual/[^/]*$")
add_library(gridwalk_commands OBJECT ${sources})
gridwalk_settings(gridwalk_commands)
gridwalk_unity(gridwalk_commands)
target_include_directories(gridwalk_commands PUBLIC .)
# The commands hold no hot loops, and the libraries that they include are slow to optimise.
target_compile_options(gridwalk_commands PUBLIC $<$<CONFIG:Release>:-O1> $<$<BOOL:${GRIDWALK_SANITIZE}>:-O0>)
target_compile_definitions(gridwalk_commands INTERFACE GRIDWALK_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridwalk_commands PRIVATE gridwalk Threads::Threads)
gridwalk_headers(gridwalk_commands CLI CLI.hpp)

add_executable(gridwalk_command main.cpp)
gridwalk_settings(gridwalk_command)
set_target_properties(gridwalk_command PROPERTIES OUTPUT_NAME gridwalk RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gridwalk_command PRIVATE gridwalk_commands gridwalk)

# Loading shared libraries is most of the run time on a small input. So the C++ runtime is linked in, with the
# codecs that are seldom used.
if(GRIDWALK_STATIC)
  target_link_options(gridwalk_command PRIVATE -static LINKER:--gc-sections)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GRIDWALK_SANITIZE)
  set(archives)
  foreach(library yaml-cpp jpeg gif webpdemux webp)
    find_library(GRIDWALK_${library}_ARCHIVE lib${library}.a)
    if(GRIDWALK_${library}_ARCHIVE)
      list(APPEND archives ${GRIDWALK_${library}_ARCHIVE})
    endif()
  endforeach()
  target_link_libraries(gridwalk_command PRIVATE ${archives})
  if(GRIDWALK_yaml-cpp_ARCHIVE OR NOT GRIDWALK_YAML)
    target_link_options(gridwalk_command PRIVATE -static-libstdc++ -static-libgcc)
  endif()
  target_link_options(gridwalk_command PRIVATE LINKER:--as-needed,--gc-sections)
endif()

# The man page and shell completions are written from the commands' own flags.
if(GRIDWALK_INSTALL AND NOT CMAKE_CROSSCOMPILING)
  gridwalk_sources(sources manual)
  add_executable(gridwalk_manual ${sources})
  gridwalk_settings(gridwalk_manual)
  gridwalk_unity(gridwalk_manual)
  target_link_libraries(gridwalk_manual PRIVATE gridwalk_commands gridwalk)
  set(manual ${CMAKE_CURRENT_BINARY_DIR})
  add_custom_command(TARGET gridwalk_manual POST_BUILD COMMAND gridwalk_manual ${manual} VERBATIM)
  install(FILES ${manual}/gridwalk.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manual}/gridwalk.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gridwalk)
  # zsh searches vendor-completions only under /usr, where Debian's does not search site-functions.
  install(CODE "
    set(folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/_CPack_Packages/.*)/usr/?$\" AND EXISTS /etc/debian_version)
      set(folder vendor-completions)
    endif()
    file(INSTALL \"${manual}/gridwalk.zsh\" RENAME _gridwalk
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")
  install(FILES ${manual}/gridwalk.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()
