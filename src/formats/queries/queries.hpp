#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formats/text/input.hpp"
#include "gridwalk/world.hpp"

namespace gridwalk::detail {

/// One row of a file of queries, in the file's own units.
struct QueryRow {
  Point from;
  Point to;
  /// From 1.
  std::int64_t line = 0;
  /// Only in a file of links. Infinity forbids the move.
  std::optional<double> cost = {};
};

enum class QueryUnits { cells, metres };

/// Reads a query a row, `from_x,from_y,to_x,to_y`, however a spreadsheet saves them. A header is optional;
/// one that names the four may put them in any order among other columns. Cells are whole numbers that fit an
/// `int`, and metres are finite. Throws for a bad row, or if there are none.
[[nodiscard]] std::vector<QueryRow> read_queries(const Input& input, QueryUnits units);

/// The same, with an optional fifth column `cost`: a number from 0, or `forbid` or `inf` for a forbidden
/// move.
[[nodiscard]] std::vector<QueryRow> read_links(const Input& input, QueryUnits units);

}  // namespace gridwalk::detail
