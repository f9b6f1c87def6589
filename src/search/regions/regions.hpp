#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "search/regions/flood.hpp"

namespace gridwalk::detail {

/// Remembers what failed searches have shown to be walled off, among squares that do not wrap and have no
/// links.
///
/// A region is a set of cells that no move leaves, so cells of different regions have no route between them.
/// It need not be connected, and so stays true when a cell is blocked. Opening a cell between two regions
/// forgets both. Cells of no known region are together in `unknown`.
class Regions {
 public:
  using Id = std::uint32_t;
  static constexpr Id unknown = 0;

  /// Borrows `floor`, which must keep its size.
  explicit Regions(const Floor& floor);

  /// Follows the floor's edits, in O(1) each.
  void catch_up();

  /// The region of one of the walker's cells.
  [[nodiscard]] Id of(Cell cell) const { return at(floor_.on_grid(cell)); }

  /// The cells in a word of the grid that belong to any of `regions`, which are sorted. Some may be blocked.
  [[nodiscard]] std::uint64_t cells_in(std::size_t word, std::span<const Id> regions) const;

  /// Records that no route joins `a` to `b`, in time proportional to the smaller side.
  void separate(std::span<const Cell> a, std::span<const Cell> b);

  /// The same if a flood from `b` ends within `budget` steps and does not meet `a`. Empty if it does not end.
  [[nodiscard]] std::optional<bool> try_separate(std::span<const Cell> a, std::span<const Cell> b,
                                                 std::size_t budget);

  /// Makes a region of exactly what can be reached from `cells`.
  void enclose(std::span<const Cell> cells);

 private:
  /// Some cells of one word of the grid. Those of a word form a list, and never overlap.
  struct Patch {
    std::uint64_t cells = 0;
    std::uint32_t word = 0;
    Id region = unknown;
    std::uint32_t next = 0;
  };

  [[nodiscard]] std::size_t word_of(Cell grid_cell) const;
  [[nodiscard]] Id at(Cell grid_cell) const;
  void note_edit(Cell grid_cell);
  void keep_flood();
  void assign(std::size_t word, std::uint64_t cells, Id region);
  void forget_all();

  const Floor& floor_;
  Revision seen_;
  Flood flood_;
  /// Past this many patches or regions, all are forgotten, which bounds the memory.
  std::size_t capacity_;
  Zeroed<std::uint32_t> first_patch_;
  std::vector<Patch> patches_;
  /// For each region, itself, or `unknown` once it is forgotten.
  std::vector<Id> standing_;
};

}  // namespace gridwalk::detail
