// A step back needs the reach of the minute before, which was not kept. So the stretch since the last
// checkpoint is replayed and cut into shorter ones, and so on down to single minutes. Each replay covers
// only the cells near enough to the walker to matter, so the shorter the stretch, the less a minute costs.

#include "search/dodge/retrace.hpp"

#include <algorithm>

#include "core/wind.hpp"

namespace gridwalk::detail {
namespace {

class Tracer {
 public:
  Tracer(Obstacles& obstacles, Reach& reach, int stage, RouteBuilder& backward)
      : obstacles_(obstacles), reach_(reach), backward_(backward), minute_(reach.minute()), stage_(stage) {}

  void go_back_through(std::span<const Checkpoint> checkpoints) {
    for (auto last = checkpoints.rbegin(); last != checkpoints.rend(); ++last) go_back_to(*last);
  }

 private:
  void go_back_to(const Checkpoint& checkpoint) {
    while (minute_ > checkpoint.minute + 1) go_back_through(subdivide(checkpoint));
    if (minute_ > checkpoint.minute) step_back(checkpoint);
  }

  [[nodiscard]] std::vector<Checkpoint> subdivide(const Checkpoint& checkpoint) {
    const std::int64_t stride = (minute_ - checkpoint.minute + most_checkpoints - 1) / most_checkpoints;
    std::vector<Checkpoint> between;
    reach_.replay(checkpoint, {backward_.at(), minute_});
    for (std::int64_t minute = checkpoint.minute + stride; minute < minute_; minute += stride) {
      while (reach_.minute() < minute) reach_.advance(minute);
      between.push_back(reach_.save());
    }
    return between;
  }

  /// A cell with no way into it in its own stage is a stop, reached in the stage before.
  void step_back(const Checkpoint& before) {
    while (!step_back_in_stage(before)) --stage_;
    --minute_;
  }

  bool step_back_in_stage(const Checkpoint& before) {
    const Cell here = backward_.at();
    if (before.has(stage_, here)) {
      backward_.wait();
      return true;
    }
    const auto step = std::find_if(winds.begin(), winds.end(), [&](Wind way) {
      return before.has(stage_, neighbour(here, opposite(way))) && !obstacles_.bars(way, here, minute_);
    });
    if (step == winds.end()) return false;
    backward_.go(neighbour(here, opposite(*step)));
    return true;
  }

  Obstacles& obstacles_;
  Reach& reach_;
  RouteBuilder& backward_;
  std::int64_t minute_;
  int stage_;
};

}  // namespace

void retrace(Obstacles& obstacles, Reach& reach, std::span<const Checkpoint> checkpoints, int stage,
             RouteBuilder& backward) {
  Tracer(obstacles, reach, stage, backward).go_back_through(checkpoints);
}

}  // namespace gridwalk::detail
