// The queue's order is only nearly right, so a cell whose cost falls is simply queued again, and the search
// ends when nothing queued could match the best goal. That is exact in any order; the order only saves work.

#include "search/weighted/cost_search.hpp"

#include <cmath>
#include <cstdlib>
#include <limits>

#include "gridwalk/error.hpp"

namespace gridwalk::detail {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Covers the rounding of estimates, and the slack within which routes tie.
constexpr double margin = 1 + 0x1p-24;

/// How many cells of a corridor are taken at once. It bounds the work spent going the wrong way.
constexpr int longest_stride = 32;

/// Whether a set of moves has at most two, both straight. The constant has a bit for each such set.
constexpr bool is_corridor(unsigned ways) { return ways < 16 && (0x177F >> ways & 1) != 0; }

// A guide has `estimate`, which never exceeds the cost from a cell to the nearest goal, and `is_goal`.

struct NoGoal {
  static constexpr double bucket_width = 1;

  [[nodiscard]] static double estimate(Cell /*cell*/, bool /*diagonals*/) { return 0; }
  [[nodiscard]] static bool is_goal(CellIndex /*index*/) { return false; }
};

struct OneGoal {
  static constexpr double bucket_width = 0.25;

  Cell goal;
  CellIndex index = 0;
  double least = 0;

  [[nodiscard]] double estimate(Cell cell, bool diagonals) const {
    return least * open_distance(std::abs(cell.x - goal.x), std::abs(cell.y - goal.y), diagonals);
  }
  [[nodiscard]] bool is_goal(CellIndex other) const { return other == index; }
};

/// Estimates by a few boxes that hold all the goals.
class ManyGoals {
 public:
  static constexpr double bucket_width = OneGoal::bucket_width;

  ManyGoals(std::span<const Cell> cells, const CellSet& goals, double least) : goals_(&goals), least_(least) {
    for (const Cell cell : cells) {
      if (count_ < boxes_.size()) {
        boxes_[count_++] = {cell, cell};
        continue;
      }
      Box& box = *std::min_element(boxes_.begin(), boxes_.end(), [cell](const Box& a, const Box& b) {
        return a.distance(cell, false) < b.distance(cell, false);
      });
      box.low = {std::min(box.low.x, cell.x), std::min(box.low.y, cell.y)};
      box.high = {std::max(box.high.x, cell.x), std::max(box.high.y, cell.y)};
    }
  }

  [[nodiscard]] double estimate(Cell cell, bool diagonals) const {
    double nearest = infinity;
    for (std::size_t i = 0; i < count_; ++i) nearest = std::min(nearest, boxes_[i].distance(cell, diagonals));
    return least_ * nearest;
  }
  [[nodiscard]] bool is_goal(CellIndex index) const { return goals_->contains(index); }

 private:
  struct Box {
    Cell low;
    Cell high;

    [[nodiscard]] double distance(Cell cell, bool diagonals) const {
      return open_distance(std::max({low.x - cell.x, cell.x - high.x, 0}),
                           std::max({low.y - cell.y, cell.y - high.y, 0}), diagonals);
    }
  };

  std::array<Box, 4> boxes_{};
  std::size_t count_ = 0;
  const CellSet* goals_;
  double least_;
};

}  // namespace

void check_total(double cost) {
  if (std::isinf(cost))
    throw Error("the costs add up to more than a number can hold, about 1.8e308. Scale them down.");
}

CostSearch::CostSearch(std::size_t cells) : labels_(cells), starts_(cells), goals_(cells) {
  best_goals_.reserve(64);
  queue_.reserve(initial_capacity(2 * cells));
}

std::optional<double> CostSearch::reach(const Terrain& terrain, std::span<const Cell> from,
                                        std::span<const Cell> to) {
  goals_.assign(terrain, to);
  const double least = terrain.summary->least();
  if (to.size() == 1) {
    start(terrain, from, OneGoal{to.front(), terrain.index_of(to.front()), least}, infinity);
  } else {
    start(terrain, from, ManyGoals{to, goals_, least}, infinity);
  }

  std::optional<double> best;
  for (const CellIndex goal : goals_.members()) {
    if (labels_.has(goal)) best = std::min(best.value_or(infinity), labels_.cost(goal));
  }
  if (!best) return best;
  check_total(*best);
  best_goals_.clear();
  for (const CellIndex goal : goals_.members()) {
    if (labels_.has(goal) && labels_.cost(goal) - *best <= terrain.summary->slack(*best)) {
      best_goals_.push_back(goal);
    }
  }
  return best;
}

void CostSearch::spread(const Terrain& terrain, std::span<const Cell> from, double limit) {
  start(terrain, from, NoGoal{}, limit);
}

template <class Guide>
void CostSearch::start(const Terrain& terrain, std::span<const Cell> from, const Guide& guide, double limit) {
  labels_.clear();
  starts_.assign(terrain, from);
  queue_.restart(terrain.summary->typical() * Guide::bucket_width);
  for (const CellIndex index : starts_.members()) {
    labels_.set(index, 0);
    queue_.push(guide.estimate(terrain.cell_at(index), terrain.diagonals), 0, index);
  }
  terrain.with_ways([&](auto ways) {
    terrain.costs != nullptr ? run<ways, true>(terrain, guide, limit)
                             : run<ways, false>(terrain, guide, limit);
  });
}

template <int Ways, bool Weighted, class Guide>
void CostSearch::run(const Terrain terrain, const Guide guide, double limit) {
  constexpr bool diagonals = Ways == 8;
  const CostLabels::Label* const labels = labels_.data();
  const auto price = [&](std::size_t next, int way) {
    return Weighted ? terrain.costs[next] * move_length[way] : move_length[way];
  };
  std::size_t expanded = 0;
  for (BucketQueue::Item item; queue_.pop(item);) {
    if (labels[item.index] != CostLabels::label_of(item.cost)) continue;
    Cell at = terrain.cell_at(item.index);
    if (limit < infinity && item.cost + guide.estimate(at, diagonals) > limit) continue;
    ++expanded;
    // Costs far below a bucket's width can make corrections outgrow the search itself.
    if (expanded % 1024 == 0 && expanded > 2 * labels_.reached().size()) queue_.be_exact();

    const auto gains = [&](std::size_t next, int way) {
      return std::bit_cast<CostLabels::Label>(-item.cost - price(next, way)) < labels[next];
    };
    unsigned cheaper = 0;
    // In a corridor with only one way on, it is quicker to take that than to queue it.
    for (int stride = 0;; ++stride) {
      if (guide.is_goal(item.index)) limit = std::min(limit, item.cost * margin);
      if (!is_corridor(terrain.ways[item.index])) {
        cheaper = terrain.select<Ways>(item.index, gains);
        break;
      }
      cheaper = terrain.select<4>(item.index, gains);
      if (cheaper == 0 || (cheaper & (cheaper - 1)) != 0 || stride == longest_stride) break;
      const int way = take_way(cheaper);
      item.index = terrain.neighbour(item.index, way);
      item.cost += price(item.index, way);
      if (item.cost > limit) break;
      labels_.set(item.index, item.cost);
      at = moved(at, way);
    }

    while (cheaper != 0) {
      const int way = take_way(cheaper);
      const CellIndex next = terrain.neighbour(item.index, way);
      const double cost = item.cost + price(next, way);
      const double key = cost + guide.estimate(moved(at, way), diagonals);
      if (key > limit) continue;
      labels_.set(next, cost);
      queue_.push(key, cost, next);
      terrain.prefetch_beyond(labels, next, way);
      if (Weighted) terrain.prefetch_beyond(terrain.costs, next, way);
    }
  }
}

}  // namespace gridwalk::detail
