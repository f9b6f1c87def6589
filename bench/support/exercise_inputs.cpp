#include "support/exercise_inputs.hpp"

#include <algorithm>

#include "classroom/generate.hpp"
#include "classroom/random.hpp"

namespace gridwalk::bench {
namespace {

using detail::TextGrid;

TextGrid framed(int side) {
  TextGrid drawing({side, side}, '#');
  drawing.fill({1, 1}, {side - 2, side - 2}, ' ');
  return drawing;
}

/// Draws `path` through the odd rows, joined at alternate ends, and `between` in the rest of the even rows.
void wind(TextGrid& drawing, char path, char between) {
  const int last = drawing.width() - 2;
  for (int y = 1; y <= last; ++y) {
    drawing.fill({1, y}, {last, y}, y % 2 == 1 ? path : between);
    if (y % 2 == 0) drawing[{y % 4 == 2 ? last : 1, y}] = path;
  }
}

}  // namespace

TextGrid perfect_maze(int side) { return detail::generate_maze({.size = {side, side}}); }

TextGrid braided_maze(int side) {
  TextGrid maze = perfect_maze(side);
  detail::Random random(2);
  for (int y = 1; y < side - 1; ++y) {
    for (int x = y % 2 == 0 ? 1 : 2; x < side - 1; x += 2) {
      if (random.chance(0.1)) maze[{x, y}] = ' ';
    }
  }
  return maze;
}

TextGrid irregular_maze(int side) {
  TextGrid maze = perfect_maze(side);
  maze[{2, 2}] = ' ';
  return maze;
}

TextGrid scattered_maze(int side) {
  return detail::generate_maze({.size = {side, side}, .density = 0.3, .kind = detail::MazeKind::scattered});
}

TextGrid rooms_maze(int side) {
  constexpr int pitch = 32;
  TextGrid maze = open_maze(side);
  detail::Random random(3);
  for (int wall = pitch; wall < side - 2; wall += pitch) {
    maze.fill({0, wall}, {side - 1, wall}, '#');
    maze.fill({wall, 0}, {wall, side - 1}, '#');
    for (int first = 1; first < side - 1; first += pitch) {
      const int last = std::min(first + pitch - 2, side - 2);
      maze[{random.between(first, last), wall}] = ' ';
      maze[{wall, random.between(first, last)}] = ' ';
    }
  }
  return maze;
}

TextGrid narrow_maze(int side) {
  const int height = side * side / 5 | 1;
  TextGrid maze({5, height}, '#');
  detail::Random random(4);
  for (int y = 1; y < height - 1; ++y) {
    const int gap = random.between(1, 3);
    maze.fill({y % 2 == 1 ? 1 : gap, y}, {y % 2 == 1 ? 3 : gap, y}, ' ');
  }
  maze[{1, 0}] = '^';
  maze[{3, height - 1}] = '_';
  return maze;
}

TextGrid open_maze(int side) {
  TextGrid maze = framed(side);
  maze[{1, 0}] = '^';
  maze[{side - 2, side - 1}] = '_';
  return maze;
}

TextGrid serpentine_maze(int side) {
  TextGrid maze = open_maze(side);
  wind(maze, ' ', '#');
  return maze;
}

TextGrid cloudy_sky(int side, double density) {
  return detail::generate(detail::Exercise::forecast, {.size = {side, side}, .density = density});
}

TextGrid winding_trail(int side) {
  TextGrid forest = framed(side);
  wind(forest, '.', ' ');
  forest[{1, 1}] = 'H';
  forest[{side % 4 == 3 ? side - 2 : 1, side - 2}] = 'A';
  return forest;
}

}  // namespace gridwalk::bench
