#include "commands/command.hpp"
#include "formats/exercises/trail_text.hpp"
#include "output/console.hpp"
#include "output/show.hpp"
#include "render/scene/weather_scenes.hpp"
#include "search/crumbs.hpp"
#include "search/exploration.hpp"

namespace gridwalk::cli {
namespace {

class TrailCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", "The forest: children 'H', house 'A', crumbs '.'. By default, standard input.",
               path_);
    destination_.declare(flags);
    flags.toggle("--show-search", "In a picture or --play, show the crumbs that were tried.", show_search_);
  }

  int run() override {
    if (!destination_.is_visual() && show_search_) {
      throw Error("--show-search is for pictures and --play. Add -o FILE.png, or leave it out.");
    }
    const detail::TrailMap forest = detail::read_trail(detail::Text(load(path_)));
    const std::optional<Route> walk = trail(forest.crumbs, forest.children, forest.house);
    if (!walk) return show_no_answer(destination_, detail::why_lost(forest));
    if (const auto warning = detail::fork_warning(forest, *walk)) warn(*warning);

    detail::Scene scene = detail::trail_scene(forest.floor, forest.crumbs, forest.house, *walk);
    if (show_search_) {
      const detail::CrumbMaze maze(forest.crumbs, forest.children, forest.house);
      scene.explored = detail::explore(maze.floor, forest.children, maze.exits, Solver::fast);
    }
    return show(destination_, scene,
                {.text = [&](detail::Sink& sink) { detail::write_trail(forest, *walk, sink); }});
  }

 private:
  std::string path_;
  bool show_search_ = false;
  Destination destination_;
};

const Registration registration({
    .name = "trail",
    .summary = "Walk the children home along the crumbs, a frame for each step.",
    .examples = "gridwalk trail examples/trail/01.in\n"
                "gridwalk trail examples/trail/04.in --play",
    .make = make_command<TrailCommand>,
});

}  // namespace
}  // namespace gridwalk::cli
