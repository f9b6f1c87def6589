#pragma once

#include <vector>

#include "formats/document.hpp"
#include "formats/text_maze/frame.hpp"
#include "formats/text_maze/legend.hpp"

namespace gridwalk::detail::text_maze {

/// Sets the start and exits of `document` from the marks of `legend`, else from `gaps`, and notes how. In
/// wall art an end in the frame is the cell just inside it. With `Request::needs_ends`, throws for an end
/// that is missing or doubled and that `request` does not give.
void find_ends(const Table& table, const Legend& legend, std::vector<Gap> gaps, const Request& request,
               Document& document);

}  // namespace gridwalk::detail::text_maze
