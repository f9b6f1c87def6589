// Trail: the children H follow the crumbs until they are beside the house A. Print the forest at the start
// and after every step.

#include <iostream>
#include <string>
#include <vector>

namespace {

// North, south, west, east.
const int dx[] = {0, 0, -1, 1};
const int dy[] = {-1, 1, 0, 0};

// The side of (x, y) on which `mark` lies, or -1. The frame keeps every neighbour on the map.
int side_with(const std::vector<std::string>& forest, int x, int y, char mark) {
  for (int side = 0; side < 4; ++side) {
    if (forest[y + dy[side]][x + dx[side]] == mark) return side;
  }
  return -1;
}

}  // namespace

int main() {
  int height = 0;
  std::cin >> height >> std::ws;
  std::vector<std::string> forest(height);
  int x = 0;
  int y = 0;
  for (int row = 0; row < height; ++row) {
    std::getline(std::cin, forest[row]);
    if (forest[row].find('H') != std::string::npos) {
      x = static_cast<int>(forest[row].find('H'));
      y = row;
    }
  }

  while (true) {
    for (const std::string& row : forest) std::cout << row << '\n';
    if (side_with(forest, x, y, 'A') >= 0) return 0;
    const int side = side_with(forest, x, y, '.');
    if (side < 0) return 1;  // The crumbs do not reach the house.
    forest[y][x] = ' ';
    x += dx[side];
    y += dy[side];
    forest[y][x] = 'H';
  }
}
