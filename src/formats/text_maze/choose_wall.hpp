#pragma once

#include <optional>
#include <vector>

#include "formats/document.hpp"
#include "formats/text_maze/shape.hpp"

namespace gridwalk::detail::text_maze {

/// Two symbols of which either could be the wall, such as 1 and 0.
struct WallCandidates {
  /// The one that is more often a wall, unless neither is.
  SymbolId likely = blank;
  SymbolId other = blank;
  /// The symbols that seem to mark the ends.
  std::vector<SymbolId> marks = {};
};

/// The one that is the wall, going by the cells in `request`, the frame, and what joins the marks.
/// Throws, naming `--wall`, if that leaves a doubt.
[[nodiscard]] SymbolId choose_wall(const Table& table, const WallCandidates& candidates,
                                   const Request& request);

}  // namespace gridwalk::detail::text_maze
