# The libraries that gridwalk::gridwalk reads and writes files with. Each can be left out, and its files are then
# refused by name.

set(GRIDWALK_CODEC_MODULES)
set(GRIDWALK_MISSING_CODECS)
macro(gridwalk_codec name use)
  option(GRIDWALK_${name} "${use}" ON)
  if(GRIDWALK_${name})
    list(APPEND GRIDWALK_CODEC_MODULES ${ARGN})
  else()
    list(APPEND GRIDWALK_MISSING_CODECS GRIDWALK_WITHOUT_${name})
  endif()
endmacro()
gridwalk_codec(PNG "Read and write PNG, with libpng" libpng)
gridwalk_codec(JPEG "Read JPEG, with libjpeg" libjpeg)
gridwalk_codec(GIF "Read and write GIF, with giflib" libgif)
gridwalk_codec(WEBP "Read WebP, with libwebp" libwebpdemux libwebp)
gridwalk_codec(YAML "Read ROS maps, with yaml-cpp" yaml-cpp)
gridwalk_codec(PDF "Write worksheets as PDF, with libharu")

find_path(GRIDWALK_UTFCPP utf8cpp/utf8.h REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/include)
# Through a link, so that a cross build sees none of the host's other headers.
if(CMAKE_CROSSCOMPILING)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/utfcpp)
  file(CREATE_LINK ${GRIDWALK_UTFCPP}/utf8cpp ${PROJECT_BINARY_DIR}/utfcpp/utf8cpp SYMBOLIC)
  set(GRIDWALK_UTFCPP ${PROJECT_BINARY_DIR}/utfcpp)
endif()

# A toolchain file may have found the codecs already.
if(NOT TARGET PkgConfig::GRIDWALK_CODECS)
  if(GRIDWALK_CODEC_MODULES)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(GRIDWALK_CODECS REQUIRED IMPORTED_TARGET GLOBAL ${GRIDWALK_CODEC_MODULES})
  else()
    add_library(PkgConfig::GRIDWALK_CODECS INTERFACE IMPORTED GLOBAL)
  endif()
endif()
