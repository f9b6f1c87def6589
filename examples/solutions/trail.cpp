// Trail: the children H follow the crumbs until they are beside the house A. Print the map at the start
// and after every step.

#include <iostream>
#include <string>
#include <vector>

namespace {

// North, south, west, east.
const int dx[] = {0, 0, -1, 1};
const int dy[] = {-1, 1, 0, 0};

// The side of (x, y) on which `mark` lies, or -1. The frame keeps every neighbour on the map.
int side_with(const std::vector<std::string>& map, int x, int y, char mark) {
  for (int side = 0; side < 4; ++side) {
    if (map[y + dy[side]][x + dx[side]] == mark) return side;
  }
  return -1;
}

}  // namespace

int main() {
  int height = 0;
  std::cin >> height >> std::ws;
  std::vector<std::string> map(height);
  int x = 0;
  int y = 0;
  for (int row = 0; row < height; ++row) {
    std::getline(std::cin, map[row]);
    if (map[row].find('H') != std::string::npos) {
      x = static_cast<int>(map[row].find('H'));
      y = row;
    }
  }

  while (true) {
    for (const std::string& row : map) std::cout << row << '\n';
    if (side_with(map, x, y, 'A') >= 0) return 0;
    const int side = side_with(map, x, y, '.');
    if (side < 0) return 1;  // The crumbs do not reach the house.
    map[y][x] = ' ';
    x += dx[side];
    y += dy[side];
    map[y][x] = 'H';
  }
}
