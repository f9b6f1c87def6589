#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "search/dodge/obstacles.hpp"

namespace gridwalk::detail {

/// A walker's cell at a minute.
struct Waypoint {
  Cell cell;
  std::int64_t minute = 0;
};

/// A saved `Reach`, or the part of one that could lead to some waypoint.
struct Checkpoint {
  std::int64_t minute = 0;
  int first_stage = 0;
  std::vector<Cutting> stages;

  [[nodiscard]] bool has(int stage, Cell cell) const;
};

/// Everywhere that the walker can be at one minute. Stage k is the cells where it can be with at least k
/// stops made, so each stage lies within the one before. Being first to a stop is not always best, which is
/// why the stages advance side by side.
class Reach {
 public:
  /// It borrows `obstacles` and `stops`.
  Reach(Obstacles& obstacles, Box map, Waypoint start, std::span<const Cell> stops);

  [[nodiscard]] std::int64_t minute() const { return minute_; }
  /// Stages before the first no longer matter, and those after the last are empty.
  [[nodiscard]] int first_stage() const { return first_stage_; }
  [[nodiscard]] int last_stage() const { return first_stage_ + static_cast<int>(stages_.size()) - 1; }
  [[nodiscard]] const Plane& stage(int number) const { return stages_[number - first_stage_]; }
  /// The cells that are being kept up to date. No others matter.
  [[nodiscard]] Box box() const;

  /// Goes on by a minute, or, while nothing is changing, by more, but not past `limit`.
  void advance(std::int64_t limit);

  /// Forgets early stages that the next has caught up with.
  void drop_spent_stages();

  [[nodiscard]] Checkpoint save() const;
  /// Goes back to `checkpoint`, and from then on keeps only to cells from which `goal` can be reached in
  /// time. Their past lies among such cells too, so they come out as they did before.
  void replay(const Checkpoint& checkpoint, Waypoint goal);

 private:
  [[nodiscard]] Box band(Box area, int index) const;
  void make_stops();

  Obstacles& obstacles_;
  Box map_;
  Waypoint start_;
  std::span<const Cell> stops_;
  std::optional<Waypoint> goal_;
  std::int64_t minute_;
  int first_stage_ = 0;
  std::deque<Plane> stages_;
  Plane spare_;
};

}  // namespace gridwalk::detail
