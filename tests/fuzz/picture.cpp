// Every kind of picture, decoded and then read as a maze.

#include <cstdlib>

#include "formats/pictures/image_reader.hpp"
#include "formats/pictures/picture_maze.hpp"
#include "gridwalk/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  using namespace gridwalk::detail;
  const Input input{"fuzz", {data, size}};
  if (read_image(input).bytes.size() > 100'000) return 0;
  const gridwalk::Map map = read_picture_maze(input, {.needs_ends = true}).map;
  if (!map.grid.is_open(*map.start) || !map.grid.is_open(map.exits.at(0))) std::abort();
  return 0;
} catch (const gridwalk::Error&) {
  return 0;
}
