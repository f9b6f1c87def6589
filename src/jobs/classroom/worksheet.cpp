#include "jobs/classroom/worksheet.hpp"

#include <array>
#include <memory>

#include "classroom/random.hpp"
#include "gridwalk/error.hpp"
#include "gridwalk/escape.hpp"
#include "gridwalk/forecast.hpp"
#include "gridwalk/trail.hpp"

namespace gridwalk::jobs {
namespace {

using detail::Worksheet;

detail::Puzzle solved_puzzle(Exercise exercise, const detail::TextGrid& map) {
  detail::Puzzle puzzle{.grid = map.grid_of(" .^_HA")};
  if (exercise == Exercise::forecast) {
    puzzle.minutes = gridwalk::forecast(puzzle.grid);
    return puzzle;
  }
  const bool maze = exercise == Exercise::maze;
  puzzle.start = *map.find(maze ? '^' : 'H');
  puzzle.exit = *map.find(maze ? '_' : 'A');
  if (!maze) puzzle.crumbs = map.grid_of(".");
  puzzle.route = maze ? gridwalk::escape(puzzle.grid, puzzle.start, std::array{puzzle.exit})
                      : gridwalk::trail(puzzle.crumbs, puzzle.start, puzzle.exit);
  return puzzle;
}

}  // namespace

Answer worksheet(const WorksheetRequest& request, WorksheetPart part, Format format) {
  const Exercise exercise = request.puzzle.exercise;
  const auto [subject, usual_size] =
      exercise == Exercise::forecast ? std::pair{Worksheet::Subject::forecast, Size{10, 6}}
      : exercise == Exercise::trail  ? std::pair{Worksheet::Subject::trail, Size{15, 11}}
                                     : std::pair{Worksheet::Subject::maze, Size{31, 31}};
  Recipe recipe = recipe_of(request.puzzle, usual_size);
  if (format != Format::svg && format != Format::pdf) throw Error("a worksheet is written as SVG or PDF.");
  const auto sheet = std::make_shared<Worksheet>(
      Worksheet{.subject = subject,
                .paper = request.paper,
                .format = format == Format::svg ? Worksheet::Format::svg : Worksheet::Format::pdf,
                .part = part,
                .title = request.title});
  detail::check_worksheet(*sheet, recipe.size.width, recipe.size.height, request.count);

  detail::Random seeds(recipe.seed);
  for (int i = 0; i < request.count; ++i, recipe.seed = seeds.next())
    sheet->puzzles.push_back(solved_puzzle(exercise, detail::generate(exercise, recipe)));
  Answer answer;
  (format == Format::svg ? answer.svg : answer.pdf) = [sheet](Sink& sink) {
    detail::write_worksheet(*sheet, sink);
  };
  return answer;
}

}  // namespace gridwalk::jobs
