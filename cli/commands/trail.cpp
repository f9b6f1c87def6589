#include "jobs/exercises/trail.hpp"
#include "commands/command.hpp"
#include "flags/encoding_flag.hpp"
#include "output/console.hpp"
#include "output/show.hpp"

namespace gridwalk::cli {
namespace {

class TrailCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", "The forest: children 'H', house 'A', crumbs '.'. By default, standard input.",
               path_);
    declare_encoding(flags, encoding_);
    destination_.declare(flags);
    flags.toggle("--show-search", "In a picture or --play, show the crumbs that were tried.", show_search_);
  }

  int run() override {
    destination_.check();
    if (!destination_.is_visual() && show_search_) {
      throw Error("--show-search is for pictures and --play. Add -o FILE.png, or leave it out.");
    }
    Console console;
    return show(destination_, jobs::trail({load(path_, encoding_), show_search_}, console));
  }

 private:
  std::string path_;
  std::string encoding_;
  bool show_search_ = false;
  Destination destination_;
};

const Registration trail_registration({
    .name = "trail",
    .summary = "Walk the children home along the crumbs, a frame for each step.",
    .examples = "gridwalk trail examples/trail/01.in\n"
                "gridwalk trail examples/trail/04.in --play",
    .make = make_command<TrailCommand>,
});

}  // namespace
}  // namespace gridwalk::cli
