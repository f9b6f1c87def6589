#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "reference.hpp"

namespace gridwalk::test {

/// The choices that a trial combines, a bit each.
enum Option : unsigned {
  eight = 1U << 0,
  cut_corners = 1U << 1,
  costs = 1U << 2,
  several_ends = 1U << 3,
  nearest = 1U << 4,
  radius = 1U << 5,
  fewest_turns = 1U << 6,
  smooth = 1U << 7,
  thin_walls = 1U << 8,
  prepared = 1U << 9,
};
inline constexpr int option_count = 10;

[[nodiscard]] constexpr bool is_refused(unsigned options) {
  return (options & smooth) != 0 && (options & (costs | fewest_turns)) != 0;
}

/// One router on one random map. Each race asks it something at random, and returns how the answer differs
/// from the reference's, or nothing.
class Trial {
 public:
  /// The sides are in the walker's cells.
  Trial(unsigned options, int width, int height, std::uint64_t seed);

  [[nodiscard]] std::string race_route();
  [[nodiscard]] std::string race_field();
  /// Changes some cells and costs.
  void edit(int count);

 private:
  [[nodiscard]] bool has(Option option) const { return (options_ & option) != 0; }
  [[nodiscard]] int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
  [[nodiscard]] double random_cost();
  [[nodiscard]] std::vector<Cell> random_ends(const std::vector<Cell>& among);
  [[nodiscard]] Reference reference() const { return {grid_, costs_ ? &*costs_ : nullptr, rules_}; }

  unsigned options_;
  std::mt19937_64 random_;
  Rules rules_;
  Grid grid_;
  std::vector<double> palette_;
  std::optional<Costs> costs_;
  std::optional<Router> router_;
};

}  // namespace gridwalk::test
