#pragma once

// Where hexagons lie. Their centres are 1 apart, and the map's top left is at the origin.

#include <array>

#include "gridwalk/rules.hpp"
#include "render/scene/walk.hpp"

namespace gridwalk::detail {

class Hexagons {
 public:
  explicit Hexagons(Hex hex)
      : by_rows_(hex == Hex::odd_r || hex == Hex::even_r), odd_(hex == Hex::odd_r || hex == Hex::odd_q) {}

  [[nodiscard]] Spot size(int columns, int rows) const;
  /// `cell` may be off the map.
  [[nodiscard]] Spot centre(Cell cell) const;
  /// From a centre to each corner, in order.
  [[nodiscard]] std::array<Spot, 6> corners() const;

  struct Hit {
    Cell cell;
    /// How far within its outline the spot is.
    double inset;
  };
  /// The hexagon that holds `spot`, which may be off the map.
  [[nodiscard]] Hit locate(Spot spot) const;

 private:
  /// The sums are written for rows. Columns are their mirror image in the diagonal.
  template <class Pair>
  [[nodiscard]] Pair turned(Pair pair) const {
    return by_rows_ ? pair : Pair{pair.y, pair.x};
  }
  [[nodiscard]] double shift_of(int row) const { return ((row & 1) != 0) == odd_ ? 0.5 : 0; }

  bool by_rows_;
  bool odd_;
};

}  // namespace gridwalk::detail
