#include <algorithm>
#include <optional>

#include "command.hpp"
#include "core/message.hpp"
#include "core/route_builder.hpp"
#include "gridwalk/escape.hpp"
#include "map_flags.hpp"
#include "search/exploration.hpp"

namespace gridwalk::cli {
namespace {

/// A map's ends as cells of its grid, which in wall art has a cell for each wall and door too.
struct Ends {
  explicit Ends(const Map& map) : start(*map.start), exits(map.exits) {
    if (!map.rules.thin_walls) return;
    const auto in_grid = [](Cell cell) { return Cell{2 * cell.x + 1, 2 * cell.y + 1}; };
    start = in_grid(start);
    std::transform(exits.begin(), exits.end(), exits.begin(), in_grid);
  }

  Cell start;
  std::vector<Cell> exits;
};

/// Posts are always walls, so a route through the grid of wall art turns only in maze cells.
Route in_maze_cells(const Route& route) {
  detail::RouteBuilder builder({route.front().x / 2, route.front().y / 2});
  for (const Cell turn : route.turns()) builder.go({turn.x / 2, turn.y / 2});
  return builder.finish();
}

std::string why_no_route(const Map& map) {
  if (map.exits.size() == 1)
    return detail::concat("no route from the start at ", *map.start, " to the exit at ", map.exits[0], '.');
  return detail::concat("no route from the start at ", *map.start, " to any of the ", map.exits.size(),
                        " exits.");
}

class Maze final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", "A maze, as text or a picture. The default is standard input.", path_);
    flags.choice("--solver", "Both give the same route. The default is fast.", solver_,
                 {{"fast", Solver::fast}, {"recursive", Solver::recursive}});
    flags.add("--from", "X,Y", "The start, in place of the one that the maze shows.",
              [this](const std::string& word) { request_.from = parse_cell(word); });
    flags.cells("--to", "An exit, in place of those that the maze shows.", request_.to);
    map_flags_.declare(flags);
    destination_.declare(flags);
    flags.toggle("--show-search", "Draw or play the solver's exploration too.", show_search_);
  }

  int run() override {
    if (destination_.format() < Format::png && !destination_.play && show_search_) {
      throw Error("--show-search is for pictures. Add --play, or -o with a .png, .svg or .gif file.");
    }
    const detail::Document document = map_flags_.read(path_, request_);
    const Map& map = document.map;
    const Ends ends(map);
    std::optional<Route> route = escape(map.grid, ends.start, ends.exits, solver_);
    if (!route) return show_no_answer(destination_, why_no_route(map));
    if (map.rules.thin_walls) route = in_maze_cells(*route);

    detail::Scene scene = scene_of(document);
    scene.route = &*route;
    if (show_search_) scene.explored = detail::explore(map.grid, ends.start, ends.exits, solver_);
    return show_route(destination_, document, std::move(scene));
  }

 private:
  std::string path_;
  Solver solver_ = Solver::fast;
  detail::Request request_{.needs_ends = true};
  MapFlags map_flags_;
  Destination destination_;
  bool show_search_ = false;
};

const Registration registration(
    {.name = "maze",
     .summary = "Solve a maze, from text or a picture, and give it back with the route marked.",
     .examples = "gridwalk maze examples/maze/01.in\n"
                 "gridwalk maze level.txt --wall X --start P --exit G --verbose\n"
                 "gridwalk maze grid.csv --from 0,0 --to 4,5 --format json\n"
                 "gridwalk maze scan.png -o solved.png\n"
                 "gridwalk maze examples/maze/10.in --play --show-search",
     .make = make_command<Maze>});

}  // namespace
}  // namespace gridwalk::cli
