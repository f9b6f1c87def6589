#include <limits>

#include "commands/command.hpp"
#include "flags/map_flags.hpp"
#include "jobs/routing/field.hpp"
#include "output/console.hpp"
#include "output/show.hpp"

namespace gridwalk::cli {
namespace {

class FieldCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    map_.declare_map(flags);
    flags.words("--from", "X,Y", "A source. The default is the start that the map shows.", from_);
    flags.add("--limit", "COST", "Give -1 for the cells that cost more than this to reach.",
              [this](const std::string& word) {
                request_.limit = parse_number(word, 0, std::numeric_limits<double>::infinity());
              });
    map_.declare_options(flags, false);
    destination_.declare(flags);
  }

  int run() override {
    destination_.check();
    request_.from = map_.positions("--from", from_);
    request_.map = map_.request();
    Console console(map_.verbose());
    return show(destination_, jobs::field(request_, console));
  }

 private:
  MapFlags map_;
  std::vector<std::string> from_;
  jobs::FieldRequest request_;
  Destination destination_;
};

const Registration registration{{
    .name = "field",
    .summary = "Give the cost from one or many sources to every cell of a map.",
    .examples =
        "gridwalk field examples/maps/arena.map --from 1,3 -o heat.png\n"
        "gridwalk field examples/maps/arena.map --from 1,3 --from 40,22 --limit 12 --format csv\n"
        "gridwalk field examples/maps/office.yaml --world --from -1.5,-0.5 --radius 0.3 --format json",
    .make = make_command<FieldCommand>,
}};

}  // namespace
}  // namespace gridwalk::cli
