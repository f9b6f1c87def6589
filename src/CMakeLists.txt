find_package(Threads REQUIRED)

gridwalk_sources(sources core search)
add_library(gridwalk_core STATIC ${sources})
add_library(gridwalk::core ALIAS gridwalk_core)
gridwalk_settings(gridwalk_core)
set_target_properties(gridwalk_core PROPERTIES EXPORT_NAME core)
target_include_directories(gridwalk_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(gridwalk_core PRIVATE Threads::Threads)

if(GRIDWALK_FORMATS)
  gridwalk_sources(sources formats render classroom jobs)
  add_library(gridwalk STATIC ${sources})
  add_library(gridwalk::gridwalk ALIAS gridwalk)
  gridwalk_settings(gridwalk)
  target_link_libraries(gridwalk PUBLIC gridwalk_core PRIVATE PkgConfig::GRIDWALK_CODECS hpdf)
  include(${PROJECT_SOURCE_DIR}/cmake/embed_examples.cmake OPTIONAL)
endif()
