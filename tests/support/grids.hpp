#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "gridwalk/grid.hpp"
#include "gridwalk/route.hpp"

namespace gridwalk {

std::ostream& operator<<(std::ostream& out, Cell cell);

namespace test {

/// A grid drawn as lines of text: `#` is blocked and all else open.
Grid grid_of(std::string_view drawing);
/// Where `mark` stands in a drawing, in reading order.
std::vector<Cell> marks_in(std::string_view drawing, char mark);
/// `#` and `.`, a line a row.
std::string drawing_of(const Grid& grid);
std::vector<Cell> cells_of(const Route& route);

/// Each cell is blocked with chance `walls`.
Grid random_grid(int width, int height, double walls, std::uint64_t seed);

}  // namespace test
}  // namespace gridwalk
