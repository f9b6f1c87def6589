#pragma once

// Routes in metres, in the forms of result_writer.hpp. A cell is given by its centre.

#include <string>
#include <string_view>

#include "core/sink.hpp"
#include "gridwalk/route.hpp"
#include "gridwalk/world.hpp"

namespace gridwalk::detail {

/// Both coordinates to the nanometre, which hides the rounding of the arithmetic at any distance from the
/// origin.
[[nodiscard]] std::string point_text(Point point, std::string_view between = ",");

void write_route_json(const Route& route, const World& world, Sink& sink);
void write_route_csv(const Route& route, const World& world, Sink& sink);
void write_route_summary(const Route& route, const World& world, Sink& sink);

}  // namespace gridwalk::detail
