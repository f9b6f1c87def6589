#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/machine/zeroed.hpp"
#include "search/graph/floor.hpp"

namespace gridwalk::detail {

/// Finds the grid cells that can be reached from some cells, a word of 64 at a time.
class Flood {
 public:
  /// Borrows `floor`, which must keep its size.
  explicit Flood(const Floor& floor);

  /// Floods from the walker's cells `from`. False if it gave up after `budget` steps.
  bool run(std::span<const Cell> from, std::size_t budget);

  /// The words of the grid that the last flood reached, and the cells that it reached in one.
  [[nodiscard]] std::span<const std::uint32_t> words() const { return words_; }
  [[nodiscard]] std::uint64_t cells_in(std::size_t word) const { return wet_[word]; }

  /// The cells of an open grid's row that join their neighbours. A post between thin walls does not.
  [[nodiscard]] static std::uint64_t passable(const Rules& rules, int y) {
    return rules.thin_walls && y % 2 == 0 ? odd_columns : ~std::uint64_t{0};
  }
  /// Whether cells that touch only at a corner are joined. Any other diagonal has a way round.
  [[nodiscard]] static bool squeezes(const Rules& rules) {
    return rules.moves == Moves::eight && rules.cut_corners == CutCorners::both && !rules.thin_walls;
  }

  static constexpr std::uint64_t odd_columns = 0xAAAA'AAAA'AAAA'AAAA;

 private:
  struct Seeds {
    std::uint64_t cells = 0;
    int column = 0;
    int y = 0;
  };

  [[nodiscard]] std::uint64_t dry(int column, int y) const;
  void offer(std::uint64_t cells, int column, int y);
  void soak(Seeds seeds);

  const Floor& floor_;
  std::size_t stride_;
  Zeroed<std::uint64_t> wet_;
  std::vector<std::uint32_t> words_;
  std::vector<Seeds> pending_;
};

}  // namespace gridwalk::detail
