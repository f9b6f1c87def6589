# The libraries that gridwalk::gridwalk reads and writes files with.

set(GRIDWALK_CODEC_MODULES libpng libjpeg libgif libwebp libwebpdemux yaml-cpp)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GRIDWALK_CODECS REQUIRED IMPORTED_TARGET GLOBAL ${GRIDWALK_CODEC_MODULES})
