cmake_minimum_required(VERSION 3.22)
project(installed CXX)

find_package(gridwalk 1.0 REQUIRED)
add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE gridwalk::gridwalk)
