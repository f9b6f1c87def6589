#pragma once

// Writing the maze exercise's answer: its rows, with `o` on the route.

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>

#include "core/sink.hpp"
#include "gridwalk/route.hpp"

namespace gridwalk::detail {

/// Fills a span with the unmarked answer, from an offset on. That is rows of one width, each with a line
/// feed.
using CopyRows = std::function<void(std::size_t offset, std::span<char> copy)>;

void write_marked_rows(const Route& route, int width, int height, const CopyRows& copy_rows, Sink& sink);

/// The `CopyRows` for rows given by `row(y)`, which are padded with spaces.
template <class Row>
[[nodiscard]] CopyRows padded_rows(std::size_t width, Row row) {
  return [=](std::size_t offset, std::span<char> copy) {
    std::size_t x = offset % (width + 1);
    for (std::size_t y = offset / (width + 1); !copy.empty(); ++y, x = 0) {
      const std::string_view cells = row(y);
      const std::size_t size = std::min(width + 1 - x, copy.size());
      const std::size_t drawn = cells.copy(copy.data(), size, std::min(x, cells.size()));
      for (std::size_t i = drawn; i < size; ++i) copy[i] = x + i == width ? '\n' : ' ';
      copy = copy.subspan(size);
    }
  };
}

}  // namespace gridwalk::detail
