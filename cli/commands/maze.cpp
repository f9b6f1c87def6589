#include <optional>
#include <utility>

#include "commands/command.hpp"
#include "core/message.hpp"
#include "flags/map_flags.hpp"
#include "search/map_escape.hpp"

namespace gridwalk::cli {
namespace {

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
    const std::optional<Route> route = escape(map, solver_);
    if (!route) return show_no_answer(destination_, why_no_route(map));

    detail::Scene scene = scene_of(document);
    scene.route = &*route;
    if (show_search_) scene.explored = detail::explore(map, solver_);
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
