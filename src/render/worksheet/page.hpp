#pragma once

// The one description of a page, which SVG and PDF both write out. It is all black, white and grey.

#include <functional>
#include <string>

#include "core/sink.hpp"
#include "render/drawing/shapes.hpp"

namespace gridwalk::detail::page {

/// A page is measured from its top left in tenths of a point. A point is 1/72 inch.
inline constexpr int point = 10;

inline constexpr Colour black{0, 0, 0};
inline constexpr Colour dark{90, 90, 90};
inline constexpr Colour grey{160, 160, 160};
inline constexpr Colour pale{224, 224, 224};
inline constexpr Colour white{255, 255, 255};

struct Pages {
  int width = 0;
  int height = 0;
  int count = 0;
  /// Draws one, so that only one is held at a time.
  std::function<Shapes(int)> draw;
};

/// Throws `Error` if the font of a PDF lacks a character of `title`.
void check_pdf_title(const std::string& title);
void write_pdf(const Pages& pages, Sink& sink);

}  // namespace gridwalk::detail::page
