#pragma once

// Routes and fields as JSON, CSV and plain text.

#include <functional>
#include <string>

#include "core/sink.hpp"
#include "gridwalk/route.hpp"

namespace gridwalk::detail {

/// Appends a whole number as one, and any other with the fewest digits that read back the same.
void append_number(std::string& text, double number);
/// A number for people to read, to nine significant digits.
[[nodiscard]] std::string rounded(double number);

/// One object with `found`, `steps`, `cost`, `reached` and `cells`, and a line feed.
void write_route_json(const Route& route, Sink& sink);
/// The same up to its closing brace, so that more members can follow.
void write_route_members(const Route& route, Sink& sink);
/// The header `x,y`, then a cell a line.
void write_route_csv(const Route& route, Sink& sink);
/// One line: the steps, the ends, and the cost where it differs from the steps.
void write_route_summary(const Route& route, Sink& sink);

/// A number for each cell, -1 for never.
struct Values {
  int width = 0;
  int height = 0;
  std::function<double(Cell)> at;
};

/// Rows of rounded numbers with single spaces between, coloured as a heat map if the sink has colours.
void write_values_text(const Values& values, Sink& sink);
void write_values_csv(const Values& values, Sink& sink);
/// One object with `width`, `height` and `values`.
void write_values_json(const Values& values, Sink& sink);

}  // namespace gridwalk::detail
