// Maze: mark a shortest route from the start ^ to the exit _ with o, by recursive backtracking.
//
// Trying every route takes exponential time. Keeping the best distance found to each cell cuts that to
// quadratic: a walk that arrives no sooner than an earlier one cannot do better from there, so it turns back.

#include <climits>
#include <iostream>
#include <string>
#include <vector>

namespace {

std::vector<std::string> maze;       // With the walk so far marked on it.
std::vector<std::string> solved;     // With the shortest route so far marked on it.
std::vector<std::vector<int>> best;  // The fewest steps in which each cell has been reached.
int shortest = INT_MAX;

void walk(int x, int y, int steps) {
  if (y < 0 || y >= static_cast<int>(maze.size()) || x < 0 || x >= static_cast<int>(maze[y].size())) return;
  if (maze[y][x] == '#' || steps >= best[y][x] || steps >= shortest) return;
  best[y][x] = steps;

  const char floor = maze[y][x];
  maze[y][x] = 'o';
  if (floor == '_') {
    shortest = steps;
    solved = maze;
  } else {
    walk(x, y - 1, steps + 1);  // North,
    walk(x, y + 1, steps + 1);  // south,
    walk(x - 1, y, steps + 1);  // west,
    walk(x + 1, y, steps + 1);  // east.
  }
  maze[y][x] = floor;  // Backtrack.
}

}  // namespace

int main() {
  int height = 0;
  std::string line;
  std::cin >> height;
  std::getline(std::cin, line);  // The rest of the first line.
  for (int y = 0; y < height && std::getline(std::cin, line); ++y) {
    maze.push_back(line);
    best.emplace_back(line.size(), INT_MAX);
  }

  for (int y = 0; y < static_cast<int>(maze.size()); ++y) {
    const std::size_t x = maze[y].find('^');
    if (x != std::string::npos) walk(static_cast<int>(x), y, 0);
  }
  for (const std::string& row : solved) std::cout << row << '\n';
  return solved.empty() ? 1 : 0;
}
