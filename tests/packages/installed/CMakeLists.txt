cmake_minimum_required(VERSION 3.22)
project(installed C CXX)

find_package(gridwalk 1.0 REQUIRED)
add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE gridwalk::gridwalk)

add_executable(door ../c/door.c)
target_link_libraries(door PRIVATE gridwalk::c)
