#pragma once

// The second part of a reading: the outer wall of a floor, and which breaks in its walls are closed.

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "formats/pictures/maze/floors.hpp"
#include "formats/pictures/maze/outline.hpp"

namespace gridwalk::detail {

struct Enclosure {
  std::shared_ptr<const FloorPlan> floor;
  /// The floor with the skips closed. The margin is still open.
  Grid open;
  Outline outline;
  /// It includes the floor's.
  LogOdds score = {};
  /// How many skips are closed.
  std::int64_t skips = 0;
  /// The floor's, and one for the cracks that are the only way to a part of it.
  std::vector<Doubt> doubts = floor->doubts;
  /// Whether the margin is one corridor wide on every side that has one.
  bool corridor_wide_margin = false;
  /// The parts of the floor within the outer wall. Null if the floor is clear-cut.
  std::shared_ptr<const BlobIndex> rooms = {};
  /// Their area together.
  double area = 0;

  [[nodiscard]] bool has_margin() const { return outline.kind == Outline::Kind::drawn; }
  /// The floor within the outer wall.
  [[nodiscard]] Grid inside() const { return has_margin() ? difference(open, outline.margin) : open; }
  /// The area of the part of the floor that holds `cell`, or 0 on a wall or in the margin.
  [[nodiscard]] double room_area(Cell cell) const {
    const std::optional<std::uint32_t> room = rooms->at(cell);
    return room ? rooms->areas[*room] : 0;
  }
};

/// Every way to see the walls of `image` that is worth a look. One infers no margin and closes no skip.
[[nodiscard]] std::vector<Enclosure> list_walls(const Image& image, const ReadOptions& options);

}  // namespace gridwalk::detail
