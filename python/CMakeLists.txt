find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

# The build folder's python/ holds a package that imports as it is.
gridwalk_sources(sources native)
Python_add_library(gridwalk_python MODULE WITH_SOABI ${sources})
gridwalk_settings(gridwalk_python)
gridwalk_unity(gridwalk_python)
set_target_properties(gridwalk_python PROPERTIES OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY gridwalk)
target_compile_definitions(gridwalk_python PRIVATE GRIDWALK_VERSION="${PROJECT_VERSION}")
target_compile_options(gridwalk_python PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(gridwalk_python PRIVATE gridwalk pybind11::headers)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} gridwalk/*.py gridwalk/*.pyi gridwalk/py.typed)
foreach(file IN LISTS files)
  configure_file(${file} ${file} COPYONLY)
endforeach()

if(GRIDWALK_TESTS)
  add_test(NAME python COMMAND Python::Interpreter -B -m pytest -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/tests)
  add_test(NAME docs COMMAND Python::Interpreter -B -m pytest -q -rs -p no:cacheprovider ${PROJECT_SOURCE_DIR}/tests/docs)
  set_tests_properties(python docs PROPERTIES ENVIRONMENT
                       "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};GRIDWALK_BUILD=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
endif()

if(SKBUILD)
  install(TARGETS gridwalk_python LIBRARY DESTINATION gridwalk)
endif()
