#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "search/graph/terrain.hpp"

namespace gridwalk::detail {

/// A lower bound on the cost from any cell to the nearest goal of one query, under every rule.
///
/// It is the walk over open ground to one of a few targets, at a rate for each unit of length. A target is a
/// box that holds goals, or the start of a link that is a short cut, with the bound from there on. Where a
/// few cells are cheaper than the rate, the most that they could save is taken off. The bound can then fall
/// by more than a step costs, so a search must be ready to improve a cell twice.
class Estimate {
 public:
  /// Chooses the bound that is best at `start`. O(goals), and O(links) up to a few hundred.
  void aim(const Terrain& terrain, Cell start, std::span<const Cell> goals);
  /// Makes the bound 0, for a search with no goal.
  void clear(const Terrain& terrain);

  [[nodiscard]] double operator()(Cell cell) const {
    return std::max(undiscounted(tiling_->spot(cell)) - discount_, 0.0);
  }

  /// Whether it is `rate()` times the walk to one goal, less `discount()`.
  [[nodiscard]] bool is_direct() const { return direct_; }
  [[nodiscard]] double rate() const { return rate_; }
  [[nodiscard]] double discount() const { return discount_; }

 private:
  struct Target {
    Tiling::Spot low;
    Tiling::Spot high;
    double onward = 0;
  };

  /// A link, with the bounds from its start by way of it and without it.
  struct ShortCut {
    Tiling::Spot from;
    Tiling::Spot to;
    double cost = 0;
    double with = 0;
    double without = 0;
  };

  [[nodiscard]] double by_way_of(const Target& target, Tiling::Spot spot) const {
    return rate_ * tiling_->walk(tiling_->gap(spot, target.low, target.high)) + target.onward;
  }
  [[nodiscard]] double undiscounted(Tiling::Spot spot) const {
    double least = cap_;
    for (std::size_t i = 0; i < count_; ++i) least = std::min(least, by_way_of(targets_[i], spot));
    return least;
  }

  void box(std::span<const Cell> goals);
  void choose_rate(const Terrain& terrain, Cell start);
  void allow_for_links(const Links& links, Cell start);
  void target_short_cuts(std::span<const Link> links);

  const Tiling* tiling_ = nullptr;
  std::array<Target, 16> targets_{};
  std::size_t count_ = 0;
  double rate_ = 0;
  double discount_ = 0;
  /// The least bound of the short cuts that found no room among the targets.
  double cap_ = 0;
  bool direct_ = false;
  std::vector<ShortCut> short_cuts_;
  /// The least that any link costs for each unit of its length, as of this revision.
  double link_rate_ = 0;
  Revision link_rate_seen_;
};

}  // namespace gridwalk::detail
