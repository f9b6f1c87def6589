#include "commands/command.hpp"
#include "core/message.hpp"
#include "flags/weather_flags.hpp"
#include "formats/exercises/dodge_text.hpp"
#include "gridwalk/timetable.hpp"
#include "output/console.hpp"
#include "output/show.hpp"
#include "render/scene/weather_scenes.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;

class DodgeCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", "A maze with clouds 'c', '<', '>', '^' or 'v'. By default, standard input.",
               path_);
    declare_wind(flags, wind_);
    flags.toggle("--wrap",
                 "A cloud that leaves comes back on the far side, inside the frame if there is one.",
                 options_.weather.wrap);
    flags.toggle("--no-swap", "Never pass a cloud head-on.", no_swap_);
    flags.cells("--via", "A stop to make on the way. Repeat it for more, in order.", rules_.via);
    flags.add("--from", "X,Y", "Start here, whatever the map shows.",
              [this](const std::string& word) { options_.from = parse_cell(word); });
    flags.cells("--to", "Leave here, whatever the map shows. Repeat it for a choice of exits.", options_.to);
    flags.add(
        "--horizon", "MINUTES",
        concat("Give up, with status 2, past this many minutes. The default is ", rules_.horizon, '.'),
        [this](const std::string& word) { rules_.horizon = parse_integer(word, 0, Timetable::forever); });
    destination_.declare(flags);
  }

  int run() override {
    static_cast<void>(destination_.format());
    options_.weather.wind = wind_.value_or(Wind::east);
    rules_.swap = !no_swap_;
    const detail::Text text(load(path_));
    const detail::DodgeMap valley = detail::read_dodge(text, options_);
    const std::optional<Route> walk = dodge(valley.floor, valley.clouds, valley.start, valley.exits, rules_);
    if (wind_ && !valley.wind) warn("--wind moves only 'c' clouds, and this map has none.");
    if (!walk) {
      return show_no_answer(destination_, concat(text.name(), ": there is no way out from ", valley.start,
                                                 rules_.via.empty() ? "" : " by way of every stop",
                                                 ", however long the walker waits."));
    }
    return show(destination_,
                detail::dodge_scene(valley.floor, valley.clouds, valley.exits, rules_.via, *walk),
                {.text = [&](detail::Sink& sink) { detail::write_dodge(valley, *walk, sink); }});
  }

 private:
  std::string path_;
  std::optional<Wind> wind_;
  bool no_swap_ = false;
  detail::DodgeMapOptions options_;
  DodgeRules rules_;
  Destination destination_;
};

const Registration registration({
    .name = "dodge",
    .summary = "Find the earliest way out of a maze that no moving cloud touches.",
    .examples = "gridwalk dodge examples/dodge/valley.txt --wrap --play\n"
                "gridwalk dodge examples/dodge/pass.txt --wrap --no-swap --format json",
    .make = make_command<DodgeCommand>,
});

}  // namespace
}  // namespace gridwalk::cli
