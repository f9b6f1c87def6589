#include "pictures/sketches.hpp"

#include <cmath>
#include <map>
#include <numbers>

#include "formats/pictures/picture_maze.hpp"
#include "gridwalk/error.hpp"
#include "gridwalk/escape.hpp"
#include "pictures/marking.hpp"

namespace gridwalk::test {

using detail::Colour;

detail::Image draw(int size, const Walls& walls, Colour ink, Colour paper) {
  return paint(size, size, [&](int x, int y) {
    int hits = 0;
    for (const double down : {1, 3, 5}) {
      for (const double across : {1, 3, 5}) hits += walls(x + across / 6, y + down / 6) ? 1 : 0;
    }
    const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>((a * hits + b * (9 - hits)) / 9); };
    return Colour{mix(ink.red, paper.red), mix(ink.green, paper.green), mix(ink.blue, paper.blue),
                  mix(ink.alpha, paper.alpha)};
  });
}

bool winding(double x, double y) {
  if (y > 4 && y < 10 && x > 50 && x < 90) return static_cast<int>(x) % 6 < 3;
  x -= 20, y -= 20;
  if (x < -0.5 || x > 100.5 || y < -0.5 || y > 100.5) return false;
  if (x < 0.5 || x > 99.5) return true;
  const int line = static_cast<int>(std::lround(y / 20));
  return std::abs(y - 20 * line) < 0.5 && (line % 2 == 0 ? x > 20 : x < 80);
}

bool rings(double x, double y) {
  const double radius = std::hypot(x - 70, y - 70);
  const double angle = std::atan2(y - 70, x - 70);
  const auto ring = [&](double at, double gap) {
    return std::abs(radius - at) < 1 && std::abs(std::remainder(angle - gap, std::numbers::pi)) * at > 7;
  };
  return ring(60, 0.8) || ring(40, 2.2) || ring(20, 0.8) ||
         (std::abs(y - 70) < 1 && radius > 20 && radius < 60);
}

detail::Image with_dot(detail::Image image, Cell centre, Colour colour) {
  return paint(image.width, image.height, [&](int x, int y) {
    return std::hypot(x - centre.x, y - centre.y) < 5 ? colour : image.at(x, y);
  });
}

detail::Image tiled(const std::vector<std::string>& rows, int side, bool ruled, int margin) {
  const std::map<char, Colour> paints{{'#', {40, 40, 40}}, {'.', pure_white},      {'g', green},
                                      {'r', red},          {'y', {220, 235, 113}}, {'s', {212, 97, 85}}};
  const int width = static_cast<int>(rows[0].size()) * side;
  const int height = static_cast<int>(rows.size()) * side;
  return paint(width + 2 * margin, height + 2 * margin, [&](int x, int y) {
    x -= margin, y -= margin;
    if (x < 0 || y < 0 || x >= width || y >= height) return pure_white;
    return ruled && (x % side == 0 || y % side == 0) ? pure_black : paints.at(rows[y / side][x / side]);
  });
}

Map read(const std::string& bytes, detail::Request request) {
  request.needs_ends = true;
  return detail::read_picture_maze({"in", bytes}, request).map;
}

std::int64_t steps(const Map& map) {
  const auto route = escape(map.grid, *map.start, map.exits);
  return route ? route->steps() : -1;
}

bool near(Cell a, Cell b) { return std::hypot(a.x - b.x, a.y - b.y) < 6; }

std::vector<std::int64_t> steps_when_advised(const detail::Image& image) {
  const std::string bytes = encode_png(image);
  std::vector<std::int64_t> counts;
  try {
    read(bytes);
  } catch (const Error& refusal) {
    for (const detail::Request& advised : follow_hints(refusal, {}, {}))
      counts.push_back(steps(read(bytes, advised)));
  }
  return counts;
}

}  // namespace gridwalk::test
