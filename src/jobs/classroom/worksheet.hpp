#pragma once

#include <optional>
#include <string>

#include "jobs/classroom/generate.hpp"
#include "render/worksheet/worksheet.hpp"

namespace gridwalk::jobs {

using detail::most_worksheet_puzzles;
using Paper = detail::Worksheet::Paper;
using WorksheetPart = detail::Worksheet::Part;

struct WorksheetRequest {
  /// The first puzzle is the input that `generate` makes of this, at the same size.
  GenerateRequest puzzle = {};
  int count = 1;
  Paper paper = Paper::a4;
  /// By default the title names the exercise.
  std::optional<std::string> title = {};
};

/// Pages to print, as SVG or PDF. Every part made from one request has the same puzzles. Throws before making
/// any if they cannot be printed in that form.
[[nodiscard]] Answer worksheet(const WorksheetRequest& request, WorksheetPart part, Format format);

}  // namespace gridwalk::jobs
