cmake_minimum_required(VERSION 3.22)
project(fetched CXX)

include(FetchContent)
FetchContent_Declare(gridwalk GIT_REPOSITORY ${REPOSITORY} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(gridwalk)
add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE gridwalk::core)
