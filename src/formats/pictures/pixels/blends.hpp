#pragma once

// Telling a mark's colour from the blends of wall and floor that smoothing and compression make.

#include <array>

#include "core/image.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// A difference between two colours, in red, green and blue.
using Tint = std::array<double, 3>;

/// The line of colours through the usual ones of a picture's walls and floor.
class Blends {
 public:
  Blends(const Image& image, const Grid& floor);

  /// How far `colour` is from the nearest of them. A grey never differs: it is a title or a shadow.
  [[nodiscard]] double strength(Colour colour) const;
  /// 1 for two colours of one hue, and less the more their hues differ.
  [[nodiscard]] double likeness(Colour a, Colour b) const;

  /// Whether `colour` is fit for a mark's rim, for the heart of a faint one, and for that of a clear one.
  [[nodiscard]] bool is_tinted(Colour colour) const;
  [[nodiscard]] bool is_faint(Colour colour) const;
  [[nodiscard]] bool is_vivid(Colour colour) const;

  /// Whether `colour` is a wall on to which compression has smeared the tint of a mark of colour `heart`.
  [[nodiscard]] bool is_smeared_wall(Colour colour, Colour heart) const;

 private:
  [[nodiscard]] Tint tint(Colour colour) const;

  Colour wall_;
  Colour floor_;
  Tint along_;
  Tint wall_hue_;
};

}  // namespace gridwalk::detail
