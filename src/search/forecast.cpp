#include "gridwalk/forecast.hpp"

#include <utility>
#include <vector>

#include "core/cloud_waits.hpp"
#include "core/layers.hpp"

namespace gridwalk {

Field forecast(const Grid& sky, Weather weather) {
  const detail::CloudWaits clouds(sky, weather);
  std::vector<double> waits;
  waits.reserve(static_cast<std::size_t>(sky.width()) * sky.height());
  for (int y = 0; y < sky.height(); ++y) {
    for (int x = 0; x < sky.width(); ++x) waits.push_back(clouds.wait({x, y}));
  }
  return detail::FieldValues::make(sky.width(), sky.height(), std::move(waits));
}

}  // namespace gridwalk
