#include "commands/command.hpp"
#include "core/cloud_waits.hpp"
#include "flags/weather_flags.hpp"
#include "formats/exercises/forecast_text.hpp"
#include "output/console.hpp"
#include "output/show.hpp"
#include "render/scene/weather_scenes.hpp"

namespace gridwalk::cli {
namespace {

class ForecastCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", "The sky: ROWS COLUMNS, then rows of 'c' and '.'. By default, standard input.",
               path_);
    declare_wind(flags, weather_.wind);
    flags.toggle("--wrap", "A cloud that leaves comes back on the far side.", weather_.wrap);
    destination_.declare(flags);
  }

  int run() override {
    const Format format = destination_.format();
    const Grid sky = detail::read_forecast(load(path_));
    if (format == Format::text && !destination_.play) {
      return show(destination_, {},
                  {.text = [&](detail::Sink& sink) { detail::write_forecast(sky, weather_, sink); }});
    }
    const detail::CloudWaits waits(sky, weather_);
    detail::Scene scene =
        destination_.is_visual() ? detail::forecast_scene(sky, weather_) : detail::Scene{.grid = &sky};
    scene.value = [&](Cell cell) { return waits.wait(cell); };
    return show(destination_, scene, {});
  }

 private:
  std::string path_;
  Weather weather_;
  Destination destination_;
};

const Registration registration({
    .name = "forecast",
    .summary = "Say how many minutes it will be until a cloud is over each cell.",
    .examples = "gridwalk forecast examples/forecast/01.in\n"
                "gridwalk forecast examples/forecast/02.in --wind south --wrap -o sky.png",
    .make = make_command<ForecastCommand>,
});

}  // namespace
}  // namespace gridwalk::cli
