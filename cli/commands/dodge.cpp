#include "jobs/exercises/dodge.hpp"
#include "commands/command.hpp"
#include "flags/encoding_flag.hpp"
#include "flags/weather_flags.hpp"
#include "output/console.hpp"
#include "output/show.hpp"

namespace gridwalk::cli {
namespace {

class DodgeCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    DodgeRules& rules = request_.query.rules;
    flags.text("FILE", "", "A maze with clouds 'c', '<', '>', '^' or 'v'. By default, standard input.",
               path_);
    declare_wind(flags, request_.wind);
    flags.toggle("--wrap",
                 "A cloud that leaves comes back on the far side, inside the frame if there is one.",
                 request_.wrap);
    flags.add("--no-swap", "", "Never pass a cloud head-on.",
              [&rules](const std::string&) { rules.swap = false; });
    flags.cells("--via", "A stop to make on the way. Repeat it for more, in order.", rules.via);
    flags.cell("--from", "Start here, whatever the map shows.", request_.query.from);
    flags.cells("--to", "Leave here, whatever the map shows. Repeat it for a choice of exits.",
                request_.query.to);
    flags.add(
        "--horizon", "MINUTES",
        jobs::concat("Give up, with status 2, past this many minutes. The default is ", rules.horizon, '.'),
        [&rules](const std::string& word) { rules.horizon = parse_integer(word, 0, Timetable::forever); });
    declare_encoding(flags, encoding_);
    destination_.declare(flags);
  }

  int run() override {
    destination_.check();
    request_.input = load(path_, encoding_);
    Console console;
    return show(destination_, jobs::dodge(request_, console));
  }

 private:
  std::string path_;
  std::string encoding_;
  jobs::DodgeRequest request_;
  Destination destination_;
};

const Registration dodge_registration({
    .name = "dodge",
    .summary = "Find the earliest way out of a maze that no moving cloud touches.",
    .examples = "gridwalk dodge examples/dodge/valley.txt --wrap --play\n"
                "gridwalk dodge examples/dodge/pass.txt --wrap --no-swap --format json",
    .make = make_command<DodgeCommand>,
});

}  // namespace
}  // namespace gridwalk::cli
