#include "render/scene/weather_scenes.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/wind.hpp"

namespace gridwalk::detail {

Scene forecast_scene(const Grid& clear, Weather weather) {
  const auto clouds =
      std::make_shared<Clouds>(clear.width(), clear.height(), weather.wrap ? Wrap::map : Wrap::none);
  const int length = is_vertical(weather.wind) ? clear.height() : clear.width();
  int minutes = 0;
  for_each_cloud(clear, [&](Cell cloud) {
    clouds->add(cloud, weather.wind);
    const int along = is_vertical(weather.wind) ? cloud.y : cloud.x;
    const int to_leave = is_forward(weather.wind) ? length - along : along + 1;
    minutes = std::max(minutes, weather.wrap ? length - 1 : to_leave);
  });
  return {.kind = Scene::Kind::forecast,
          .grid = &clear,
          .unit = "minutes",
          .cloud = [clouds](Cell cell, std::int64_t minute) { return clouds->covers(cell, minute); },
          .minutes = minutes};
}

Scene trail_scene(const Grid& floor, const Grid& crumbs, Cell house, const Route& walk) {
  return {.kind = Scene::Kind::trail,
          .grid = &floor,
          .route = &walk,
          .starts = {walk.front()},
          .exits = {house},
          .crumbs = &crumbs};
}

Scene dodge_scene(const Grid& floor, const Clouds& clouds, std::vector<Cell> exits, std::vector<Cell> stops,
                  const Route& walk) {
  return {.kind = Scene::Kind::dodge,
          .grid = &floor,
          .route = &walk,
          .starts = {walk.front()},
          .exits = std::move(exits),
          .stops = std::move(stops),
          .cloud = [&clouds](Cell cell, std::int64_t minute) { return clouds.covers(cell, minute); },
          .minutes = walk.steps()};
}

}  // namespace gridwalk::detail
