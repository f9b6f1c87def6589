#include "search/jump/corner_landmarks.hpp"

#include <cmath>
#include <cstdlib>

#include "core/layers.hpp"
#include "search/fields/field_maker.hpp"
#include "search/graph/move_set.hpp"
#include "search/jump/jump_metric.hpp"

namespace gridwalk::detail {
namespace {

/// One less than the largest number, so that a difference of two bounds fits.
constexpr int most_units = 32766;

}  // namespace

CornerLandmarks::CornerLandmarks(const Grid& grid, const ScanLines& lines, const CornerTable& corners,
                                 Moves moves, Cell seed)
    : grid_(grid),
      lines_(lines),
      corners_(corners),
      moves_(moves),
      region_(grid.width(), grid.height(), false),
      rows_(corners.size()),
      in_sight_(static_cast<std::size_t>(grid.width()) * grid.height()) {
  const Field field = field_from(seed);
  const auto farthest = std::max_element(field.values().begin(), field.values().end());
  const auto index = farthest - field.values().begin();
  cells_[0] = {static_cast<int>(index % grid.width()), static_cast<int>(index / grid.width())};
  const auto step = static_cast<double>(open_length({0, 0}, {1, 0}, moves));
  // No two cells are more than twice as far apart.
  unit_ = 1 + static_cast<std::uint64_t>(2 * *farthest * step / most_units);
  units_a_step_ = step / static_cast<double>(unit_);
}

Field CornerLandmarks::field_from(Cell cell) const {
  Graph graph(grid_, nullptr, {.moves = moves_, .cut_corners = lines_.cut_corners()});
  const CellCost source{cell};
  return FieldMaker(graph).make({.sources = {&source, 1}});
}

void CornerLandmarks::add() {
  const int added = count_;
  const Cell landmark = cells_[added];
  const Field field = field_from(landmark);
  const double* value = field.values().data();
  std::uint16_t* in_sight = in_sight_.data();
  double best = -1;
  cells_[added + 1] = landmark;
  for (int y = 0; y < grid_.height(); ++y) {
    const ScanLines::Position line = lines_.position({0, y}, east);
    for (int x = 0; x < grid_.width(); ++x, ++value, ++in_sight) {
      if (*value < 0) continue;
      if (added == 0) GridBits::fill(region_, {x, y}, true);
      const double direct =
          open_distance(std::abs(x - landmark.x), std::abs(y - landmark.y), moves_ == Moves::eight);
      *in_sight |= static_cast<std::uint16_t>(int{*value <= direct * (1 + 0x1p-44)} << added);
      corners_.for_each_slot({x, y}, line + x, [&](CornerTable::Slot slot) {
        Row& row = rows_[slot];
        row[added] = static_cast<std::int16_t>(std::min<double>(*value * units_a_step_, most_units));
        double nearest = most_units;
        double sum = 0;
        for (int i = 0; i <= added; ++i) nearest = std::min<double>(nearest, row[i]), sum += row[i];
        // A landmark serves the routes that point at it, so one at the rim beats one in the middle.
        const double merit = nearest * sum * sum;
        if (merit > best) best = merit, cells_[added + 1] = {x, y};
      });
    }
  }
  ++count_;
}

// A shortest route from the goal to a landmark goes through a successor, unless the landmark is in sight.
CornerLandmarks::Bound CornerLandmarks::toward(Cell goal, std::span<const JumpNode> successors) const {
  std::array<int, most> units{};
  units.fill(most_units);
  const double per_unit = 1 / static_cast<double>(unit_);
  const auto units_in = [&](std::uint64_t distance) {
    return static_cast<int>(std::min<double>(static_cast<double>(distance) * per_unit, most_units));
  };
  for (const JumpNode& node : successors) {
    if (node.slot == CornerTable::spare) continue;
    const int first = units_in(node.distance);
    for (int i = 0; i < most; ++i) units[i] = std::min(units[i], first + rows_[node.slot][i]);
  }
  Bound bound{.rows = rows_.data(), .unit = unit_};
  const unsigned in_sight = in_sight_[static_cast<std::size_t>(goal.y) * grid_.width() + goal.x];
  // Two roundings down went into each sum, and one into a row. None happens if a unit is a step.
  const int rounding = unit_ == 1 ? 0 : 1;
  for (int i = 0; i < count_; ++i) {
    if ((in_sight >> i & 1) != 0) units[i] = units_in(open_length(goal, cells_[i], moves_));
    bound.low[i] = static_cast<std::int16_t>(units[i] - rounding);
    bound.high[i] = static_cast<std::int16_t>(std::min(units[i] + 2 * rounding, most_units));
  }
  return bound;
}

}  // namespace gridwalk::detail
