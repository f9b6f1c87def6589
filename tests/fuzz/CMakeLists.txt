# Each source here is a libFuzzer target: text.cpp becomes fuzz_text. Every build compiles them, so that they
# keep up with the parsers.
file(GLOB targets CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  if(GRIDWALK_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  gridwalk_settings(fuzz_${name})
  target_compile_options(fuzz_${name} PRIVATE -O0)
  target_link_libraries(fuzz_${name} PRIVATE gridwalk)
endforeach()

if(GRIDWALK_FUZZ)
  target_compile_options(gridwalk PRIVATE -fsanitize=fuzzer-no-link)
endif()
