// The three exercises as a good contest programmer would solve them, for clean input only.
// bench_exercises times gridwalk against this: bench_textbook forecast|trail|maze FILE

#include <array>
#include <charconv>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace {

/// The rows below the header, as they are in the file. Each line feed serves as a wall.
struct Board {
  std::string file;
  int first = 0;
  int end = 0;
  int pitch = 0;

  bool load(const char* path) {
    std::FILE* stream = std::fopen(path, "rb");
    if (stream == nullptr) return false;
    std::fseek(stream, 0, SEEK_END);
    file.resize(std::ftell(stream));
    std::fseek(stream, 0, SEEK_SET);
    end = static_cast<int>(std::fread(file.data(), 1, file.size(), stream));
    std::fclose(stream);
    first = find('\n') + 1;
    pitch = find('\n') + 1 - first;
    return true;
  }

  [[nodiscard]] int find(char mark) const { return static_cast<int>(file.find(mark, first)); }
  [[nodiscard]] bool holds(int at) const { return at >= first && at < end; }
  [[nodiscard]] std::array<int, 4> around(int at) const { return {at - pitch, at + pitch, at - 1, at + 1}; }
  void print() const { std::fwrite(file.data() + first, 1, end - first, stdout); }
};

int forecast(const Board& sky) {
  constexpr int longest_number = 11;
  const int width = sky.pitch - 1;
  std::vector<char> line(static_cast<std::size_t>(width) * (longest_number + 1));
  for (int row = sky.first; row < sky.end; row += sky.pitch) {
    char* out = line.data();
    int minutes = -1;
    for (const char cell : std::string_view(sky.file).substr(row, width)) {
      minutes = cell == 'c' ? 0 : minutes + static_cast<int>(minutes >= 0);
      out = std::to_chars(out, out + longest_number, minutes).ptr;
      *out++ = ' ';
    }
    out[-1] = '\n';
    std::fwrite(line.data(), 1, out - line.data(), stdout);
  }
  return 0;
}

int trail(Board& forest) {
  for (int children = forest.find('H');;) {
    forest.print();
    int crumb = -1;
    for (const int next : forest.around(children)) {
      if (forest.file[next] == 'A') return 0;
      if (forest.file[next] == '.') crumb = next;
    }
    if (crumb < 0) return 1;
    forest.file[children] = ' ';
    forest.file[crumb] = 'H';
    children = crumb;
  }
}

/// Breadth-first search from the exit, stopping at the start, then a walk down the distances.
int maze(Board& board) {
  char* const cells = board.file.data();
  const int start = board.find('^');
  const int exit = board.find('_');
  cells[start] = ' ';
  std::vector<int> distance(board.end, -1);
  std::vector<int> queue;
  queue.reserve(board.end);
  queue.push_back(exit);
  distance[exit] = 0;
  for (std::size_t head = 0; distance[start] < 0; ++head) {
    if (head == queue.size()) return 1;
    const int at = queue[head];
    for (const int next : board.around(at)) {
      if (!board.holds(next) || cells[next] != ' ' || distance[next] >= 0) continue;
      distance[next] = distance[at] + 1;
      queue.push_back(next);
    }
  }
  cells[exit] = 'o';
  for (int at = start; at != exit;) {
    cells[at] = 'o';
    for (const int next : board.around(at)) {
      if (!board.holds(next) || distance[next] != distance[at] - 1) continue;
      at = next;
      break;
    }
  }
  board.print();
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  Board board;
  const std::string_view job = argc == 3 && board.load(argv[2]) ? argv[1] : "";
  if (job == "forecast") return forecast(board);
  if (job == "trail") return trail(board);
  if (job == "maze") return maze(board);
  std::fputs("usage: bench_textbook forecast|trail|maze FILE\n", stderr);
  return 2;
}
