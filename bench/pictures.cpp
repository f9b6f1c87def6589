// Times `gridwalk maze IN.png -o OUT.png` beside libpng alone, decoding and re-encoding the same file.
// It takes a PNG maze, or draws a 4001×4001 one at a bit a cell.

#include <png.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <memory>

#include "gridwalk/error.hpp"
#include "support/child.hpp"
#include "support/exercise_inputs.hpp"
#include "support/table.hpp"
#include "support/timing.hpp"

namespace gridwalk::bench {
namespace {

auto open_file(const std::string& path, const char* mode) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), mode));
  if (!file) throw Error({path}, "cannot open it.");
  return file;
}

void draw_maze(const std::string& path) {
  constexpr int side = 4001;
  const detail::TextGrid maze = perfect_maze(side);
  const auto file = open_file(path, "wb");
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, file.get());
  png_set_IHDR(png, info, side, side, 1, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, 0, 0);
  png_write_info(png, info);
  png_set_packing(png);
  std::vector<png_byte> row(side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const bool gap = Cell{x, y} == Cell{1, 0} || Cell{x, y} == Cell{side - 2, side - 1};
      const bool frame = x % (side - 1) == 0 || y % (side - 1) == 0;
      row[x] = gap || (!frame && maze[Cell{x, y}] != '#') ? 1 : 0;
    }
    png_write_row(png, row.data());
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
}

/// With no conversion, and libpng's default settings.
void recode(const std::string& from, const std::string& to) {
  const auto in = open_file(from, "rb");
  const auto out = open_file(to, "wb");
  png_structp reader = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(reader);
  png_init_io(reader, in.get());
  png_read_png(reader, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_init_io(writer, out.get());
  png_write_png(writer, info, PNG_TRANSFORM_IDENTITY, nullptr);
  png_destroy_write_struct(&writer, nullptr);
  png_destroy_read_struct(&reader, &info, nullptr);
}

}  // namespace
}  // namespace gridwalk::bench

int main(int argc, char** argv) try {
  using namespace gridwalk::bench;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  const std::string in = argc > 1 ? std::string(argv[1]) : (folder / "maze.png").string();
  const std::string out = folder / "solved.png";
  if (argc == 1) Child([&] { draw_maze(in); }).finish();
  const double theirs = best_seconds(5, [&] { recode(in, out); });
  const std::vector<std::string> command{folder.parent_path() / "gridwalk", "maze", in, "-o", out};
  const double ours = best_seconds(5, [&] { Child(command, Child::Output::discarded).finish(); });
  Table table({"picture", "libpng ms", "gridwalk ms", "time over libpng's", "target"});
  table.add({std::filesystem::path(in).filename(), figure(theirs * 1e3), figure(ours * 1e3),
             figure(ours / theirs), at_most(3, ours / theirs)});
  table.print("Picture to picture");
  return 0;
} catch (const std::exception& fault) {
  std::fprintf(stderr, "bench_pictures: %s\n", fault.what());
  return 1;
}
