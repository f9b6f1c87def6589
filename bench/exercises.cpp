// Times the gridwalk command beside bench_textbook on the three exercises, as whole processes.

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <limits>

#include "classroom/exercise.hpp"
#include "gridwalk/error.hpp"
#include "support/child.hpp"
#include "support/exercise_inputs.hpp"
#include "support/table.hpp"
#include "support/timing.hpp"

namespace gridwalk::bench {
namespace {

using detail::Exercise;
using detail::TextGrid;
using Output = Child::Output;

constexpr int side = 4001;

struct Result {
  double textbook_seconds = std::numeric_limits<double>::infinity();
  double seconds = std::numeric_limits<double>::infinity();
  std::int64_t peak_bytes = 0;

  [[nodiscard]] double speed_up() const { return textbook_seconds / seconds; }
};

/// The two programs, which are built beside this one, and a scratch file for their input.
class Track {
 public:
  Track() {
    const int descriptor = mkstemp(input_.data());
    if (descriptor < 0) throw Error({input_}, "cannot create it.");
    close(descriptor);
  }
  Track(const Track&) = delete;
  Track& operator=(const Track&) = delete;
  ~Track() { unlink(input_.c_str()); }

  /// Checks that both print the same bytes, then takes the best of `runs` alternating runs.
  [[nodiscard]] Result race(Exercise exercise, const std::function<TextGrid()>& draw, int runs = 3,
                            Output output = Output::discarded) const {
    Child([&] { std::ofstream(input_, std::ios::binary) << input_of(exercise, draw()); }).finish();
    const char* job = exercise == Exercise::maze    ? "maze"
                      : exercise == Exercise::trail ? "trail"
                                                    : "forecast";
    const std::vector<std::string> theirs{folder_ / "bench_textbook", job, input_};
    const std::vector<std::string> ours{folder_.parent_path() / "gridwalk", job, input_};
    Result result{.peak_bytes = compare(ours, theirs)};
    const auto time = [&](const auto& command) {
      return best_seconds(1, [&] { Child(command, output).finish(); });
    };
    for (int run = 0; run < runs; ++run) {
      result.textbook_seconds = std::min(result.textbook_seconds, time(theirs));
      result.seconds = std::min(result.seconds, time(ours));
    }
    return result;
  }

 private:
  /// Returns gridwalk's peak memory.
  static std::int64_t compare(const std::vector<std::string>& ours, const std::vector<std::string>& theirs) {
    Child gridwalk(ours, Output::piped);
    Child textbook(theirs, Output::piped);
    for (bool more = true; more;) {
      const std::string_view piece = gridwalk.read();
      if (piece != textbook.read()) throw Error("gridwalk and the textbook disagree on a " + ours[1] + '.');
      more = !piece.empty();
    }
    textbook.finish();
    return gridwalk.finish();
  }

  std::filesystem::path folder_ = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  std::string input_ = std::filesystem::temp_directory_path() / "gridwalk-bench-XXXXXX";
};

Table speed_table(const std::string& first_column) {
  return Table({first_column, "textbook ms", "gridwalk ms", "speed-up", "target"});
}

void add(Table& table, const std::string& name, const Result& result, const std::string& target) {
  table.add({name, figure(result.textbook_seconds * 1e3), figure(result.seconds * 1e3),
             figure(result.speed_up()), target});
}

/// Returns the most memory that gridwalk took.
std::int64_t race_mazes(const Track& track) {
  struct Family {
    const char* name;
    TextGrid (*draw)(int);
    double floor;
  };
  Table table = speed_table("family");
  std::vector<double> speed_ups;
  std::int64_t peak = 0;
  for (const Family& family : {Family{"perfect", perfect_maze, 9},
                               {"braided", braided_maze, 14},
                               {"scattered", scattered_maze, 22},
                               {"rooms", rooms_maze, 18},
                               {"open", open_maze, 25},
                               {"serpentine", serpentine_maze, 11}}) {
    const Result result = track.race(Exercise::maze, [&] { return family.draw(side); });
    add(table, family.name, result, at_least(family.floor, result.speed_up()));
    speed_ups.push_back(result.speed_up());
    peak = std::max(peak, result.peak_bytes);
  }
  const double mean = geometric_mean(speed_ups);
  table.add({"geometric mean", "", "", figure(mean), at_least(18, mean)});
  add(table, "perfect, off the lattice", track.race(Exercise::maze, [] { return irregular_maze(side); }),
      "none");
  const Result narrow = track.race(Exercise::maze, [] { return narrow_maze(side); });
  add(table, "five cells wide", narrow, at_least(1.5, narrow.speed_up()));
  table.print("Mazes, 4001×4001");
  return peak;
}

void race_weather(const Track& track) {
  Table table = speed_table("input");
  for (const double density : {0.001, 0.05, 0.5}) {
    const Result result = track.race(Exercise::forecast, [&] { return cloudy_sky(side, density); });
    add(table, "forecast, 4001×4001, " + figure(100 * density) + "% cloud", result,
        at_least(density < 0.01  ? 10
                 : density < 0.1 ? 6
                                 : 7,
                 result.speed_up()));
  }
  const Result trail = track.race(Exercise::trail, [] { return winding_trail(151); }, 3, Output::piped);
  add(table, "trail, 151×151, into a pipe", trail, at_least(1, trail.speed_up()));
  table.print("Forecast and trail");
}

void print_overheads(const Track& track, std::int64_t peak_bytes) {
  const double start_up = 1 / track.race(Exercise::maze, [] { return perfect_maze(5); }, 200).speed_up();
  const double bytes_a_cell = static_cast<double>(peak_bytes - (16 << 20)) / side / side;
  Table table({"measure", "figure", "target"});
  table.add({"time on a five-line maze, over the textbook's", figure(start_up), at_most(1.6, start_up)});
  table.add({"bytes for each cell of a maze, past 16 MiB", figure(bytes_a_cell), at_most(1, bytes_a_cell)});
  table.print("Start-up and memory");
}

}  // namespace
}  // namespace gridwalk::bench

int main() try {
  using namespace gridwalk::bench;
  const Track track;
  const std::int64_t peak_bytes = race_mazes(track);
  race_weather(track);
  print_overheads(track, peak_bytes);
  return 0;
} catch (const std::exception& fault) {
  std::fprintf(stderr, "bench_exercises: %s\n", fault.what());
  return 1;
}
