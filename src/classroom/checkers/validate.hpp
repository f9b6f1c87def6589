#pragma once

#include "classroom/exercise.hpp"
#include "formats/text/input.hpp"

namespace gridwalk::detail {

/// The map of an input that keeps the exercise's exact format and constraints. Throws at the first thing that
/// does not, forgiving nothing but, if asked, a missing last line feed.
///
/// Every input is a header and rows of equal length, with a line feed after each. A forecast is at most
/// 100x100, and may be on one line with single spaces for the line feeds within it, as in two worked
/// examples. A trail map has a frame, and every crumb is on one unforked trail from the children to the
/// house. A maze has one start, one exit and a route between them.
TextGrid validate(Exercise exercise, const Input& input, bool allow_missing_newline = false);

}  // namespace gridwalk::detail
