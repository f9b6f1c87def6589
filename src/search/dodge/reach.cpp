#include "search/dodge/reach.hpp"

#include <algorithm>
#include <utility>

namespace gridwalk::detail {
namespace {

constexpr int band_rows = 64;

/// `band`, less the columns in which no cell is within `steps` steps of `centre`.
Box within_steps(Box band, Cell centre, std::int64_t steps) {
  const int rows_away = std::max({0, band.top - centre.y, centre.y - (band.bottom - 1)});
  const Box narrow = band.near(centre, std::max<std::int64_t>(0, steps - rows_away));
  return {narrow.left, band.top, narrow.right, band.bottom};
}

}  // namespace

bool Checkpoint::has(int stage, Cell cell) const {
  return stage - first_stage < std::ssize(stages) && stages[stage - first_stage].has(cell);
}

Reach::Reach(Obstacles& obstacles, Box map, Waypoint start, std::span<const Cell> stops)
    : obstacles_(obstacles), map_(map), start_(start), stops_(stops), minute_(start.minute), spare_(map) {
  stages_.emplace_back(map).set(start.cell, !obstacles.covers(start.cell, minute_));
  make_stops();
}

Box Reach::box() const {
  const Box spread = map_.near(start_.cell, minute_ - start_.minute);
  return goal_ ? spread.near(goal_->cell, goal_->minute - minute_) : spread;
}

Box Reach::band(Box area, int index) const {
  area.top += index * band_rows;
  area.bottom = std::min(area.bottom, area.top + band_rows);
  area = within_steps(area, start_.cell, minute_ - start_.minute);
  return goal_ ? within_steps(area, goal_->cell, goal_->minute - minute_) : area;
}

void Reach::advance(std::int64_t limit) {
  ++minute_;
  const Box area = box();
  const std::int64_t lull_ends = std::min(obstacles_.next_change(minute_) - 1, limit);
  bool at_rest = lull_ends > minute_;
  const int bands = (area.bottom - area.top + band_rows - 1) / band_rows;
  for (Plane& stage : stages_) {
    for (int i = 0; i < bands; ++i) {
      // Going down one minute and up the next starts each on the rows that are still in the cache.
      const Box rows = band(area, minute_ % 2 == 0 ? i : bands - 1 - i);
      obstacles_.spread(stage, minute_, rows, spare_);
      at_rest = at_rest && spare_.equals(stage, rows);
    }
    std::swap(stage, spare_);
  }
  make_stops();
  if (at_rest) minute_ = lull_ends;
}

void Reach::make_stops() {
  const Box area = box();
  for (int number = first_stage_; number <= last_stage() && number < std::ssize(stops_); ++number) {
    const Cell stop = stops_[number];
    if (!area.contains(stop) || !stage(number).has(stop)) continue;
    if (number == last_stage()) stages_.emplace_back(map_);
    stages_[number + 1 - first_stage_].set(stop, true);
  }
}

void Reach::drop_spent_stages() {
  for (; stages_.size() > 1 && stages_[0].equals(stages_[1], box()); ++first_stage_) stages_.pop_front();
}

Checkpoint Reach::save() const {
  Checkpoint checkpoint{minute_, first_stage_, {}};
  checkpoint.stages.reserve(stages_.size());
  for (const Plane& stage : stages_) checkpoint.stages.emplace_back(stage, box());
  return checkpoint;
}

void Reach::replay(const Checkpoint& checkpoint, Waypoint goal) {
  goal_ = goal;
  minute_ = checkpoint.minute;
  first_stage_ = checkpoint.first_stage;
  while (stages_.size() < checkpoint.stages.size()) stages_.emplace_back(map_);
  stages_.resize(checkpoint.stages.size());
  const Box needed = map_.near(goal.cell, goal.minute - minute_);
  spare_.clear(needed);
  for (std::size_t i = 0; i < stages_.size(); ++i) {
    stages_[i].clear(needed);
    checkpoint.stages[i].paste(stages_[i], needed);
  }
}

}  // namespace gridwalk::detail
