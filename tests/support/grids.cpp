#include "support/grids.hpp"

#include <algorithm>
#include <ostream>
#include <random>

namespace gridwalk {

std::ostream& operator<<(std::ostream& out, Cell cell) { return out << cell.x << ',' << cell.y; }

namespace test {

Grid grid_of(std::string_view drawing) {
  const auto height = std::count(drawing.begin(), drawing.end(), '\n') + (drawing.ends_with('\n') ? 0 : 1);
  Grid grid(static_cast<int>(std::min(drawing.find('\n'), drawing.size())), static_cast<int>(height));
  for (const Cell wall : marks_in(drawing, '#')) grid.set_open(wall, false);
  return grid;
}

std::vector<Cell> marks_in(std::string_view drawing, char mark) {
  std::vector<Cell> marks;
  Cell at;
  for (const char symbol : drawing) {
    if (symbol == mark) marks.push_back(at);
    at = symbol == '\n' ? Cell{0, at.y + 1} : Cell{at.x + 1, at.y};
  }
  return marks;
}

std::string drawing_of(const Grid& grid) {
  std::string drawing;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) drawing += grid.is_open({x, y}) ? '.' : '#';
    drawing += '\n';
  }
  return drawing;
}

std::vector<Cell> cells_of(const Route& route) { return {route.begin(), route.end()}; }

Grid random_grid(int width, int height, double walls, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  Grid grid(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x)
      grid.set_open({x, y}, static_cast<double>(random() >> 11) * 0x1p-53 >= walls);
  }
  return grid;
}

}  // namespace test
}  // namespace gridwalk
