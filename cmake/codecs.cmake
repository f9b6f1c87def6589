# The libraries that gridwalk::gridwalk reads and writes files with.

find_package(PkgConfig REQUIRED)
pkg_check_modules(GRIDWALK_CODECS REQUIRED IMPORTED_TARGET GLOBAL libpng libturbojpeg cgif yaml-cpp)
