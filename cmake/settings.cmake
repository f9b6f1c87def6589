# How every target of the project is compiled.

function(gridwalk_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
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

# Sets `variable` to the C++ sources in the given folders and below.
function(gridwalk_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
