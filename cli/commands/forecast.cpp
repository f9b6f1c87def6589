#include "jobs/exercises/forecast.hpp"
#include "commands/command.hpp"
#include "flags/encoding_flag.hpp"
#include "flags/weather_flags.hpp"
#include "output/console.hpp"
#include "output/show.hpp"

namespace gridwalk::cli {
namespace {

class ForecastCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", "The sky: ROWS COLUMNS, then rows of 'c' and '.'. By default, standard input.",
               path_);
    declare_wind(flags, weather_.wind);
    flags.toggle("--wrap", "A cloud that leaves comes back on the far side.", weather_.wrap);
    declare_encoding(flags, encoding_);
    destination_.declare(flags);
  }

  int run() override {
    destination_.check();
    return show(destination_, jobs::forecast({load(path_, encoding_), weather_}));
  }

 private:
  std::string path_;
  std::string encoding_;
  Weather weather_;
  Destination destination_;
};

const Registration forecast_registration({
    .name = "forecast",
    .summary = "Say how many minutes it will be until a cloud is over each cell.",
    .examples = "gridwalk forecast examples/forecast/01.in\n"
                "gridwalk forecast examples/forecast/02.in --wind south --wrap -o sky.png",
    .make = make_command<ForecastCommand>,
});

}  // namespace
}  // namespace gridwalk::cli
