#pragma once

// Every reading of a picture that is worth a look, and how like a maze each is.

#include <vector>

#include "formats/pictures/maze/reading.hpp"

namespace gridwalk::detail {

struct WeighedReading {
  PictureReading reading;
  /// Higher is likelier. Only differences matter: 1 is about one good reason.
  double weight = 0;
  /// The share of the floor within the outer wall that is in its largest part.
  double connected = 1;
  /// False if it has too few corridors, or they are too ragged, to be trusted as a maze.
  bool regular = true;
};

/// The readings of `image` that `request` allows, likeliest first. There is at least one.
[[nodiscard]] std::vector<WeighedReading> weigh_readings(const Image& image, const Request& request);

}  // namespace gridwalk::detail
