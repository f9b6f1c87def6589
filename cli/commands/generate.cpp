#include "classroom/generate.hpp"

#include <limits>

#include "classroom/suite.hpp"
#include "commands/command.hpp"
#include "flags/exercise_flags.hpp"
#include "gridwalk/error.hpp"
#include "judge/suite_folder.hpp"
#include "output/destination.hpp"
#include "output/show.hpp"

namespace gridwalk::cli {
namespace {

using detail::Exercise;
using detail::MazeKind;

class Generate final : public Command {
 public:
  void declare(Flags& flags) override {
    declare_exercise(flags, exercise_);
    declare_size(flags,
                 "Width and height in characters, frame included. An even side thickens a maze's last wall. "
                 "The default "
                 "is 21x11, and for a suite the size of the largest worked example.",
                 size_);
    declare_seed(flags, recipe_.seed);
    flags.choice<std::optional<MazeKind>, MazeKind>("--kind",
                                                    "The kind of maze. The first four have one way between "
                                                    "any two cells; perfect, the default, is depth-first.",
                                                    recipe_.kind,
                                                    {{"perfect", MazeKind::depth_first},
                                                     {"depth-first", MazeKind::depth_first},
                                                     {"wilson", MazeKind::wilson},
                                                     {"kruskal", MazeKind::kruskal},
                                                     {"braided", MazeKind::braided},
                                                     {"rooms", MazeKind::rooms},
                                                     {"scattered", MazeKind::scattered}});
    flags.toggle("--unsolvable", "Make a maze with no route.", unsolvable_);
    flags.add("--density", "P",
              "From 0 to 1: the share of cloud in a sky (default 0.2), or of wall in a scattered maze (0.3).",
              [this](const std::string& word) { recipe_.density = parse_number(word, 0, 1); });
    flags.add("--steps", "N",
              "The most steps that a trail takes. The default is twice the width plus twice the height.",
              [this](const std::string& word) {
                recipe_.steps = static_cast<int>(parse_integer(word, 0, std::numeric_limits<int>::max()));
              });
    flags.text("--suite", "DIR",
               "Write numbered .in and .ans files into DIR, from corner cases up to --size.", folder_);
    declare_cases(flags, "How many random cases follow a suite's corner cases. The default is 20.", cases_);
    destination_.declare(flags, {Format::text, Format::png, Format::svg});
  }

  int run() override {
    refuse_idle_flags();
    recipe_.size = size_.value_or(folder_.empty() ? detail::Size{21, 11} : detail::example_size(exercise_));
    recipe_.solvable = !unsolvable_;
    warn_if_oversize(exercise_, recipe_.size);
    if (folder_.empty()) return show_map(detail::generate(exercise_, recipe_));
    write_suite(exercise_, detail::Suite(exercise_, recipe_, cases_.value_or(20)), folder_);
    return answered;
  }

 private:
  void refuse_idle_flags() const {
    const auto refuse = [](bool idle, const char* cause) {
      if (idle) throw Error(cause);
    };
    const bool maze = exercise_ == Exercise::maze;
    const bool suite = !folder_.empty();
    refuse(recipe_.kind && !maze, "--kind is for mazes. Leave it out.");
    refuse(unsolvable_ && !maze, "--unsolvable is for mazes. Leave it out.");
    refuse(recipe_.steps && exercise_ != Exercise::trail, "--steps is for trails. Leave it out.");
    refuse(recipe_.density && exercise_ != Exercise::forecast && recipe_.kind != MazeKind::scattered,
           "--density is for skies, and for mazes of --kind scattered. Leave it out.");
    refuse(cases_ && !suite, "--cases is for suites. Add --suite DIR, or leave it out.");
    refuse(suite && unsolvable_, "every case of a suite has an answer. Leave out --unsolvable.");
    refuse(suite && (!destination_.path.empty() || destination_.is_visual()),
           "a suite is text files in its own folder. Leave out -o and --format.");
    refuse(destination_.is_visual() && !maze, "only mazes are written as pictures. Leave this one as text.");
  }

  [[nodiscard]] int show_map(const detail::TextGrid& map) const {
    if (destination_.is_visual()) {
      const Grid floor = map.grid_of(" ^_");
      return show(destination_, {.grid = &floor, .starts = {*map.find('^')}, .exits = {*map.find('_')}});
    }
    const auto write = [&](detail::Sink& sink) {
      sink.write(detail::header_of(exercise_, map.size()));
      sink.write(map.text());
    };
    return show(destination_, {}, {.text = write});
  }

  Exercise exercise_ = Exercise::maze;
  detail::Recipe recipe_;
  std::optional<detail::Size> size_;
  bool unsolvable_ = false;
  std::string folder_;
  std::optional<int> cases_;
  Destination destination_;
};

const Registration registration{{
    .name = "generate",
    .summary = "Make an input for an exercise, a maze to print, or a whole suite of cases.",
    .examples = "gridwalk generate maze --size 21x11 --seed 7\n"
                "gridwalk generate maze --size 41x57 --kind wilson -o maze.svg\n"
                "gridwalk generate forecast --size 100x100 --density 0.05\n"
                "gridwalk generate trail --size 30x20 --suite data/secret",
    .make = make_command<Generate>,
}};

}  // namespace
}  // namespace gridwalk::cli
