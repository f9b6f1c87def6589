// The solutions of examples/solutions, each with a student's mistake: `program_mistaken EXERCISE MISTAKE`.
// With any other word for the mistake they are right, though the maze breaks its ties the other way.

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

namespace {

std::string_view mistake;
std::vector<std::string> rows;

void print(const std::vector<std::string>& map) {
  for (const std::string& row : map) std::cout << row << '\n';
}

void forecast() {
  int height = 0;
  int width = 0;
  std::cin >> height >> width;
  if (mistake == "swapped") std::swap(height, width);
  int minutes = -1;
  for (int y = 0; y < height; ++y) {
    if (mistake != "no-reset") minutes = -1;
    for (int x = 0; x < width; ++x) {
      char cell = '.';
      std::cin >> cell;
      if (minutes >= 0) ++minutes;
      if (cell == 'c' && (minutes < 0 || mistake != "first-cloud")) minutes = 0;
      std::cout << minutes << (x + 1 < width ? ' ' : '\n');
    }
  }
}

/// Reads the rows, and finds `mark` among them.
void read_rows(char mark, int& x, int& y) {
  int height = 0;
  std::cin >> height >> std::ws;
  rows.resize(height);
  for (std::string& row : rows) std::getline(std::cin, row);
  for (y = 0; rows[y].find(mark) == std::string::npos;) ++y;
  x = static_cast<int>(rows[y].find(mark));
}

// East, west, south, north, and then the diagonals.
constexpr int dx[] = {1, -1, 0, 0, 1, 1, -1, -1};
constexpr int dy[] = {0, 0, 1, -1, 1, -1, 1, -1};

void trail() {
  int x = 0;
  int y = 0;
  read_rows('H', x, y);
  const auto side_with = [&](char mark, int sides) {
    int side = 0;
    while (side < sides && rows[y + dy[side]][x + dx[side]] != mark) ++side;
    return side < sides ? side : -1;
  };
  if (mistake != "no-frame-at-home" || side_with('A', 4) < 0) print(rows);
  while (side_with('A', mistake == "diagonal" ? 8 : 4) < 0) {
    const int side = side_with('.', mistake == "never-north" ? 3 : 4);
    if (side < 0) return;
    rows[y][x] = ' ';
    x += dx[side];
    y += dy[side];
    rows[y][x] = 'H';
    print(rows);
  }
}

std::vector<std::string> solved;
std::vector<std::vector<int>> best;
int shortest = INT_MAX;

void walk(int x, int y, int steps) {
  const int height = static_cast<int>(rows.size());
  const int width = mistake == "square" ? height : static_cast<int>(rows[0].size());
  if (mistake == "wraps") x = (x + width) % width;
  if (x < 0 || x >= std::min(width, static_cast<int>(rows[0].size())) || y < 0 || y >= height) return;
  if (rows[y][x] == '#' || steps >= best[y][x] || steps >= shortest) return;
  if (mistake == "first-route" && !solved.empty()) return;
  best[y][x] = steps;
  const char floor = rows[y][x];
  rows[y][x] = 'o';
  if (floor == '_') {
    shortest = steps;
    solved = rows;
  }
  for (int side = 0; side < (mistake == "diagonal" ? 8 : 4); ++side)
    walk(x + dx[side], y + dy[side], steps + 1);
  if (mistake != "no-backtrack") rows[y][x] = floor;
}

void maze() {
  int x = 0;
  int y = 0;
  read_rows('^', x, y);
  if (mistake == "small-array" && rows[0].size() > 40) std::abort();
  best.assign(rows.size(), std::vector<int>(rows[0].size(), INT_MAX));
  walk(x, y, 0);
  print(solved);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string_view exercise = argv[1];
  mistake = argv[2];
  if (exercise == "forecast") forecast();
  if (exercise == "trail") trail();
  if (exercise == "maze") maze();
}
