#pragma once

#include <variant>

#include "gridwalk/forecast.hpp"
#include "gridwalk/grid.hpp"
#include "jobs/answer.hpp"

namespace gridwalk::jobs {

struct ForecastRequest {
  /// The exercise's text, or a grid whose blocked cells are the clouds.
  std::variant<Input, Grid> clouds;
  Weather weather = {};
};

/// The minutes until a cloud is first over each cell. No form holds all of them at once, but for `field`.
[[nodiscard]] Answer forecast(ForecastRequest request);

}  // namespace gridwalk::jobs
