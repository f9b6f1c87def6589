#include <algorithm>

#include "command.hpp"
#include "console.hpp"
#include "formats/sky.hpp"
#include "gridwalk/clouds.hpp"
#include "search/outlook.hpp"
#include "search/wind.hpp"
#include "show.hpp"
#include "weather_flags.hpp"

namespace gridwalk::cli {
namespace {

/// How long an animation needs: until the last cloud has left, or until all are back where they began.
std::int64_t minutes_to_show(const Grid& sky, Weather weather) {
  const bool vertical = detail::is_vertical(weather.wind);
  const int length = vertical ? sky.height() : sky.width();
  int minutes = 0;
  detail::for_each_cloud(sky, [&](Cell cloud) {
    const int along = vertical ? cloud.y : cloud.x;
    const int to_leave = detail::is_forward(weather.wind) ? length - along : along + 1;
    minutes = std::max(minutes, weather.wrap ? length - 1 : to_leave);
  });
  return minutes;
}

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
    const Grid sky = detail::read_sky(detail::Text(load(path_)));
    detail::Scene scene{.kind = detail::Scene::Kind::forecast, .grid = &sky, .unit = "minutes"};
    if (format == Format::text && !destination_.play) {
      return show(destination_, scene,
                  {.text = [&](detail::Sink& sink) { detail::write_forecast(sky, weather_, sink); }});
    }
    const detail::Outlook outlook(sky, weather_);
    scene.value = [&](Cell cell) { return outlook.wait(cell); };
    if (!destination_.is_visual()) return show(destination_, scene);

    Clouds clouds(sky.width(), sky.height(), weather_.wrap ? Wrap::map : Wrap::none);
    detail::for_each_cloud(sky, [&](Cell cell) { clouds.add(cell, weather_.wind); });
    scene.cloud = [&](Cell cell, std::int64_t minute) { return clouds.covers(cell, minute); };
    scene.minutes = minutes_to_show(sky, weather_);
    return show(destination_, scene);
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
