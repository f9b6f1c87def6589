# How every target of the project is compiled.

# With PRIVATE after the target, what links it need not be C++.
function(gridwalk_settings target)
  list(APPEND ARGN PUBLIC)
  list(GET ARGN 0 scope)
  target_compile_features(${target} ${scope} cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
                                             CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-adds would let two machines round a cost differently, and so pick different routes.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                             -ffp-contract=off $<$<BOOL:${GRIDWALK_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlaps inside std::string's operator+ that are not there (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(GRIDWALK_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${GRIDWALK_SANITIZE} -fno-sanitize-recover=all -g1)
    target_compile_definitions(${target} PRIVATE GRIDWALK_SANITIZED _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC -fsanitize=${GRIDWALK_SANITIZE})
  endif()
endfunction()

# Compiles the sources of each folder as one, which takes a third of the time. -DCMAKE_UNITY_BUILD=OFF stops that.
function(gridwalk_unity target)
  if(DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Sets `variable` to the C++ sources in the given folders and below, less those for another operating system.
function(gridwalk_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix/[^/]*$")
  else()
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]*$")
  endif()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
