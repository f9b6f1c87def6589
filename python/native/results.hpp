#pragma once

#include <functional>
#include <memory>

#include "core/sink.hpp"
#include "gridwalk/field.hpp"
#include "gridwalk/route.hpp"
#include "render/scene/scene.hpp"
#include "shared_map.hpp"

namespace gridwalk::python {

/// What a result was found on, kept so that it can be shown later.
template <class Result>
class Setting {
 public:
  Setting() = default;
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;
  virtual ~Setting() = default;

  /// The text that the command prints.
  virtual void write(const Result& result, detail::Sink& sink) const = 0;
  /// Calls `draw` with a scene that lasts for the call.
  virtual void stage(const Result& result, const std::function<void(const detail::Scene&)>& draw) const = 0;
};

template <class Result>
struct Shown {
  Result result;
  std::shared_ptr<const Setting<Result>> setting;
};

using ShownRoute = Shown<Route>;
using ShownField = Shown<Field>;

/// With `centred`, a route through a picture is drawn along the middle of its corridors.
[[nodiscard]] std::shared_ptr<const Setting<Route>> route_setting(MapHandle map, bool centred);
[[nodiscard]] std::shared_ptr<const Setting<Field>> field_setting(MapHandle map, std::vector<Cell> sources);

[[nodiscard]] inline std::optional<ShownRoute> shown(std::optional<Route> route,
                                                     std::shared_ptr<const Setting<Route>> setting) {
  if (!route) return std::nullopt;
  return ShownRoute{std::move(*route), std::move(setting)};
}

}  // namespace gridwalk::python
