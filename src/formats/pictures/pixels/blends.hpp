#pragma once

// Telling a mark's colour from the blends of wall and floor that smoothing and compression make.

#include <array>

#include "core/image.hpp"
#include "gridwalk/grid.hpp"

namespace gridwalk::detail {

/// A difference between two colours, in red, green and blue.
using Tint = std::array<double, 3>;

/// The cosine of the angle between two tints: 1 for the same hue.
[[nodiscard]] double hue_likeness(const Tint& a, const Tint& b);

/// The line of colours through the usual ones of a picture's walls and floor.
class Blends {
 public:
  Blends(const Image& image, const Grid& floor);

  /// How `colour` differs from the nearest of them. A grey never differs: it is a title or a shadow.
  [[nodiscard]] Tint tint(Colour colour) const;
  [[nodiscard]] double strength(Colour colour) const;

  /// Whether `colour` is fit for a mark's rim, for the heart of a faint one, and for that of a clear one.
  [[nodiscard]] bool is_tinted(Colour colour) const;
  [[nodiscard]] bool is_faint(Colour colour) const;
  [[nodiscard]] bool is_vivid(Colour colour) const;

  /// Whether `colour` is a wall on to which compression has smeared the tint of a mark of colour `heart`.
  [[nodiscard]] bool is_smeared_wall(Colour colour, Colour heart) const;

 private:
  Colour wall_;
  Colour floor_;
  Tint along_;
  Tint wall_hue_;
};

}  // namespace gridwalk::detail
