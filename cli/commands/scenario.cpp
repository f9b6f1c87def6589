#include <optional>

#include "commands/command.hpp"
#include "flags/encoding_flag.hpp"
#include "flags/prepare_flags.hpp"
#include "jobs/routing/scenario.hpp"
#include "output/console.hpp"
#include "output/destination.hpp"
#include "output/output.hpp"

namespace gridwalk::cli {
namespace {

class ScenarioCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", "A Moving AI scenario (.scen). With none, or -, standard input.", path_);
    flags.text("--map", "MAP", "The map for every row. By default, the one that the row names.",
               request_.map);
    declare_prepare(flags, request_.prepare);
    declare_encoding(flags, encoding_);
    destination_.declare(flags, {Format::text, Format::json});
  }

  int run() override {
    destination_.check();
    if (request_.map == "-" && (path_.empty() || path_ == "-")) {
      throw Error("the scenario and the map cannot both come from standard input. Name a file for one.");
    }
    request_.input = load(path_, encoding_);
    request_.load = [this](const std::string& path) { return load(path, encoding_); };
    request_.ready = [this] { output_.emplace(destination_.path); };
    Console console;
    const jobs::ScenarioAnswer answer = jobs::scenario(request_, console);
    jobs::write(answer, destination_.format(), *output_);
    output_->finish();
    return answer.agrees ? answered : no_answer;
  }

 private:
  std::string path_;
  std::string encoding_;
  jobs::ScenarioRequest request_;
  Destination destination_;
  std::optional<Output> output_;
};

const Registration scenario_registration{{
    .name = "scenario",
    .summary = "Run, check and time a Moving AI scenario.",
    .examples = "gridwalk scenario arena.map.scen\n"
                "gridwalk scenario arena.map.scen --prepare --format json\n"
                "gridwalk scenario queries.scen --map maps/arena.map",
    .make = make_command<ScenarioCommand>,
}};

}  // namespace
}  // namespace gridwalk::cli
